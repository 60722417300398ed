"""A window's shortcuts, and its rows of the help sheet."""

import sys

from core.protocol.frame import Frame
from core.protocol.hud import Help
from core.protocol.shortcuts import SHORTCUTS, Shortcut, help_with

WINDOW_SHORTCUTS = SHORTCUTS | {
    "f4": Shortcut("code", "Show the code"),
    "f5": Shortcut("reload", "Reload the script"),
    "f11": Shortcut("full screen", "Full screen"),
}
CTRL_CLICK = ("Ctrl+click", "The same as a right click")


def window_help(frame: Frame, *, with_pad: bool = False) -> Help:
    shortcuts = dict(WINDOW_SHORTCUTS)
    if sys.platform == "darwin":  # macOS keeps F11 for itself.
        del shortcuts["f11"]
    rows = help_with(frame, shortcuts, *([CTRL_CLICK] if "right click" in frame.keys else []))
    return Help(rows.keys + rows.pad, rows.touch + rows.pad) if with_pad else rows
