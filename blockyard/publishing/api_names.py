"""What the editor completes and explains, read from the tables of the API's pages."""

import ast
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import TypedDict

from blockyard.publishing.manual import API, RECIPES, ManualPage, Section
from blockyard.publishing.markdown_tree import Element, find_all, text_of
from blockyard.publishing.name_examples import Examples

SCENE_MODULE = Path(__file__).parents[1] / "scene.py"
_NAME = re.compile(r"(?:(?P<owner>[\w.]+)\.)?(?P<name>\w+)(?P<parameters>\(.*\))?")


class ApiName(TypedDict):
    """In `game.hud.hint(text)` the owner is "game.hud". What a scene imports has no owner."""

    owner: str
    name: str
    parameters: str
    meaning: str
    address: str  # The section of the manual that describes it.
    example: str


def api_names(manual: list[ManualPage], scenes: Iterable[str]) -> list[ApiName]:
    """The code of `scenes` gives the examples that the manual has not."""
    examples = Examples()
    for section in _sections(manual, *API, RECIPES):  # Other pages show code that is wrong.
        for block in find_all(section["body"], "pre"):
            examples.read(text_of(block), section["address"])
    for code in scenes:
        examples.read(code)
    first: dict[tuple[str, str], ApiName] = {}
    for entry in _described(manual):
        first.setdefault((entry["owner"], entry["name"]), entry)
    for entry in first.values():
        entry["example"] = examples.of(entry["owner"], entry["name"], entry["address"])
    return list(first.values())


def _sections(manual: list[ManualPage], *names: str) -> list[Section]:
    pages = [page for page in manual if any(fnmatch(page[0]["address"], name) for name in names)]
    return [section for page in pages for section in page]


def _described(manual: list[ManualPage]) -> list[ApiName]:
    """A name is described by its own row, or else by the row or paragraph that mentions it."""
    sections = [(section["address"], section["body"]) for section in _sections(manual, *API)]
    rows = [
        (address, cells)
        for address, body in sections
        for row in find_all(body, "tr")
        if (cells := list(find_all([row], "td")))
    ]
    imported = _importable()
    names = [
        entry
        for address, cells in rows
        for entry in _named(cells[0], cells[-1], address)
        if entry["owner"] or entry["name"] in imported
    ]
    owners = {entry["name"] for entry in names}  # Such as `position`, in `position.x`.
    for address, cells in rows:
        names += [e for e in _named(cells[-1], cells[-1], address) if e["owner"] in owners]
    for address, body in sections:
        mentioned = [entry for text in find_all(body, "p") for entry in _named(text, text, address)]
        names += [entry for entry in mentioned if not entry["owner"] and entry["name"] in imported]
    return names + [_entry("", name, "", "", API[0]) for name in imported]


def _named(place: Element, meaning: Element, address: str) -> Iterator[ApiName]:
    for code in find_all([place], "code"):
        if found := _NAME.fullmatch(text_of(code)):
            owner, name, parameters = found.groups(default="")
            yield _entry(owner, name, parameters, text_of(meaning), address)


def _entry(owner: str, name: str, parameters: str, meaning: str, address: str) -> ApiName:
    return ApiName(
        owner=owner, name=name, parameters=parameters, meaning=meaning, address=address, example=""
    )


def _importable() -> list[str]:
    """Read and not imported, which would start Ursina."""
    match ast.parse(SCENE_MODULE.read_bytes()).body[-1]:
        case ast.Assign(targets=[ast.Name("__all__")], value=names):
            return list(ast.literal_eval(names))
    raise ValueError(f"{SCENE_MODULE} must end with __all__.")
