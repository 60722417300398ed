"""The site's data: the titles, lessons and examples, their pictures, and the API's names."""

import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NotRequired, TypedDict

from PIL import Image, ImageColor

from blockyard.publishing.api_names import api_names
from blockyard.publishing.archives import Files, read_folder, write_folder
from blockyard.publishing.cache import cached
from blockyard.publishing.lesson_pages import Step, read_lesson
from blockyard.publishing.markdown_tree import Element, find_all
from blockyard.scripting.reading import decode, read_bytes
from blockyard.storage.folders import titles_folder
from blockyard.storage.titles import Title, describe, find_title, titles
from core.protocol.keys import KEYS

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
    lesson: NotRequired[list[Step]]


class Pictures:
    """Small copies of the manual's pictures, by the names that they have in the site."""

    def __init__(self) -> None:
        self._originals: Files = {}

    def add(self, path: Path) -> str:
        name = f"pictures/{path.parent.name}-{path.stem}.webp"
        self._originals[name] = path.read_bytes()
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


def catalogue_files() -> dict[str, bytes]:
    root, pictures = titles_folder().parent, Pictures()
    games: dict[str, list[Entry]] = {"titles": [], "examples": []}
    for game in site_games():
        shot = root / "docs" / "pictures" / f"{game.name}.png"
        picture = pictures.add(shot) if shot.is_file() else None
        entry = _entry(game.name, game.title, game.blurb, game.path, picture)
        games["examples" if game.is_example else "titles"].append(entry)
    taught = [
        entry
        for readme in sorted(root.glob("lessons/*/README.md"))
        for entry in _lesson_entries(readme, pictures)
    ]
    new = describe(STARTER)
    catalogue = {
        "starter": {**_entry("new", new.title, new.blurb, STARTER, None), "script": "my_game.py"},
        **games,
        "lessons": [entry for entry in taught if "lesson" in entry],
        "answers": [entry for entry in taught if "lesson" not in entry],
        "api": {
            "names": api_names(root / "docs"),
            "colors": sorted(ImageColor.colormap),
            "keys": KEYS,
        },
    }
    return {"catalogue.json": json.dumps(catalogue).encode(), **pictures.files()}


def _entry(name: str, title: str, blurb: str, script: Path, picture: str | None) -> Entry:
    code = _DESKTOP_WORDS.sub("", decode(script, read_bytes(script)))
    code = code.replace('\n\n"""', '"""', 1)
    return Entry(
        name=name, title=title, blurb=blurb, script=script.name, code=code, picture=picture
    )


def _lesson_entries(readme: Path, pictures: Pictures) -> Iterator[Entry]:
    """A lesson for each starter, and a game for each answer: starter_3d.py is lesson6_3d."""
    folder, page = readme.parent, read_lesson(readme.read_text(encoding="utf-8"))
    lesson = f"lesson{folder.name.partition('_')[0]}"
    endings = [Path(part.starter).stem.removeprefix("starter") for part in page.parts]
    for number, (part, ending) in enumerate(zip(page.parts, endings, strict=True), 1):
        name, picture = lesson + ending, pictures.add(folder / f"picture{ending}.png")
        title = page.title + ending.replace("_", " ").upper()
        answer = folder / f"answer{ending}.py"
        body = [block for step in part.steps for block in step["body"]]
        for image in find_all(body, "img"):
            image["target"] = pictures.add(folder / image["target"])
        for link in find_all(body, "a"):  # A link keeps its target only if that is a game.
            if link.pop("target") == answer.name:
                link["target"] = f"{name}_answer"
        for following in endings[number : number + 1]:
            onward = Element(
                tag="a", children=["Go on to the next part"], target=lesson + following
            )
            part.steps[-1]["body"].append(Element(tag="p", children=[onward]))
        starter = _entry(name, title, page.goal, folder / part.starter, picture)
        yield {**starter, "lesson": part.steps}
        blurb = f"The finished game of {title.partition(':')[0].lower()}."
        yield _entry(f"{name}_answer", title.partition(": ")[2], blurb, answer, picture)
