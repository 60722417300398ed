"""The editor changes only what the pupil typed."""

import pytest
from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press, text_of
from support.browser_lessons import BY_KEYBOARD, Keyboard, follow_in_page


@pytest.mark.parametrize("name", BY_KEYBOARD)
def test_a_lesson_is_followed_key_by_key_with_a_typo_at_each_step(open_page, site_url, name):
    page = open_page(viewport={"width": 700, "height": 640}, device_scale_factor=0.5)
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(f"{site_url}index.html?game={name}")
    follow_in_page(page, Keyboard(page), name)


def test_pasted_lines_and_typed_keys_go_in_as_they_are(open_page, site_url):
    page = open_page(viewport={"width": 900, "height": 640})
    page.route("**/*.wasm", lambda route: None)  # This needs no Python.
    page.goto(f"{site_url}index.html?game=lesson1")
    keys, expected = page.keyboard, text_of(page)
    press(page, "Next")
    press(page, "Next")
    page.get_by_role("button", name="Copy").last.click()
    code(page).press("Control+End")
    keys.press("Control+v")
    keys.press("Control+v")
    expected += "\n".join(['GROUND = "mediumpurple"', 'ROCK = "turquoise"'] * 2)
    assert text_of(page) == expected

    keys.insert_text("\nfor n in range(3):\n\tprint(n)")
    keys.type("\nx = n")
    names = page.locator(".cm-tooltip-autocomplete")
    expect(names).to_be_visible()
    page.wait_for_timeout(100)  # CodeMirror ignores a key that comes as the list opens.
    keys.type("\nprint(n")
    expect(names).to_be_visible()
    keys.press("Control+s")
    expect(names).to_be_hidden()
    assert text_of(page) == f"{expected}\nfor n in range(3):\n\tprint(n)\n\tx = n\n\tprint(n"
