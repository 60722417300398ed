"""The site, built once and served on loopback, and Chromium to open it in.

A test that uses `chromium`, `open_page` or `page` is marked `browser`:

    def test_the_front_page(page, site_url):
        page.goto(f"{site_url}index.html?game=blockbound")
"""

import shutil
from contextlib import contextmanager

import pytest

from support.tools import require

PATIENCE = 90_000  # Milliseconds. Pyodide starts slowly on a busy computer.
FLAGS = ["--disable-quic", "--enable-unsafe-swiftshader"]
# These two are for `add_init_script`. With no WebGL a page is quick, and starts no Python.
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null; delete WebGL2RenderingContext"
# Drawing with no graphics card is most of the time that a test takes.
WITHOUT_DRAWING = """
for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
    WebGL2RenderingContext.prototype[name] = () => {};
}
window.requestAnimationFrame = (step) => setTimeout(() => step(performance.now()), 50);
window.cancelAnimationFrame = (request) => clearTimeout(request);
"""


@contextmanager
def serving(files):
    """Yields the address of a server on loopback that has these files."""
    from blockyard.classroom.server import answering_in_a_thread, listen
    from blockyard.classroom.site import Site

    with answering_in_a_thread(listen(0), Site(files).routes()) as address:
        yield address


@pytest.fixture(scope="session")
def site_files():
    """The built site: each file's bytes, by its name."""
    from blockyard.publishing.build import build_site

    require("node", "npm")
    return build_site()


@pytest.fixture(scope="session")
def site_url(site_files):
    """It ends in a slash. It is a sub-path, so every test shows that the site works under one."""
    with serving({f"class/7b/{name}": content for name, content in site_files.items()}) as url:
        yield f"{url}class/7b/"


@pytest.fixture(scope="module")
def chromium():
    """Playwright's `Browser`."""
    from playwright.sync_api import expect, sync_playwright

    require("chromium")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """`open_page(**options)` gives a blank page with storage of its own, as a new visitor has.

    The options are those of Playwright's `new_context`. The test fails if a page throws an
    error that nothing catches.
    """
    contexts, errors = [], []

    def new_visitor(**options):
        context = chromium.new_context(**{"viewport": {"width": 800, "height": 450}, **options})
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        contexts.append(context)
        return context.new_page()

    yield new_visitor
    for context in contexts:
        context.close()
    assert not errors, errors


@pytest.fixture
def page(open_page):
    return open_page()
