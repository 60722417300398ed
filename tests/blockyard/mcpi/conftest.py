import shutil

import pytest

from support.minecraft_pi import Hosting
from support.playing import title_path


@pytest.fixture
def host(play):
    """`host(path)` serves a scene until the test ends."""
    opened = []

    def open_scene(path, **options):
        opened.append(Hosting(play(path, **options)))
        return opened[-1]

    yield open_scene
    for hosting in opened:
        hosting.close()


@pytest.fixture
def playground(tmp_path):
    """A copy that a test may edit."""
    return shutil.copy(title_path("playground"), tmp_path / "playground.py")


@pytest.fixture
def game(host, playground):
    return host(playground)
