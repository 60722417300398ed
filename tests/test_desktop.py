"""The window tests can be trusted only if the desktop delivers what they ask of it."""

import sys

import pytest

from support.desktop import CHECKOUT, SCREEN
from support.tools import require

REPORTER = """
import time
from blockyard.desktop import ursina_app
from entities.backend.ursina_import import ursina
from panda3d.core import WindowProperties

app = ursina_app.start("window", (401, 301))
ursina.window.color = ursina.color.rgb(0, 0, 1)
ursina.Entity(parent=ursina.camera.ui, model="quad", scale=0.5, color=ursina.color.rgb(1, 0, 0))

def pressed(name):
    pointer = app.win.get_pointer(0)
    print("down", name, int(pointer.x), int(pointer.y))
    if name == "f11":
        app.win.request_properties(WindowProperties(fullscreen=True, size=ursina_app.screen_size()))

app.accept("buttonDown", pressed)
app.accept("buttonUp", lambda name: print("up", name))
app.accept("raw-w", lambda: print("the key above S"))
last = None
while True:
    app.step()
    properties = app.win.get_properties()
    if (now := f"focus {properties.foreground}, size {tuple(properties.size)}") != last:
        print(last := now)
    time.sleep(0.02)
"""


@pytest.fixture
def window(desktop):
    window = desktop.launch(command=[sys.executable, "-c", REPORTER], cwd=CHECKOUT)
    sees(window, "focus True, size (401, 301)")
    return window


def sees(window, text):
    window.wait_until(lambda: text in window.output())


def test_keys_and_clicks_arrive_where_they_were_aimed(window):
    window.click(30, 40, "right")
    sees(window, "down mouse3 30 40")
    window.move_by(-10, 5)
    window.mouse_down()
    sees(window, "down mouse1 20 45")
    assert window.pointer() == (20, 45)
    assert "up mouse1" not in window.output()
    window.mouse_up()
    sees(window, "up mouse1")
    window.key("Escape")
    sees(window, "up escape")
    window.desktop.set_keyboard("fr")
    window.key("z")
    sees(window, "the key above S")


def test_focus_size_and_pictures_are_real(window):
    window.unfocus()
    sees(window, "focus False")
    window.focus()
    window.resize(640, 480)
    sees(window, "focus True, size (640, 480)")

    def colors():
        picture = window.screenshot()
        return [picture.getpixel(place) for place in [(0, 0), (320, 240), (639, 479)]]

    window.wait_until(lambda: colors() == [(0, 0, 255), (255, 0, 0), (0, 0, 255)])
    window.key("F11")
    window.wait_until(lambda: window.size() == SCREEN)
    window.terminate()
    assert window.process.returncode is not None


def test_a_program_that_ends_early_is_reported_with_its_output(desktop):
    with pytest.raises(AssertionError, match="ended with 1:\nNo luck"):
        desktop.launch(command=[sys.executable, "-c", "raise SystemExit('No luck')"])


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_tool_skips_but_fails_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="no-such") as raised:
        require("no-such-tool")
    assert raised.type is outcome.Exception
