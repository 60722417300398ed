"""Play a game in the page as a person does, and read back what the screen says."""

import re
from itertools import combinations

from playwright.sync_api import expect

PARTS = (
    ".hud-title, .hud-top-hint, .hud-panel, .hud-slot, .hud-round, .hud-arrow, .hud-joystick,"
    ".hud-menu, .hud-help, .hud-crosshair, .hud-heart-row, .hud-prompt, .hud-use,"
    ".hud-announcement:not(:empty), .play-question, .page-bar"
)
BOXES = """parts => parts.filter(part => part.checkVisibility()).map(part => {
    const {left, top, right, bottom} = part.getBoundingClientRect();
    return [`${part.className} ${part.textContent}`, left, top, right, bottom];
})"""


def open_title(page, site_url, name):
    """With "See inside" open, but out of sight, so that the game has the whole page."""
    page.goto(f"{site_url}index.html?game={name}")
    expect(page.locator(".hud-slot").first).to_be_visible()
    page.add_style_tag(content=".inside { display: none !important }")
    page.keyboard.press("F3")
    expect(page.locator(".hud-readout")).to_contain_text("Position")


def settle(page):
    """Wait until the readout has been written twice, and so has heard of every input."""
    for _ in range(2):
        page.locator(".hud-readout").evaluate("readout => readout.replaceChildren()")
        page.wait_for_function("document.querySelector('.hud-readout').textContent")


def readout(page, row):
    """What follows a word such as "Position"."""
    settle(page)
    return re.search(f"{row}: (.*)", page.locator(".hud-readout").text_content())[1]


def aimed_at(page):
    settle(page)
    return page.locator(".inside-aimed h3").text_content()


def label(page, start):
    return page.locator(".hud-label .wide-only", has_text=re.compile(f"^{start}"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def layout_faults(page):
    """Parts of the HUD that lie over one another or off the screen, and any scrolling."""
    boxes, size = page.locator(PARTS).evaluate_all(BOXES), page.viewport_size
    assert len(boxes) > 2
    faults = [
        f"{a[0]} overlaps {b[0]}"
        for a, b in combinations(boxes, 2)
        if min(a[3], b[3]) - max(a[1], b[1]) > 0.5 and min(a[4], b[4]) - max(a[2], b[2]) > 0.5
    ]
    faults += [
        f"{name} is off the screen"
        for name, left, top, right, bottom in boxes
        if min(left, top) < 0 or right > size["width"] or bottom > size["height"]
    ]
    if page.evaluate("[scrollX, scrollY, visualViewport.scale]") != [0, 0, 1]:
        faults.append("the page has scrolled or zoomed")
    return faults


class Fingers:
    """Several fingers on a touch screen, each known by a number."""

    def __init__(self, page):
        self._browser = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, finger, point):
        """Put it down, or slide it there."""
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._send(kind, list(self._down.values()))

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, point):
        self.put(9, point)
        self.lift(9)

    def _send(self, kind, points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
