"""Bars, sparks and shakes, from a scene's own lines to what is drawn."""

import numpy as np
import pytest

from blockyard.drawing.debris import SPARKS
from core.mistakes.limits import MOST_BURSTS
from core.protocol.events import Burst
from core.protocol.hud import Bar
from support.drawn import Drawn
from support.playing import Playing, write_scene
from support.scenes import meadow

SCENE = """
from blockyard.scene import FirstPerson, Game, Mob, SideView, TopDown, Voxel, World

class Ogre(Mob):
    bar, speed = True, 0

world = World(x=(-9, 9), y=(0, 9){depth})
world.fill(Voxel, (-9, 0, {z}), (9, 0, {far}))
player = {view}(start=(0, 1, {start}))
game = Game("Effects", world, player)
ogre = game.spawn(Ogre, (2, 1, {start} + {ahead}))
"""
FLAT = {"depth": "", "z": 0, "far": 0, "start": 0, "ahead": 0}
DEEP = {"depth": ", z=(-9, 9)", "z": -9, "far": 9, "start": -4, "ahead": 5}
VIEWS = [("SideView", FLAT), ("TopDown", FLAT), ("TopDown", DEEP), ("FirstPerson", DEEP)]


@pytest.fixture(params=VIEWS, ids=["side", "plan", "slant", "first-person"])
def drawn(request, tmp_path):
    view, world = request.param
    playing = Playing(write_scene(tmp_path, SCENE.format(view=view, **world)))
    assert playing.session.problems == []
    return Drawn(playing)


def new_mesh(drawn):
    before = set(drawn.meshes)
    drawn.draw()
    (number,) = set(drawn.meshes) - before
    return drawn.meshes[number].reshape(-1, 4)


def test_a_creatures_bar_is_over_its_head_and_shrinks_with_its_health(drawn):
    ogre, widths = drawn.game["ogre"], []
    for damage in (5, 2.5):
        ogre.hurt(damage, flash=False)
        plate, strip = new_mesh(drawn)["position"]
        assert plate[:, 1].min() > ogre.y + 0.75
        widths.append(np.ptp(strip[:, 0]))
    assert widths[0] == pytest.approx(2 * widths[1], rel=0.01)


def test_sparks_fly_apart_and_go_out_and_have_a_limit(drawn):
    game = drawn.game["game"]
    game.burst(drawn.game["ogre"], "gold")
    first = new_mesh(drawn)
    drawn.draw(10)
    assert np.ptp(new_mesh(drawn)["position"][..., 0]) > 2 * np.ptp(first["position"][..., 0])
    for _ in range(3):
        for _ in range(1000):
            game.burst(drawn.game["ogre"], "red")
        assert len(new_mesh(drawn)) == MOST_BURSTS * len(first) <= MOST_BURSTS * SPARKS * 3
    drawn.draw(60)
    assert "mesh" not in drawn.draw()


def test_a_shake_moves_the_picture_but_not_the_aim(drawn):
    def aim():
        return drawn.recorder.point_under((300, 200)), drawn.nodes[1]["turn"][:2]

    still, aimed = dict(drawn.nodes[1]), aim()
    drawn.game["game"].shake()
    drawn.draw()
    assert drawn.nodes[1] != still and aim() == aimed
    drawn.draw(30)
    assert drawn.nodes[1] == still
    drawn.recorder.set_shaking(False)
    drawn.game["game"].shake()
    drawn.draw()
    assert drawn.nodes[1] == still


def test_an_endings_card_waits_for_a_burst_but_not_for_later_ones(tmp_path):
    playing = Playing(meadow(tmp_path, '@game.on("x")\ndef crash():\n    game.lose("Ouch")'))
    drawn, shown = Drawn(playing), []
    playing.press("x")
    for _ in range(60):
        playing["game"].burst((0, 1, 3), "gold")
        drawn.recorder.draw(frame := playing.session.frame(), 1 / 60, (640, 360))
        shown.append(drawn.recorder.hud_over(frame, touch=False).card is not None)
    assert not any(shown[:40]) and all(shown[45:])


def test_a_burst_comes_from_the_middle_of_a_cell(tmp_path):
    playing = Playing(meadow(tmp_path))
    playing["game"].burst((1, 2, 3), "red", size=2)
    assert playing.session.frame().events == [Burst((1.5, 2.5, 3.5), (1, 0, 0, 1), 2)]


def test_a_creatures_bar_is_full_at_the_most_that_it_has_had_even_after_a_reload(tmp_path):
    lines = """
    @game.on("x")
    def wave():
        ogre = game.spawn(Mob, (0, 1, 5))
        ogre.bar, ogre.health = True, 40
        ogre.hurt(10)
    """
    playing = Playing(meadow(tmp_path, lines))
    playing.press("x")
    assert [pose.bar for pose in playing.session.frame().poses] == [0.75]
    playing.edit("Meadow", "Field")
    assert [pose.bar for pose in playing.session.frame().poses] == [0.75]


@pytest.mark.parametrize(
    ("amount", "most", "full"),
    [(7, 100, 0.07), (-5, 10, 0), (99, 10, 1), (3, 0, 0), (1, 1e6, 0.005)],
)
def test_a_hud_bar_stays_between_empty_and_full(tmp_path, amount, most, full):
    playing = Playing(meadow(tmp_path, f'game.hud.bar(lambda: {amount}, {most}, lambda: "Air")'))
    assert playing.hud.bars == (Bar(full, "Air", (1, 0, 0, 1)),)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.hud.bar(5, 10)", "lambda:"),
        ('game.hud.bar(lambda: 5, "Fuel")', "most"),
        ("for _ in range(5): game.hud.bar(lambda: 5, 10)", "room for 4 bars"),
        ("game.burst(player.position)", "color"),
        ('game.burst(Mob, "red")', "whole kind"),
        ('game.burst(player, "red", size=500)', "size"),
        ("game.spawn(Mob, (0, 1, 3)).bar = 7", "my_bar"),
    ],
)
def test_misuse_is_explained(tmp_path, line, words):
    (problem,) = Playing(meadow(tmp_path, line)).session.problems
    assert words in problem.message + problem.hint
