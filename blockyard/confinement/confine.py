"""Confine this process, from the moment that it first runs a scene."""

import os
import re
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from blockyard.confinement.events import Rules
from blockyard.confinement.places import Places
from blockyard.confinement.unannounced import close_unannounced_ways
from blockyard.scripting.script import ABOUT_TO_RUN

# The screen, the sound and Python still need these. Any other variable may hold a secret.
KEPT_VARIABLES = re.compile(
    r"(BLOCKYARD|XDG|LC|PULSE|PIPEWIRE|ALSA|ALSOFT|DBUS|MESA|LIBGL|OPENBLAS)_.*|DISPLAY|XAUTHORITY"
    r"|PATH|HOME|LANG|TZ|TERM|SYSTEMROOT|WINDIR|USERPROFILE|APPDATA|LOCALAPPDATA"
)


def confine(
    scratch: Path,
    own: Iterable[Path] = (),
    readable: Iterable[Path] = (),
    saves: Iterable[Path] = (),
) -> None:
    """Temporary files go in `scratch`, which is the game's own too. There is no way back.

    Until the first scene, Blockyard is free to open its window and find its save.
    """
    tempfile.tempdir = os.path.realpath(scratch)
    places = Places([scratch, *own], readable, saves)
    rules: Rules | None = None

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        nonlocal rules
        if rules:
            if rule := rules.for_event(event):
                rule(*arguments)
        elif event == ABOUT_TO_RUN:
            _close_other_ways(places)
            rules = Rules(places)

    sys.addaudithook(hook)


def _close_other_ways(places: Places) -> None:
    from blockyard.confinement.engine import confine_engine  # Blockyard must set Panda3D up first.

    sys.dont_write_bytecode = True
    hidden = [name for name in os.environ if not KEPT_VARIABLES.fullmatch(name)]
    for name in hidden:
        del os.environ[name]
    close_unannounced_ways()
    confine_engine(places, hidden)
