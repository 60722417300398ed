"""Plant a call beside each of a scene's lines, so that a recording hears when that line has run.

The call comes after the line, so a step shows what the line did. Only a line that leaves, such as
`break`, has its call first.
"""

import ast
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

# The planted code is `__wanted__[number] and __step__(number)`, so a skipped line costs little.
WANTED, STEP = "__wanted__", "__step__"

Happening = Literal["line", "def", "call", "return", "round", "loop end", "true", "false"]
Function = ast.FunctionDef | ast.AsyncFunctionDef
Loop = ast.For | ast.AsyncFor | ast.While
Names = tuple[str, ...]

MOST_NAMES = 30


class Site(NamedTuple):
    """One planted call."""

    file: str
    line: int
    happening: Happening
    own: Names  # The function's arguments and the loops' counters, which are always shown.
    others: Names  # What the line uses, and what its function or loop sets.
    sets: Names  # What the line itself gives a value to.


class Surroundings(NamedTuple):
    own: Names = ()
    others: Names = ()


class Planter:
    def __init__(self, file: str, number_of: Callable[[Site], int]) -> None:
        self._file, self._number_of = file, number_of

    def plant(self, tree: ast.Module) -> None:
        """Without recursion, so that a very long elif chain is no trouble."""
        waiting: list[tuple[ast.AST, Surroundings]] = [(tree, Surroundings())]
        for node, around in waiting:
            around = _inside(node, around)
            for field in ("handlers", "cases", "body", "orelse", "finalbody"):
                lines = getattr(node, field, [])
                waiting += ((each, around) for each in lines)
                if lines and isinstance(lines[0], ast.stmt) and not isinstance(node, ast.ClassDef):
                    lines[:] = [part for each in lines for part in self._noted(each, around)]
            self._note_the_way_in(node, around)

    def _noted(self, line: ast.stmt, around: Surroundings) -> list[ast.stmt]:
        match line:
            case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__") | ast.Global():
                return [line]
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                return [line, self._step(line, "def", around)]
            case ast.ClassDef():
                return [line, self._step(line, "line", around)]
            case ast.Return(ast.expr() as value):
                call = _parsed(f"{STEP}({self._number(line, 'return', around, value)})", line).value
                assert isinstance(call, ast.Call)
                call.args.append(value)
                line.value = call
                return [line]
            case ast.Return() | ast.Break() | ast.Continue():
                return [self._step(line, "line", around), line]
        has_lines = hasattr(line, "body") or hasattr(line, "cases")
        return [line] if has_lines else [line, self._step(line, "line", around, line)]

    def _note_the_way_in(self, node: ast.AST, around: Surroundings) -> None:
        if isinstance(node, Function):
            start = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(start, self._step(node, "call", around._replace(others=())))
        elif isinstance(node, ast.If):
            node.body.insert(0, self._step(node, "true", around, node.test))
            node.orelse.insert(0, self._step(node, "false", around, node.test))
        elif isinstance(node, Loop):
            heads = [node.test] if isinstance(node, ast.While) else [node.target, node.iter]
            node.body.insert(0, self._step(node, "round", around, *heads))
            node.orelse.insert(0, self._step(node, "loop end", around, heads[-1]))

    def _step(
        self, line: ast.stmt, happening: Happening, around: Surroundings, *parts: ast.AST
    ) -> ast.stmt:
        number = self._number(line, happening, around, *parts)
        return _parsed(f"{WANTED}[{number}] and {STEP}({number})", line)

    def _number(
        self, line: ast.stmt, happening: Happening, around: Surroundings, *parts: ast.AST
    ) -> int:
        sets = around.own if happening == "call" else _names(parts, ast.Store)
        others = _joined(around.others, sets, _names(parts, ast.Load))
        return self._number_of(Site(self._file, line.lineno, happening, around.own, others, sets))


def _inside(node: ast.AST, around: Surroundings) -> Surroundings:
    if isinstance(node, Function):
        arguments = (each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg))
        return Surroundings(tuple(arguments), _names(node.body, ast.Store))
    if isinstance(node, Loop):
        counters = () if isinstance(node, ast.While) else _names([node.target], ast.Store)
        return Surroundings(
            _joined(around.own, counters), _joined(around.others, _names(node.body, ast.Store))
        )
    return around


def _names(parts: Iterable[ast.AST], use: type[ast.expr_context]) -> Names:
    found = [each for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)]
    found.sort(key=lambda name: (name.lineno, name.col_offset))
    return _joined(name.id for name in found if isinstance(name.ctx, use))


def _joined(*groups: Iterable[str]) -> Names:
    names = dict.fromkeys(name for group in groups for name in group if not name.startswith("__"))
    return tuple(names)[:MOST_NAMES]


def _parsed(code: str, line: ast.stmt) -> ast.Expr:
    planted = ast.Expr(ast.parse(code, mode="eval").body)
    for part in ast.walk(planted):
        ast.copy_location(part, line)
    return planted
