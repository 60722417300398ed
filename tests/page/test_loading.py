"""A failure to load says what failed, and an upgrade never mixes two builds."""

import re

import pytest
from playwright.sync_api import expect

from blockyard.publishing.versioned_names import plain_name, versioned

FAILURES = {
    "missing": (lambda route: route.fulfill(status=404), "error 404"),
    "cut off": (lambda route: route.abort(), "did not arrive"),
    "filtered": (lambda route: route.fulfill(body="No", content_type="text/html"), "web filter"),
}


def test_every_file_that_the_page_loads_is_named_after_its_content(site_files):
    loaded = {name: site_files[name] for name in site_files.keys() - {"index.html", "licences.txt"}}
    assert versioned({plain_name(name): loaded[name] for name in loaded}).keys() == loaded.keys()
    assert not [name for name in loaded if name.endswith(".mjs")]


@pytest.mark.parametrize("failure", FAILURES)
def test_a_file_that_fails_is_named_and_later_progress_does_not_hide_that(page, site_url, failure):
    (fail, words), late = FAILURES[failure], []
    page.route("**/*.wasm", fail)
    page.route("**/python.*.zip", lambda route: late.append(route))
    page.goto(f"{site_url}?game=blockbound")
    card = page.locator(".play-loading-card")
    expect(card).to_contain_text(re.compile(r"pyodide\.asm\.\w+\.wasm"))
    with page.expect_event("requestfinished", lambda request: "/python." in request.url):
        late[0].fulfill(body="late")
    page.evaluate("new Promise(done => setTimeout(done, 100))")
    assert words in card.text_content()
    with page.expect_request("**/*.wasm"):
        page.get_by_role("button", name="Try again").click()


@pytest.mark.parametrize("name", ["page.*.js", "page.*.css", "catalogue.*.json"])
def test_even_the_first_files_are_named_and_can_be_tried_again(page, site_url, name):
    page.route(f"**/{name}", lambda route: route.fulfill(status=404), times=1)
    page.goto(site_url)
    expect(page.locator("body")).to_contain_text(re.compile(name))
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="New game")).to_be_visible()
