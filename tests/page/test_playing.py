"""Each title, played in the page with a real keyboard, mouse and fingers."""

from playwright.sync_api import expect

from support.browser_play import (
    Fingers,
    aimed_at,
    label,
    layout_faults,
    middle,
    open_title,
    readout,
)

PHONES = ({"width": 844, "height": 390}, {"width": 390, "height": 844})
HALF_A_LAPTOP = {"width": 640, "height": 660}
HIDE_TAB = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""

CROWDED = """
from blockyard.scene import FirstPerson, Game, Voxel, World
game = Game("A crowded HUD", World(x=(0, 3), y=(0, 3), z=(0, 3)), FirstPerson(start=(1, 1, 1)))
game.hud.hotbar(*[type(f"Kind{number}", (Voxel,), {}) for number in range(9)])
game.hud.title("panel")
for place in ("top left", "top", "top right", "bottom left", "bottom right"):
    game.hud.label(place, f"<b>{place}</b>")
for key in "qwerty":
    game.on(key, button="Teleport home")(lambda: None)
"""
REFUSE_CAPTURE = """() => {
    Element.prototype.requestPointerLock = () => {
        document.dispatchEvent(new Event("pointerlockerror"));
    };
}"""
WATCH_CONTEXT_MENUS = """() => {
    window.menus = [];
    addEventListener("contextmenu", event => menus.push(!event.defaultPrevented));
}"""
HOLD_UP_PYTHON = "() => { MessagePort.prototype.postMessage = () => (window.heldUp = true); }"


def captured(page):
    return page.evaluate("document.pointerLockElement !== null")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_fits(page, *sizes):
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert layout_faults(page) == [], size


def test_blockbound_with_a_mouse_and_keyboard(open_page, site_url):
    page = open_page(viewport=HALF_A_LAPTOP)
    open_title(page, site_url, "blockbound")
    expect(page.get_by_text("WASD move · mouse look · left click break")).to_be_visible()
    expect(page.locator(".hud-joystick")).to_be_hidden()
    blocks = label(page, "Blocks:")
    count = int(blocks.text_content().split()[1])

    aim = aimed_at(page)
    page.mouse.move(320, 300)
    page.mouse.down()
    page.mouse.move(320, 400, steps=2)
    page.mouse.up()
    assert aimed_at(page) != aim
    assert not captured(page)

    page.evaluate("() => { window.realRequest = Element.prototype.requestPointerLock; }")
    page.evaluate(REFUSE_CAPTURE)
    page.evaluate(WATCH_CONTEXT_MENUS)
    page.mouse.click(320, 400, button="right")  # With no capture to be had, a click edits.
    expect(blocks).to_have_text(f"Blocks: {count + 1}")
    assert page.evaluate("menus") == [False]
    page.keyboard.press("Control+z")
    page.evaluate("() => { Element.prototype.requestPointerLock = realRequest; }")

    page.mouse.click(320, 400)
    page.wait_for_function("document.pointerLockElement")
    assert " at (" in aimed_at(page)
    expect(blocks).to_have_text(f"Blocks: {count}")  # The click that captures never edits.
    page.mouse.click(320, 400, button="right")
    expect(blocks).to_have_text(f"Blocks: {count + 1}")
    page.keyboard.press("Control+z")
    expect(blocks).to_have_text(f"Blocks: {count}")
    page.keyboard.press("3")
    expect(page.locator(".hud-slot").nth(2)).to_have_attribute("aria-pressed", "true")

    page.keyboard.press("Escape")
    page.wait_for_function("!document.pointerLockElement")
    page.locator(".hud-slot").nth(1).click()
    expect(page.locator(".hud-slot").nth(1)).to_have_attribute("aria-pressed", "true")
    press(page, "PLACE")
    expect(blocks).to_have_text(f"Blocks: {count + 1}")

    page.keyboard.press("F1")
    expect(page.get_by_role("dialog", name="Controls")).to_contain_text("The same as a right click")
    page.keyboard.press("F1")
    page.evaluate(HIDE_TAB)
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    press(page, "Start over")
    press(page, "Yes, start over")
    expect(blocks).to_have_text(f"Blocks: {count}")
    page.keyboard.press("p")
    press(page, "Go back…")
    press(page, "Only builds")
    expect(blocks).to_have_text(f"Blocks: {count + 1}")

    start = readout(page, "Position")
    page.keyboard.down("s")
    expect(page.locator(".hud-readout")).not_to_contain_text(start)
    page.keyboard.up("s")
    assert_fits(page, HALF_A_LAPTOP, *PHONES)
    expect(page.get_by_text("Use the joystick to explore")).to_be_visible()

    fingers, start = Fingers(page), readout(page, "Position")
    x, y = middle(page.locator(".hud-joystick"))
    fingers.put(0, (x + 40, y))
    expect(page.locator(".hud-readout")).not_to_contain_text(start)

    page.evaluate(HOLD_UP_PYTHON)  # Looking does not wait for it.
    page.wait_for_function("window.heldUp")
    world = {"x": 100, "y": 300, "width": 60, "height": 60}
    before = page.screenshot(clip=world)
    fingers.put(1, (200, 500))
    fingers.put(1, (300, 300))
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.screenshot(clip=world) != before


