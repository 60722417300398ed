"""What is known about one error, for the explanations to draw on."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from types import FrameType, TracebackType
from typing import TypeGuard

from blockyard.scripting.sources import Location, Source, Sources, shorten

LONGEST_QUOTE = 60
LONGEST_ERROR = 300
KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a decimal number",
    "bool": "True or False",
    "NoneType": "None",
    "list": "a list",
    "tuple": "a tuple",
    "dict": "a dictionary",
    "set": "a set",
    "function": "a function",
    "method": "a function",
    "builtin_function_or_method": "a function",
    "type": "a class",
    "KindClass": "a kind of block or creature",
}


@dataclass(frozen=True)
class Advice:
    message: str
    hint: str
    place: Location | None = None  # Only where the fault is not on the line that failed.


def kind(type_name: str) -> str:
    """A type in everyday words."""
    name = type_name.rpartition(".")[2]
    return KINDS.get(name) or f"{'an' if name[:1] in 'AEIOUaeio' else 'a'} {name}"


def quote(node: ast.AST | None, otherwise: str = "this") -> str:
    return shorten(ast.unparse(node), LONGEST_QUOTE) if node else otherwise


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


class Failure:
    def __init__(self, error: BaseException, sources: Sources, fallback: Location) -> None:
        self.error = error
        self.sources = sources
        self.steps: list[TracebackType] = []  # Outermost first, ours and the learner's alike.
        step = error.__traceback__
        while step:
            self.steps.append(step)
            step = step.tb_next
        self.own_steps = [s for s in self.steps if _file(s) in sources.by_file]

        # The rest is about the innermost of the learner's own steps.
        self._step = step = self.own_steps[-1] if self.own_steps else None
        self.place = Location(_file(step), step.tb_lineno) if step else fallback
        self.frame: FrameType | None = step.tb_frame if step else None
        self.source: Source = sources.by_file.get(self.place.file) or Source(self.place.file, "")
        self.raised_in_scene = step is not None and step is self.steps[-1]

    @cached_property
    def text(self) -> str:
        """Python's own words."""
        try:
            return shorten(str(self.error), LONGEST_ERROR)
        except KeyboardInterrupt:
            raise
        except BaseException:  # A scene's own __str__ can fail in any way at all.
            return ""

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.text)

    @cached_property
    def node(self) -> ast.AST | None:
        """The piece of the learner's code that was running."""
        if self._step is None:
            return None
        positions = self._step.tb_frame.f_code.co_positions()
        line, end_line, column, end_column = next(islice(positions, self._step.tb_lasti // 2, None))
        ending_here = [
            node
            for node in self.source.nodes
            if isinstance(node, ast.expr)
            and (node.end_lineno, node.end_col_offset) == (end_line, end_column)
        ]
        exact = [node for node in ending_here if (node.lineno, node.col_offset) == (line, column)]
        # In a chain of dots over several lines, Python starts counting at the last name.
        dotted = [node for node in ending_here if isinstance(node, ast.Attribute | ast.Call)]
        return exact[0] if exact else dotted[-1] if dotted else None

    @property
    def subject(self) -> ast.expr | None:
        """What stands before the dot or the brackets that failed."""
        if self.raised_in_scene and isinstance(self.node, ast.Attribute | ast.Subscript):
            return self.node.value
        if self.raised_in_scene and isinstance(self.node, ast.Call):
            return self.node.func
        return None

    @cached_property
    def variables(self) -> dict[str, object]:
        return {**self.frame.f_globals, **self.frame.f_locals} if self.frame else {}

    def value_of(self, node: ast.AST | None) -> object:
        """What a name, or a chain of names and dots, holds. None for anything harder."""
        if isinstance(node, ast.Attribute):
            return getattr(self.value_of(node.value), node.attr, None)
        return self.variables.get(node.id) if isinstance(node, ast.Name) else None

    def one_of(self, kind: object) -> str | None:
        """How the failing line could name an object of a class."""
        if not isinstance(kind, type):
            return None
        for name, value in reversed(self.variables.items()):
            if isinstance(value, kind) and not name.startswith("_"):
                return name
        return f"game.mobs({kind.__name__})[0]" if is_creature(kind) else None


def is_creature(kind: object) -> TypeGuard[type]:
    return isinstance(kind, type) and "Mob" in [each.__name__ for each in kind.__mro__]


def _file(step: TracebackType) -> str:
    return step.tb_frame.f_code.co_filename
