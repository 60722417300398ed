"""How `--check` answers questions, so that over several plays every choice gets a turn."""

from collections import Counter
from typing import NamedTuple

from blockyard.simulation.cards import Question
from blockyard.simulation.rules.scheduler import Task

Plan = tuple[int, ...]  # The choice to give at each question, from the start of a play.


class Choice(NamedTuple):
    rule: str
    question: str
    choices: tuple[str, ...]
    number: int


Turn = tuple[Choice | None, Choice]  # A choice, after the one that its rule was given last.


class Answers:
    """Each choice is tried after each choice that leads to its question."""

    def __init__(self) -> None:
        self.given: list[int] = []  # In this play.
        self._plan: Plan = ()
        self._latest: dict[Task | None, Choice] = {}
        self._times: Counter[Choice] = Counter()
        self._tried: set[Turn] = set()
        self._untried: dict[Turn, Plan] = {}  # With the answers that lead to each.

    @property
    def has_missed_a_choice(self) -> bool:
        return any(not self._times[choice] for _, choice in self._untried)

    def next_plan(self) -> Plan | None:
        """The way to the least tried choice that is left."""
        if not self._untried:
            return None
        return self._untried.pop(min(self._untried, key=lambda turn: self._times[turn[1]]))

    def begin(self, plan: Plan) -> None:
        self._plan, self.given, self._latest = plan, [], {}

    def answer(self, question: Question, asker: Task | None) -> int | str:
        """The number of a choice, or something to type."""
        card, latest = question.card, self._latest.get(asker)
        if not card.choices:
            return "1"
        rule = getattr(asker and asker.rule, "__qualname__", "")
        turns = [
            (latest, Choice(rule, card.text, card.choices, number))
            for number in range(len(card.choices))
        ]
        planned = self._plan[len(self.given) :]
        if planned and planned[0] < len(turns):
            turn = turns[planned[0]]
        else:
            turn = min(turns, key=lambda turn: (turn in self._tried, self._times[turn[1]]))
        self._tried.add(turn)
        self._untried.pop(turn, None)
        for other in turns:
            if other not in self._tried:
                self._untried.setdefault(other, (*self.given, other[1].number))
        self._latest[asker] = choice = turn[1]
        self._times[choice] += 1
        self.given.append(choice.number)
        return choice.number
