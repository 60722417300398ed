"""The loops, functions and ifs of a pupil's code, and how often each really ran.

The copy that is marked has a counter planted at the start of every run of lines.
"""

import ast
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from blockyard.scripting.sources import parse

MOST_CALLS_KEPT = 1_000
HEADER = f"from {__name__} import recording as __ran__\n__ran__ = __ran__.get().count"

recording: ContextVar["Code"] = ContextVar("recording")


@dataclass(eq=False)
class Tally:
    times: int = 0
    calls: list[dict[str, Any]] = field(default_factory=list)


@dataclass(eq=False)
class Part:
    node: ast.AST
    line: int
    around: "Place"
    tally: Tally

    def uses(self, name: str) -> bool:
        """Whether this name is written anywhere in it, such as "spawn" or "sin"."""
        return name in _names(_as_written(self.node))

    @property
    def loops(self) -> int:
        """How many loops are written round it."""
        return len(self.around.loops)

    @property
    def function(self) -> "Function | None":
        """The function that it is written in."""
        return self.around.function


class Loop(Part):
    @property
    def turns(self) -> int:
        return self.tally.times


@dataclass(eq=False)
class If(Part):
    """An `elif` is an If of its own."""

    otherwise: Tally
    has_else: bool

    @property
    def times_true(self) -> int:
        return self.tally.times

    @property
    def times_false(self) -> int:
        return self.otherwise.times


@dataclass(eq=False)
class Function(Part):
    name: str
    parameters: list[str]
    defaults: list[str]  # The parameters that have one.

    @property
    def times_called(self) -> int:
        return self.tally.times

    @property
    def calls(self) -> list[dict[str, Any]]:
        """The value of each parameter, for each of the first thousand calls."""
        return self.tally.calls


class Place(NamedTuple):
    """Where a line stands. `tally` counts the run of lines that it is one of."""

    tally: Tally
    loops: tuple[Loop, ...] = ()
    function: Function | None = None
    line: int = 0


