"""Edit, break and fix a scene while it plays in a real window."""

import numpy as np
import pytest

from blockyard.storage.folders import default_save
from blockyard.storage.save_file import SaveFile
from support import probe
from support.scenes import meadow

SCENE = """
    class Wall(Voxel):
        paint = flat("#ff00ff")

    print("loaded")
    game.allow_undo()

    @game.on("b")
    def build():
        world.fill(Wall, (-9, 1, 5), (9, 9, 5))
        print("built")
"""
MAGENTA, YELLOW = (1, 0, 1), (1, 1, 0)


def shows(window, hue):
    """Whether a wall of this colour fills a good part of the window, however it is shaded."""
    pixels = np.asarray(window.screenshot())
    return np.where(hue, pixels > 90, pixels < 60).all(axis=2).mean() > 0.1


def launch(desktop, path, *flags):
    window = desktop.launch("--game", path, "--size", "800x500", "--mute", *flags)
    window.wait_until(lambda: "Playing" in window.output())
    window.wait_until_drawn()
    return window


def build(window):
    window.key("b")
    window.wait_until(lambda: shows(window, MAGENTA))


def panel(window):
    """The share of the window that is the problem panel's dark colour."""
    pixels = np.asarray(window.screenshot())
    return ((pixels.max(axis=2) < 70) & (pixels[:, :, 2] > 5)).mean()  # Shaded grass has no blue.


def test_edit_break_fix(desktop, tmp_path):
    window = launch(desktop, meadow(tmp_path, SCENE))
    build(window)

    yellow = SCENE.replace("#ff00ff", "#ffff00")
    meadow(tmp_path, yellow)
    window.wait_until(lambda: shows(window, YELLOW))
    assert panel(window) < 0.02

    meadow(tmp_path, yellow + '    if "a < b <module> é ⬆ 山田"\n')
    window.wait_until(lambda: panel(window) > 0.05)
    window.screenshot().save(tmp_path / "broken.png")
    assert "my_game.py, line 24" in window.output()
    assert "A colon is missing" in window.output()
    assert "Traceback" not in window.output()
    assert shows(window, YELLOW)
    window.key("ctrl+z")  # The last good game still answers.
    window.wait_until(lambda: not shows(window, YELLOW))
    window.key("ctrl+y")

    meadow(tmp_path, SCENE)
    window.wait_until(lambda: shows(window, MAGENTA) and panel(window) < 0.02)

    loads = window.output().count("loaded")
    window.key("F5")
    window.wait_until(lambda: window.output().count("loaded") == loads + 1)
    assert shows(window, MAGENTA)


def test_broken_at_launch_and_then_in_a_handler(desktop, tmp_path):
    window = launch(desktop, meadow(tmp_path, SCENE + "    wrold[0, 1, 0] = Wall\n"))
    window.wait_until(lambda: panel(window) > 0.05)
    window.screenshot().save(tmp_path / "launch.png")
    assert "Did you mean world?" in window.output()

    meadow(tmp_path, SCENE + '    @game.on("e")\n    def spin():\n        while True: pass\n')
    window.wait_until(lambda: "works again" in window.output())
    window.key("e", "e", "e")
    build(window)
    assert window.output().count("This loop never ends") == 1


def test_a_scenes_own_button_can_be_clicked(desktop, tmp_path):
    scene = meadow(tmp_path)
    flat = """
from blockyard.scene import Game, SideView, World
from ursina import Button
game = Game("Flat", World(x=(0, 30), y=(0, 20), walls=True), SideView())
Button("Go", scale=0.5, on_click=lambda: print("clicked") or 1 / 0)
"""
    scene.write_text(flat)
    window = launch(desktop, scene)
    window.move_to(390, 240)
    window.wait_until(lambda: window.click(400, 250) or "clicked" in window.output(), timeout=20)
    window.wait_until(lambda: "line 5" in window.output())


@pytest.mark.parametrize("ending", ["close", "SIGINT", "SIGTERM"])
def test_the_game_is_saved_however_it_ends(ending, desktop, tmp_path):
    # Leaving in the very frame of the build gives no autosave a chance.
    leave = {
        "close": "",
        "SIGINT": "        signal.raise_signal(signal.SIGINT)\n",
        "SIGTERM": "        signal.raise_signal(signal.SIGTERM)\n",
    }[ending]
    path = meadow(tmp_path, "    import signal" + SCENE + leave)
    window = launch(desktop, path)
    window.key("b")
    if ending == "close":
        window.wait_until(lambda: "built" in window.output())
        window.key("alt+F4")
    assert window.process.wait(60) == 0
    assert SaveFile(default_save(path), path.stem, print).load().patches

    window = launch(desktop, path)
    window.wait_until(lambda: shows(window, MAGENTA))


def test_keys_and_the_mouse_are_heard_while_nothing_is_being_drawn(desktop, tmp_path):
    scene = meadow(tmp_path, "\n    heard = []\n    game.on('e')(lambda: heard.append('e'))\n")
    game = probe.launch(desktop, "--game", scene, "--mute")
    pacer = "__import__('sys').modules['blockyard.desktop.frame_pacer'].FramePacer"
    game.ask(f"setattr({pacer}, '_is_outdated', lambda pacer: False)")
    game.settle()
    game.key("e")
    game.move_to(123, 234)
    game.until("heard == ['e'] and window.pointer == (123, 234)")
