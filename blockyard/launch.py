"""The ways to run a scene: play it in the window, draw one picture of it, or check it."""

import gc
import json
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from blockyard import engine
from blockyard.check import check
from blockyard.desk import Desk, Settings
from blockyard.folders import command_name, default_save
from blockyard.menu import Menu
from blockyard.runner import Runner
from blockyard.saving import Saver
from blockyard.screenshots import write_picture
from blockyard.session import Session
from blockyard.terminal import prints_to_standard_error, say, tell
from core.clock import STEP, STEPS_PER_SECOND
from core.errors import Mistake
from core.save_file import SaveFile

# Given the rest of each frame, in seconds, in place of a sleep. The session is None in the menu.
Guest = Callable[[Session | None, float], None]


class Saving(NamedTuple):
    """The command line's choices about the save."""

    file: Path | None = None
    fresh: bool = False
    off: bool = False

    def open(self, scene: Path) -> Session:
        """Raises a Mistake for a save that must be left alone."""
        if self.off:
            return Session(scene)
        saver = Saver(self.file or default_save(scene), scene.stem)
        return Session(scene, saver.open(self.fresh), saver)

    def peek(self, scene: Path) -> Session:
        """A session that starts from the save, and never writes to it."""
        if self.off or self.fresh:
            return Session(scene)
        file = SaveFile(self.file or default_save(scene), scene.stem, tell)
        return Session(scene, file.load(surely_a_save=not self.file))


def play(scene: Path | None, settings: Settings, saving: Saving, guest: Guest | None = None) -> int:
    desk = Desk(settings)
    desk.close_on_signals()
    gc.freeze()  # The engine's own objects are here to stay: searching them would cause hitches.
    menu = Menu(desk, guest and partial(guest, None), own=scene)
    try:
        if scene and not _play_scene(desk, scene, saving, guest):
            return 0
        chosen = scene
        while chosen := menu.choose(last_played=chosen):
            # --save names one scene's file, and --fresh is for the first start only.
            its_saving = Saving(saving.file if chosen == scene else None, off=saving.off)
            try:
                if not _play_scene(desk, chosen, its_saving, guest):
                    break
            except Mistake as mistake:
                desk.notice(f"{mistake.message} {mistake.hint}")
    finally:
        desk.speaker.close()
    return 0


def _how_to_edit(scene: Path) -> str:
    if Path(__file__).parent in scene.parents:  # Installed: an upgrade would undo the edits.
        return f"For a copy to edit: {command_name()} --new my_game.py --from {scene.stem}"
    return "Edit that file and save it to see the change."


def _play_scene(desk: Desk, scene: Path, saving: Saving, guest: Guest | None) -> bool:
    """True if the player left for the title menu."""
    session = saving.open(scene)
    runner = Runner(desk, session)
    tell(f"Playing {scene}\n{_how_to_edit(scene)}\nF1 shows the controls.")
    try:
        return runner.run(guest and partial(guest, session))
    finally:
        session.close()
        runner.close()
        for notice in session.notices():
            tell(notice)


def screenshot(scene: Path, settings: Settings, saving: Saving, file: Path) -> int:
    desk = Desk(settings, offscreen=True)
    session = saving.peek(scene)
    pose(desk, session)
    write_picture(desk.window.picture(), file)
    return 1 if session.problems else 0


def report_on(scene: Path, settings: Settings, as_json: bool, picture: Path | None) -> int:
    """`--check` for one scene. Its picture shows the script alone, with no save."""
    desk = Desk(settings, offscreen=True) if picture else None
    engine.start("none")  # Unless the desk has just started it.
    with prints_to_standard_error() if as_json else nullcontext():
        report = check(scene)
    for notice in report.notices:
        tell(notice)
    say(json.dumps(report.as_json()) if as_json else report.as_text())
    if desk and picture:
        with engine.quietly(), prints_to_standard_error():  # The scene has had its say.
            pose(desk, Session(scene))
        write_picture(desk.window.picture(), picture)
    return 1 if report.problems else 0


def pose(desk: Desk, session: Session) -> Runner:
    """Get ready for a picture: the game in play, a second after its start."""
    runner = Runner(desk, session)
    session.start()
    for _ in range(STEPS_PER_SECOND):
        runner.frame(STEP)
    while session.play and runner.terrain.progress < 1:
        runner.frame(0)
    runner.frame(0)
    return runner