def test_block_valley_with_three_fingers(open_page, site_url):
    page = open_page(viewport=PHONES[1], has_touch=True, is_mobile=True)
    open_title(page, site_url, "block_valley")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.get_by_text("Mine, build, and listen.")).to_be_visible()
    expect(page.get_by_text("mouse drag look")).to_be_hidden()
    assert not captured(page)
    assert_fits(page, *PHONES)

    fingers, start = Fingers(page), readout(page, "Position").split(", ")
    fingers.put(0, middle(page.get_by_role("button", name="down", exact=True)))
    fingers.put(1, (260, 250))
    fingers.put(1, (260, 480))  # Straight down, so that a block is always in reach.
    assert " at (" in aimed_at(page)
    fingers.tap(middle(page.get_by_role("button", name="Break")))
    expect(label(page, "Blocks:")).not_to_have_text("Blocks: 24")
    assert readout(page, "Position").split(", ")[::2] != start[::2]
    fingers.lift(0)
    expect(page.locator(".hud-arrow.held")).to_have_count(0)
    fingers.tap(middle(page.get_by_role("button", name="Sword")))
    expect(page.get_by_text("Sword missed")).to_be_visible()
    fingers.lift(1)

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Reset a saved value…").tap()
    page.get_by_role("button", name="blocks (now").tap()
    expect(label(page, "Blocks:")).to_have_text("Blocks: 24")
    assert_fits(page, PHONES[1])


def test_paper_blocks_by_click_and_by_tap(open_page, site_url):
    page = open_page(viewport=HALF_A_LAPTOP)
    open_title(page, site_url, "paper_blocks")
    mined = label(page, "Blocks mined")
    press(page, "Start mining")
    height = None
    while height != (height := readout(page, "Position")):  # The player falls in from the sky.
        pass
    expect(mined).to_have_text("Blocks mined: 0")

    def under_the_player(tiles):
        box = page.locator(".play-world").bounding_box()
        return box["x"] + box["width"] / 2 + 32, box["y"] + box["height"] / 2 + 32 * tiles

    page.mouse.click(*under_the_player(2))
    expect(mined).to_have_text("Blocks mined: 1")
    page.keyboard.press("e")
    expect(label(page, "Mode")).to_have_text("Mode: Place")
    assert_fits(page, HALF_A_LAPTOP, *PHONES)

    fingers = Fingers(page)
    fingers.tap(middle(page.get_by_role("button", name="Mode")))
    expect(label(page, "Mode")).to_have_text("Mode: Break")
    expect(page.get_by_text("Tap or drag a tile")).to_be_visible()
    expect(page.get_by_text("A/D move")).to_be_hidden()
    fingers.tap(under_the_player(3))
    expect(mined).to_have_text("Blocks mined: 2")

    press(page, "Code")
    page.locator(".cm-content").click()
    start = readout(page, "Position")
    page.keyboard.type("e2pd", delay=100)
    assert readout(page, "Position") == start
    expect(label(page, "Mode")).to_have_text("Mode: Break")
    expect(page.locator(".hud-slot").first).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("dialog", name="Paused")).to_be_hidden()

    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(CROWDED)
    page.keyboard.press("Control+s")
    expect(label(page, "<b>top</b>")).to_be_visible()
    press(page, "Code")
    assert_fits(page, HALF_A_LAPTOP, *PHONES)


def test_a_browser_with_no_webgl2_is_told_so(page, site_url):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(f"{site_url}index.html?game=blockbound")
    expect(page.get_by_text("Blockyard draws with WebGL2")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
