"""What `player.keep` and `player.inventory` declare once, and each player has their own of."""

from collections.abc import Callable
from typing import Any

from blockyard.simulation.bags import Counts
from blockyard.simulation.kept import Kept
from blockyard.simulation.players import Players
from blockyard.simulation.seats import Seat
from core.mistakes.errors import Mistake, did_you_mean
from core.mistakes.values import show
from entities.player import Player, character_of


class OwnValues:
    """Someone playing alone has theirs among the game's, so a value can move between the two."""

    def __init__(self, players: Players) -> None:
        self.defaults: dict[str, object] = {}
        self.mine = Mine(self)
        self.is_in_a_level = False  # Whether a level's function is running.
        self._players = players
        self._bags: list[tuple[Counts, Callable[[], list[str]]]] = []

    def keep(self, defaults: dict[str, object]) -> "Mine":
        self.defaults |= defaults
        for seat in self._seats():
            seat.values.kept.keep(**defaults)
        return self.mine

    def add_bag(self, first: Counts, ways_to_it: Callable[[], list[str]]) -> int:
        """Returns its number among each seat's `bags`."""
        self._bags.append((first, ways_to_it))
        for seat in self._seats():
            seat.bags.append(seat.values.bags.add(first, ways_to_it))
        return len(self._bags) - 1

    def equip(self, seat: Seat) -> None:
        """Give a new seat all that has been declared."""
        seat.values.kept.keep(**self.defaults)
        seat.bags = [seat.values.bags.add(*bag) for bag in self._bags]
        seat.values.bags.open_all()

    def seat_of(self, player: object) -> Seat:
        if player is None and self.is_in_a_level and self._players.is_shared:
            raise Mistake(
                "A level is for the whole class, so whose value or bag is this?",
                "Use a loop, for each in game.players:, and write [each] after its name. "
                "What everyone starts with goes in the brackets where it is made.",
            )
        if player is None:
            return self._players.seat
        if not isinstance(player, Player):
            raise Mistake(
                f"A player goes in these square brackets, not {show(player)}.",
                "Use one from game.players, or the one that a rule was given.",
            )
        character = character_of(player)
        seat = self._players.known.get(character.name)
        return seat if seat and seat.character is character else self._players.model

    def _seats(self) -> list[Seat]:
        """The game's owner is left out, because their values are the model's."""
        model, others = self._players.model, self._players.known.values()
        return [model, *(seat for seat in others if seat.values is not model.values)]


class Mine:
    """From `player.keep`: `mine.health` is this player's, and `mine[other].health` another's."""

    _own: OwnValues

    def __init__(self, own: OwnValues) -> None:
        vars(self)["_own"] = own

    def __repr__(self) -> str:
        return ", ".join(f"{name}: {getattr(self, name)}" for name in self._own.defaults)

    def __getitem__(self, player: Player) -> Kept:
        return self._own.seat_of(player).values.kept.values

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._holder(name), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._holder(name), name, value)

    def _holder(self, name: str) -> Kept:
        if name not in (names := self._own.defaults):
            hint = did_you_mean(name, names, f"Give it a first value: player.keep({name}=0)")
            raise Mistake(f"No value called {name} is kept for each player.", hint)
        return self._own.seat_of(None).values.kept.values
