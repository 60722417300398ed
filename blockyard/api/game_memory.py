"""The part of `Game` that lasts through a reload: kept values, bags and calls put off."""

from collections.abc import Callable, Mapping
from inspect import isgenerator

from blockyard.api.bag import Bag
from blockyard.scripting.variables import Variables
from blockyard.simulation.kept import Kept
from blockyard.simulation.references import pack
from blockyard.simulation.rules.later import Call
from blockyard.simulation.rules.signatures import accepts, check_rule
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, example
from core.mistakes.values import number, show
from core.physics.clock import steps_in
from entities.item import Carried

LONGEST_WAIT = 1_000_000  # Seconds.


class GameMemory:
    _simulation: Simulation

    @example("kept = game.keep(score=0)")
    def keep(self, **defaults: object) -> Kept:
        """Values that survive reloads and are saved. Editing a default starts that value afresh."""
        return self._simulation.keep_for_all(defaults)

    @example("records = game.keep_forever(best=0)")
    def keep_forever(self, **defaults: object) -> Kept:
        """Like `keep`, for values that also outlast "Play again" and `restart`."""
        return self._simulation.values.forever.keep(**defaults)

    @example("bag = game.inventory({Wood: 3})")
    def inventory(self, counts: Mapping[Carried, int] | None = None) -> Bag:
        """A bag that is saved. Editing a count starts that kind afresh."""
        simulation, first = self._simulation, self._first_counts(counts)
        fetch = simulation.values.bags.add(first, lambda: simulation.rules.variables.ways_to(bag))
        bag: Bag = Bag(lambda player: fetch(), simulation.blocks.name_of)
        return bag

    def _bag_for_each(self, counts: Mapping[Carried, int] | None) -> Bag:
        simulation, first = self._simulation, self._first_counts(counts)
        own = simulation.own_values
        number = own.add_bag(first, lambda: simulation.rules.variables.ways_to(bag))
        bag: Bag = Bag(lambda player: own.seat_of(player).bags[number](), simulation.blocks.name_of)
        return bag

    def _first_counts(self, counts: object) -> dict[str, int]:
        if not isinstance(counts, Mapping | None):
            raise Mistake(
                f"A bag starts from a dictionary of counts, not {show(counts)}.",
                "Try game.inventory({Wood: 3}).",
            )
        simulation = self._simulation
        if simulation.has_begun or simulation.levels.current:
            raise Mistake(
                "A bag is made once, outside any rule or level.",
                "Move this line below game = Game(...), at the left edge of the file.",
            )
        first: dict[str, int] = {}
        for kind, count in (counts or {}).items():
            Bag(lambda player: first, simulation.blocks.name_of)[kind] = count
        return first

    @example("game.later(5, grow, cell)")
    def later(self, seconds: float, function: Callable[..., object], *values: object) -> None:
        """Call a function after a while, with these values. The wait is saved with the game."""
        simulation, levels = self._simulation, self._simulation.levels
        variables = simulation.rules.variables
        if callable(seconds):
            raise Mistake("game.later needs the seconds first.", "Try game.later(5, grow).")
        steps = max(steps_in(number(seconds, "The number of seconds", 0, LONGEST_WAIT)), 1)
        name = _name_for_later(function, len(values), variables)
        try:
            kinds = {id(v): n for n, v in reversed(list(variables)) if isinstance(v, type)}
            copies = pack(values, kinds)
        except Mistake as mistake:
            reason = mistake.message.partition(", because ")[2]
            message = f"game.later cannot save what it is to give {name}, because {reason}"
            hint = "Give it numbers, text, places or kinds, or lists of those."
            raise Mistake(message, hint) from None
        level = levels.current if simulation.has_begun or levels.current else None
        in_file = steps if simulation.blocks.is_laying else None
        seat = cause.seat if (cause := simulation.players.cause) else None
        whose = seat.name if seat and seat is not simulation.players.model else None
        simulation.later.add(Call(level, name, copies, steps, in_file, whose))


def _name_for_later(function: object, values: int, variables: Variables) -> str:
    if function is None or isgenerator(function):
        raise Mistake(
            "game.later needs the name of a function, and this one has been called already.",
            "Leave out the brackets after its name, and put its values next: "
            "game.later(5, grow, cell)",
        )
    if not callable(function) or isinstance(function, type):
        raise Mistake(
            f"game.later needs a function, not {show(function)}.", "Try game.later(5, grow, cell)."
        )
    if not (name := variables.name_of(function)):
        raise Mistake(
            "game.later can only call a function of your own, with its def at the left edge.",
            "Write such a def, put the work inside it, and give game.later its name.",
        )
    if not accepts(function, values):
        raise Mistake(
            f"{name} cannot be called with the {values} value{'s' * (values != 1)} given here.",
            f"After {name}, put one value for each name in the brackets of its def.",
        )
    check_rule(function, values)
    return name
