"""An example for each name of the API, taken from code that the tests run."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

MOST_LINES = 4
# These owners have the same name in every scene. A creature or a bag may be called anything.
FIXED_OWNERS = {"", "world", "game", "game.hud", "player", "sounds", "figures"}
KINDS = {"Mob": "mob", "Voxel": "Voxel"}


class Use(NamedTuple):
    owner: str
    address: str
    lines: str


class Examples:
    def __init__(self) -> None:
        self._uses: defaultdict[str, list[Use]] = defaultdict(list)

    def read(self, code: str, address: str = "") -> None:
        """`address` is the code's place in the manual, if it has one."""
        try:
            tree = ast.parse(code)
        except SyntaxError:  # A block in the manual may be a command, or a mistake on show.
            return
        lines = code.split("\n")
        for statement, owner, name in _names_in(tree):
            if isinstance(statement, ast.FunctionDef) and statement.decorator_list:
                first = statement.decorator_list[0].lineno
            else:
                first = statement.lineno
            shown = lines[first - 1 : statement.end_lineno][:MOST_LINES]
            self._uses[name].append(Use(owner, address, dedent("\n".join(shown)).rstrip()))

    def of(self, owner: str, name: str, address: str) -> str:
        """The shortest use that is nearest to where the name is described."""
        page = address.partition("#")[0]

        def fits(use: Use) -> bool:
            return use.owner == owner or not {use.owner, owner} & FIXED_OWNERS

        def distance(use: Use) -> tuple[bool, bool, int, int]:
            is_elsewhere = not use.address.startswith(page)
            return use.owner != owner, is_elsewhere, use.lines.count("\n"), len(use.lines)

        best = min(filter(fits, self._uses[name]), key=distance, default=None)
        return best.lines if best else ""


def _names_in(
    node: ast.AST, statement: ast.stmt | None = None
) -> Iterator[tuple[ast.stmt, str, str]]:
    """Each use of a name: its statement, its owner as it is written, and the name."""
    statement = node if isinstance(node, ast.stmt) else statement
    match node:
        case ast.Name(name, ast.Load()) if statement:
            yield statement, "", name
        case ast.Attribute(value, name) if statement:
            owner = ast.unparse(value)
            yield statement, "mob" if owner == "self" else owner, name
        case ast.ClassDef(bases=[ast.Name(base)]) if base in KINDS:
            for member in node.body:
                match member:
                    case ast.Assign([ast.Name(name)]) | ast.FunctionDef(name):
                        yield member, KINDS[base], name
    for child in ast.iter_child_nodes(node):
        yield from _names_in(child, statement)
