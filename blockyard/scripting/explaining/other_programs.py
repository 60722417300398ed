"""Know a program that is not a scene before it runs: it could wait for ever, or fail oddly."""

import ast
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from blockyard.scripting.reading import Unreadable, snapshot
from blockyard.scripting.sources import Location, Source, Sources
from core.mistakes.errors import Problem

SUSPECT = re.compile(rb"mcpi|Ursina")
MAKE_NO_GAME = {
    *(sys.stdlib_module_names - {"importlib", "runpy"}),
    *("mcpi", "minecraftstuff", "ursina", "panda3d", "direct", "numpy", "PIL", "perlin_noise"),
}


def other_program(sources: Sources) -> Problem | None:
    """What the scene's file is instead, and how to run it."""
    scene = sources.scene
    if not SUSPECT.search((snapshot(scene) or b"").replace(b"\0", b"")):  # UTF-16 has those.
        return None
    try:
        source = sources.read(scene)
        if _may_make_a_game(source, sources):
            return None
    except Unreadable:
        return None
    if line := _imports(source).get("mcpi"):
        return sources.problem(
            Location(source.file, line),
            f"{scene.name} is a Minecraft Pi script, not a Blockyard scene.",
            "Start Blockyard with --mcpi in place of --game. While it is open, run this file "
            f"from your editor, or with: python {_quoted(scene.name)}",
        )
    for node in source.nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Ursina", "ursina.Ursina"):
            python = sys.executable if find_spec("ursina") else "python"  # This one has Ursina.
            return sources.problem(
                Location(source.file, node.lineno),
                f"{scene.name} is a whole Ursina program, not a Blockyard scene.",
                f"Run it by itself: {_quoted(python)} {_quoted(scene.name)}  "
                "Or start a scene with --new, and copy your entities into it.",
            )
    return None


def _may_make_a_game(source: Source, sources: Sources) -> bool:
    """True unless all that it imports, through its helpers too, is known to make none."""
    for name in _imports(source).keys() - MAKE_NO_GAME:
        helper = sources.scene.with_name(f"{name}.py")
        if name == "blockyard" or not os.path.isfile(helper):
            return True
        if str(helper) not in sources.by_file and _may_make_a_game(sources.read(helper), sources):
            return True
    return any(isinstance(node, ast.Name) and node.id == "exec" for node in source.nodes)


def _imports(source: Source) -> dict[str, int]:
    """The first line on which each package is imported."""
    lines: dict[str, int] = {}
    for node in source.nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = getattr(node, "module", None) or alias.name
                lines.setdefault(name.partition(".")[0], node.lineno)
    return lines


def _quoted(path: str | Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
