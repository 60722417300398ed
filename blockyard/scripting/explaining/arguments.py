"""Tracing a refused value back to where it was typed: a variable, or one line of a long call."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from traceback import walk_tb

from blockyard.scripting.explaining.failure import Advice, Failure
from blockyard.scripting.instrument import GUARD
from blockyard.scripting.sources import Location, lines_setting
from core.mistakes.values import show

UNKNOWN = object()


def trace_value(failure: Failure, advice: Advice) -> Advice:
    """Move the blame, but only when exactly one piece of the statement holds the refused value."""
    place = advice.place or failure.place
    if place.file != failure.place.file:
        return advice
    culprit = _culprit(failure, _given(failure, advice.place), advice.message)
    if culprit is None:
        return advice
    if isinstance(culprit, ast.Name) and (line := _typed_on(culprit.id, failure)):
        hint = f"{advice.hint} ({culprit.id} is used on line {culprit.lineno}.)".lstrip()
        return Advice(advice.message, hint, Location(place.file, line))
    return replace(advice, place=Location(place.file, culprit.lineno))


def _given(failure: Failure, member: Location | None) -> list[ast.expr]:
    """What the failing call has in its brackets, or the failing assignment on its right."""
    if isinstance(failure.node, ast.Call) and not member:
        return [*failure.node.args, *(keyword.value for keyword in failure.node.keywords)]
    return [
        node.value
        for node in failure.source.nodes
        if isinstance(node, ast.Assign)
        and (node.lineno == member.line if member else failure.node in node.targets)
    ]


def _culprit(failure: Failure, given: list[ast.expr], message: str) -> ast.expr | None:
    checked = list(_checked_values(failure.error))
    if not checked:
        named = [node for node in given if f"not {show(_value(node, failure))}." in message]
        return named[0] if len(named) == 1 else None
    culprit = None
    for value in checked:  # From a whole, such as a colour, to the part of it that is wrong.
        pieces = [piece for node in given for piece in _pieces(node)]
        matches = [piece for piece in pieces if _same(_value(piece, failure), value)]
        has_sums = any(
            isinstance(piece, ast.BinOp | ast.UnaryOp | ast.Call | ast.Subscript)
            and _value(piece, failure) is UNKNOWN
            for piece in pieces
        )
        if len(matches) > 1 or (has_sums and isinstance(value, int)):  # Equal by chance, perhaps.
            break
        if matches:
            culprit, given = matches[0], matches
    return culprit


def _checked_values(error: BaseException | None) -> Iterator[object]:
    """Blockyard's checkers, such as `number` and `to_color`, all take `value` first."""
    while error:
        for frame, _ in walk_tb(error.__traceback__):
            code = frame.f_code
            is_ours = GUARD not in frame.f_builtins
            if is_ours and code.co_argcount and code.co_varnames[0] == "value":
                yield frame.f_locals["value"]
        error = error.__context__


def _pieces(node: ast.expr) -> Iterator[ast.expr]:
    yield node
    if isinstance(node, ast.Tuple | ast.List | ast.Dict):
        for part in node.values if isinstance(node, ast.Dict) else node.elts:
            yield from _pieces(part)


def _value(node: ast.expr, failure: Failure) -> object:
    if isinstance(node, ast.Tuple):
        return tuple(_value(part, failure) for part in node.elts)
    if isinstance(node, ast.Name | ast.Attribute):
        return failure.value_of(node)
    return _literal(node)


def _literal(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return UNKNOWN


def _same(a: object, b: object) -> bool:
    return type(a) is type(b) and isinstance(a, str | int | float | tuple | list) and a == b


def _typed_on(name: str, failure: Failure) -> int | None:
    """The one line, outside any function or class, that spells out the name's present value."""
    frame, module = failure.frame, failure.source.nodes[0]
    if frame is None or (frame.f_locals is not frame.f_globals and name in frame.f_locals):
        return None
    for node in ast.iter_child_nodes(module):
        if (
            isinstance(node, ast.Assign | ast.AnnAssign)
            and node.value
            and _same(_literal(node.value), frame.f_globals.get(name))
            and lines_setting(name, module) == [node.lineno]
        ):
            return node.lineno
    return None
