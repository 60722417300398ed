"""Games that are seen from above, on a phone."""

from playwright.sync_api import expect

from support.browser_play import Fingers, layout_faults, middle


def start(page, site_url, name):
    page.goto(f"{site_url}index.html?game={name}")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.locator(".hud-arrow:visible")).to_have_count(4)
    expect(page.locator(".hud-jump")).to_be_hidden()
    assert layout_faults(page) == []


def test_arrows_run_through_a_maze_and_a_tap_builds_a_tower(open_page, site_url):
    page = open_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    fingers = Fingers(page)
    start(page, site_url, "maze_munch")
    fingers.put(1, middle(page.locator(".hud-arrow.left")))
    expect(page.locator(".hud-label")).to_contain_text("Score: 30")
    fingers.put(1, middle(page.locator(".hud-arrow.up")))
    expect(page.locator(".hud-label")).to_contain_text("Score: 50")
    fingers.lift(1)

    start(page, site_url, "tower_defence")
    fingers.tap((150, 335))
    expect(page.locator(".hud-label")).to_contain_text("Coins: 20")
