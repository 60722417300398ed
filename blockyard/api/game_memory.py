"""The part of `Game` that lasts through a reload: kept values and bags."""

from collections.abc import Mapping

from blockyard.api.bag import Bag
from blockyard.simulation.kept import Kept
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, example
from core.mistakes.values import show
from entities.item import Carried


class GameMemory:
    _simulation: Simulation

    @example("kept = game.keep(score=0)")
    def keep(self, **defaults: object) -> Kept:
        """Values that survive reloads and are saved. Editing a default starts that value afresh."""
        return self._simulation.values.kept.keep(**defaults)

    @example("records = game.keep_forever(best=0)")
    def keep_forever(self, **defaults: object) -> Kept:
        """Like `keep`, for values that also outlast "Play again" and `restart`."""
        return self._simulation.values.forever.keep(**defaults)

    @example("bag = game.inventory({Wood: 3})")
    def inventory(self, counts: Mapping[Carried, int] | None = None) -> Bag:
        """A bag that is saved. Editing a count starts that kind afresh."""
        if not isinstance(counts, Mapping | None):
            raise Mistake(
                f"A bag starts from a dictionary of counts, not {show(counts)}.",
                "Try game.inventory({Wood: 3}).",
            )
        simulation, bags = self._simulation, self._simulation.values.bags
        if simulation.has_begun or simulation.levels.current:
            raise Mistake(
                "A bag is made once, outside any rule or level.",
                "Move this line below game = Game(...), at the left edge of the file.",
            )
        first: dict[str, int] = {}
        for kind, count in (counts or {}).items():
            Bag(first, simulation.blocks.name_of)[kind] = count
        name = f"bag {len(vars(bags.values)) + 1}"
        return Bag(getattr(bags.keep(**{name: first}), name), simulation.blocks.name_of)
