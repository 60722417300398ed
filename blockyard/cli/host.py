"""`--host` and `--class`: serve a shared world, a folder of work, or both, with no window."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from pathlib import Path
from threading import Event

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.pupil_routes import PupilRoutes
from blockyard.classroom.class_file import ENDING, ClassFile
from blockyard.classroom.door import Door
from blockyard.classroom.guards import only_our_own_pages
from blockyard.classroom.own_pages import styles_and_scripts
from blockyard.classroom.room import Room
from blockyard.classroom.server import (
    THIS_COMPUTER,
    UNKNOWN_ADDRESS,
    WHERE_TO_FIND_IT,
    address_in_the_room,
    answering,
    listen,
)
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.site import Site
from blockyard.classroom.teacher_page import TeacherPage
from blockyard.classroom.work.class_folder import ClassFolder
from blockyard.classroom.work.routes import WorkRoutes
from blockyard.cli.arguments import WEB_PORT
from blockyard.publishing.archives import Files
from blockyard.publishing.build import build_site, catalogue_in
from blockyard.session.session import Session
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.file_safety import FileLock, why_not
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.rescue import finish_saving
from blockyard.storage.save_options import SaveOptions
from blockyard.terminal import print_message, print_result, when_the_console_closes
from core.mistakes.errors import Mistake

CLASS_MARK = b'<meta name="blockyard-class">'  # Tells the site that its pupils must sign in.


def host(
    scene: Path | None,
    folder: Path | None,
    saving: SaveOptions,
    port: int,
    lan: bool,
    lessons: list[Path],
) -> int:
    """A `port` of 0 means the one that this folder, or else this save, had last time."""
    if scene:
        from blockyard.cli.check_scene import is_fine_for  # It is slow to load.

        if not is_fine_for(scene, players=2):
            print_message("The game was not started. Fix that, and run this again.")
            return 1
    with ExitStack() as closing:
        details = _claim(folder, closing) if folder else None
        site = _site_for_class(lessons) if folder else _site_if_possible(lessons)
        data, store = saving.open(scene) if scene else (None, None)
        if store:
            closing.callback(store.close)
            if store.is_a_stand_in:
                raise Mistake(
                    "This game's save is open already, in a window or another --host.",
                    "Close that first, or give this class a save of its own with --save FILE.",
                )
            details = details or store.path.with_name(store.path.name + ENDING)
        file = ClassFile(details, WEB_PORT)
        file.details.port = port or file.details.port
        listener = closing.enter_context(listen(file.details.port, lan=lan, flag="--host"))
        world = None
        if scene:
            history = HistoryFolder(lambda: store.path) if store else None
            session = Session(scene, data, store, history, shared=True)
            closing.callback(_save_and_close, session, store)
            world = SharedWorld(session, file)
        work = ClassFolder(folder, file.details.roster) if folder else None
        board = Board(file.details.roster, work, catalogue_in(site)) if work else None
        room = Room(file, world, work, board)
        asyncio.run(_serve(room, site, lessons, listener, lan, _stop_on_signals()))
    return 0


def _claim(folder: Path, closing: ExitStack) -> Path:
    """Keep other servers out of the folder, and give the place of its code and passes."""
    details = folder / ENDING
    lock = FileLock(details)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_free = lock.acquire()
    except OSError as error:
        why = "it is a file" if folder.is_file() else why_not(error)
        raise Mistake(
            f"The class's work cannot be kept in {folder}: {why}.",
            "Name a folder that you can write to after --class.",
        ) from error
    if not is_free:
        raise Mistake(
            f"Another Blockyard is serving the class in {folder} already.",
            "Use that one, or stop it first with Ctrl+C.",
        )
    closing.callback(lock.release)
    return details


def _site_for_class(lessons: list[Path]) -> Files:
    site = build_site(lessons)
    return site | {"index.html": site["index.html"].replace(b"<head>", b"<head>" + CLASS_MARK, 1)}


def _site_if_possible(lessons: list[Path]) -> Files:
    try:
        return build_site(lessons)
    except Mistake as mistake:
        print_message(f"{mistake.message}\n{mistake.hint}")
        print_message("Until then, pupils can join with --join, but not from a browser.")
        return {}


async def _serve(
    room: Room,
    site: Files,
    lessons: list[Path],
    listener: socket.socket,
    lan: bool,
    should_stop: Callable[[], bool],
) -> None:
    port, roster = listener.getsockname()[1], room.roster
    in_the_room = address_in_the_room() if lan else THIS_COMPUTER
    address = f"http://{in_the_room}:{port}/join/{roster.code}"
    routes = [
        *Door(room, has_site=bool(site)).routes(),
        *TeacherPage(room, address, lan=lan, has_site=bool(site), lessons=lessons).routes(),
        *(room.sign_in.routes() if room.folder else []),
        *(PupilRoutes(room.board, room.sign_in).routes() if room.board else []),
        *(WorkRoutes(room.folder, room.sign_in, room.file).routes() if room.folder else []),
        *(room.relay.routes() if room.relay else []),
        *styles_and_scripts(),
        *Site(site).routes(),
    ]
    live_board = room.board.running() if room.board else nullcontext()
    async with live_board, answering(listener, routes, only_our_own_pages):
        print_result(f"Pupils join at {address}")
        print_result(f"Your own page is at http://{THIS_COMPUTER}:{port}/teacher/{roster.secret}")
        if not lan:
            print_message("Only this computer can join. To let the room in, add --lan.")
        elif in_the_room == UNKNOWN_ADDRESS:
            print_message(WHERE_TO_FIND_IT)
        if room.folder:
            print_message(f"The pupils' work is kept in {room.folder.path.absolute()}")
        if room.world:
            scene = room.world.session.path
            print_message(f"Edit {scene} and save it to change the game for everyone.")
        print_message("Leave this running while the class plays. Ctrl+C saves and stops it.")
        await room.run(should_stop)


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
