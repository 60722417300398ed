import pytest

from blockyard.desktop import ursina_app


@pytest.fixture(scope="session")
def _app():
    return ursina_app.start("none")


@pytest.fixture
def open_ui(_app):
    """Makes an Interface, with no window, that shows `plan`."""
    from entities.backend import destroy
    from ui.interface import Interface
    from ui.toolkit.zoom import Zoom

    opened = []

    def open_ui(plan=None, size=(1280, 720), touch=False):
        ui = Interface(size, touch)
        opened.append(ui)
        ui.show_hud(plan)
        ui.update(0)
        return ui

    yield open_ui
    for ui in opened:
        destroy(ui.screen)
    Zoom.factor = 1
