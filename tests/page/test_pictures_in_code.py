"""Drawing, choosing colours and turning figures in the page's editor."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press, text_of

SCENE = """from blockyard.scene import *
INK = {"y": "gold", "k": "black"}
BIRD = pixels(["....", ".yk."], INK)
class Hero(Mob):
    parts = figures.person("red")
game = Game("gold", World(x=(0, 3), y=(0, 3)), SideView())
"""
DRAWN = """INK = {"y": "gold", "k": "black", "t": "tomato"}
BIRD = [pixels(["yyyy",
                ".yk."], INK),
        pixels(["yyyy",
                ".ykt"], INK)]
"""


def drag(page, thing, *places):
    """Each place is a share of the thing's width and height."""
    box = thing.bounding_box()
    for index, (across, down) in enumerate(places):
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
        if index == 0:
            page.mouse.down()
    page.mouse.up()


def test_a_pupil_draws_frames_picks_a_colour_and_turns_a_figure(open_page, site_url):
    page = open_page(viewport={"width": 900, "height": 640})
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(f"{site_url}index.html?game=coin_hop")
    keys = page.keyboard
    code(page).press("Control+a")
    keys.insert_text(SCENE)
    press(page, "Run")

    press(page, "Draw these pixels")
    board = page.get_by_role("application", name="The drawing")
    drag(page, board, (0.1, 0.2), (0.9, 0.2))
    press(page, "Copy frame")
    press(page, "Add a colour")
    press(page, "tomato")
    expect(page.get_by_role("button", name="t: tomato")).to_have_attribute("aria-pressed", "true")
    board.press("ArrowDown")
    keys.press("Space")
    keys.press("Escape")
    assert DRAWN in text_of(page)
    expect(code(page)).to_be_focused()
    keys.press("Control+z")
    assert DRAWN.replace(".ykt", ".yk.") in text_of(page)

    press(page, "Look at this figure")
    expect(page.get_by_text("Drag to turn it")).to_be_visible()
    figure = page.get_by_role("application", name="Hero")

    def picture():
        return figure.evaluate("canvas => canvas.toDataURL()")

    from_the_front = picture()
    drag(page, figure, (0.2, 0.5), (0.8, 0.5))
    in_red = picture()
    assert in_red != from_the_front

    expect(page.get_by_role("button", name="Choose a colour")).to_have_count(4)
    code(page).get_by_text('"red"').last.click()
    keys.press("Alt+Enter")
    page.get_by_label("A name or a code").fill("#00F")
    keys.press("Enter")
    expect(code(page)).to_contain_text('figures.person("blue")')
    keys.press("Control+s")
    page.wait_for_function(
        "old => document.querySelector('.figure-panel canvas').toDataURL() !== old", arg=in_red
    )
