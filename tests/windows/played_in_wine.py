"""One game as a Windows program. `scripts/check.py --windows` sets it up, and then runs this."""

import pytest

from core.saves.format import decode
from scripts.windows.checks import copy_in
from scripts.windows.wine import Wine
from support.command import write_game
from support.desktop import SCREEN, wait_until

RULE = """
@game.on("t")
def build():
    world[3, 9, {number}] = Grass
    print("pressed", {number}, flush=True)
"""
THROUGH_PIPES = ["sh", "-c", 'true | "$@" 2>&1 | cat', "sh"]  # Wine's Python cannot use a file.


@pytest.fixture
def wine():
    wine = Wine()
    wine.stop()  # A running Wine keeps to the display that it began with.
    yield wine
    wine.stop()


def test_a_live_edit_full_screen_and_a_save(desktop, wine, tmp_path, blockyard_home):
    scene = write_game(tmp_path / "my game é.py", RULE.format(number=1))
    game = desktop.launch(
        *("--game", scene.name, "--size", "640x360"),
        command=[*THROUGH_PIPES, wine.loader, wine.python, copy_in(wine) / "main.py"],
        env={**wine.variables, "DISPLAY": desktop.display, "BLOCKYARD_HOME": f"Z:{blockyard_home}"},
        cwd=tmp_path,
    )
    game.wait_until_drawn()

    def press_until(words):
        game.wait_until(lambda: game.key("t") or words in game.output())

    press_until("pressed 1")
    write_game(scene, RULE.format(number=2))
    press_until("pressed 2")

    place = game.geometry()
    game.key("F11")
    game.wait_until(lambda: game.size() == SCREEN)
    game.key("F11")
    wait_until(lambda: game.geometry() == place, explain=lambda: f"{game.geometry()}, not {place}")

    game.key("alt+F4")
    wait_until(lambda: game.process.poll() is not None, explain=game.output)
    assert "Traceback" not in game.output()
    (save,) = blockyard_home.glob("saves/my game é-*.save")
    patches = decode(save.read_bytes()).patches.values()
    assert sum((patch.unpack() > 0).sum() for patch in patches) == 2
