"""Everyone in a game, and whose turn it is: that is who the scene's `player` stands for.

Playing alone, there is one seat and it is always its turn. In a shared world the scene's own player
is only the model that each real one is copied from.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import dist
from typing import Any, NamedTuple, Protocol

from blockyard.simulation.rules.scheduler import RuleScheduler
from blockyard.simulation.seats import Seat
from core.mistakes.errors import Mistake
from core.physics.body import Body
from entities.player import stand_in_for

COLORS = (
    *("#e2604a", "#3d8bf2", "#3fb950", "#f2b825", "#a45cf0", "#f27bb8", "#19bdb4", "#f28a2e"),
    *("#8fc31f", "#5560d9", "#b5332e", "#8a5a3c", "#7fd4f5", "#d43fa0", "#1f7a52", "#8b949e"),
)


class Cause(Protocol):
    """A player who set a rule off, or a creature that is thinking of the nearest one."""

    @property
    def seat(self) -> Seat | None: ...


class Thought(NamedTuple):
    """A cause that concerns a player, though they did nothing."""

    seat: Seat | None


def whose_turn() -> Mistake:
    return Mistake(
        "Several people are playing, and no one of them set this rule off. So which is player?",
        "Write @game.every(1, each_player=True), or use a loop: for each in game.players: "
        "In that loop, write each in place of player, and mine[each] in place of mine.",
    )


class Players:
    def __init__(self, model: Seat, rules: RuleScheduler, *, is_shared: bool) -> None:
        self.model, self.is_shared = model, is_shared
        self.here: list[Seat] = [] if is_shared else [model]
        self.known: dict[str, Seat] = {}  # In a shared world: by name, with those who are away.
        self.cause: Cause | None = model
        self._seat: Seat | None = model
        self._rules = rules
        self._variables: list[tuple[dict[str, Any], str]] = []

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        if self._seat is None:
            raise whose_turn()
        return self._seat

    @property
    def audience(self) -> list[Seat]:
        """Who a message is for: whoever set the rule off, or else everyone."""
        return self.here if self._seat is None or self.cause is None else [self._seat]

    @property
    def actor(self) -> Seat | None:
        """The real player, if any, who is the cause of what is happening."""
        cause = self.cause
        return cause if isinstance(cause, Seat) and cause is not self.model else None

    def add(self, name: str) -> Seat:
        seat = self.known[name] = self.model.copy(name, COLORS[len(self.known) % len(COLORS)])
        return seat

    def find_variables(self) -> None:
        """After the scene's lines have run: note each of its variables that holds the player."""
        self._variables = self._rules.variables.holding(self.model.player)

    def nearest(self, body: Body) -> Seat | None:
        place = body.position
        return min(self.here, key=lambda seat: dist(place, seat.avatar.body.position), default=None)

    def give_turn(self, cause: Cause | None) -> Cause | None:
        """Returns the cause before, which must be given its turn back."""
        before = self.cause
        if not self.is_shared:
            return before
        seat = cause.seat if cause else self.here[0] if len(self.here) == 1 else None
        self.cause = cause
        if seat is not self._seat:
            self._seat, model = seat, self.model
            self._rules.abilities = seat.abilities if seat else None
            # Variables get the real player, so that one can be kept for later. Anything else that
            # holds the model, such as `game.on("r")(player.respawn)`, reaches them through it.
            stand_in_for(model.player, seat.character if seat else None, whose_turn)
            for namespace, name in self._variables:
                namespace[name] = (seat or model).player
        return before

    @contextmanager
    def turn_of(self, cause: Cause | None) -> Iterator[None]:
        before = self.give_turn(cause)
        try:
            yield
        finally:
            self.give_turn(before)
