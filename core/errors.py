"""How a mistake is raised, and how it is shown once its place in a scene is known."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class Mistake(Exception):
    """Something a person can put right: what happened, and what to try.

    `member` names the line at fault inside a class body, which a traceback cannot point to.
    """

    def __init__(self, message: str, hint: str = "", *, member: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.member = member


@dataclass(frozen=True)
class Problem:
    """A mistake with its place. `line` is None when the file as a whole is at fault."""

    file: str
    line: int | None
    message: str
    hint: str = ""
    line_text: str = ""


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice most like `word`, whatever its capitals, if any is close."""
    by_lower = {choice.lower(): choice for choice in choices if choice != word}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    match = nearest(word, choices)
    return f"Did you mean {match}?" if match else otherwise
