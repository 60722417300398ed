"""The calls that `game.later` has put off. They are plain data, so a save can hold them."""

from collections.abc import Iterable
from dataclasses import dataclass

from blockyard.simulation.players import Players
from blockyard.simulation.references import Missing, Name, Packed, unpack
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler
from blockyard.simulation.values import Values
from core.mistakes.errors import Mistake

MOST_CALLS = 2_000
MOST_UNWANTED = 100


@dataclass(eq=False, slots=True)
class Call:
    """A call that the file makes as it loads stays when it is done, or a reload would repeat it."""

    level: str | None  # Its time passes only in this level, or with None in all of them.
    function: str
    values: Packed
    steps_left: int  # 0 once it is done.
    steps_in_file: int | None = None  # The whole wait, if the file made it rather than play.
    player: str | None = None  # In a shared world, whose rule made it.

    @property
    def line(self) -> str:
        """Equal for the calls that one line of the file makes at each load."""
        return repr((self.level, self.function, self.values, self.steps_in_file))


class Later:
    def __init__(self, rules: RuleScheduler, values: Values, players: Players) -> None:
        self._rules, self._values, self._players = rules, values, players
        self._waiting: list[Call] = []
        self._unwanted: list[Call] = []  # The file made these once, and an undone edit will again.

    @property
    def calls(self) -> list[Call]:
        return [*self._waiting, *self._unwanted]

    @calls.setter
    def calls(self, calls: Iterable[Call]) -> None:
        """Go back to what `calls` was, after lines that must have no effect."""
        unwanted = set(self._unwanted)
        self._waiting = [call for call in calls if call not in unwanted]

    def add(self, call: Call) -> None:
        if len(self._waiting) >= MOST_CALLS:
            raise Mistake(
                f"game.later can wait for {MOST_CALLS:,} calls, and this is one too many.",
                "Is this inside a loop, or in a think that runs 60 times a second?",
            )
        self._waiting.append(call)

    def take_out_made_by(self, level: str) -> list[Call]:
        """Before a level's function runs: remove and return the calls that it made before."""
        made = [c for c in self.calls if c.level == level and c.steps_in_file is not None]
        self._waiting = [call for call in self._waiting if call not in made]
        self._unwanted = [call for call in self._unwanted if call not in made]
        return made

    def carry_on(self, earlier: Iterable[Call]) -> None:
        """Take over earlier calls. One that the file has just made again keeps its old time."""
        made_again: dict[str, list[Call]] = {}
        for call in self._waiting:
            made_again.setdefault(call.line, []).append(call)
        for call in earlier:
            if call.steps_in_file is None:
                self._waiting.append(call)
            elif twins := made_again.get(call.line):
                twins.pop(0).steps_left = call.steps_left
            else:
                self._unwanted.append(call)
        del self._unwanted[:-MOST_UNWANTED]

    def step(self, level: str, *, holds_players: bool = False) -> None:
        """While players may not build, the calls that they made wait."""
        due = []
        for call in self._waiting:
            if call.level in (None, level):
                if call.steps_left > 1:
                    call.steps_left -= 1
                elif call.steps_left and not (holds_players and call.player):
                    due.append(call)
        self._make(due)

    def hurry(self) -> None:
        """Make each call now, however long it meant to wait."""
        self._make([call for call in self._waiting if call.steps_left])

    def _make(self, due: list[Call]) -> None:
        """A call whose function is missing or broken goes on waiting, until an edit mends that."""
        if not due:
            return
        rules = self._rules
        things: dict[Name, object] = dict(iter(rules.variables))
        for call in due:
            try:
                function = unpack(("name", call.function), things.get)
                values = unpack(call.values, things.get)
            except Missing as missing:
                rules.notice_once(
                    f"game.later is waiting for {missing}, which is not in the file.",
                    "It will go on when the file has that name again.",
                )
            else:
                if not (rules.is_off(function) or rules.budget.spent):
                    self._start(call, function, values)

    def _start(self, call: Call, function: Rule, values: Iterable[object]) -> None:
        seat = self._players.known.get(call.player or "")
        ways_back = [each.bookmark() for each in (self._values, *([seat.values] if seat else []))]
        with self._players.turn_of(seat):
            self._rules.start(function, *values)
        if self._rules.is_off(function):
            for take_back in ways_back:  # It will be called again, and must not pay twice.
                take_back()
            return
        call.steps_left = 0
        if call.steps_in_file is None:
            self._waiting.remove(call)
