"""Look over the folders of a teacher's own lessons, and say what is wrong with them."""

import ast
import os
import re
from collections.abc import Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from blockyard.marking import Lesson, all_lessons, lesson_named_in
from blockyard.marking.checks import Checks
from blockyard.marking.lessons import lesson_folders, lessons_in
from blockyard.publishing.lesson_pages import Page, read_lesson
from blockyard.publishing.markdown_tree import find_all
from blockyard.scripting.reading import decode, read_bytes
from blockyard.storage.titles import title_paths
from core.mistakes.errors import Mistake

NEEDED = "A lesson is a folder with README.md, starter.py and checks.py in it."
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")


def require_good_lessons(folders: Sequence[Path]) -> None:
    """Raises a Mistake for the first thing that is wrong."""
    ours = [lesson.name + ending for lesson in all_lessons() for ending in ("", "_answer")]
    taken = {name.lower() for name in ["new", *ours, *(path.stem for path in title_paths())]}
    for folder in folders:
        if not os.path.isdir(folder):
            raise Mistake(f"There is no folder of lessons called {folder}.", NEEDED)
        if not lesson_folders(folder):
            raise Mistake(f"There is no lesson in {folder}.", NEEDED)
    for folder in dict.fromkeys(each for given in folders for each in lesson_folders(given)):
        try:
            _look_over(folder, taken)
        except Mistake as mistake:
            message = f"The lesson in {folder} cannot be used. {mistake.message}"
            raise Mistake(message, mistake.hint) from mistake
        except OSError as error:
            message = f"The lesson in {folder} cannot be read: {error.strerror or error}."
            raise Mistake(message, "Check that you are allowed to open it.") from error


def _look_over(folder: Path, taken: set[str]) -> None:
    parts = list(lessons_in(folder, folder.name))
    for name in ("README.md", "starter.py", *(part.checks.name for part in parts)):
        if not (folder / name).is_file():
            raise Mistake(f"It has no {name}.", f"{NEEDED} Check their spelling and capitals.")
    pages = read_lesson(parts).pages
    for part in parts:
        _check_name(part.name, taken)
        _check_starter(part)
        _check_steps(part, pages[part])
        body = [block for page in pages[part] for block in page["body"]]
        for image in find_all(body, "img"):
            _check_picture(folder, unquote(image.get("target", "")))
        if part.picture.exists():
            _check_picture(folder, part.picture.name)


def _check_name(name: str, taken: set[str]) -> None:
    if not _NAME.fullmatch(name):
        raise Mistake(
            f'"{name}" cannot be part of an address.',
            "Rename it with at most 40 plain letters, digits, - and _, such as big_bridge.",
        )
    if name.lower() in taken:
        raise Mistake(f"Another lesson or game is called {name}.", "Rename its folder.")
    taken.add(name.lower())


def _check_starter(part: Lesson) -> None:
    file, source = part.starter.name, decode(part.starter, read_bytes(part.starter))
    if (lesson_named_in(source) or "").lower() != part.name.lower():
        raise Mistake(
            f"{file} does not say that it belongs to this lesson.",
            f"Give it this line near the top, and no other like it: # Lesson: {part.name}",
        )
    try:
        ast.parse(source)
    except SyntaxError as error:
        hint = "To have it explained, run --check on that file."
        raise Mistake(f"{file} has a mistake on line {error.lineno}.", hint) from error


def _check_steps(part: Lesson, pages: list[Page]) -> None:
    file = part.checks.name
    with closing(Checks(part.checks)) as checks:
        if problem := checks.problem:
            line = f", line {problem.line}" if problem.line else ""
            raise Mistake(f"{Path(problem.file).name}{line}: {problem.message}", problem.hint)
        titles = [check.title for check in checks.steps]
    steps = [page["check"] for page in pages if "check" in page]
    if not steps:
        raise Mistake(
            f"README.md has no step for {part.starter.name}.",
            "A step has a heading with a number, like this: ## 1. A tower",
        )
    for step, title in zip_longest(steps, titles):
        if steps.count(step) > 1:
            raise Mistake(f'README.md has two steps called "{step}".', "Rename one of them.")
        if step is None:
            raise Mistake(
                f'{file} has a check for "{title}", but README.md has no more steps.',
                f"Take it out, or add a heading: ## {len(steps) + 1}. {title}",
            )
        if step != title:
            instead = f' In its place is one for "{title}".' if title else ""
            raise Mistake(
                f'{file} has no check for the step "{step}".{instead}',
                f'Give each step a function, in the same order, under @step("{step}").',
            )


def _check_picture(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if folder not in path.parents or not path.is_file():
        hint = "Put it there, or take it out of README.md."
        raise Mistake(f"The picture {name} is not in the lesson's folder.", hint)
    try:
        with Image.open(path) as picture:
            picture.load()
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        hint = "Save it again, as a PNG or a JPEG."
        raise Mistake(f"{name} cannot be read as a picture.", hint) from error
