"""Compiling a script with the guard's checks planted in it. No line changes its number."""

import ast
import warnings
from collections.abc import Callable
from types import CodeType
from typing import TypeVar

from blockyard.scripting.sources import Source, parse

# What the planted code calls. The importer puts these among the scene's built-in names.
CLOCK, GUARD, AWAKE = "__clock__", "__guard__", "__awake__"
OWN_LOADER, NOTING_PRINT = "__own_loader__", "__noting_print__"

RANGE_EATERS = {"sum", "min", "max", "list", "tuple", "set", "sorted"}
MOVES = {"walk", "turn", "go_to", "jump"}
SMALL_EXPONENT = 100

_MAY_BLOCK = {ast.Attribute, ast.BinOp, ast.Call}
_LEAVES = {ast.Name, ast.Constant, ast.Load, ast.Store}

Node = TypeVar("Node", bound=ast.AST)
Planting = Callable[[ast.Module, str], None]  # It adds calls of its own to the tree of a file.


def compile_guarded(
    source: Source, is_scene: bool = False, more: Planting | None = None
) -> CodeType:
    tree = parse(source.text, source.file)
    if more:
        more(tree, source.file)
    if is_scene:  # What a helper defines may be used by another file.
        _notice_stray_methods(tree)
    # Inner nodes first and without recursion, so that a very long elif chain is no trouble.
    for node in reversed(_branches(tree)):
        if isinstance(node, ast.pattern):  # After `case`, only plain names and values may stand.
            continue
        for field, value in vars(node).items():
            if type(value) in _MAY_BLOCK:
                setattr(node, field, _made_safe(value))
            elif type(value) is list:
                value[:] = [_made_safe(v) if type(v) in _MAY_BLOCK else v for v in value]
        _notice_slips(node)
        _note_printing(node)
        _plant_checks(node)
    with warnings.catch_warnings(action="ignore"):
        return compile(tree, source.file, "exec", dont_inherit=True)


def _branches(tree: ast.AST) -> list[ast.AST]:
    """`ast.walk` without the leaves, which are most of a scene and would slow each load."""
    nodes = [tree]
    for node in nodes:
        for value in vars(node).values():
            for child in value if type(value) is list else (value,):
                if type(child) not in _LEAVES and isinstance(child, ast.AST):
                    nodes.append(child)
    return nodes


def _notice_stray_methods(tree: ast.Module) -> None:
    owner = ""
    for node in tree.body[:]:
        match node:
            case ast.ClassDef():
                owner = node.name
            case ast.FunctionDef(args=ast.arguments(args=[ast.arg("self"), *_]), decorator_list=[]):
                names = (each.id for each in ast.walk(tree) if isinstance(each, ast.Name))
                if owner and node.name not in names:
                    call = _built_in("stray_method", ast.Constant(node.name), ast.Constant(owner))
                    tree.body.insert(tree.body.index(node), _at(node, ast.Expr(call)))


def _notice_slips(node: ast.AST) -> None:
    if isinstance(node, ast.If | ast.IfExp | ast.While):
        node.test = _noticed_if_always_true(node.test)
    if isinstance(body := getattr(node, "body", None), list):
        body[:] = map(_noticed_if_colon, body)


def _noticed_if_always_true(test: ast.expr) -> ast.expr:
    match test:
        case ast.BoolOp():
            test.values = [*map(_noticed_if_always_true, test.values)]
        case ast.UnaryOp(ast.Not()):
            test.operand = _noticed_if_always_true(test.operand)
        case ast.Attribute():
            return _at(test, _built_in("tested_in_vain", test, ast.Constant(_dotted(test))))
        case ast.Call(ast.Attribute(attr=name) as method) if name in MOVES:
            return _at(test, _built_in("move_tested_in_vain", test, ast.Constant(_dotted(method))))
    return test


def _noticed_if_colon(line: ast.stmt) -> ast.stmt:
    """A line such as `speed: 3`, where what follows the colon is a value rather than a type."""
    if not isinstance(line, ast.AnnAssign) or line.value:
        return line
    name = _dotted(line.target)
    match line.annotation:
        case ast.Constant(str()) if name not in ("paint", "icon"):  # A type may be in quotes.
            return line
        case ast.Call() | ast.List() | ast.Tuple() | ast.Dict() | ast.UnaryOp() | ast.Constant():
            return _at(line, ast.If(_built_in("colon_for_equals", ast.Constant(name)), [line], []))
    return line


