"""Notice code that is the lesson's own answer."""

import ast

from blockyard.marking.lessons import Lesson
from blockyard.scripting.reading import decode, read_bytes
from blockyard.scripting.sources import parse
from core.mistakes.errors import Mistake


def is_copy_of_answer(lesson: Lesson, source: str) -> bool:
    """Whatever the spacing, quotes, comments and docstring. Any other change makes it no copy."""
    try:
        return _code(source) == _code(decode(lesson.answer, read_bytes(lesson.answer)))
    except (Mistake, SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _code(source: str) -> list[str]:
    module = parse(source.removeprefix("\ufeff"))
    return [ast.dump(line) for line in module.body[ast.get_docstring(module) is not None :]]
