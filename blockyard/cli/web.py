"""`--web`: serve the site to this computer's browser, or to the whole room."""

import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from blockyard.classroom.server import (
    UNKNOWN_ADDRESS,
    WHERE_TO_FIND_IT,
    address_in_the_room,
    answering_in_a_thread,
    listen,
)
from blockyard.classroom.site import Site
from blockyard.cli.export import game_for_browser
from blockyard.publishing.build import build_site, game_names
from blockyard.publishing.catalogue import site_games
from blockyard.publishing.one_file import page_for
from blockyard.storage.folders import data_folder, is_title
from blockyard.storage.save_options import SaveOptions
from blockyard.storage.titles import find_scene
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake

GAME_PAGE = Path("game.html")


def find_game(name: str, lessons: Sequence[Path] = ()) -> Path | str:
    """The name of a game that the site has, which may be a lesson, or else a file."""
    try:
        scene = find_scene(name)
    except Mistake:
        if name in game_names(lessons):
            return name
        raise
    on_site = is_title(scene) and any(scene.samefile(game.path) for game in site_games())
    return scene.stem if on_site else scene


def serve(
    game: Path | str | None,
    saving: SaveOptions,
    port: int,
    lan: bool,
    lessons: list[Path],
    *,
    trust: bool,
) -> int:
    site, page = build_site(lessons), ""
    if isinstance(game, str) and saving.file:
        game = find_scene(game)
    if isinstance(game, Path):
        page = GAME_PAGE.name
        site[page] = page_for(game_for_browser(game, saving, GAME_PAGE, trust), site)
        print_message(f"The browser gets a copy of {game.name}. Editing there leaves yours alone.")
    elif game:
        page = f"index.html?game={game}"
    with (
        listen(port, lan=lan) as listener,
        answering_in_a_thread(listener, Site(site).routes()) as here,
        suppress(KeyboardInterrupt),
    ):
        address = here + page
        print_result(f"Blockyard is at {address}")
        if lan:
            host = address_in_the_room()
            print_result(f"On the other computers, open http://{host}:{port}/{page}")
            if host == UNKNOWN_ADDRESS:
                print_message(WHERE_TO_FIND_IT)
            else:
                _warn_if_it_has_changed(host, port)
        print_result("Leave this running while you play. Ctrl+C stops it.")
        # Some browsers' commands return only when they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _wait_for_ctrl_c()
    return 0


def _warn_if_it_has_changed(host: str, port: int) -> None:
    note, before = data_folder() / f"address-for-port-{port}.txt", host
    with suppress(OSError):
        before = note.read_text("ascii", errors="ignore")
    if before != host:
        print_message(
            f"Last time, this computer's address was {before}. Pupils' browsers keep their games "
            "under that address, so they will not find them at the new one.\n"
            f"To get them back, ask your technician to give this computer {before} again."
        )
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(host, "ascii")


def _wait_for_ctrl_c() -> None:
    while True:
        time.sleep(60)
