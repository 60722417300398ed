"""Paper Blocks in a real window: the tile under the cursor is the tile that changes."""

import numpy as np
import pytest

from support.probe import launch


def pixel_of(game, x, y):
    """The window pixel at the top left of a tile."""
    left, bottom, _, height, _ = game.ask("screen.picture.view._camera")
    return x * 32 - left, height - ((y + 1) * 32 - bottom)


def tile_picture(game, x, y):
    left, top = pixel_of(game, x, y)
    return np.asarray(game.screenshot().crop((left, top, left + 32, top + 32)))


def start(desktop, *flags):
    game = launch(desktop, "--game", "paper_blocks", *flags)
    game.click_on("start button")
    game.until("avatar.body.on_ground")
    game.settle()
    return game


def test_from_the_start_card_to_mining_toggling_and_placing(desktop):
    game = launch(desktop, "--game", "paper_blocks")
    blocks = game.ask("world.count()")
    game.click(250, 420)
    game.key("e")
    game.settle()
    assert game.ask("session.simulation.steps, kept.mode") == [0, "Break"]
    game.click_on("start button")
    x, y, _ = game.until("avatar.body.on_ground and player.cell")
    assert game.ask("world.count()") == blocks

    left, top = pixel_of(game, x - 2, y - 2)
    game.move_to(left + 16, top + 16)
    game.wait_until(lambda: tuple(tile_picture(game, x - 2, y - 2)[0, 3]) == (255, 0, 0))
    game.click()
    game.until(f"world[{x - 2}, {y - 2}] is None and 'Blocks mined: 1' in texts")

    game.key("e", "5")
    game.until("'Mode: Place' in texts")
    game.wait_until(lambda: tuple(tile_picture(game, x - 2, y - 2)[0, 3]) == (255, 255, 0))
    game.click()
    assert game.until(f"world[{x - 2}, {y - 2}]") == "Sand"
    game.key("e", "3")
    left, top = pixel_of(game, x - 2, y + 2)
    game.click(left + 16, top + 16, "right")
    assert game.until(f"world[{x - 2}, {y + 2}]") == "Stone"

    game.key_down("Left")
    game.until(f"player.cell.x < {x}")
    game.key_up("Left")
    game.key("w")
    game.until("not avatar.body.on_ground")


@pytest.mark.parametrize("size", [(901, 613), (1400, 850)])
def test_the_very_corners_of_a_tile_edit_that_tile_after_a_resize(desktop, size):
    game = start(desktop)
    game.ask("setattr(player, 'position', (100.37, 40.0))")
    game.resize(*size)
    game.until(f"screen.app.size == {size} and avatar.body.on_ground")
    game.settle()
    x, y, _ = game.ask("player.cell")
    for cell, (dx, dy) in (((x + 2, y - 2), (0, 0)), ((x - 2, y - 2), (31, 31))):
        left, top = pixel_of(game, *cell)
        before = tile_picture(game, *cell)[4:-4, 4:-4].mean()
        game.click(left + dx, top + dy)
        game.until(f"world[{cell}] is None")
        game.wait_until(lambda c=cell, b=before: tile_picture(game, *c)[4:-4, 4:-4].mean() != b)
    assert game.ask("kept.mined") == 2


def test_touch_buttons_walk_jump_and_switch_mode_and_a_tap_edits(desktop):
    game = start(desktop, "--touch", "--size", "390x844")
    x, y, _ = game.ask("player.cell")
    left, top = pixel_of(game, x + 1, y - 2)
    game.click(left + 16, top + 16)
    game.until("kept.mined == 1")
    game.click_on("button Mode")
    game.until("kept.mode == 'Place'")
    game.click_on("jump")
    game.until("not avatar.body.on_ground")
    game.move_to(*game.ask("box('pad left')"))
    game.mouse_down()
    game.until(f"player.cell.x < {x - 1}")
    game.mouse_up()
    assert game.ask("kept.mined") == 1
