"""Watch it build, in the page: step through a loop up to its mistake, and go back to the game."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press

SCENE = """from blockyard.scene import *
class Stone(Voxel):
    paint = flat("gray")
world = World(x=(0, 9), y=(0, 9))
for x in range(5):
    world[x, 6 // (3 - x)] = Stone
"""


def test_a_pupil_steps_through_a_loop_to_its_mistake(open_page, site_url):
    page = open_page(viewport={"width": 1000, "height": 640})
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(f"{site_url}index.html?game=coin_hop")
    keys, marked = page.keyboard, page.locator(".replay-line")
    code(page).press("Control+a")
    keys.insert_text(SCENE)
    press(page, "Run")
    expect(page.locator(".editor-explanation")).to_contain_text("divides by zero")

    press(page, "See inside")
    press(page, "Watch it build")
    panel = page.get_by_role("region", name="Watch it build")
    expect(panel).to_contain_text("Step 1 of 11")
    expect(marked).to_contain_text("from blockyard.scene")
    page.get_by_role("slider", name="Step").fill("6")
    press(page, "Forward")
    expect(panel).to_contain_text("Laid Stone at (1, 3).")
    expect(marked).to_contain_text("world[x,")
    keys.press("ArrowLeft")
    expect(marked).to_contain_text("for x in")
    expect(panel.locator(".is-lit")).to_have_text("x = 1")
    press(page, "Play")
    expect(panel).to_contain_text("divides by zero")
    expect(panel).to_contain_text("x = 3")

    keys.press("Escape")
    expect(marked).to_have_count(0)
    expect(page.get_by_role("region", name="See inside")).to_be_visible()
