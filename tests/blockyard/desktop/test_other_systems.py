"""What differs on Windows and macOS. The Mac is only pretended."""

import io
import sys
import threading

import pytest

from blockyard import terminal
from blockyard.cli import doctor
from blockyard.desktop import ursina_app
from blockyard.desktop.input.shortcuts import window_help
from core.mistakes.errors import Mistake
from support.command import write_game


def test_a_mac_is_not_offered_a_software_window(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(Mistake, match="cannot open a window"):
        ursina_app.screen_size(software=True)
    assert "--software" not in doctor.judge({"failure": "No window."})[0].advice


@pytest.mark.parametrize(("system", "listed"), [("darwin", False), ("win32", True)])
def test_help_lists_f11_only_where_it_works(system, listed, play, tmp_path, monkeypatch):
    frame = play(write_game(tmp_path / "a.py")).session.frame()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert ("F11" in dict(window_help(frame).keys)) == listed


def test_a_window_adds_its_free_shortcuts_to_the_help_of_the_game(play, tmp_path):
    frame = play(write_game(tmp_path / "a.py")).session.frame()
    own = dict(frame.help.keys)
    assert own.keys().isdisjoint({"Esc", "P", "F1", "F4", "Ctrl+click"})
    rows = dict(window_help(frame._replace(keys=frozenset({"m", "right click"}))).keys)
    assert rows.keys() >= {*own, "P", "F1", "F4", "Ctrl+click"} and "M" not in rows


def test_a_quiet_scene_does_not_write_to_the_console(monkeypatch):
    """On Windows that fails, for as long as the console's descriptor leads elsewhere."""
    monkeypatch.setattr(sys, "stderr", console := io.StringIO())
    with ursina_app.quietly(), terminal.prints_to_standard_error():
        print("Hello")
    assert console.getvalue() == ""


@pytest.mark.skipif(sys.platform != "win32", reason="other systems send SIGHUP, and wait")
def test_closing_the_console_leaves_time_to_save(monkeypatch):
    closed, saved = threading.Event(), threading.Event()
    monkeypatch.setattr(terminal.time, "sleep", saved.wait)
    terminal.when_the_console_closes(closed.set)
    handler = terminal.console_handlers[-1]
    assert not handler(0) and not closed.is_set()  # Ctrl-C is left to Python.
    windows = threading.Thread(target=handler, args=[terminal.CONSOLE_CLOSED])
    windows.start()
    assert closed.wait(60) and windows.is_alive()
    saved.set()
    windows.join()
