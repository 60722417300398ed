"""Dragging, one-button placing, the settings and the help, in the page."""

import re

from playwright.sync_api import expect

from support.browser_play import Fingers, label, open_title, readout
from support.command import run, write_game
from support.playing import write_scene

PAINTING = '''
from blockyard.scene import Game, SideView, Voxel, World

class Stone(Voxel):
    pass

world = World(x=(-40, 40), y=(0, 60))
world.fill(Stone, (-40, 0), (40, 20))
player = SideView(start=(0, 21), reach=50)
game = Game("Painting", world, player)
game.allow_undo()
game.hud.label("top", lambda: f"Tiles: {sum(bool(world[x, y]) for x, y in SKY)}")
SKY = [(x, y) for x in range(-9, 10) for y in range(22, 28)]

@game.on("left click", repeat=0.22)
def paint():
    """Paint a tile."""
    world[player.target.cell] = Stone

@game.on("right click", repeat=0.22)
def rub_out():
    world.remove(player.target.cell)
'''


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_painting_by_mouse_key_and_finger(site_files, open_page, tmp_path):
    file = tmp_path / "painting.html"
    run("--game", write_scene(tmp_path, PAINTING), "--export", file, cwd=tmp_path)
    page = open_page(has_touch=True)
    page.goto(file.as_uri())
    tiles, mouse, keys, y = label(page, "Tiles"), page.mouse, page.keyboard, 130
    expect(tiles).to_have_text("Tiles: 0")

    mouse.move(210, y)
    mouse.down()
    mouse.move(210 + 9 * 32, y)
    mouse.up()
    expect(tiles).to_have_text("Tiles: 10")
    keys.press("r")
    expect(tiles).to_have_text("Tiles: 9")
    keys.down("Control")
    mouse.click(210, y)
    keys.up("Control")
    expect(tiles).to_have_text("Tiles: 8")
    for _ in range(3):
        keys.press("Control+z")
    expect(tiles).to_have_text("Tiles: 0")

    fingers = Fingers(page)
    fingers.put(0, (210, y))
    fingers.put(0, (210 + 5 * 32, y))
    fingers.lift(0)
    expect(tiles).to_have_text("Tiles: 6")
    press(page, "Menu")
    expect(page.get_by_role("switch", name="Sound")).to_be_checked()
    expect(page.get_by_role("slider")).to_have_count(0)
    press(page, "Help")
    expect(page.get_by_role("dialog", name="Controls")).to_contain_text("TapPaint a tile")


def test_letters_go_by_place_only_in_other_alphabets(site_files, page, tmp_path):
    rules = """
heard = []
game.hud.label("top", lambda: f"Heard: {' '.join(heard)}.")
for key in "aqtm":
    game.on(key)(lambda key=key: heard.append(key))
"""
    file, scene = tmp_path / "keys.html", write_game(tmp_path / "keys.py", rules)
    run("--game", scene, "--export", file, cwd=tmp_path)
    page.goto(file.as_uri())
    expect(label(page, "Heard")).to_have_text("Heard: .")
    russian, greek, french = [("\u0435", "T")], [(";", "Q")], [("a", "Q"), (",", "M"), ("t", "T")]
    for key, place in (*russian, *greek, *french):
        for edge in ("keydown", "keyup"):
            page.dispatch_event("body", edge, {"key": key, "code": f"Key{place}"})
    expect(label(page, "Heard")).to_have_text("Heard: t q a t.")


def test_settings_are_remembered_and_the_start_is_one_press_away(page, site_url):
    open_title(page, site_url, "blockbound")
    z = readout(page, "Position").split(", ")[2]  # Only z, for the player may still be falling.
    start = re.compile(rf", {z}\s+\d+ frames")
    page.keyboard.down("s")
    expect(page.locator(".hud-readout")).not_to_contain_text(start)
    page.keyboard.up("s")
    page.keyboard.press("p")
    page.get_by_role("slider", name="Field of view").fill("90")
    page.get_by_role("switch", name="Inverted look").check()
    page.get_by_role("switch", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement")
    page.get_by_role("switch", name="Full screen").click()
    page.wait_for_function("!document.fullscreenElement")
    press(page, "Back to the start")
    expect(page.locator(".hud-readout")).to_contain_text(start)

    open_title(page, site_url, "blockbound")
    page.keyboard.press("p")
    expect(page.get_by_text("Field of view: 90°")).to_be_visible()
    expect(page.get_by_role("switch", name="Inverted look")).to_be_checked()
