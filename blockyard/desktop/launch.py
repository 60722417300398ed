"""The ways to run a scene: play it in the window, draw one picture of it, or check it."""

import gc
import json
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp, WindowOptions
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.menu_screen import MenuScreen
from blockyard.session.check import check
from blockyard.session.session import Session
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.folders import command_name, default_save
from blockyard.storage.pictures import write_picture
from blockyard.storage.save_file import SaveFile
from blockyard.terminal import print_message, print_result, prints_to_standard_error
from core.mistakes.errors import Mistake
from core.physics.clock import STEP, STEPS_PER_SECOND

# Given the rest of each frame, in seconds, in place of a sleep. The session is None in the menu.
Guest = Callable[[Session | None, float], None]


class SaveOptions(NamedTuple):
    """The command line's choices about the save."""

    file: Path | None = None
    fresh: bool = False
    off: bool = False

    def open(self, scene: Path) -> Session:
        """Raises a Mistake for a save that must be left alone."""
        if self.off:
            return Session(scene)
        saver = BackgroundSaver(self.file or default_save(scene), scene.stem)
        return Session(scene, saver.open(self.fresh), saver)

    def peek(self, scene: Path) -> Session:
        """A session that starts from the save, and never writes to it."""
        if self.off or self.fresh:
            return Session(scene)
        file = SaveFile(self.file or default_save(scene), scene.stem, print_message)
        return Session(scene, file.load(surely_a_save=not self.file))


def play(
    scene: Path | None, settings: WindowOptions, saving: SaveOptions, guest: Guest | None = None
) -> int:
    app = DesktopApp(settings)
    app.close_on_signals()
    gc.freeze()  # The engine's own objects are here to stay: searching them would cause hitches.
    menu = MenuScreen(app, guest and partial(guest, None), own=scene)
    try:
        if scene and not _play_scene(app, scene, saving, guest):
            return 0
        chosen = scene
        while chosen := menu.choose(last_played=chosen):
            # --save names one scene's file, and --fresh is for the first start only.
            its_saving = SaveOptions(saving.file if chosen == scene else None, off=saving.off)
            try:
                if not _play_scene(app, chosen, its_saving, guest):
                    break
            except Mistake as mistake:
                app.notice(f"{mistake.message} {mistake.hint}")
    finally:
        app.speaker.close()
    return 0


def _how_to_edit(scene: Path) -> str:
    if Path(__file__).parents[1] in scene.parents:  # Installed: an upgrade would undo the edits.
        return f"For a copy to edit: {command_name()} --new my_game.py --from {scene.stem}"
    return "Edit that file and save it to see the change."


def _play_scene(app: DesktopApp, scene: Path, saving: SaveOptions, guest: Guest | None) -> bool:
    """True if the player left for the title menu."""
    session = saving.open(scene)
    screen = GameScreen(app, session)
    print_message(f"Playing {scene}\n{_how_to_edit(scene)}\nF1 shows the controls.")
    try:
        return screen.run(guest and partial(guest, session))
    finally:
        session.close()
        screen.close()
        for notice in session.notices():
            print_message(notice)


def screenshot(scene: Path, settings: WindowOptions, saving: SaveOptions, file: Path) -> int:
    app = DesktopApp(settings, offscreen=True)
    session = saving.peek(scene)
    pose(app, session)
    write_picture(app.window.picture(), file)
    return 1 if session.problems else 0


def report_on(scene: Path, settings: WindowOptions, as_json: bool, picture: Path | None) -> int:
    """`--check` for one scene. Its picture shows the script alone, with no save."""
    app = DesktopApp(settings, offscreen=True) if picture else None
    ursina_app.start("none")  # Unless the app has just started it.
    with prints_to_standard_error() if as_json else nullcontext():
        report = check(scene)
    for notice in report.notices:
        print_message(notice)
    print_result(json.dumps(report.as_json()) if as_json else report.as_text())
    if app and picture:
        with ursina_app.quietly(), prints_to_standard_error():  # The scene has had its say.
            pose(app, Session(scene))
        write_picture(app.window.picture(), picture)
    return 1 if report.problems else 0


def pose(app: DesktopApp, session: Session) -> GameScreen:
    """Get ready for a picture: the game in play, a second after its start."""
    screen = GameScreen(app, session)
    session.start()
    for _ in range(STEPS_PER_SECOND):
        screen.frame(STEP)
    while session.simulation and screen.terrain.progress < 1:
        screen.frame(0)
    screen.frame(0)
    return screen
