"""What every test shares: repeatable property tests, a home folder of its own, a desktop."""

import signal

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

# These run on only one Python: they test arithmetic, a game's rules, or something of which
# another test sees the part that depends on Python or Ursina. A new folder runs on both.
ONE_PYTHON_IS_ENOUGH = (
    *("tests/core/blocks/", "tests/core/meshing/", "tests/core/physics/"),
    *("tests/textures_gen/", "tests/sounds_gen/", "tests/blockyard/drawing/"),
    *("tests/benchmarks/", "tests/worlds/", "tests/lessons/"),
    *("tests/core/saves/", "tests/blockyard/storage/", "tests/blockyard/mcpi/"),
    *("tests/blockyard/multiplayer/", "tests/blockyard/classroom/"),
    *("tests/blockyard/simulation/", "tests/blockyard/publishing/", "tests/blockyard/worker/"),
    *(
        f"tests/blockyard/cli/test_{name}.py"
        for name in ("check_folder", "packs", "history", "examples")
    ),
    *(f"tests/test_{name}.py" for name in ("docs", "first_run", "packaging", "imports")),
    *("tests/ui/test_layout.py", "tests/blockyard/cli/test_doctor.py", "tests/test_desktop.py"),
    *(
        f"tests/blockyard/desktop/test_{name}.py"
        for name in ("thumbnails", "menu", "going_back", "save_questions", "projector")
    ),
    "tests/blockyard/session/test_going_back.py::TestPupil",
)
# Ground must not differ between Pythons, though `sum` and `random` may.
EVEN_SO_ON_BOTH = ("tests/worlds/test_pinned_terrain.py", "tests/core/blocks/test_noise.py")


# A shell starts a background job with Ctrl+C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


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
        if _one_python_is_enough(item):
            item.add_marker("one_python")


def _one_python_is_enough(item):
    if item.get_closest_marker("browser"):
        return False
    name = item.nodeid
    return name.startswith(ONE_PYTHON_IS_ENOUGH) and not name.startswith(EVEN_SO_ON_BOTH)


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


@pytest.fixture
def host():
    """`host(path)` opens a scene as a shared world, in a `Room`. It is closed after the test."""
    from support.classroom import Room

    opened = []

    def open_room(path, **options):
        opened.append(Room(path, **options))
        return opened[-1]

    yield open_room
    for room in opened:
        room.session.close()
