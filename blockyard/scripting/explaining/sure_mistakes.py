"""Telling a line that fails whenever it runs from one that failed because of how the game stood."""

import ast
from itertools import islice
from types import TracebackType

from blockyard.scripting.script import ScriptError
from blockyard.scripting.sources import Sources
from core.mistakes.errors import Mistake


def is_sure(failure: ScriptError, sources: Sources) -> bool:
    error = failure.__cause__
    if not isinstance(error, Exception):  # It was stopped, or asked to exit.
        return isinstance(error, SystemExit)
    everything = [node for source in sources.by_file.values() for node in source.nodes]
    match error, _failing_piece(error.__traceback__, sources):
        case ImportError() | SyntaxError(), _:
            return True
        case UnboundLocalError(), piece:  # As in `score += 1` with no `global score`.
            return any(isinstance(n, ast.AugAssign) and n.target is piece for n in everything)
        case NameError(name=name), _:
            return not any(isinstance(n, ast.Global) and name in n.names for n in everything)
        case AttributeError(name=str(name), obj=owner), _:
            is_stand_in = owner is None or type(owner) in (bool, int, str)  # For "nobody yet".
            return not is_stand_in and not _may_be_set(name, everything)
        case AttributeError() | Mistake(), ast.Attribute(attr=name):
            return not _may_be_set(name, everything)
        case Mistake() | TypeError(), ast.Call(func=function, args=args, keywords=keywords):
            is_ours = isinstance(error, Mistake) and isinstance(function, ast.Attribute | ast.Name)
            return (is_ours or "argument" in str(error)) and all(map(_is_fixed, [*args, *keywords]))
        case _, ast.expr() as piece:
            return _is_fixed(piece)
    return False


def _failing_piece(step: TracebackType | None, sources: Sources) -> ast.AST | None:
    """The piece of the scene's own code that was running last."""
    last = None
    while step:
        if step.tb_frame.f_code.co_filename in sources.by_file:
            last = step
        step = step.tb_next
    if last is None:
        return None
    code = last.tb_frame.f_code
    place = next(islice(code.co_positions(), last.tb_lasti // 2, None))
    for node in sources.by_file[code.co_filename].nodes:
        if isinstance(node, ast.expr) and place == (
            *(node.lineno, node.end_lineno, node.col_offset, node.end_col_offset),
        ):
            return node
    return None


def _may_be_set(name: str, nodes: list[ast.AST]) -> bool:
    """A line such as `kept.coins += 1` does not count, because it needs a value to begin with."""
    changed = {node.target for node in nodes if isinstance(node, ast.AugAssign)}
    return any(_may_set(name, node) for node in nodes if node not in changed)


def _may_set(name: str, node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr=given, ctx=ast.Store()) | ast.Name(id=given, ctx=ast.Store()):
            return given == name
        case ast.FunctionDef(name=given):  # Another kind of creature may have it.
            return given == name
        case ast.keyword() | ast.Constant():  # For game.keep and setattr.
            return name == (node.arg if isinstance(node, ast.keyword) else node.value)
    return False


def _is_fixed(piece: ast.AST) -> bool:
    return not any(isinstance(node, ast.Name) for node in ast.walk(piece))
