import pytest

from blockyard.desktop import ursina_app


@pytest.fixture(scope="session")
def _app():
    return ursina_app.start("none")


@pytest.fixture
def open_ui(_app):
    """Makes an Interface, with no window, that shows `plan`."""
    from ui.interface import Interface

    def open_ui(plan=None, size=(1280, 720), touch=False):
        ui = Interface(size, touch)
        ui.show_hud(plan)
        ui.update(0)
        return ui

    return open_ui
