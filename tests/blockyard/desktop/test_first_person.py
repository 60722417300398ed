"""Blockbound in a real window, played with real keys and a real mouse."""

from math import dist

import pytest
from PIL import Image

from blockyard.desktop.input.movement import DEGREES_A_PIXEL
from support.desktop import SCREEN
from support.probe import launch

VIEW = "avatar.yaw, avatar.pitch"
HINT = "WASD move · mouse look · left click break · right click place · 1–4 select"


def capture(game):
    game.until("avatar.body.on_ground")
    game.click(200, 200)
    game.until("window.captured")
    game.settle()


def look_down(game):
    game.move_by(0, 250)
    game.until("avatar.pitch < -30 and player.target")


def test_walk_look_break_place_and_click_the_hud(desktop):
    game = launch(desktop, "--game", "blockbound")
    blocks, start = game.ask("world.count(), player.position")
    assert {"BLOCKBOUND", HINT, f"Blocks: {blocks}", "BREAK", "PLACE"} <= set(game.ask("texts"))

    capture(game)
    look_down(game)
    game.key("Escape")
    game.until("not window.captured")
    capture(game)  # With a block under the crosshair, this click still breaks nothing.
    assert game.ask("world.count()") == blocks

    before = game.screenshot()
    cell = game.ask("player.target.cell")
    game.click()
    game.until(f"'Block broken' in texts and 'Blocks: {blocks - 1}' in texts")
    assert game.ask(f"world[{cell}]") is None
    game.until(f"{HINT!r} in texts")
    middle = (560, 320, 720, 400)
    assert game.screenshot().crop(middle) != before.crop(middle)

    game.key("3")
    beside = game.ask("player.target.beside")
    game.click(button="right")
    assert game.until(f"world[{beside}]") == "Stone"
    game.click(button="wheel down")
    game.until("hotbar.selected is Wood")

    game.key("Escape")
    game.until("not window.captured")
    game.click_on("slot 2")
    game.until("hotbar.selected is Dirt")
    game.click_on("button BREAK")
    game.until(f"world[{beside}] is None")
    game.click_on("button PLACE")
    assert game.until(f"world[{beside}]") == "Dirt"
    assert game.ask("world.count(), window.captured") == [blocks, False]

    game.key_down("s")
    game.until(f"player.position.x > {start[0] + 1}")
    game.key_up("s")
    game.until("avatar.body.on_ground and not avatar.motion.moving")
    game.key("space")
    game.until("not avatar.body.on_ground")


@pytest.mark.parametrize("size", ["1280x720", "901x613"])
def test_the_view_neither_jumps_on_capture_nor_drifts(desktop, size):
    game = launch(desktop, "--game", "blockbound", "--size", size)
    view = game.ask(VIEW)
    capture(game)
    game.settle()
    assert game.ask(VIEW) == view
    for dx, dy in [(100, 0), (-30, -30), (30, 30), (7, 5)]:
        game.move_by(dx, dy)
        game.settle()
    expected = view[0] + 107 * DEGREES_A_PIXEL, view[1] - 5 * DEGREES_A_PIXEL
    assert game.ask(VIEW) == pytest.approx(expected)


def test_losing_the_focus_lets_go_of_the_keys_and_the_mouse(desktop):
    game = launch(desktop, "--game", "blockbound")
    capture(game)
    game.key_down("a")
    game.until("avatar.motion.moving")
    game.unfocus()
    game.until("not window.captured and not window.held and not avatar.motion.moving")
    game.key_up("a")
    game.move_to(-50, -50)
    assert game.pointer() == (-50, -50)


def test_dragging_and_ijkl_look_around_with_the_mouse_free(desktop):
    game = launch(desktop, "--game", "blockbound")
    yaw, blocks = game.ask("avatar.yaw, world.count()")
    game.move_to(600, 300)
    game.mouse_down()
    # In steps, because a busy window manager can hold the press back until after the first move.
    game.wait_until(lambda: game.move_by(20, 0) or game.ask(f"avatar.yaw > {yaw + 10}"))
    game.mouse_up()
    game.key_down("i")
    game.until("avatar.pitch > 10")
    game.key_up("i")
    assert game.ask("window.captured, world.count()") == [False, blocks]


def test_azerty_walks_by_place_and_names_letters_by_label(desktop):
    desktop.set_keyboard("fr")
    game = launch(desktop, "--game", "blockbound")
    x = game.ask("player.position.x")
    game.key_down("z")  # Where W is on other keyboards.
    game.until(f"player.position.x < {x - 0.5}")
    game.key_up("z")
    game.key("quotedbl")  # The 3 key, without Shift.
    game.until("hotbar.selected is Stone")
    game.key("m")
    game.until("screen.app.speaker.muted")


def test_the_function_keys_and_pause(desktop):
    game = launch(desktop, "--game", "blockbound")
    assert game.title() == "BLOCKBOUND · Blockyard"
    game.key("F1")
    game.until("'The same as a right click' in texts")
    game.key("F1", "F3")
    game.until("not box('help') and any('Position: 0.5' in text for text in texts)")
    game.key("F2")
    saved = game.wait_until(lambda: list(desktop.folder.glob("screenshots/*.png")))
    game.until("box('notice 0')")
    assert Image.open(saved[0]).size == (1280, 720)
    assert len(Image.open(saved[0]).getcolors(10**6)) > 1000

    game.key("p")
    steps = game.until("box('resume button') and session.simulation.steps")
    game.settle()
    assert game.ask("session.simulation.steps") == steps
    game.key("p")
    game.until(f"session.simulation.steps > {steps}")

    game.key("F11")
    game.until(f"screen.app.size == {SCREEN}")
    game.key("F11")
    game.until("screen.app.size == (1280, 720)")


def test_a_narrow_window_gets_the_joystick(desktop):
    game = launch(desktop, "--game", "blockbound")
    assert not game.ask("box('joystick')")
    game.resize(390, 844)
    x, y = game.until("box('joystick')")
    texts, start = game.ask("texts, player.position")
    assert "Use the joystick to explore · tap BREAK or PLACE." in texts
    assert HINT not in texts
    game.move_to(x, y)
    game.mouse_down()
    game.settle()
    game.move_by(0, -50)
    game.wait_until(lambda: dist(game.ask("player.position")[::2], start[::2]) > 1)
    game.mouse_up()
    game.until("not avatar.motion.moving")
    game.click(200, 300)
    game.settle()
    assert not game.ask("window.captured")


def test_pause_with_the_mouse_captured_starts_on_resume(desktop):
    game = launch(desktop, "--game", "blockbound")
    capture(game)
    game.key("p")
    game.until("box('resume button') and window.pointer")
    game.settle()
    game.key("Return")
    game.until("window.captured and not box('resume button')")
