"""Refuse, as soon as it is given, a function that the game could never call."""

import inspect

from blockyard.simulation.rules.scheduler import Rule
from core.mistakes.errors import Mistake
from core.mistakes.values import show


def check_rule(rule: object, arguments: int = 0, what: str = "This rule") -> Rule:
    if not callable(rule) or isinstance(rule, type):
        raise Mistake(
            f"A function is needed here, not {show(rule)}.", "Put a def on the next line."
        )
    if inspect.iscoroutinefunction(rule):
        raise Mistake(f"{what} cannot be async.", "Use a plain def, and yield 1 to wait a second.")
    if not accepts(rule, arguments):
        name = getattr(rule, "__name__", "rule")
        raise Mistake(
            f"{what} asks for something in its brackets, but the game has nothing to give it.",
            "Write lambda: with nothing before the colon."
            if name == "<lambda>"
            else f"Leave the brackets empty: def {name}():",
        )
    return rule


def check_answers(rule: Rule) -> None:
    """Refuse a function that yields, where the game needs an answer."""
    if inspect.isgeneratorfunction(rule):
        raise Mistake("This function must answer at once.", "Use return here, not yield.")


def accepts(rule: Rule, arguments: int) -> bool:
    try:
        inspect.signature(rule).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # Some of Python's own functions do not say what they take.
        return True
    return True
