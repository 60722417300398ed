"""Find the titles and examples in their folders, and the scene that a command line means."""

import ast
import os
import re
import warnings
from pathlib import Path
from typing import NamedTuple

from blockyard.scripting.reading import decode, read_bytes
from blockyard.storage.folders import examples_folder, titles_folder
from core.mistakes.errors import Mistake, did_you_mean

# Only the order: a script that is not named here comes after those that are.
TITLES_FIRST = ("blockbound", "block_valley", "paper_blocks")
EXAMPLES_FIRST = (
    *("obby", "night_watch", "snowball_fight"),
    *("coin_hop", "village_quest", "robot_builder"),
    *("flappy", "maze_munch", "tower_defence"),
    *("tag", "spleef", "kart_race"),
)


class Title(NamedTuple):
    """`title` and `blurb` are the first line of the script's docstring: "Title: blurb"."""

    name: str
    title: str
    blurb: str
    path: Path

    @property
    def is_example(self) -> bool:
        return self.path.parent == examples_folder()


def scripts_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(("_", "."))]
    except OSError as error:
        raise Mistake(
            f"The folder {folder} cannot be read: {error.strerror or error}.",
            "Check that it is there, and that you are allowed to open it.",
        ) from error
    return sorted(path for path in paths if path.suffix.lower() == ".py" and os.path.isfile(path))


def titles() -> list[Title]:
    return [describe(path) for path in title_paths()]


def title_paths() -> list[Path]:
    """In the menu's order: the three titles, the examples, and whatever else is in worlds/."""
    own = _in_order(titles_folder(), TITLES_FIRST)
    first = sum(path.stem in TITLES_FIRST for path in own)
    return [*own[:first], *_examples(), *own[first:]]


def find_title(name: str) -> Path:
    """block_valley, block-valley and "Block Valley" are one name. A title hides an example."""
    paths = [*_in_order(titles_folder(), TITLES_FIRST), *_examples()]
    for path in paths:
        if plain_name(path.stem) == plain_name(name.removesuffix(".py")):
            return path
    guess = did_you_mean(name, [path.stem for path in paths])
    raise Mistake(
        f'There is no game called "{name}". {guess}'.strip(),
        f"{names_in_words()} For a game of your own, give its .py file.",
    )


def names_in_words() -> str:
    groups = {"titles": _in_order(titles_folder(), TITLES_FIRST), "examples": _examples()}
    return " ".join(
        f"The {group} are: {', '.join(path.stem for path in paths)}."
        for group, paths in groups.items()
        if paths
    )


def find_scene(name: str) -> Path:
    """A file, or else a title, or else a file whose .py was left off, or else an example."""
    path = Path(os.path.expanduser(name))
    if os.path.isfile(path) and (path.suffix or len(path.parts) > 1):
        return path.absolute()
    if path.suffix.lower() == ".zip" and not os.path.isdir(path):
        zips = (
            [each.name for each in path.parent.glob("*.zip")] if os.path.isdir(path.parent) else []
        )
        hint = did_you_mean(path.name, zips, "Check its name, and the folder that it is in.")
        raise Mistake(f"There is no file called {path}.", hint)
    if path.suffix.lower() != ".py" and len(path.parts) <= 1:
        try:
            title = find_title(name)
            if title.parent != examples_folder() or not os.path.isfile(f"{path}.py"):
                return title
        except Mistake:
            if not (os.path.isfile(f"{path}.py") or (name and os.path.isdir(path))):
                raise
    if os.path.isfile(f"{path}.py"):
        return Path(f"{path}.py").absolute()
    if os.path.isdir(path):
        raise Mistake(f"{path} is a folder.", "Give the .py file in it that you want to play.")
    nearby = [each.name for each in scripts_in(path.parent)] if os.path.isdir(path.parent) else []
    names = [*nearby, *(each.stem for each in title_paths())]
    hint = did_you_mean(path.name, names, f"Make it with --new {name}, or see the titles: --list.")
    raise Mistake(f"There is no file called {path}.", hint)


def describe(path: Path) -> Title:
    """Without running it, so that a broken script is listed like any other."""
    try:
        with warnings.catch_warnings(action="ignore"):
            docstring = ast.get_docstring(ast.parse(decode(path, read_bytes(path)))) or ""
    except (Mistake, SyntaxError, ValueError, RecursionError, MemoryError):
        docstring = "This script has a mistake in it. Open it to see where."
    title, colon, blurb = docstring.partition("\n")[0].partition(": ")
    if not colon:
        title, blurb = path.stem.replace("_", " ").title(), title
    return Title(path.stem, title, blurb[:1].upper() + blurb[1:], path)


def _examples() -> list[Path]:
    return _in_order(examples_folder(), EXAMPLES_FIRST) if os.path.isdir(examples_folder()) else []


def _in_order(folder: Path, first: tuple[str, ...]) -> list[Path]:
    rank = {name: number for number, name in enumerate(first)}
    return sorted(scripts_in(folder), key=lambda path: rank.get(path.stem, len(rank)))


def plain_name(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
