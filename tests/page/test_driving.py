"""Driving a kart with two thumbs, on a phone."""

from playwright.sync_api import expect

from support.browser_play import Fingers, label, layout_faults, middle


def test_two_thumbs_drive_and_steer_at_once(site_url, open_page):
    page = open_page(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 844})
    page.goto(f"{site_url}index.html?game=kart_race")
    page.get_by_role("button", name="Race", exact=True).tap()
    expect(label(page, "Place")).to_have_text("Place 4 of 4")
    assert layout_faults(page) == []
    page.keyboard.press("F3")

    def wait_until_past(test):
        page.wait_for_function(f"""() => {{
            const text = document.querySelector(".hud-readout").textContent;
            const [x, , z] = (text.match(/-?[\\d.]+/g) ?? []).map(Number);
            return {test};
        }}""")

    fingers = Fingers(page)
    fingers.put(0, middle(page.get_by_role("button", name="Go", exact=True)))
    wait_until_past("x > 0")
    fingers.put(1, middle(page.get_by_role("button", name="right", exact=True)))
    wait_until_past("z < 23")
