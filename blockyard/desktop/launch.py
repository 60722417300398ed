"""Open the window, and show the scenes and the title menu in turn."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.lesson_ticks import LessonTicks
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.question_screen import ask
from blockyard.desktop.sessions import open_session
from blockyard.session.session import Session
from blockyard.storage.open_window import window_of
from blockyard.storage.rescue import finish_saving
from blockyard.storage.save_options import SaveOptions, Unanswered
from blockyard.terminal import command_name, print_message
from core.mistakes.errors import Mistake

# A side job, such as serving mcpi, is given the rest of each frame, in seconds, in place of a
# sleep, and 0 between the steps of a slow frame. The session is None in the menu.
SideJob = Callable[[Session | None, float], None]


def play(
    scene: Path | None,
    options: WindowOptions,
    saving: SaveOptions,
    side_job: SideJob | None = None,
    instead_of_menu: int | None = None,
) -> int:
    """Where there can be no title menu, leaving for it gives the exit code `instead_of_menu`."""
    app = DesktopApp(options)
    app.close_on_signals()
    gc.freeze()  # The engine's own objects are here to stay: searching them would cause hitches.
    try:
        if scene and not _play_scene(app, scene, saving, side_job):
            return 0
        if instead_of_menu is not None:
            return instead_of_menu
        from blockyard.desktop.menu_screen import MenuScreen  # A game starts sooner without it.

        menu, chosen = MenuScreen(app, side_job and partial(side_job, None), own=scene), scene
        while chosen := menu.choose(last_played=chosen):
            # --save names one scene's file, and --fresh is for the first start only.
            its_saving = SaveOptions(saving.file if chosen == scene else None, off=saving.off)
            try:
                if not _play_scene(app, chosen, its_saving, side_job):
                    break
            except Mistake as mistake:
                app.notice(f"{mistake.message} {mistake.hint}")
    finally:
        app.speaker.close()
    return 0


def _how_to_edit(scene: Path) -> str:
    if scene.parent.suffix.lower() == ".zip":
        return "To edit it, unzip it first."
    if Path(__file__).parents[1] in scene.parents:  # Installed: an upgrade would undo the edits.
        return f"For a copy to edit: {command_name()} --new my_game.py --from {scene.stem}"
    return "Edit that file and save it to see the change."


def _play_scene(
    app: DesktopApp, scene: Path, saving: SaveOptions, side_job: SideJob | None
) -> bool:
    """True if the player left for the title menu."""
    window = window_of(scene)
    window.claim()
    try:
        return _play_and_save(app, scene, saving, side_job)
    finally:
        window.release()  # Only now, so that the next run finds the save finished and free.


def _play_and_save(
    app: DesktopApp, scene: Path, saving: SaveOptions, side_job: SideJob | None
) -> bool:
    try:
        data, store = saving.open(scene, partial(ask, app))
    except Unanswered:
        return not app.window.closed
    session = open_session(scene, data, store)
    screen = GameScreen(app, session)
    print_message(f"Playing {scene}\n{_how_to_edit(scene)}\nF1 shows the controls.")
    answer_run_button = partial(window_of(scene).answer, session.reload, app.notice)
    ticks = LessonTicks(app, session)

    def before_frame() -> None:
        answer_run_button()
        ticks.follow()

    to_menu = can_ask = False  # After a crash or a signal, there may be nobody to answer.
    try:
        to_menu = screen.run(side_job and partial(side_job, session), before_frame)
        can_ask = not app.signalled
    finally:
        try:
            screen.close()
            ticks.close()
            session.save()
            if store and (
                news := finish_saving(store, scene, partial(ask, app) if can_ask else None)
            ):
                app.notice(news)
        finally:
            session.close(screen.last_picture)
            for notice in session.notices():
                print_message(notice)
    return to_menu and not app.window.closed
