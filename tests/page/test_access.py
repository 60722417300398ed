"""The page with no mouse, in high contrast, and under axe-core's rules."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_play import label, readout
from support.desktop import CHECKOUT

AXE = CHECKOUT / "page/node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({iframes: false, resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(({html, failureSummary}) => [id, html, failureSummary]))"""
MORE = """
game.hud.scores(lambda: kept.mined)
@game.on("q")
def quiz():
    yield game.ask("Why?")
"""


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    return page.evaluate(SERIOUS)


def tab_to(page, control, key="Tab"):
    for _ in range(100):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {control}")


def test_a_game_is_chosen_played_and_changed_with_the_keyboard_alone(open_page, site_url):
    page = open_page(viewport={"width": 900, "height": 600}, device_scale_factor=0.5)
    page.add_init_script(WITHOUT_DRAWING)
    keys, found = page.keyboard, []
    page.goto(site_url)
    game = page.get_by_role("link", name="Paper Blocks")
    game.wait_for()
    found += findings(page)
    tab_to(page, game)
    keys.press("Enter")
    expect(page.get_by_role("button", name="Start mining")).to_be_focused()
    found += findings(page)
    keys.press("Enter")

    keys.press("F3")
    place = None
    while place != (place := readout(page, "Position")):  # The player falls in from the sky.
        pass
    keys.down("Enter")
    for key in "jk":  # The pointer is dragged left and down, through the ground by the player.
        keys.down(key)
    expect(label(page, "Blocks mined")).not_to_have_text("Blocks mined: 0")
    for key in ("j", "k", "Enter"):
        keys.up(key)

    tab_to(page, page.get_by_role("button", name="Code", exact=True), "Shift+Tab")
    keys.press("Enter")
    keys.press("Control+End")
    keys.insert_text(f"{MORE}oops(")
    keys.press("Control+s")
    page.locator(".editor-explanation").wait_for()
    found += findings(page)
    keys.press("Shift+Home")
    keys.press("Delete")
    keys.press("Control+s")
    page.locator(".hud-scores").wait_for()
    keys.press("Escape")  # Until then, Tab indents.
    tab_to(page, page.get_by_role("application", name="Game"), "Shift+Tab")

    keys.press("q")
    way_out = page.get_by_role("button", name="Not now")
    expect(way_out).to_have_attribute("aria-disabled", "false")
    found += findings(page)
    tab_to(page, way_out)
    keys.press("Enter")
    expect(way_out).to_be_hidden()

    keys.press("p")
    tab_to(page, page.get_by_role("switch", name="High contrast"))
    found += findings(page)
    keys.press("Space")
    expect(page.locator(".hud-label").first).to_have_css("background-color", "rgb(0, 0, 0)")
    found += findings(page)
    page.goto(site_url)
    expect(page.get_by_role("switch", name="High contrast")).to_be_checked()
    found += findings(page)
    assert not found, "\n".join(map(str, found))


def test_a_lesson_on_a_tablet_follows_its_contrast_and_has_no_serious_finding(open_page, site_url):
    page = open_page(viewport={"width": 820, "height": 1106}, has_touch=True)
    page.route("**/*.wasm", lambda route: None)  # This needs no Python.
    page.goto(f"{site_url}?game=lesson2")
    for step in ("Play", "6. Watch a loop at work"):
        page.locator(".lesson select").select_option(step)
        assert findings(page) == []
    page.emulate_media(contrast="more")
    page.reload()
    expect(page.locator(".lesson")).to_have_css("background-color", "rgb(0, 0, 0)")