def _note_printing(node: ast.AST) -> None:
    match node:
        case ast.Call(ast.Name("print") as name):
            node.func = _at(name, ast.Call(ast.Name(NOTING_PRINT, ast.Load()), [name], []))


def _plant_checks(node: ast.AST) -> None:
    match node:
        case ast.Expr():
            node.value = _at(node, _noticed_if_idle(node.value))
        case ast.For() | ast.AsyncFor() | ast.While():
            node.body.insert(0, _at(node, ast.Expr(_check(node, is_loop=True))))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            for clause in node.generators:
                clause.ifs.insert(0, _check(node, is_loop=True))
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            node.body.insert(_after_docstring(node), _at(node, ast.Expr(_check(node))))
        case ast.ExceptHandler():
            node.body.insert(0, _at(node, ast.Expr(_check(node))))
        case ast.Lambda():
            node.body = _at(node, ast.BoolOp(ast.And(), [_check(node), node.body]))


def _built_in(name: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(f"__{name}__", ast.Load()), list(args), [])


def _noticed_if_idle(line: ast.expr) -> ast.expr:
    """Send an expression that has a line to itself through a check in `no_effect`."""
    match line:
        case ast.Compare(ast.Attribute(ast.Name(name)) | ast.Subscript(ast.Name(name)), [ast.Eq()]):
            return _built_in("compared_in_vain", line, ast.Name(name, ast.Load()))
        case ast.Compare(ops=[ast.Eq()]):
            return _built_in("compared_in_vain", line, ast.Constant(None))
        case ast.Name() | ast.Attribute():
            return _built_in("named_in_vain", line, ast.Constant(_dotted(line)))
        case ast.Call(func=ast.Name() | ast.Attribute()):
            return _built_in("called_in_vain", line, ast.Constant(_dotted(line.func)))
    return line


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}".lstrip(".")
    return node.id if isinstance(node, ast.Name) else ""


def _made_safe(node: ast.expr) -> ast.expr:
    """Send what could block with no loop in sight through a function that will not."""
    match node:
        case ast.Attribute(attr="sleep", ctx=ast.Load()):
            return _at(node, ast.Call(ast.Name(AWAKE, ast.Load()), [node], []))
        case ast.Attribute(attr="exec_module", ctx=ast.Load()):
            return _at(node, ast.Call(ast.Name(OWN_LOADER, ast.Load()), [node], []))
        case ast.BinOp(op=ast.Pow(), right=ast.Constant(int(n) | float(n))) if n < SMALL_EXPONENT:
            return node
        case ast.BinOp(op=ast.Pow()):
            return _at(node, ast.Call(_guard("power"), [node.left, node.right], []))
        case ast.Call(ast.Name(name), [ast.Call(ast.Name("range")) as items]):
            if name in RANGE_EATERS:
                node.args[0] = _at(items, ast.Call(_guard("pace"), [items], []))
    return node


def _check(node: ast.stmt | ast.expr | ast.ExceptHandler, is_loop: bool = False) -> ast.expr:
    """`clock() < guard.due or guard.look(first_line, last_line)`, which is true or raises."""
    lines = [node.lineno, node.end_lineno] if is_loop else []
    now = ast.Call(ast.Name(CLOCK, ast.Load()), [], [])
    early = ast.Compare(now, [ast.Lt()], [_guard("due")])
    look = ast.Call(_guard("look"), [ast.Constant(line) for line in lines], [])
    first_line = ast.Pass(
        lineno=node.lineno, end_lineno=node.lineno, col_offset=0, end_col_offset=0
    )
    return _at(first_line, ast.BoolOp(ast.Or(), [early, look]))


def _guard(attribute: str) -> ast.expr:
    return ast.Attribute(ast.Name(GUARD, ast.Load()), attribute, ast.Load())


def _at(original: ast.AST, planted: Node) -> Node:
    """Give the new parts of `planted` the position of `original`."""
    waiting: list[ast.AST] = [planted]
    while waiting:
        part = waiting.pop()
        if not hasattr(part, "lineno"):
            ast.copy_location(part, original)
            waiting.extend(ast.iter_child_nodes(part))
    return planted


def _after_docstring(node: ast.FunctionDef | ast.AsyncFunctionDef) -> int:
    return 0 if ast.get_docstring(node, clean=False) is None else 1
