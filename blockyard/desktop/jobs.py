"""Drawing that is done in an `IsolatedJob`. Each job is told where it may leave a picture."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.stills import pose
from blockyard.storage.pictures import write_picture
from core.mistakes.errors import Mistake

CARD_SIZE = (768, 432)
MEASURE_SECONDS = 2


def draw_card(picture: Path, scene: str, software: bool) -> dict[str, object]:
    """The scene with no HUD, for the title menu. A broken one gets no picture."""
    app = DesktopApp(WindowOptions(CARD_SIZE, software=software), offscreen=True)
    if not pose(app, Path(scene)).session.problems:
        app.interface.show_hud(None)
        write_picture(app.window.picture(), picture)
    return {}


def measure(picture: Path, scene: str, options: dict[str, Any]) -> dict[str, object]:
    """Play for a moment as fast as possible: in a window, wherever there is a display."""
    try:
        has_display = ursina_app.screen_size(options["software"]) is not None
        app = DesktopApp(
            replace(WindowOptions(**options), fps=0, mute=True), offscreen=not has_display
        )
    except Mistake as mistake:
        return {"failure": mistake.message}
    screen, pacer = pose(app, Path(scene)), FramePacer(0)
    app.window.picture()  # The first frame sends everything to the graphics card.
    began, frames, seconds = time.perf_counter(), 0, 0.0
    while time.perf_counter() - began < MEASURE_SECONDS:
        screen.frame(seconds)
        seconds, frames = pacer.next_frame(focused=True), frames + 1
    app.window.picture()  # Which waits for frames that the card has not finished.
    card = app.base.win.get_gsg()
    return {
        "fps": (frames + 1) / (time.perf_counter() - began),
        "size": app.size,
        "display": has_display,
        "software": ursina_app.is_software(),
        "driver": f"OpenGL {card.driver_version_major}.{card.driver_version_minor}",
        "card": card.driver_renderer,
        "sound": app.speaker.works,
    }
