"""What every test shares: repeatable property tests, a home folder of its own, a desktop."""

import pytest
from hypothesis import HealthCheck, settings

from support.browser import chromium, open_page, page, site_files, site_url  # noqa: F401
from support.desktop import Desktop
from support.tools import require

settings.register_profile(
    "blockyard",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("blockyard")


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """Fixtures that outlive one test must not reach the real saves either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLOCKYARD_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def blockyard_home(tmp_path_factory, monkeypatch):
    """The empty folder where this test's saves and settings go."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BLOCKYARD_HOME", str(home))
    return home


@pytest.fixture
def desktop(tmp_path_factory):
    """A private screen on which to launch the game and play it."""
    with Desktop(tmp_path_factory.mktemp("desktop")) as started:
        yield started


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "desktop" in getattr(item, "fixturenames", ()):
            item.add_marker("window")
        if {"chromium", "site_files"} & {*getattr(item, "fixturenames", ())}:
            item.add_marker("browser")


def pytest_runtest_setup(item):
    if item.get_closest_marker("window"):
        require("Xvfb", "xdotool", "openbox", "setxkbmap", libraries=["GL"])


@pytest.fixture
def play():
    """`play(path)` opens a scene with no window, as a `Playing`. It is closed after the test."""
    from support.playing import Playing

    opened = []

    def open_scene(path, **options):
        opened.append(Playing(path, **options))
        return opened[-1]

    yield open_scene
    for playing in opened:
        playing.session.close()
