from types import SimpleNamespace

import pytest
from PIL import Image

from blockyard.desktop import window
from core.mistakes.errors import Mistake
from entities.backend.nodes import make_texture


def window_that_shows(monkeypatch, screenshots):
    """Panda3D gives no screenshot until the window manager has put the window on the screen."""
    monkeypatch.setattr(
        window, "ursina_app", SimpleNamespace(draw=lambda: None, present=lambda: None)
    )
    win = SimpleNamespace(
        get_screenshot=lambda: next(screenshots, None), get_x_size=lambda: 2, get_y_size=lambda: 2
    )
    return window.Window(SimpleNamespace(win=win, mouseWatcherNode=None))


def test_a_picture_waits_for_a_new_window_to_be_shown(monkeypatch):
    red = make_texture(Image.new("RGB", (2, 2), "red"))
    picture = window_that_shows(monkeypatch, iter([None, None, red])).picture()
    assert picture.getcolors() == [(4, (255, 0, 0))]


def test_a_window_that_is_never_shown_is_reported(monkeypatch):
    monkeypatch.setattr(window, "SHOW_SECONDS", 0)
    with pytest.raises(Mistake, match="not on the screen"):
        window_that_shows(monkeypatch, iter([])).picture()
