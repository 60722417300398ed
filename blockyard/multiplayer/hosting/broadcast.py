"""Tell every guest what has changed in a game. What is the same for all is worked out once."""

from collections.abc import Sequence

from msgspec import Raw

from blockyard.multiplayer.hosting.assets import AssetStore
from blockyard.multiplayer.hosting.blocks import SharedBlocks
from blockyard.multiplayer.hosting.figures import SharedFigures
from blockyard.multiplayer.hosting.sights import SightsBuilder
from blockyard.multiplayer.hosting.visitor import Visitor
from blockyard.multiplayer.messages import Broken, Heard, Sparks, encode
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from entities.voxel import color_of


class Broadcast:
    _sights: SightsBuilder

    def __init__(self) -> None:
        self._assets = AssetStore()
        self._blocks, self.figures = SharedBlocks(self._assets), SharedFigures(self._assets)
        self._is_new = False
        self._edits: object = None  # There are new ones for each load and level.

    @property
    def is_full(self) -> bool:
        return self._assets.is_full

    def follow(self, simulation: Simulation, visitors: Sequence[Visitor]) -> None:
        """Notice a new load or level."""
        if simulation.blocks.edits is self._edits:
            return
        self._edits, self._sights = simulation.blocks.edits, SightsBuilder(simulation, self._assets)
        self._assets.let_go()
        self._is_new = True
        has_new_shape = self._blocks.begin(simulation)
        for visitor in visitors:
            visitor.tether.carry_over(simulation.players.known[visitor.name])
            if has_new_shape:
                visitor.start_from_nothing()

    def tell(
        self, simulation: Simulation, visitors: Sequence[Visitor], *, is_full: bool, is_paused: bool
    ) -> None:
        """Blocks and orders go in every round. Figures and the HUD go only in a full one."""
        self.follow(simulation, visitors)
        is_full, self._is_new = is_full or self._is_new, False
        difference = self._blocks.take_difference()
        debris = [Raw(encode(Broken(at, color_of(kind)))) for at, kind in simulation.blocks.broken]
        debris += [Raw(encode(Sparks(*burst))) for burst in simulation.bursts]
        simulation.blocks.broken.clear()
        simulation.bursts.clear()
        figures = self.figures.take_changes(simulation) if is_full else []
        if is_full:
            self._sights.begin_round(is_paused=is_paused)
        for visitor in visitors:
            seat = simulation.players.known[visitor.name]
            if visitor.is_behind:
                visitor.miss(difference)
                seat.sounds.clear()
                continue
            feet = seat.avatar.body.position
            has_ground = visitor.tell_blocks(self._blocks, difference, self._assets, feet)
            visitor.tell(*debris)
            if order := visitor.tether.take_order(seat):
                visitor.tell(order)
            if is_full:
                self._tell_the_rest(visitor, seat, figures)
                if has_ground:
                    visitor.tell_ready()
            visitor.flush()

    def _tell_the_rest(self, visitor: Visitor, seat: Seat, figures: list[Raw]) -> None:
        parts, used = self._sights.parts_for(seat)
        events = list(self._sights.take_events(seat))
        used |= {event.sound for event in events if isinstance(event, Heard)}
        visitor.tell_assets(used | self.figures.used, self._assets)
        visitor.tell_parts(parts)
        if visitor.has_missed_figures:
            visitor.has_missed_figures = False
            visitor.tell(self.figures.everyone())
        visitor.tell(*figures, *events)
