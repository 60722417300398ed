"""Write the page's types and checks for the HUD, from core/protocol/hud.py.

    python scripts/write_hud_shapes.py

A test fails while the file that this writes is out of date.
"""

import json
import sys
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from blockyard.worker.page_values import fields_of
from core.protocol.hud import HudState

FILE = Path(__file__).resolve().parents[1] / "page/src/runtime/hud-shapes.ts"
OPENING = """\
// scripts/write_hud_shapes.py writes this file from core/protocol/hud.py. Change that instead.

import * as is from "./shapes";
"""
SIMPLE = {str: "is.text", int: "is.number", float: "is.number", bool: "is.boolean"}
MOST_ITEMS = 100  # Each becomes an element of the page, so no list is without a limit.


def hud_shapes() -> str:
    declared: dict[str, str] = {}
    _shape(HudState, declared)
    return "\n".join([OPENING, *declared.values()])


def _shape(kind: Any, declared: dict[str, str], most: int | None = None) -> str:
    """The check for values of that `kind`. Any that it refers to by name are `declared`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _shape(parts[0], declared, parts[1].most)
    if kind in SIMPLE:
        return f"is.between(0, {most})" if most else SIMPLE[kind]
    if origin is Literal:
        return f"is.oneOf({', '.join(map(json.dumps, parts))})"
    if NoneType in parts:
        return f"is.nullable({_shape(parts[0], declared)})"
    if origin is tuple and parts[-1] is ...:
        return f"is.list({_shape(parts[0], declared)}, {most or MOST_ITEMS})"
    if origin is tuple:
        return f"is.tuple({', '.join(_shape(part, declared) for part in parts)})"
    return _declare(kind, declared)


def _declare(kind: Any, declared: dict[str, str]) -> str:
    name: str = kind.__name__[0].lower() + kind.__name__[1:]
    rows = "".join(
        f"  {key}: {_shape(kind.__annotations__[field], declared)},\n"
        for field, key in fields_of(kind).items()
    )
    declared[name] = (
        f"export const {name} = is.object({{\n{rows}}});\n"
        f"export type {kind.__name__} = ReturnType<typeof {name}>;\n"
    )
    return name


if __name__ == "__main__":
    FILE.write_text(hud_shapes(), encoding="utf-8", newline="\n")
