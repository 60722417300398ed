"""The command line's flags, and which of them go together."""

import argparse
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from blockyard import __version__
from blockyard.multiplayer import MOST_PLAYERS
from blockyard.storage.titles import names_in_words
from blockyard.terminal import command_name, print_message
from core.mistakes.errors import Mistake, did_you_mean
from core.protocol.settings import SCALES

SMALLEST, LARGEST = 200, 8192  # Pixels along a window's side.
ZOOM = SCALES["zoom"]
ZOOMS = f"{ZOOM.least} to {ZOOM.most}"
MCPI_PORT, WEB_PORT = 4711, 8411
WINDOW_FLAGS = ("size", "fullscreen", "zoom", "touch", "mute", "software", "fps", "screenshot")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        print_message(f"{message.removeprefix('argument ')}\nTo see every flag: {self.prog} --help")
        sys.exit(2)

    def format_help(self) -> str:
        with suppress(Mistake):  # The flags are worth showing even if worlds/ cannot be read.
            self.epilog = names_in_words()
        return super().format_help()


def parse(argv: list[str] | None) -> argparse.Namespace:
    parser = _parser()
    args, unknown = parser.parse_known_args(argv)
    if unknown:
        word, flags = unknown[0].partition("=")[0], re.findall(r"--[a-z-]+", parser.format_usage())
        guess = (
            did_you_mean(word, flags) if word.startswith("-") else f"Did you mean --game {word}?"
        )
        parser.error(f"{word} is not a flag. {guess}".strip())
    if args.json and args.check is None and not args.history:
        parser.error("--json goes with --check or --history.")
    if args.csv and not os.path.isdir(args.check or ""):
        parser.error("--csv goes with --check FOLDER, and needs a folder that exists.")
    if args.trust and args.game is None and args.check is None:
        parser.error("--trust goes with --game or --check.")
    if args.only and args.restore is None:
        parser.error("--only goes with --restore N.")
    _check_what_needs_a_script(parser, args)
    _check_class_folder(parser, args)
    _check_browser_flags(parser, args)
    _check_class_flags(parser, args)
    if args.source is not None and not args.new:
        parser.error("--from goes with --new FILE.py.")
    if args.no_save and (args.save or args.fresh):
        parser.error("--no-save cannot go with --save or --fresh.")
    for flag in ("new", "list", "doctor"):
        for other in ("game", "screenshot"):
            if getattr(args, flag) and getattr(args, other) is not None:
                parser.error(f"--{flag} cannot go with --{other}. Run them one after the other.")
    if args.check and args.game:
        parser.error("Name what to check once: after --check or after --game.")
    if args.game is None and args.mcpi is None and not args.check:
        for flag in ("save", "fresh", "screenshot"):
            if getattr(args, flag):
                parser.error(f"--{flag} needs a game: add --game NAME_OR_FILE.")
        if args.check is not None:
            parser.error("--check needs --game NAME_OR_FILE, or a folder of scripts after it.")
    return args


def _check_what_needs_a_script(parser: Parser, args: argparse.Namespace) -> None:
    names_a_pack = (args.game or "").lower().endswith(".zip")
    if names_a_pack and args.save:
        parser.error("--save cannot go with a pack, which has its own builds. Unzip it first.")
    for flag, given, refused in (
        ("pack", args.pack, ("fresh", "screenshot")),
        ("history", args.history, ("fresh", "screenshot", "no-save")),
        ("restore", args.restore is not None, ("fresh", "screenshot", "no-save")),
    ):
        if not given:
            continue
        if args.game is None:
            parser.error(f"--{flag} needs a game: add --game NAME_OR_FILE.")
        if names_a_pack:
            parser.error(f"--{flag} needs a script, and {args.game} is a pack. Unzip it first.")
        for other in refused:
            if getattr(args, other.replace("-", "_")):
                parser.error(f"--{flag} cannot go with --{other}.")


def _check_class_folder(parser: Parser, args: argparse.Namespace) -> None:
    if args.class_folder is None:
        return
    if args.web:
        parser.error("--class serves the site already. For another port, add --host PORT.")
    commands = ("check", "pack", "history", "restore", "new", "mcpi", "join", "export", "list")
    for other in (*commands, "doctor", *WINDOW_FLAGS):
        if getattr(args, other) != parser.get_default(other):
            parser.error(f"--class cannot go with --{other}.")
    if args.game is not None and args.host is None:
        parser.error("With --class, --game is the world that everyone shares: add --host.")
    args.host = args.host or 0


