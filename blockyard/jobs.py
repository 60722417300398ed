"""What a `Child` can be asked to do. Each job is told where it may leave a picture."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from blockyard import engine
from blockyard.check import check
from blockyard.desk import Desk, Settings
from blockyard.launch import pose
from blockyard.pacing import Pacer
from blockyard.screenshots import write_picture
from blockyard.session import Session
from core.errors import Mistake

CARD_SIZE = (768, 432)
TILE_SIZE = (960, 540)  # Wide enough for the HUD's desktop layout.
MEASURE_SECONDS = 2


def draw_card(picture: Path, scene: str, software: bool) -> dict[str, object]:
    """The scene with no HUD, for the title menu. A broken one gets no picture."""
    desk = Desk(Settings(CARD_SIZE, software=software), offscreen=True)
    session = Session(Path(scene))
    pose(desk, session)
    if not session.problems:
        desk.interface.set_plan(None)
        write_picture(desk.window.picture(), picture)
    return {}


def check_scene(picture: Path, scene: str, draw: bool) -> dict[str, object]:
    if not draw:
        engine.start("none")
        return check(Path(scene)).as_json()
    desk = Desk(Settings(TILE_SIZE), offscreen=True)
    report = check(Path(scene))
    if report.blocks or not report.problems:
        pose(desk, Session(Path(scene)))
        desk.interface.show_problem(None)  # The contact sheet has its own way to say it.
        write_picture(desk.window.picture(), picture)
    return report.as_json()


def measure(picture: Path, scene: str, settings: dict[str, Any]) -> dict[str, object]:
    """Play for a moment as fast as possible: in a window, wherever there is a display."""
    has_display = engine.screen_size(settings["software"]) is not None
    try:
        desk = Desk(replace(Settings(**settings), fps=0, mute=True), offscreen=not has_display)
    except Mistake as mistake:
        return {"failure": mistake.message}
    runner, pacer = pose(desk, Session(Path(scene))), Pacer(0)
    desk.window.picture()  # The first frame sends everything to the graphics card.
    began, frames, seconds = time.perf_counter(), 0, 0.0
    while time.perf_counter() - began < MEASURE_SECONDS:
        runner.frame(seconds)
        seconds, frames = pacer.next_frame(focused=True), frames + 1
    desk.window.picture()  # Which waits for frames that the card has not finished.
    card = desk.app.win.get_gsg()
    return {
        "fps": (frames + 1) / (time.perf_counter() - began),
        "size": desk.size,
        "display": has_display,
        "software": engine.is_software(),
        "driver": f"OpenGL {card.driver_version_major}.{card.driver_version_minor}",
        "card": card.driver_renderer,
        "sound": desk.speaker.works,
    }
