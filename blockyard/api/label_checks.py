"""Notice a label that is meant to follow the game, but lacks its `lambda:` or its `f`."""

import ast
import inspect
import re
from collections.abc import Mapping

from blockyard.api import current_load
from blockyard.scripting.explaining.no_effect import is_ours

# By the name of a class: the parts of it that change during play.
CHANGING = {
    "Player": {"position", "cell", "flying", "target", "health"},
    "Mob": {"position", "cell", "health", "alive", "distance_to"},
    "World": {"count", "top"},
    "Game": {"mobs"},
    "Hotbar": {"selected"},
}
IN_BRACES = re.compile(r"(?<!\{)\{([^{}:!]+)[^{}]*\}")


def notice_stuck_text(text: object) -> None:
    """A label made by a rule is left alone: it may be meant to show one moment."""
    scene = current_load.active.get()
    found = scene.script.top_level_call() if scene else None
    if scene is None or found is None:
        return
    call, names = found
    if changing := next(filter(None, (_changing(c, names) for c in _unfilled(text))), None):
        start = "f" if callable(text) else "lambda: f"
        scene.rules.notice_once(
            f"This label shows the curly brackets around {changing}, and not its value.",
            f'Put {start} before the opening quote: lambda: f"{{{changing}}}"',
        )
    elif not callable(text):
        given = [*call.args[1:2], *(k.value for k in call.keywords if k.arg == "text")]
        if given and (changing := _changing(given[0], names)):
            scene.rules.notice_once(
                f"This label is worked out only once, so it will not change when {changing} does.",
                f'Put lambda: before the text, like this: lambda: f"{{{changing}}}"',
            )


def _unfilled(text: object) -> list[ast.expr]:
    """The code between curly brackets in plain text, or in the plain text of a function."""
    texts = [text]
    if inspect.isfunction(text) and not {"format", "replace"} & set(text.__code__.co_names):
        texts = [each for each in text.__code__.co_consts if each is not text.__doc__]
    pieces = []
    for code in IN_BRACES.findall(" ".join(each for each in texts if isinstance(each, str))):
        try:
            pieces.append(ast.parse(code.strip(), mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return pieces


def _changing(code: ast.expr, names: Mapping[str, object]) -> str | None:
    """The first piece of `code` that reads a kept value, the player or the world."""
    for node in ast.walk(code):
        part = node.func if isinstance(node, ast.Call) else node
        if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.value, ast.Name):
            for kind in filter(is_ours, type(names.get(part.value.id)).__mro__):
                if isinstance(part, ast.Subscript):
                    changes = kind.__name__ == "World"
                else:
                    changes = part.attr in CHANGING.get(kind.__name__, ())
                if changes or kind.__name__ == "Kept":
                    return ast.unparse(node)
    return None
