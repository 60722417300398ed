"""A pupil watches a game's insides while playing it, and follows them into the code."""

import json
import re
import zlib
from base64 import urlsafe_b64encode

from playwright.sync_api import expect

from support.browser_editor import press
from support.browser_play import layout_faults

SCENE = """\
from blockyard.scene import FirstPerson, Game, Voxel, World, flat
import land

class Grass(Voxel):
    paint = flat("green")

world = World(x=(-20, 20), y=(0, 20), z=(-20, 20))
land.lay(world, Grass)
game = Game("Insides", world, FirstPerson(start=(0, 1, 0)))
state = game.keep(score=0)

@game.on("e")
def knock():
    state.score += 1
    print("<b>knock</b>")
    yield 600

@game.on("q")
def unused():
    pass
"""
HELPER = """\
def lay(world, kind):
    world.fill(kind, (-20, 0, -20), (20, 0, 20))
    world.fill(kind, (-3, 1, 6), (3, 3, 6))
"""


def link_to(files):
    sizes = [[name, len(text)] for name, text in files.items()]
    listing = json.dumps({"title": "Insides", "script": "game.py", "sizes": sizes})
    packed = zlib.compress(f"{listing}\n{''.join(files.values())}".encode())
    return f"index.html#share={urlsafe_b64encode(packed).decode()}"


def test_a_game_is_watched_frozen_and_followed_into_its_code(open_page, site_url):
    page = open_page(viewport={"width": 1280, "height": 720})
    page.goto(site_url + link_to({"game.py": SCENE, "land.py": HELPER}))
    keys, panel = page.keyboard, page.get_by_role("region", name="See inside")
    line = page.locator(".cm-activeLine")
    expect(page.locator(".hud-crosshair")).to_be_visible()
    press(page, "Code")

    # The game keeps the keyboard, and what it prints shows once, as text.
    press(page, "See inside")
    knock = page.locator(".cm-line", has_text="def knock")
    expect(knock).to_have_attribute("data-note", "never ran")
    keys.press("e")
    expect(panel.locator(".inside-row", has_text="score")).to_have_text("score1")
    expect(knock).to_have_attribute("data-note", re.compile(r"waiting at line 16 for \d+ s"))
    expect(panel).to_contain_text("<b>knock</b>")
    expect(panel.get_by_text("To reset them")).to_be_visible()
    expect(panel.get_by_role("button", name="Watch it build")).to_have_text("Watch it build")
    expect(page.locator(".editor-output")).to_be_hidden()
    assert layout_faults(page) == []

    # Lines that are typed after Run move the notes and the links along, even in a frozen game.
    press(page, "Freeze")
    tick = panel.locator(".inside-tick")
    expect(tick).to_contain_text("Frozen")
    frozen_at = int(tick.text_content().split()[-1])
    knock.click()
    keys.press("Home")
    keys.press("ArrowUp")
    keys.type("# One\n# Two\n")
    expect(knock).to_have_attribute("data-note", re.compile("waiting at line 18 "))
    panel.get_by_role("button", name="<b>knock</b> line 17").click()
    expect(line).to_contain_text("print(")
    keys.press("F7")
    expect(tick).to_have_text(f"Frozen at tick {frozen_at + 1}")

    # With a captured mouse, a key leads to the line that laid the block.
    page.locator(".play-world").click()
    page.wait_for_function("document.pointerLockElement")
    expect(panel).to_contain_text("Laid by line 3 of land.py")
    keys.press("F4")
    page.wait_for_function("!document.pointerLockElement")
    expect(line).to_contain_text("(-3, 1, 6)")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.set_viewport_size({"width": 390, "height": 844})
    press(page, "Code")
    panel.get_by_role("button", name="called from line 8").click()
    expect(line).to_have_text("land.lay(world, Grass)")
    keys.press("F3")
    expect(page.locator("[data-note]")).to_have_count(0)
    expect(page.locator(".editor-output")).to_be_visible()
