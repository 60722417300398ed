"""How a mistake is raised, and how it is shown once its place in a scene is known."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TypeVar

Function = TypeVar("Function")
MISTAKES_PAGE = "mistakes.md"


class Mistake(Exception):
    """Something a person can put right: what happened, and what to try.

    `member` names the line at fault inside a class body, which a traceback cannot point to.
    """

    def __init__(self, message: str, hint: str = "", *, member: str = "") -> None:
        if message.startswith(("a ", "an ", "the ")):  # It opens with a value, as `show` names it.
            message = message[0].upper() + message[1:]
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.member = member


@dataclass(frozen=True)
class Problem:
    """A mistake with its place. `line` is None when the file as a whole is at fault.

    `topics` are what to read about, best first: names such as "world.fill", and places in docs/.
    """

    file: str
    line: int | None
    message: str
    hint: str = ""
    line_text: str = ""
    topics: tuple[str, ...] = field(default=(MISTAKES_PAGE,), compare=False)


def example(call: str) -> Callable[[Function], Function]:
    """The line to suggest when the function below is given too many values or too few."""

    def attach(function: Function) -> Function:
        vars(function)["example"] = call
        return function

    return attach


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice most like `word`, whatever its capitals, if any is close."""
    # Of world and World, the one that begins as the word does comes last, and so stays.
    ordered = sorted(choices, key=lambda choice: choice[:1].isupper() == word[:1].isupper())
    by_lower = {choice.lower(): choice for choice in ordered if choice != word}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def misspelt(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` may be a slip for. sya is one for say, but bar is none for hotbar."""
    choices = list(choices)
    as_long = (choice for choice in choices if abs(len(choice) - len(word)) <= 1)
    return nearest(word, choices, 0.75) or nearest(word, as_long)


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    match = misspelt(word, choices)
    return f"Did you mean {match}?" if match else otherwise
