"""The lessons on tablets and a phone, where a keyboard slides in and takes half the screen."""

import re
from contextlib import suppress
from itertools import cycle

import pytest
from playwright import sync_api as playwright
from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import column_of
from support.browser_lessons import BY_TOUCH, follow_in_page
from support.browser_play import Fingers, middle, readout

# Each screen's width and height, and the height that its keyboard leaves.
SCREENS = (820, 1106, 700), (1180, 820, 450), (390, 844, 480)
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.2"
_VIEW = 'document.querySelector(".editor-work .cm-content").cmTile.root.view'
SCROLL_TO = f"""async ([line, column]) => {{
    const view = {_VIEW}, at = view.state.doc.line(line).from + column;
    view.dispatch({{effects: view.constructor.scrollIntoView(at, {{y: "center"}})}});
    await new Promise(requestAnimationFrame);
    const {{left, top, bottom}} = view.coordsAtPos(at, column ? -1 : 1);
    return [left, (top + bottom) / 2];
}}"""
CURSOR_IS_AT = f"""([line, column]) => {{
    const {{doc, selection: {{main}}}} = {_VIEW}.state;
    return main.empty && main.head === doc.line(line).from + column;
}}"""
CURSOR_IS_SEEN = f"""() => {{
    const view = {_VIEW}, place = view.coordsAtPos(view.state.selection.main.head);
    const middle = place && (place.top + place.bottom) / 2;
    return place && place.bottom <= visualViewport.height
        && view.dom.contains(document.elementFromPoint(place.left, middle));
}}"""
AS_IN_SAFARI = """height => {
    Object.defineProperty(visualViewport, "height", {value: height});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


class Thumbs:
    """A pupil with no keys but those on the screen, which send words and not key presses."""

    def __init__(self, page, screen):
        self.page, (self._width, self._whole, self._left) = page, screen
        self._fingers = Fingers(page)

    def tap(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        self._fingers.tap(middle(button))

    def put_keyboard_away(self):
        self.page.evaluate("document.activeElement.blur()")
        self._resize(self._whole)

    def turn_to(self, step):
        self.put_keyboard_away()
        if self.page.locator(".lesson").is_hidden():
            self.tap("Lesson")
        self.page.locator(".lesson select").select_option(step)
        if not self.page.evaluate("matchMedia('(width > 640px)').matches"):
            self.tap("Lesson")  # On a phone, it covers the code.
            expect(self.page.locator(".lesson")).to_be_hidden()

    def place_cursor(self, line, column):
        """The editor learns of a tap a moment later. If the page moved meanwhile, tap again."""
        for _ in range(5):
            self._fingers.tap(self.page.evaluate(SCROLL_TO, [line, column]))
            with suppress(playwright.TimeoutError):
                self.page.wait_for_function(CURSOR_IS_AT, arg=[line, column], timeout=2000)
                break
        expect(self.page.locator(".editor-work .cm-content")).to_be_focused()
        self._resize(self._left)
        self.page.wait_for_function(CURSOR_IS_SEEN)
        assert column_of(self.page) == column

    def type(self, text):
        for part in filter(None, re.split("([\n\b])", text)):
            if key := {"\n": "Enter", "\b": "Backspace"}.get(part):
                self.page.keyboard.press(key)
            else:
                self.page.keyboard.insert_text(part)

    def run(self):
        self.page.wait_for_function(CURSOR_IS_SEEN)
        self.tap("Run")

    def _resize(self, height):
        if self.page.viewport_size["height"] != height:
            self.page.set_viewport_size({"width": self._width, "height": height})
            self.page.evaluate("new Promise(requestAnimationFrame)")


def on_a_touch_screen(open_page, screen):
    size = {"width": screen[0], "height": screen[1]}
    page = open_page(
        viewport=size, has_touch=True, is_mobile=True, user_agent=IPAD, device_scale_factor=0.25
    )
    page.add_init_script(WITHOUT_DRAWING)
    return page, Thumbs(page, screen)


@pytest.mark.parametrize(("name", "screen"), list(zip(BY_TOUCH, cycle(SCREENS))))
def test_a_lesson_is_followed_by_touch_with_a_typo_at_each_step(open_page, site_url, name, screen):
    page, thumbs = on_a_touch_screen(open_page, screen)
    page.goto(f"{site_url}?game={name}")
    follow_in_page(page, thumbs, name)
    thumbs.put_keyboard_away()
    assert page.locator("with-keys:visible").count() == 0
    if name == "lesson6_3d":
        page.get_by_role("application", name="Game").press("F3")
        height = readout(page, "Position")
        Fingers(page).put(0, middle(page.get_by_role("button", name="Down", exact=True)))
        expect(page.locator(".hud-readout")).not_to_contain_text(height)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_line_stays_above_a_keyboard_that_only_covers_the_page(open_page, site_url, screen):
    page, _ = on_a_touch_screen(open_page, screen)
    page.route("**/*.wasm", lambda route: None)  # This needs no Python.
    page.goto(f"{site_url}?game=lesson1")
    page.locator(".editor-work .cm-content").press("Control+End")
    page.wait_for_function(CURSOR_IS_SEEN)
    page.evaluate(AS_IN_SAFARI, screen[2])
    page.wait_for_function(CURSOR_IS_SEEN)
