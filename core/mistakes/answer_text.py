"""The answer to a question. It is text, and says so when a scene tests for what it cannot be."""

from collections.abc import Sequence
from typing import Self

from core.mistakes.notices import called_by_scene, notice


class AnswerText(str):
    _choices: Sequence[object]  # There are none for one that was typed.

    def __new__(cls, text: str, choices: Sequence[object] = ()) -> Self:
        answer = super().__new__(cls, text)
        answer._choices = choices
        return answer

    def __eq__(self, other: object) -> bool:
        if called_by_scene():
            self._doubt(other)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        if called_by_scene():
            self._doubt(other)
        return super().__ne__(other)

    __hash__ = str.__hash__

    def _doubt(self, other: object) -> None:
        if other in self._choices:
            return
        if type(other) in (int, float):
            notice(
                "This answer is text, so it is never equal to a number.",
                'Put the number in quotes, as in answer == "4", or write answer == str(total).',
            )
        for choice in self._choices if isinstance(other, str) else ():
            if str(choice).lower() == str(other).lower():
                notice(f'None of the choices is "{other}".', f"Write it just as it is: {choice!r}")


AnswerText.__name__ = "str"  # In Python's own error messages.
