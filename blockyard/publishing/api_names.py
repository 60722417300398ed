"""What the editor completes, read from the tables of the API's pages."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from blockyard.publishing.markdown_tree import Element, find_all, parse, text_of

SCENE_MODULE = Path(__file__).parents[1] / "scene.py"
DESKTOP_ONLY = "ursina.md"
_NAME = re.compile(r"(?:(?P<owner>[\w.]+)\.)?(?P<name>\w+)(?P<parameters>\(.*\))?")


class ApiName(TypedDict):
    """In `game.hud.hint(text)` the owner is "game.hud". What a scene imports has no owner."""

    owner: str
    name: str
    parameters: str
    meaning: str


def api_names(docs: Path) -> list[ApiName]:
    """A name is described by its own row, or else by the row or paragraph that mentions it."""
    pages = [docs / "scene-api.md", *sorted(docs.glob("api/*.md"))]
    texts = [page.read_text(encoding="utf-8") for page in pages if page.name != DESKTOP_ONLY]
    blocks = parse("\n".join(texts))
    rows = [cells for row in find_all(blocks, "tr") if (cells := list(find_all([row], "td")))]
    imported = _importable()
    names = [
        entry
        for cells in rows
        for entry in _named(cells[0], meaning=cells[-1])
        if entry["owner"] or entry["name"] in imported
    ]
    owners = {entry["name"] for entry in names}  # Such as `position`, in `position.x`.
    for cells in rows:
        names += [entry for entry in _named(cells[-1], cells[-1]) if entry["owner"] in owners]
    for text in find_all(blocks, "p"):
        names += [e for e in _named(text, text) if not e["owner"] and e["name"] in imported]
    names += [ApiName(owner="", name=name, parameters="", meaning="") for name in imported]
    first: dict[tuple[str, str], ApiName] = {}
    for entry in names:
        first.setdefault((entry["owner"], entry["name"]), entry)
    return list(first.values())


def _named(place: Element, meaning: Element) -> Iterator[ApiName]:
    for code in find_all([place], "code"):
        if found := _NAME.fullmatch(text_of(code)):
            owner, name, parameters = found.groups(default="")
            yield ApiName(owner=owner, name=name, parameters=parameters, meaning=text_of(meaning))


def _importable() -> list[str]:
    """Read and not imported, which would start Ursina."""
    match ast.parse(SCENE_MODULE.read_bytes()).body[-1]:
        case ast.Assign(targets=[ast.Name("__all__")], value=names):
            return list(ast.literal_eval(names))
    raise ValueError(f"{SCENE_MODULE} must end with __all__.")