def _check_browser_flags(parser: Parser, args: argparse.Namespace) -> None:
    if args.lan and not args.web and args.host is None:
        parser.error("--lan goes with --web, --host or --class.")
    for flag in ("web", "export", "host"):
        for other in WINDOW_FLAGS:
            is_given = getattr(args, other) != parser.get_default(other)
            if is_given and getattr(args, flag) is not None:
                parser.error(f"--{flag} cannot go with --{other}, which is for the window.")
    if args.export:
        is_page = args.export.suffix.lower() in (".html", ".htm")
        if is_page and args.game is None:
            parser.error("--export FILE.html needs a game: add --game NAME_OR_FILE.")
        if not is_page and args.game is not None:
            parser.error(
                "With --game, --export writes one file: end its name with .html. "
                "To write the whole site to a folder, leave out --game."
            )


def _check_class_flags(parser: Parser, args: argparse.Namespace) -> None:
    if args.host is not None and args.game is None and not args.class_folder:
        parser.error("--host needs a game: add --game NAME_OR_FILE.")
    if args.host is not None and (args.game or "").lower().endswith(".zip"):
        parser.error(f"--host needs a script, and {args.game} is a pack. Unzip it first.")
    if args.players and args.check is None:
        parser.error("--players goes with --check.")
    if args.players and os.path.isdir(args.check):
        parser.error("--players goes with one game, and not with a folder.")
    if args.join is None:
        for flag, given in (("name", args.name), ("pass", args.password)):
            if given is not None:
                parser.error(f"--{flag} goes with --join ADDRESS.")
        return
    if args.name is None:
        parser.error("--join needs your first name: add --name NAME.")
    for other in ("game", "save", "fresh", "no-save", "screenshot"):
        if getattr(args, other.replace("-", "_")):
            parser.error(f"--join cannot go with --{other}: the game is on the teacher's computer.")


def _parser() -> Parser:
    parser = Parser(
        prog=command_name(),
        description="Block games whose rules you edit as you play. With no flags: the title menu.",
        allow_abbrev=False,  # A flag added later would break an abbreviation that worked.
    )
    add = parser.add_argument
    add("--game", metavar="NAME_OR_FILE", help="play a title, an example, a script or a pack")
    add("--size", type=_size, metavar="WxH", help="the window's size (default 1280x720)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--zoom", type=_zoom, metavar="N", help=f"make words and buttons N times as big ({ZOOMS})")
    add("--touch", action="store_true", help="show the touch layout at any size")
    add("--mute", action="store_true", help="start with the sound off")
    add("--fps", type=_fps, default=60, metavar="N", help="frames a second (60; 0 is uncapped)")
    add("--software", action="store_true", help="draw without OpenGL")
    add("--save", type=Path, metavar="FILE", help="keep the builds in this file")
    add("--fresh", action="store_true", help="start over, keeping a backup of the save")
    add("--no-save", action="store_true", help="neither read nor write a save")
    add("--screenshot", type=_png, metavar="FILE.png", help="save a picture, with no window")
    add("--json", action="store_true", help="with --check or --history: print JSON")
    add("--from", dest="source", metavar="NAME", help="with --new: copy a title, example or lesson")
    add("--only", choices=("builds", "code"), help="with --restore: leave the other as it is")
    add("--lan", action="store_true", help="with --web, --host or --class: let in the room")
    add(
        "--class",
        dest="class_folder",
        type=_folder,
        metavar="FOLDER",
        help="serve the site to a class, and keep the pupils' work in this folder",
    )
    add(
        "--lessons",
        action="append",
        default=[],
        type=lambda text: _folder(text).absolute(),
        metavar="FOLDER",
        help="add your own lessons, from this folder",
    )
    add("--trust", action="store_true", help="run a pack or a folder of hand-ins unconfined")
    add("--csv", type=_csv, metavar="FILE.csv", help="with --check FOLDER: a row for each pupil")
    add("--players", type=_players, metavar="N", help="with --check: try it with N players")
    add("--name", help="with --join: your first name")
    add("--pass", dest="password", metavar="WORDS", help="with --join: your two-word pass")
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--check",
        nargs="?",
        const="",
        metavar="FILE_OR_FOLDER",
        help="report mistakes, with no window",
    )
    add("--pack", type=_zip, metavar="FILE.zip", help="put the game in one file, to hand in")
    add("--history", action="store_true", help="list the moments that the game can go back to")
    add("--restore", type=_moment, metavar="N", help="go back to that moment's code and builds")
    add("--new", type=_script, metavar="FILE.py", help="write a small game to edit")
    add(
        "--mcpi",
        nargs="?",
        type=_port,
        const=MCPI_PORT,
        metavar="PORT",
        help=f"accept Minecraft Pi scripts from this computer (port {MCPI_PORT})",
    )
    add(
        "--web",
        nargs="?",
        type=_port,
        const=WEB_PORT,
        metavar="PORT",
        help=f"play and edit in a browser (port {WEB_PORT})",
    )
    add(
        "--host",
        nargs="?",
        type=_port,
        const=0,
        metavar="PORT",
        help=f"run the game for a whole class (port {WEB_PORT}, or the one that it had last)",
    )
    add("--join", metavar="ADDRESS", help="play in a class's game, at its join address")
    add(
        "--export",
        type=_destination,
        metavar="FOLDER_OR_FILE.html",
        help="write the site for any web host or, with --game, one file that plays offline",
    )
    add("--list", action="store_true", help="list the titles and examples")
    add("--doctor", action="store_true", help="say whether this computer is ready for a lesson")
    add("--version", action="version", version=f"Blockyard {__version__}")
    return parser


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(SMALLEST <= int(side) <= LARGEST for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text} is not a size. Write it like 1280x720, each from {SMALLEST} to {LARGEST}."
        )
    return int(match[1]), int(match[2])


