"""`--new`: write a game to edit, from the starter or from a title, example or lesson."""

import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import packages_distributions
from pathlib import Path

from blockyard.storage.folders import titles_folder
from blockyard.storage.titles import find_title, names_in_words, plain_name, title_paths
from blockyard.terminal import command_name, print_result, quoted
from core.mistakes.errors import Mistake, did_you_mean

STARTER = Path(__file__).with_name("starter.py")
RECIPES = titles_folder().with_name("docs") / "recipes.md"


def find_original(name: str, more_lessons: Sequence[Path]) -> Path:
    """What `--from` copies: a title, an example or a lesson's starter."""
    try:
        return find_title(name)
    except Mistake as mistake:
        from blockyard.marking import all_lessons  # It is slow to load.

        lessons = {lesson.name: lesson.starter for lesson in all_lessons(more_lessons)}
        for lesson, path in lessons.items():
            if plain_name(lesson) == plain_name(name.removesuffix(".py")):
                return path
        guess = did_you_mean(name, [*lessons, *(path.stem for path in title_paths())])
        listed = f" The lessons are: {', '.join(lessons)}." if lessons else ""
        raise Mistake(
            f'There is no game called "{name}". {guess}'.strip(), names_in_words() + listed
        ) from mistake


def write_new_game(path: Path, original: Path = STARTER) -> int:
    command = f"{command_name()} --game {quoted(path)}"
    _refuse_to_hide_a_module(path)
    text = original.read_bytes().replace(b" README.md has the steps.", b"", 1)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _create(path, _naming(command, text))
    except OSError as error:
        if os.path.isfile(path):
            hint = f"Choose another name, or play that one: {command}"
            raise Mistake(f"{path} already exists, so it was left as it is.", hint) from None
        raise Mistake(
            f"{path} could not be written: {error.strerror or error}.",
            "Choose a folder that you can write to, such as Documents.",
        ) from error
    if original != STARTER and original not in title_paths():
        print_result(f"The lesson's steps are in {original.with_name('README.md')}")
    else:
        print_result(f"Recipes for a monster, a score, a shop and more are in {RECIPES}")
    how = " and press Run, or" if _can_import_us(path) else ", and"
    print_result(f"Wrote {path}. Open it in your editor{how} play it with:\n{command}")
    return 0


def _can_import_us(script: Path) -> bool:
    """A checkout that is not installed is found only from its own top folder."""
    started = Path(sys.argv[0])
    return started.name != "main.py" or started.resolve().parent == script.resolve().parent


def _refuse_to_hide_a_module(path: Path) -> None:
    """A random.py beside main.py would be imported in place of Python's, and stop the start."""
    searched = os.path.realpath(path.parent) in map(os.path.realpath, sys.path)
    if searched and path.stem in {*sys.stdlib_module_names, *packages_distributions()}:
        raise Mistake(
            f"Python already uses the name {path.stem}, and a {path.name} here would hide it.",
            f"Choose another name, such as my_{path.name}.",
        )


def _naming(command: str, script: bytes) -> bytes:
    """A title's docstring says how to play it. Its copy must say how to play the copy."""
    in_a_string = command.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    line = in_a_string.encode("utf-8", "backslashreplace")
    return re.sub(rb"(?m)(?<=^Play it with: )[^\r\n]*", lambda _: line, script, count=1)


def _create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()  # Or half a file would stand in the way of the next try.
        raise
