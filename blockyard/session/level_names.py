"""Which saved level is which, after an edit. A level goes by its function, never by its place.

A function that has kept its lines is the same level under any name, and one that has kept its name
is the same level with any lines. If it has kept neither, the player is asked.
"""

import ast
import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple
from zlib import crc32

from blockyard.scripting.sources import Sources
from blockyard.session.saved_state import Fingerprint, State, all_edits
from blockyard.simulation.levels import NO_LEVEL
from core.saves.format import SaveData

Fingerprints = Mapping[str, Fingerprint | None]  # By level. Saves in format 2 have none.

# The surest evidence comes first. Each sort is used only where it points to just one level.
_EVIDENCE: tuple[Callable[[str, Fingerprint], Hashable], ...] = (
    lambda name, mark: (name, mark),
    lambda name, mark: mark,
    lambda name, mark: (mark.lines, mark.given),
    lambda name, mark: (mark.function, mark.given),
    lambda name, mark: mark.function,
)


class Matches(NamedTuple):
    renamed: dict[str, str]  # Every saved level's name from now on, even if the file lacks it.
    added: list[str]  # The file's levels that are none of the saved ones.


def fingerprint_of(function: Callable[..., object], sources: Sources) -> Fingerprint:
    """Levels that one def makes in a loop differ only in what they are given."""
    given: list[object] = []
    while isinstance(function, partial):
        given, function = [*given, function.args, function.keywords], function.func
    function, lines = getattr(function, "__func__", function), ""
    if inspect.isfunction(function := inspect.unwrap(function)):
        given += [function.__defaults__, inspect.getclosurevars(function).nonlocals]
        lines = _lines_of(function.__code__.co_filename, function.__code__.co_firstlineno, sources)
    name = getattr(function, "__name__", "level")
    return Fingerprint(name, crc32(ascii(lines).encode()), crc32(_described(given).encode()))


def match_levels(saved: Fingerprints, present: Fingerprints) -> Matches:
    old, new, renamed = dict(saved), dict(present), {}

    def pair(was: str, now: str) -> None:
        renamed[was] = now
        del old[was], new[now]

    for name in [name for name in old if old[name] is None and name in new]:
        pair(name, name)
    for evidence in _EVIDENCE:
        olds, news = _unique(old, evidence), _unique(new, evidence)
        for clue in olds.keys() & news.keys():
            pair(olds[clue], news[clue])
    if len(saved) == len(present) == len(old) == 1 and NO_LEVEL in (*old, *new):
        pair(*old, *new)  # A game has gained its first level, or lost its only one.
    for name in old:
        spare = (f"{name} ({n})" if n else name for n in count())
        taken = {*present, *renamed.values(), *(old.keys() - {name})}
        renamed[name] = next(each for each in spare if each not in taken)
    return Matches(renamed, list(new))


def with_levels_renamed(memory: SaveData, renamed: Mapping[str, str]) -> SaveData:
    """Move all that was played in each level to its new name."""

    def new(name: str) -> str:
        return renamed.get(name, name)

    state = State.of(memory)
    edits = {new(name): each for name, each in all_edits(memory).items()}
    moved = replace(
        state,
        level=new(state.level),
        first_level=state.first_level and new(state.first_level),
        missed=state.missed and state.missed._replace(level=new(state.missed.level)),
        creatures=[each._replace(level=new(each.level)) for each in state.creatures],
        players={
            name: each._replace(level=new(each.level)) for name, each in state.players.items()
        },
        calls=[
            call if call.level is None else replace(call, level=new(call.level))
            for call in state.calls
        ],
    )
    authors = {new(name): each for name, each in memory.authors.items()}
    patches = edits.pop(NO_LEVEL, {})
    return moved.saved_in(replace(memory, patches=patches, levels=edits, authors=authors))


def levels_with_play(memory: SaveData) -> set[str]:
    state = State.of(memory)
    return {
        *all_edits(memory),
        *(each.level for each in state.creatures),
        *(call.level for call in state.calls if call.level is not None and not call.steps_in_file),
        *([state.missed.level] if state.missed else []),
    }


def _unique(
    levels: Fingerprints, evidence: Callable[[str, Fingerprint], Hashable]
) -> dict[Hashable, str]:
    found: dict[Hashable, list[str]] = {}
    for name, mark in levels.items():
        if mark:
            found.setdefault(evidence(name, mark), []).append(name)
    return {clue: names[0] for clue, names in found.items() if len(names) == 1}


def _lines_of(file: str, first_line: int, sources: Sources) -> str:
    """The body of a function, without its comments and spacing."""
    for node in sources.by_file[file].nodes if file in sources.by_file else ():
        if isinstance(node, ast.Lambda) and node.lineno == first_line:
            return ast.unparse(node.body)
        if isinstance(node, ast.FunctionDef) and first_line in _starts(node):
            return "\n".join(map(ast.unparse, node.body))
    return ""


def _starts(node: ast.FunctionDef) -> Iterable[int]:
    return node.lineno, *(decorator.lineno for decorator in node.decorator_list)


def _described(value: object, depth: int = 5) -> str:
    """The same at every load, so with no addresses in it, and without running the scene's code."""
    if type(value) is dict:
        value = list(value.items())
    if isinstance(value, list | tuple) and depth:
        return f"[{','.join(_described(item, depth - 1) for item in value)}]"
    if type(value) in (str, int, float, bool):
        return ascii(value)
    named = value if inspect.isfunction(value) or isinstance(value, type) else type(value)
    return ascii(named.__name__)