class Code:
    def __init__(self, watch_the_clock: Callable[[], None]) -> None:
        self.places: dict[str, dict[int, Place]] = {}  # By each copy's name, and then its line.
        self._parts: list[Part] = []
        self._tallies: list[Tally] = []
        self._lines: dict[ast.stmt, tuple[Place, set[str]]] = {}
        self._watch_the_clock = watch_the_clock

    def write(self, tree: ast.Module, copy: Path) -> None:
        """Write a file's code out with its counters."""
        future = sum(getattr(line, "module", "") == "__future__" for line in tree.body)
        start = future + (ast.get_docstring(tree) is not None)
        lines = self._counted(tree.body[start:], Place(self._new_tally()))
        tree.body[start:] = [*parse(HEADER).body, *lines]
        text = ast.unparse(tree)
        copy.write_text(text, encoding="utf-8")
        self.places[str(copy)] = {
            written.lineno: self._lines[line][0]
            for line, written in zip(_statements(tree), _statements(parse(text)), strict=True)
            if line in self._lines
        }

    def count(self, number: int, values: dict[str, Any] | None = None) -> bool:
        tally = self._tallies[number]
        tally.times += 1
        if values is not None and tally.times <= MOST_CALLS_KEPT:
            tally.calls.append(values)
        self._watch_the_clock()  # A check may call the pupil's function itself, with no guard.
        return True

    def reached(self) -> list[Part]:
        return [part for part in self._parts if part.around.tally.times]

    def has_run(self, name: str) -> bool:
        return any(place.tally.times and name in names for place, names in self._lines.values())

    def _new_tally(self) -> Tally:
        self._tallies.append(Tally())
        return self._tallies[-1]

    def _counter(self, tally: Tally, parameters: list[str] | None = None) -> ast.expr:
        pairs = ", ".join(f"{name!r}: {name}" for name in parameters or ())
        values = "" if parameters is None else f", {{{pairs}}}"
        return ast.parse(f"__ran__({self._tallies.index(tally)}{values})", mode="eval").body

    def _counted(
        self, lines: list[ast.stmt], place: Place, parameters: list[str] | None = None
    ) -> list[ast.stmt]:
        for line in lines:
            self._plant(line, place._replace(line=line.lineno))
        return [ast.Expr(self._counter(place.tally, parameters)), *lines]

    def _plant(self, line: ast.stmt, place: Place) -> None:
        own = list(_own_nodes(line))
        names = set() if isinstance(line, ast.Import | ast.ImportFrom) else _names(iter(own))
        self._lines[line] = self._plant_within(own, place), names
        inside = place._replace(tally=self._new_tally())
        match line:
            case ast.For() | ast.While():
                self._parts.append(loop := Loop(line, line.lineno, place, inside.tally))
                line.body = self._counted(line.body, inside._replace(loops=(*place.loops, loop)))
                line.orelse = line.orelse and self._counted_apart(line.orelse, place)
            case ast.If():
                other = place._replace(tally=self._new_tally())
                has_else = bool(line.orelse)
                self._parts.append(
                    If(line, line.lineno, place, inside.tally, other.tally, has_else)
                )
                line.body = self._counted(line.body, inside)
                line.orelse = self._counted(line.orelse, other)
            case ast.FunctionDef():
                names_given, defaults = _parameters(line.args)
                function = Function(
                    line, line.lineno, place, inside.tally, line.name, names_given, defaults
                )
                self._parts.append(function)
                line.body = self._counted(line.body, Place(inside.tally, (), function), names_given)
            case _:
                for holder in [line, *getattr(line, "handlers", ()), *getattr(line, "cases", ())]:
                    for part in ("body", "orelse", "finalbody"):
                        if lines := getattr(holder, part, None):
                            setattr(holder, part, self._counted_apart(lines, place))

    def _counted_apart(self, lines: list[ast.stmt], place: Place) -> list[ast.stmt]:
        return self._counted(lines, place._replace(tally=self._new_tally()))

    def _plant_within(self, nodes: list[ast.AST], place: Place) -> Place:
        """For the loops and ifs that fit inside one line, such as `[a for a in b]`."""
        for node in nodes:
            if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
                for clause in node.generators:
                    self._parts.append(loop := Loop(node, node.lineno, place, self._new_tally()))
                    clause.ifs.insert(0, self._counter(loop.tally))
                    place = place._replace(loops=(*place.loops, loop))
            elif isinstance(node, ast.IfExp):
                yes, no = self._new_tally(), self._new_tally()
                self._parts.append(If(node, node.lineno, place, yes, no, has_else=True))
                node.body = ast.BoolOp(ast.And(), [self._counter(yes), node.body])
                node.orelse = ast.BoolOp(ast.And(), [self._counter(no), node.orelse])
        return place


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """In the order that they are written."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), ast.stmt):
            yield node
        waiting += [it for it in ast.iter_child_nodes(node) if not isinstance(it, ast.expr)][::-1]


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The pieces of a line, without the lines that are pushed in under it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield child
            yield from _own_nodes(child)


def _as_written(node: ast.AST) -> Iterator[ast.AST]:
    """All that is in a node but the planted counters, because those name every parameter."""
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "__ran__"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _as_written(child)


def _names(nodes: Iterator[ast.AST]) -> set[str]:
    """A variable that is only being set is not being used."""
    found = set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) | ast.Attribute(attr=name) | ast.keyword(str(name)):
                found.add(name)
    return found


def _parameters(given: ast.arguments) -> tuple[list[str], list[str]]:
    """All of them, and those that have a default."""
    in_order = [each.arg for each in [*given.posonlyargs, *given.args]]
    by_name = dict(zip((each.arg for each in given.kwonlyargs), given.kw_defaults, strict=True))
    defaults = in_order[len(in_order) - len(given.defaults) :]
    return [*in_order, *by_name], defaults + [name for name in by_name if by_name[name]]
