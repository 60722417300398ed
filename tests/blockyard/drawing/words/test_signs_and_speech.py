"""Words in the world: wrapped whole, made only when near, and in sight."""

from math import atan2, degrees, hypot
from random import Random

import pytest

from blockyard.drawing.words import layout
from blockyard.drawing.words.signs import MOST_SHOWN
from core.mistakes.values import Point
from core.protocol.frame import Sign
from support.drawn import Drawn
from support.playing import title_path


def test_wrapping_loses_no_letter_and_keeps_lines_short():
    chance = Random(1)
    for _ in range(200):
        text = "".join(chance.choices("il Wme é語<&", k=chance.randrange(201)))
        lines = layout.wrapped(text)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert max(map(layout.width_of, lines)) <= layout.LONGEST_LINE


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", ("",)),
        ("Shop\r\n\nOpen\tnow", ("Shop", "", "Open now")),
        ("a\x01b\ud800", ("a?b?",)),
        ("x\n" * 40, ("x",) * 13 + ("x…",)),
    ],
)
def test_odd_text_is_still_shown(text, lines):
    assert layout.wrapped(text) == lines


@pytest.mark.parametrize("title", ["blockbound", "paper_blocks"])
def test_only_near_signs_are_made_and_they_are_let_go(play, title):
    drawn = Drawn(play(title_path(title)))
    x, y, z = drawn.frame.camera.eye
    far = Sign("far", Point(x + 500, y, z))
    signs = (far, Sign("<b>near</b>", Point(x + 3, y, z)))
    drawn.draw(3, signs=signs)
    assert drawn.texts() == ["<b>near</b>"]
    assert drawn.draw(signs=signs) == []
    many = tuple(Sign(str(n), Point(x, y + 2, z)) for n in range(100))
    drawn.draw(MOST_SHOWN + 5, signs=many)
    drawn.let_go(signs=many)
    assert len(drawn.texts()) == MOST_SHOWN
    drawn.draw(signs=(far,))
    drawn.let_go(signs=(far,))
    assert drawn.texts() == []


@pytest.mark.parametrize(("right", "ahead", "yaw"), [(0, 6, 0), (6, 0, 90), (-4, -4, -135)])
def test_a_sign_faces_the_player(play, right, ahead, yaw):
    drawn = Drawn(play(title_path("blockbound")))
    x, y, z = drawn.frame.camera.eye
    drawn.draw(signs=(Sign("Hello", Point(x + right, y, z + ahead)),))
    assert drawn.placard()["turn"][0] == pytest.approx(yaw, abs=1)


def test_a_giants_bubble_comes_down_into_view_and_goes_when_it_stops(play):
    drawn = Drawn(play(title_path("block_valley")))
    eye = Point(0, 60, 0)
    camera = drawn.frame.camera._replace(eye=eye, yaw=0, pitch=0)
    giant = drawn.frame.poses[0]._replace(feet=Point(0, 58.4, 2), scale=(4, 4, 4), speech="Fee fi")
    drawn.draw(camera=camera, poses=[giant])
    x, y, z = drawn.placard()["move"]
    assert drawn.texts() == ["Fee fi"]
    assert 0 < degrees(atan2(y - eye.y, hypot(x, z))) < 27 and 0 < z < 1.5
    drawn.draw(camera=camera, poses=[giant._replace(speech="")])
    drawn.let_go()
    assert drawn.texts() == []
