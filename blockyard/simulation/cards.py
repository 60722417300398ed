"""What holds a game until the player answers: questions, and the end."""

from collections.abc import Sequence
from itertools import count
from typing import Literal

from core.mistakes.answer_text import AnswerText
from core.mistakes.errors import Mistake
from core.mistakes.notices import called_by_scene
from core.mistakes.values import as_text
from core.physics.clock import Pending
from core.protocol.hud import Card

LONGEST_ANSWER = 200
NEEDS_YIELD = "Put yield in front: answer = yield game.ask(...)"

_numbers = count(1)  # Across loads, so that an answer never reaches a later card.


class Question(Pending):
    unused = "A question has to wait for its answer.", NEEDS_YIELD
    _guesses = dict.fromkeys(("lower", "upper", "strip", "title"), NEEDS_YIELD)

    def __init__(self, queue: list["Question"], text: str, choices: Sequence[object]) -> None:
        self.card = Card(next(_numbers), "question", text, tuple(map(as_text, choices)))
        self._queue = queue
        self._choices = [AnswerText(one, choices) if type(one) is str else one for one in choices]
        self.answer = self._choices[0] if choices else AnswerText("1")  # If a check is playing.

    def on_yield(self) -> None:
        if not self.done and not any(each is self for each in self._queue):
            self._queue.append(self)

    def abandon(self) -> None:
        self._queue[:] = [each for each in self._queue if each is not self]

    def reply(self, value: int | str) -> None:
        if isinstance(value, str) and not self._choices:
            self.answer = AnswerText(value.strip()[:LONGEST_ANSWER])
        elif isinstance(value, int) and 0 <= value < len(self._choices):
            self.answer = self._choices[value]
        else:
            return
        self.done = True
        self.abandon()

    def __eq__(self, other: object) -> bool:
        raise Mistake("This is the question, not its answer.", NEEDS_YIELD)

    def __str__(self) -> str:
        return str(self == "")

    def __bool__(self) -> bool:
        """Only a scene's own `if` is a mistake."""
        return self == "" if called_by_scene() else True

    __hash__ = Pending.__hash__


class Cards:
    """One player's. The ending is everyone's."""

    def __init__(self, ending: list[Card | None] | None = None) -> None:
        self.questions: list[Question] = []
        self._ending: list[Card | None] = ending or [None]

    def for_another(self) -> "Cards":
        return Cards(self._ending)

    @property
    def ending(self) -> Card | None:
        return self._ending[0]

    @ending.setter
    def ending(self, card: Card | None) -> None:
        self._ending[0] = card

    @property
    def showing(self) -> Card | None:
        return self.ending or (self.questions[0].card if self.questions else None)

    def end(self, kind: Literal["win", "lose"], text: str) -> None:
        self.ending = self.ending or Card(next(_numbers), kind, text, ("Play again",))
