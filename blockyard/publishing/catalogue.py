"""The site's data: the titles, lessons and examples, their pictures, and the manual."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NotRequired, TypedDict
from urllib.parse import unquote

from PIL import Image

from blockyard.marking import Lesson, all_lessons
from blockyard.publishing.api_names import ApiName, api_names
from blockyard.publishing.archives import Files, read_folder, write_folder
from blockyard.publishing.cache import cached, digest
from blockyard.publishing.lesson_pages import Page, read_lesson
from blockyard.publishing.manual import ManualPage, manual_pages
from blockyard.publishing.markdown_tree import Element, find_all
from blockyard.scripting.reading import decode, read_bytes
from blockyard.storage.folders import titles_folder
from blockyard.storage.titles import Title, describe, find_title, titles
from core.protocol.keys import KEYS
from textures_gen.color_names import NAMED_COLORS
from textures_gen.tiles import TILE

STARTER = Path(__file__).parents[1] / "cli" / "starter.py"
NOT_A_TITLE = "playground"  # It is there for Minecraft Pi scripts, which need the desktop.
SHELVES = ("titles", "examples", "lessons", "answers")
PICTURE_SIZE = (768, 432)  # Twice the size of a card, for sharp screens.
PICTURE_QUALITY = 75

# What a script's docstring says of the command line and of files beside it.
_DESKTOP_WORDS = re.compile(r"(?m)^Play it with( your class)?: .*\n| README\.md has .*")


class Entry(TypedDict):
    name: str
    title: str
    blurb: str
    script: str
    code: str
    picture: str | None
    lesson: NotRequired[list[Page]]
    checks: NotRequired[dict[str, str]]  # The files that mark a lesson, by name.


class Pictures:
    """Small copies of the manual's pictures, by the names that they have in the site."""

    def __init__(self) -> None:
        self._originals: Files = {}

    def add(self, path: Path) -> str:
        content = path.read_bytes()
        name = f"pictures/{digest({'': content})[:8]}.webp"
        self._originals[name] = content
        return name

    def files(self) -> Files:
        def shrink_all(folder: Path) -> None:
            write_folder(folder, {name: _shrunk(png) for name, png in self._originals.items()})

        recipe = {"how": repr((PICTURE_SIZE, PICTURE_QUALITY)).encode()}
        return read_folder(cached("pictures", self._originals | recipe, shrink_all))


def _shrunk(picture: bytes) -> bytes:
    small, stream = Image.open(BytesIO(picture)).convert("RGB"), BytesIO()
    small.thumbnail(PICTURE_SIZE)
    small.save(stream, "WEBP", quality=PICTURE_QUALITY)
    return stream.getvalue()


def site_games() -> list[Title]:
    """The titles and examples. A name opens one game, the same as on the command line."""
    games = [game for game in titles() if game.name != NOT_A_TITLE]
    return [game for game in games if not game.is_example or find_title(game.name) == game.path]


def catalogue_files(lessons: Sequence[Path] = ()) -> dict[str, bytes]:
    """`lessons` are the folders of a teacher's own."""
    root, pictures = titles_folder().parent, Pictures()
    games: dict[str, list[Entry]] = {"titles": [], "examples": []}
    for game in site_games():
        shot = root / "docs" / "pictures" / f"{game.name}.png"
        picture = pictures.add(shot) if shot.is_file() else None
        entry = _entry(game.name, game.title, game.blurb, game.path, picture)
        games["examples" if game.is_example else "titles"].append(entry)
    folders = groupby(all_lessons(lessons), lambda lesson: lesson.folder)
    taught = [entry for _, parts in folders for entry in _lesson_entries(list(parts), pictures)]
    scenes = tuple(entry["code"] for shelf in games.values() for entry in shelf)
    new, (manual, names) = describe(STARTER), _manual_and_names(root / "docs", scenes)
    catalogue = {
        "starter": {**_entry("new", new.title, new.blurb, STARTER, None), "script": "my_game.py"},
        **games,
        "lessons": taught,
        "answers": list(map(_answer_entry, all_lessons(), taught)),
        "manual": manual,
        "api": {
            "names": names,
            "colors": {name: f"#{digits}" for name, digits in sorted(NAMED_COLORS.items())},
            "mostPixels": TILE,
            "keys": KEYS,
        },
    }
    return {"catalogue.json": json.dumps(catalogue).encode(), **pictures.files()}


@cache
def _manual_and_names(
    docs: Path, scenes: tuple[str, ...]
) -> tuple[list[ManualPage], list[ApiName]]:
    manual = manual_pages(docs)
    return manual, api_names(manual, scenes)


def _entry(name: str, title: str, blurb: str, script: Path, picture: str | None) -> Entry:
    code, changes = _DESKTOP_WORDS.subn("", decode(script, read_bytes(script)))
    code = code.replace('\n\n"""', '"""', 1) if changes else code
    return Entry(
        name=name, title=title, blurb=blurb, script=script.name, code=code, picture=picture
    )


def _lesson_entries(parts: list[Lesson], pictures: Pictures) -> Iterator[Entry]:
    """One for each starter of a folder."""
    folder, readme = parts[0].folder, read_lesson(parts)
    scripts = [path for path in sorted(folder.glob("[!.]*.py")) if path.is_file()]
    checks = {
        path.name: decode(path, read_bytes(path))
        for path in scripts
        if not path.name.lower().startswith(("starter", "answer"))
    }
    for number, (part, pages) in enumerate(readme.pages.items(), 1):
        body = [block for page in pages for block in page["body"]]
        for image in find_all(body, "img"):
            image["target"] = pictures.add(folder / unquote(image["target"]))
        for link in find_all(body, "a"):  # A link in the page can only lead to a game.
            link.pop("target", None)
        for following in parts[number : number + 1]:
            onward = Element(tag="a", children=["Go on to the next part"], target=following.name)
            pages[-1]["body"].append(Element(tag="p", children=[onward]))
        title = readme.title + part.ending.replace("_", " ").upper()
        picture = pictures.add(part.picture) if part.picture.is_file() else None
        starter = _entry(part.name, title, readme.goal, part.starter, picture)
        yield {**starter, "lesson": pages, "checks": checks}


def _answer_entry(lesson: Lesson, entry: Entry) -> Entry:
    """No page leads to it. A teacher who wants to show it opens ?game=lesson2_answer."""
    number, _, title = entry["title"].partition(": ")
    blurb = f"The finished game of {number.lower()}."
    return _entry(f"{lesson.name}_answer", title, blurb, lesson.answer, entry["picture"])
