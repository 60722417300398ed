"""Which of the files round a script belong to its game. Most may not: it could be in Documents."""

import ast
import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from blockyard.cli.hand_ins import LETTER, MAKES_A_GAME, text_of
from blockyard.scripting.importer import ALWAYS_REAL, CHECKOUT, INTERNAL
from blockyard.scripting.sources import Source
from blockyard.session.nearby_files import DEEPEST, media_in, with_companion
from core.saves.accents import composed, with_accents_as_on_disk

LONGEST_NAME = 250

# Found by pattern, so that a script with a syntax error is still handed in whole.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*|(?:\\\n|[^#;\n])*)",
    re.MULTILINE,
)
_NOT_IN_A_NAME = re.compile(r"[\0-\x1f\ud800-\udfff]")
_QUOTED = re.compile(r"""(?=["']([^"'\n]+)["'])""")


class UsedFiles(NamedTuple):
    inside: list[Path]
    outside: list[Path]  # A pack cannot hold these.


def used_files(scene: Path, opened: Iterable[Path] = ()) -> UsedFiles:
    """What the scene imports or names, however indirectly, and what it was seen to open."""
    folder, found = scene.parent, set()
    waiting = [scene, *opened]
    while waiting:
        path = with_accents_as_on_disk(Path(os.path.normpath(waiting.pop())))
        if path not in found and os.path.isfile(path):
            found.add(path)
            if (path.suffix.lower() == ".py" or path == scene) and folder in path.parents:
                text = text_of(path)
                waiting += [*_imported(text, path, folder), *_named(text, path, folder)]
    inside = {path for path in found if folder in path.parents}
    return UsedFiles(sorted(inside), sorted(found - inside))


def _imported(text: str, script: Path, folder: Path) -> Iterator[Path]:
    for source, names in _IMPORT.findall(text):
        dots = len(source) - len(source.lstrip("."))
        start = script.parents[min(dots, len(script.parents)) - 1] if dots else folder
        for name in ["", *re.findall(r"(?:^|[,(])[\s\\]*([^\s\\,()]+)", re.sub("#.*", "", names))]:
            yield from _modules(start, f"{source}.{name}")


def _modules(start: Path, dotted: str) -> Iterator[Path]:
    """Each file that importing this name could run."""
    parts = re.findall(f"{LETTER}+", dotted)
    ours = ALWAYS_REAL | (INTERNAL if start.resolve() == CHECKOUT.resolve() else set())
    if parts and parts[0] not in ours:
        for part in parts:
            start /= part
            yield from (start / "__init__.py", start.with_suffix(".py"))


def _named(text: str, script: Path, folder: Path) -> Iterator[Path]:
    """Files whose names are in quotes. A folder's name alone brings nothing."""
    names = {name.replace("\\", "/") for name in _strings(text) if len(name) <= LONGEST_NAME}
    names = {name for name in names if re.search(r"\w", name) and not _NOT_IN_A_NAME.search(name)}
    named_folders = [folder / name for name in names if re.fullmatch(r"\w[\w /-]*", name)]
    places = {folder, script.parent, *filter(os.path.isdir, named_folders)}
    media = _media(folder, DEEPEST if "ursina" in text else 1)
    for name in names:
        if "*" not in name:
            paths = [place / name for place in places]
            yield from media.get(composed(name).casefold(), ())
        elif re.search(r"\w", os.path.splitext(name)[0]) and "." in name:  # Not every *.png.
            pattern = "*".join(map(glob.escape, name.split("*")))
            paths = [
                place / match for place in places for match in glob.glob(pattern, root_dir=place)
            ]
        else:
            continue
        if "import_module" in text or "__import__" in text:
            paths += _modules(folder, name) if re.fullmatch(r"[\w.]+", name) else ()
        on_disk = map(with_accents_as_on_disk, paths)
        yield from (path for path in on_disk if not _is_another_game(path))


def _strings(text: str) -> Iterator[str]:
    """A star stands for whatever is worked out in play: f"tile{n}.png" gives tile*.png."""
    nodes = Source("", text).nodes
    if not nodes:
        yield from _QUOTED.findall(text)
    for node in nodes:
        if isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp):
            yield re.sub(r"(?:\*|\{\w*\}|%\d*[sd])+", "*", _spelling(node))


def _spelling(node: ast.expr, depth: int = 8) -> str:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(map(_spelling, parts))
        case ast.BinOp(left, ast.Add(), right) if depth:
            return _spelling(left, depth - 1) + _spelling(right, depth - 1)
    return "*"


def _media(folder: Path, deepest: int) -> dict[str, list[Path]]:
    """Pictures, sounds and models by name, with and without their endings. The nearest wins."""
    media: dict[str, list[Path]] = {}
    for path in media_in(folder, deepest):
        parts = composed(path.relative_to(folder).as_posix()).casefold().split("/")
        for tail in ("/".join(parts[start:]) for start in range(len(parts))):
            for name in (tail, os.path.splitext(tail)[0]):
                if media.setdefault(name, [path])[0].parent == path.parent:
                    media[name] += with_companion(path)
    return media


def _is_another_game(path: Path) -> bool:
    return (
        path.suffix.lower() == ".py"
        and os.path.isfile(path)
        and bool(MAKES_A_GAME.search(text_of(path)))
    )
