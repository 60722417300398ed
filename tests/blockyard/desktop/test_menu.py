"""The title menu and the pause menu, in a real window."""

import json
import sys

import pytest
from PIL import Image

from blockyard.storage.preferences import Preferences
from support.command import HANG_IN_C, TITLES, copy_checkout, write_game
from support.desktop import SCREEN

# The real command, which also notes what its interface shows.
WATCHED = """
import json, os, sys
sys.path.insert(0, sys.argv.pop(1))
from blockyard import cli
from ui.interface import Interface

def update_and_note(interface, seconds, update=Interface.update):
    update(interface, seconds)
    boxes = {name: box.center for name, box in interface.boxes().items()}
    with open("shown.new", "w") as file:
        json.dump({"texts": interface.texts(), "boxes": boxes}, file)
    os.replace("shown.new", "shown.json")

Interface.update = update_and_note
sys.exit(cli.main())
"""


@pytest.fixture
def worlds(tmp_path):
    return copy_checkout(tmp_path / "copy") / "worlds"


@pytest.fixture
def launch(desktop, worlds):
    def start(*arguments, size="900x600"):
        note = desktop.folder / "shown.json"
        note.unlink(missing_ok=True)
        command = [sys.executable, "-c", WATCHED, worlds.parent]
        game = desktop.launch("--size", size, "--fps", "30", *arguments, command=command)
        game.wait_until(note.exists)

        def shown(what):
            return json.loads(note.read_text())[what]

        game.box = lambda name: game.wait_until(lambda: shown("boxes").get(name))
        game.click_on = lambda name: game.click(*game.box(name))
        game.sees = lambda words: game.wait_until(lambda: words in "\n".join(shown("texts")))
        game.cards = lambda: [name[5:] for name in shown("boxes") if name.startswith("card ")]
        game.plays = lambda title: game.wait_until(lambda: game.title() == f"{title} · Blockyard")
        return game

    return start


def back_to_the_titles(game):
    game.key("p")
    game.click_on("titles button")
    game.sees("Pick a game")
    game.wait_until(lambda: game.title() == "Blockyard")


def test_pictures_are_kept_and_every_title_opens(launch, worlds, blockyard_home):
    game = launch()
    assert game.cards() == [str(worlds / f"{name}.py") for name in TITLES]
    x, y = game.box(f"card {worlds / 'paper_blocks.py'}")
    game.wait_until(lambda: len(list(blockyard_home.glob("pictures/*.png"))) == 3)
    assert not (blockyard_home / "saves").exists()
    assert game.terminate() == 0
    for file in blockyard_home.glob("pictures/*.png"):
        Image.new("RGB", (160, 90), "magenta").save(file)
    game = launch()
    game.wait_until(lambda: game.screenshot().getpixel((x, y - 30)) == (255, 0, 255))

    game.click(x, y)
    game.plays("Paper Blocks")
    back_to_the_titles(game)
    game.move_to(5, 5)
    game.key("1")
    game.plays("BLOCKBOUND")
    game.key("Escape")
    game.sees("Paused")
    game.key("Up", "Up", "Return")
    game.sees("Pick a game")
    game.key("Right", "Return")
    game.plays("Block Valley")
    game.key("p")
    game.click_on("quit button")
    assert game.process.wait(60) == 0 and "Traceback" not in game.output()
    assert {path.stem for path in blockyard_home.glob("saves/*.save")} == set(TITLES)


def test_a_picture_arrives_while_the_menu_is_open(launch, worlds):
    for name in TITLES:
        (worlds / f"{name}.py").unlink()
    wall = write_game(worlds / "wall.py", "world.fill(Brick, (-20, 1, -7), (20, 20, -7))")
    game = launch()
    x, y = game.box(f"card {wall}")

    def is_red():
        red, green, blue = game.screenshot().getpixel((x, y - 90))
        return red > 1.5 * max(green, blue)

    game.wait_until(is_red)


def test_dropped_in_scripts_appear_and_bad_ones_break_nothing(launch, worlds):
    write_game(worlds / "a_endless.py", HANG_IN_C)
    game = launch(size="390x844")
    write_game(worlds / "a_broken.py", "x = (")
    game.sees("A Broken")
    assert game.cards()[3:] == [str(worlds / "a_broken.py"), str(worlds / "a_endless.py")]
    game.move_to(5, 5)
    for _ in range(3):
        game.click(button="wheel down")
    game.key("Return")
    game.sees("never closed")
    back_to_the_titles(game)
    (worlds / "a_broken.py").unlink()
    game.wait_until(lambda: len(game.cards()) == 4)
    game.key("F11")
    game.wait_until(lambda: game.size() == SCREEN)
    game.key("F11")
    game.wait_until(lambda: game.size() == (390, 844))
    assert game.terminate() == 0


def test_a_refused_save_comes_back_to_the_menu_with_a_notice(launch, blockyard_home):
    save = blockyard_home / "saves" / "blockbound.save"
    save.mkdir(parents=True)
    game = launch()
    game.key("1")
    game.sees("blockbound.save")
    game.sees("Pick a game")
    game.key("3")
    game.plays("Paper Blocks")
    back_to_the_titles(game)
    game.click_on("quit button")
    assert game.process.wait(60) == 0 and save.is_dir()


def test_the_pause_menu_and_the_way_back_to_a_game_of_one_s_own(launch, tmp_path, blockyard_home):
    counter = """
kept = game.keep(presses=0)
game.hud.label("top right", lambda: f"Presses: {kept.presses}")
@game.on("e")
def count():
    kept.presses += 1
"""
    scene, save = write_game(tmp_path / "mine.py", counter), tmp_path / "mine.save"
    game = launch("--game", scene, "--save", save)
    game.key("e", "p")
    game.sees("Paused")
    game.key("e")  # Not while paused.
    game.click_on("sensitivity +")
    game.wait_until(lambda: Preferences.load().sensitivity > 1)  # Or one frame reads both clicks.
    game.click_on("sound button")
    game.wait_until(lambda: not Preferences.load().sound)
    game.click_on("resume button")
    game.key("e")
    game.sees("Presses: 2")

    back_to_the_titles(game)
    game.click_on(f"card {scene}")
    game.sees("Presses: 2")
    game.key("p")
    game.click_on("start over button")
    game.click_on("confirm button")
    game.sees("Presses: 0")
    assert game.terminate() == 0
    assert len(list(tmp_path.glob("mine-until-*.save"))) == 1
    assert not (blockyard_home / "saves").exists()

    game = launch("--game", "blockbound", "--no-save")
    game.key("p")
    game.sees("Mouse sensitivity: 1.1")
    game.key("m")
    game.sees("Sound on")  # So it had stayed off.
    assert game.terminate() == 0 and not (blockyard_home / "saves").exists()
