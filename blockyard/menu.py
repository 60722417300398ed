"""The title menu."""

from collections.abc import Callable
from pathlib import Path

from blockyard.desk import Desk
from blockyard.pacing import Pacer
from blockyard.titles import titles
from ui.events import TitleCard


def choose_title(desk: Desk, idle: Callable[[float], None] | None = None) -> Path | None:
    """The script that the player picks, or None if they quit."""
    window, interface, found = desk.window, desk.interface, {t.name: t for t in titles()}
    interface.show_menu([TitleCard(t.name, t.title, t.blurb) for t in found.values()])
    pacer, seconds = Pacer(desk.settings.fps, idle), 0.0
    try:
        while not window.closed:
            events, pointer = window.events(), window.pointer
            desk.fit()
            interface.hover(pointer)
            for key, down in events:
                if down and key == "left click" and pointer:
                    interface.press(pointer)
                elif down:
                    interface.key(key)
            for event in interface.events():
                return found[event.value].path if event.kind == "play" else None
            interface.update(seconds)
            seconds = pacer.next_frame(window.focused)
        return None
    finally:
        interface.show_menu(None)
