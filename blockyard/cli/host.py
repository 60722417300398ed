"""`--host`: run one game for a whole class, with no window."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from threading import Event

from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.door import Door
from blockyard.classroom.guards import only_our_own_pages
from blockyard.classroom.own_pages import styles_and_scripts
from blockyard.classroom.server import THIS_COMPUTER, address_in_the_room, answering, listen
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.site import Site
from blockyard.classroom.teacher_page import TeacherPage
from blockyard.cli.arguments import WEB_PORT
from blockyard.cli.check_scene import is_fine_for
from blockyard.publishing.archives import Files
from blockyard.publishing.build import build_site
from blockyard.session.session import Session
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.rescue import finish_saving
from blockyard.storage.save_options import SaveOptions
from blockyard.terminal import print_message, print_result, when_the_console_closes
from core.mistakes.errors import Mistake


def host(scene: Path, saving: SaveOptions, port: int, lan: bool) -> int:
    """A `port` of 0 means the one that this save had last time."""
    if not is_fine_for(scene, players=2):
        print_message("The game was not started. Fix that, and run this again.")
        return 1
    site = _site_if_possible()
    with ExitStack() as closing:
        data, store = saving.open(scene)
        if store:
            closing.callback(store.close)
            if store.is_a_stand_in:
                raise Mistake(
                    "This game's save is open already, in a window or another --host.",
                    "Close that first, or give this class a save of its own with --save FILE.",
                )
        file = ClassFile(store.path if store else None, WEB_PORT)
        file.details.port = port or file.details.port
        listener = closing.enter_context(listen(file.details.port, lan=lan, flag="--host"))
        history = HistoryFolder(lambda: store.path) if store else None
        session = Session(scene, data, store, history, shared=True)
        closing.callback(_save_and_close, session, store)
        asyncio.run(_serve(SharedWorld(session, file), site, listener, lan, _stop_on_signals()))
    return 0


def _site_if_possible() -> Files:
    try:
        return build_site()
    except Mistake as mistake:
        print_message(f"{mistake.message}\n{mistake.hint}")
        print_message("Until then, pupils can join with --join, but not from a browser.")
        return {}


async def _serve(
    world: SharedWorld,
    site: Files,
    listener: socket.socket,
    lan: bool,
    should_stop: Callable[[], bool],
) -> None:
    port, roster = listener.getsockname()[1], world.host.roster
    in_the_room = address_in_the_room() if lan else THIS_COMPUTER
    address = f"http://{in_the_room or 'ADDRESS'}:{port}/join/{roster.code}"
    routes = [
        *Door(world, has_site=bool(site)).routes(),
        *TeacherPage(world, address, lan=lan, has_site=bool(site)).routes(),
        *styles_and_scripts(),
        *Site(site).routes(),
    ]
    async with answering(listener, routes, only_our_own_pages):
        print_result(f"Pupils join at {address}")
        print_result(f"Your own page is at http://{THIS_COMPUTER}:{port}/teacher/{roster.secret}")
        if not lan:
            print_message("Only this computer can join. To let the room in, add --lan.")
        elif not in_the_room:
            print_message("ADDRESS could not be found. This computer's network settings show it.")
        print_message(f"Edit {world.session.path} and save it to change the game for everyone.")
        print_message("Leave this running while the class plays. Ctrl+C saves and stops it.")
        await world.run(should_stop)


def _stop_on_signals() -> Callable[[], bool]:
    """The game stops between ticks, so that it is saved whole."""
    asked = Event()

    def on_signal(*_: object) -> None:
        if asked.is_set():  # It has been asked twice, so something is stuck.
            raise KeyboardInterrupt
        asked.set()

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), on_signal)
    when_the_console_closes(asked.set)
    return asked.is_set


def _save_and_close(session: Session, store: BackgroundSaver | None) -> None:
    try:
        session.save()
        if store:
            print_message(finish_saving(store, session.path, None) or "The world is saved.")
    finally:
        session.close()
        for notice in session.notices():
            print_message(notice)
