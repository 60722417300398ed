"""Keyboards with other alphabets, and pointers that send places, in a real window."""

import pytest

from blockyard.desktop.input.movement import DEGREES_A_PIXEL
from support.command import write_game
from support.probe import launch

PLACES = {"q": 24, "t": 28, "z": 52, "m": 58}  # X's codes for where a US keyboard has them.
RULES = """
heard = []
def input(key):
    heard.append(key)

@game.on("t")
def build():
    world[3, 9, 3] = Brick
"""


def test_letters_go_by_place_only_where_no_key_has_the_label(desktop, tmp_path):
    desktop.set_keyboard("ru")
    game = launch(desktop, "--game", write_game(tmp_path / "a.py", RULES), "--size", "640x360")
    game.key(PLACES["t"])
    game.until("world[3, 9, 3] is Brick")
    game.key_down("Control_L")
    game.key(PLACES["z"])
    game.key_up("Control_L")
    game.until("world[3, 9, 3] is None")
    game.key(PLACES["m"])
    game.until("screen.app.speaker.muted")

    for layout, letters in {"gr": ["q", "z", "m"], "fr": ["a", "w"]}.items():
        desktop.set_keyboard(layout)
        game.settle()
        game.ask("heard.clear()")
        game.key(PLACES["q"], PLACES["z"], PLACES["m"], "Tab")
        game.until("'tab up' in heard")
        # xdotool may add a Shift of its own, while it still has the old layout in mind.
        heard = [key for key in game.ask("heard") if key[0].isalpha() and "shift" not in key]
        assert heard == [key for name in (*letters, "tab") for key in (name, f"{name} up")]


def test_a_remote_desktop_does_not_spin_the_view(desktop):
    game = launch(desktop, "--game", "blockbound", "--size", "721x405")
    game.click(360, 202)
    game.until("window.captured")
    game.settle()
    yaw = game.ask("avatar.yaw")
    for x in (*range(460, 468), *range(600, 608)):  # Near the middle, and then far from it.
        game.move_to(x, 202)
        game.settle()
    assert game.ask("avatar.yaw") - yaw == pytest.approx((607 - 360) * DEGREES_A_PIXEL)
    assert game.ask("tuple(__import__('ursina').mouse.position)[:2]") == [0, 0]
