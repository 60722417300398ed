"""A demonstration in a real window: the zoom, and the code over the game."""

import pytest

from support.probe import launch
from support.scenes import meadow

pytestmark = pytest.mark.window


def test_a_zoom_is_set_with_the_mouse_and_f4_follows_each_save(desktop, tmp_path):
    scene = meadow(tmp_path, "\n" * 60 + "speed = 1\n")
    game = launch(desktop, "--game", scene, "--size", "800x560", "--zoom", "1.25", "--mute")
    game.key("p")
    game.click_on("zoom +")
    game.until("'Zoom: 150%' in texts")
    game.click_on("zoom +")
    game.until("any('room for a zoom of 150%' in text for text in texts)")
    assert game.ask("screen.app.preferences.load().zoom") == 1.5
    game.click_on("resume button")
    game.key("F4")
    game.until("'code' in boxes and 'speed = 1' not in texts")
    scene.write_text(scene.read_text().replace("speed = 1", "speed = 2"))
    game.until("'speed = 2' in texts and speed == 2")
    game.key("Prior")
    game.until("'speed = 2' not in texts")
    game.key("F4")
    game.until("'code' not in boxes")