def _zoom(text: str) -> float:
    """People also write 1,5 or 2x, and the pause menu says 150%."""
    match = re.fullmatch(r"\s*(\d{1,9}(?:[.,]\d{0,9})?)\s*([xX×%]?)\s*", text)
    zoom = float(match[1].replace(",", ".")) / (100 if match[2] == "%" else 1) if match else 0
    if not ZOOM.least <= zoom <= ZOOM.most:
        raise argparse.ArgumentTypeError(
            f"{text} is not a zoom. Give a number from {ZOOMS}, such as 1.5 or 2."
        )
    return zoom


def _whole(text: str, low: int, high: int, what: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text) or not low <= int(text) <= high:
        raise argparse.ArgumentTypeError(
            f"{text} is not {what}. Give a number from {low} to {high}."
        )
    return int(text)


def _fps(text: str) -> int:
    return _whole(text, 0, 1000, "a frame rate")


def _port(text: str) -> int:
    return _whole(text, 1, 65535, "a port")


def _players(text: str) -> int:
    return _whole(text, 1, MOST_PLAYERS, "a number of players")


def _moment(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text):
        raise argparse.ArgumentTypeError(f"{text} is not a moment's number. --history lists them.")
    return int(text)


def _destination(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("Name a folder, or a file such as my_game.html.")
    return Path(os.path.expanduser(text))


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("Name a folder, such as year8.")
    return Path(os.path.expanduser(text))


def _zip(text: str) -> Path:
    return _file_to_write(text, ".zip", "a pack")


def _csv(text: str) -> Path:
    return _file_to_write(text, ".csv", "a table", "marks")


def _script(text: str) -> Path:
    return _file_to_write(text, ".py", "a script")


def _file_to_write(text: str, ending: str, what: str, example: str = "my_game") -> Path:
    """A name with no ending is given one."""
    path = Path(os.path.expanduser(text))
    if (
        not path.name
        or text.endswith(("/", os.sep, "."))
        or path.suffix.lower() not in ("", ending)
    ):
        raise argparse.ArgumentTypeError(f'"{text}" is not {what}\'s name. Try {example}{ending}.')
    return path if path.suffix else path.with_suffix(ending)


def _png(text: str) -> Path:
    if not text.lower().endswith(".png"):  # Which also keeps it from replacing a script.
        raise argparse.ArgumentTypeError(f"{text} is not a picture's name. End it with .png.")
    return Path(text)
