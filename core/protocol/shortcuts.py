"""The keys that a front end answers by itself, unless the scene has a rule for them."""

from collections.abc import Mapping
from typing import NamedTuple

from core.protocol.frame import Frame
from core.protocol.hud import Help, HelpRow


class Shortcut(NamedTuple):
    action: str
    meaning: str  # The help sheet shows this.


SHORTCUTS = {
    "p": Shortcut("pause", "Pause and settings"),
    "m": Shortcut("sound", "Sound on or off"),
    "f1": Shortcut("help", "Close this help"),
    "f2": Shortcut("screenshot", "Save a screenshot"),
    "f3": Shortcut("readout", "See inside the game"),
}


def help_with(frame: Frame, shortcuts: Mapping[str, Shortcut], *more: HelpRow) -> Help:
    """The game's own help, followed by a front end's rows."""
    escape = [("Esc", "Free the mouse")] if frame.hud.view.mouse == "looks" else []
    free = [(key.upper(), each.meaning) for key, each in shortcuts.items() if key not in frame.keys]
    return frame.help._replace(keys=(*frame.help.keys, *more, *escape, *free))
