"""What really reaches the screen, through OpenGL and through the software renderer."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.tools import require

HERE = Path(__file__).parent


@pytest.fixture(scope="module", params=["opengl", "software"])
def found(request):
    if request.param == "opengl" and sys.platform == "linux":
        require(libraries=["EGL"])
    result = subprocess.run(
        [sys.executable, HERE / "draw_interface.py", request.param],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, HERE.parents[:2]))},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == 0, result.stderr
    return {**json.loads(result.stdout), "renderer": request.param}


def test_shapes_land_on_whole_pixels_in_an_odd_sized_window(found):
    assert found["white in crosshair"] == 2 * 16 * 2 - 4
    assert len(found["letter rows"]) == 1


def test_the_chosen_slot_is_yellow_and_a_pressed_button_lights_up(found):
    assert found["chosen border"] == pytest.approx([255, 216, 74], abs=4)
    assert found["press brightens"] > 15


def test_see_through_panels_have_no_seams(found):
    assert found["panel spread"] <= 2 and found["tint spread"] <= 2
    assert found["tint"] == pytest.approx([191, 96, 128], abs=4)


def test_a_card_shows_the_picture_that_arrives_for_it(found):
    assert found["card picture"] == pytest.approx([200, 0, 200], abs=3)


def test_the_caret_follows_what_is_typed(found):
    padding, letter = 12, 13
    assert found["caret"][0] == padding + 3 * letter


def test_what_is_hidden_draws_nothing(found):
    assert found["empty spread"] == 0


def test_reloads_and_resizes_leave_nothing_behind(found):
    assert found["after"]["nodes"] == found["before"]["nodes"]
    assert found["after"]["textures"] <= found["before"]["textures"]
    assert found["after"]["entities"] == found["before"]["entities"]


def test_every_change_to_the_picture_is_noticed_and_nothing_else(found):
    assert [name for name, noticed in found["noticed"].items() if not noticed] == ["nothing"]
    assert not found["redrawn under a resting cursor"]


def test_a_still_hud_looks_the_same_as_a_picture_and_its_next_change_shows_at_once(found):
    for is_picture, difference, spread in found["still"]:
        assert is_picture == (found["renderer"] == "opengl")
        assert difference <= 4 and spread > 200
    assert found["spread once a still HUD has gone"] == 0
    assert found["shaders"] == 0
