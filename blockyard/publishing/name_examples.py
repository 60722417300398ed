"""An example for each name of the API, taken from code that the tests run."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

MOST_LINES = 4
# What the manual calls the owner of a name that is set in a subclass of each of these.
KINDS = {"Mob": "mob", "Shot": "shot", "Voxel": "Voxel", "Item": "Item"}
# These owners are the same in every scene. A creature or a bag may be called anything.
FIXED_OWNERS = {"", "world", "game", "hud", "player", "sounds", "figures", "velocity"}


class Use(NamedTuple):
    owner: str
    address: str
    lines: list[str]


class Examples:
    def __init__(self) -> None:
        self._uses: defaultdict[str, list[Use]] = defaultdict(list)

    def read(self, code: str, address: str = "") -> None:
        """`address` is the code's place in the manual, if it has one."""
        try:
            tree = ast.parse(code)
        except SyntaxError:  # A block in the manual may be a command, or plain text.
            return
        lines = code.split("\n")
        for top in tree.body:
            for statement, owner, name in _names_in(top, top, ""):
                decorators = vars(statement).get("decorator_list", [])
                first = decorators[0] if decorators else statement
                shown = lines[first.lineno - 1 : statement.end_lineno][:MOST_LINES]
                self._uses[name].append(Use(owner, address, shown))

    def of(self, owner: str, name: str, address: str) -> str:
        """The shortest use that is nearest to where the name is described."""
        owner, page = owner.rpartition(".")[2], address.partition("#")[0]

        def fits(use: Use) -> bool:
            is_free = use.owner not in KINDS.values() and not {use.owner, owner} & FIXED_OWNERS
            return use.owner == owner or is_free

        def distance(use: Use) -> tuple[bool, bool, int]:
            return use.owner != owner, not use.address.startswith(page), len("".join(use.lines))

        best = min(filter(fits, self._uses[name]), key=distance, default=None)
        return dedent("\n".join(best.lines)).rstrip() if best else ""


def _names_in(node: ast.AST, statement: ast.stmt, kind: str) -> Iterator[tuple[ast.stmt, str, str]]:
    """Each use of a name, with its statement and its owner. `kind` is what `self` stands for."""
    statement = node if isinstance(node, ast.stmt) else statement
    match node:
        case ast.Name(name, ast.Load()):
            yield statement, "", name
        case ast.Attribute(ast.Name(owner) | ast.Attribute(attr=owner), name):
            yield statement, kind if owner == "self" and kind else owner, name
        case ast.ClassDef(bases=[ast.Name(base)]) if base in KINDS:
            kind = KINDS[base]
            for member in node.body:
                match member:
                    case ast.Assign([ast.Name(name)]) | ast.FunctionDef(name):
                        yield member, kind, name
    for child in ast.iter_child_nodes(node):
        yield from _names_in(child, statement, kind)
