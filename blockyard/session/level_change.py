"""Lay a level in the one world, in place of the level that was there.

The grid goes back to what all levels share, the level's function runs, and that level's edits are
laid over it. A front end sees only a new first frame.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain
from zlib import crc32

from blockyard.scripting.script import ScriptError
from blockyard.simulation.abilities import Ability
from blockyard.simulation.block_store import Refusal
from blockyard.simulation.simulation import Simulation
from core.blocks.regions import ChunkKey
from entities.item import Item
from entities.mob import Mob
from entities.voxel import Voxel


def kinds_alive(bases: Iterable[type] = (Voxel, Mob, Item)) -> list[type]:
    """Every kind of block, creature and item of any load, in the order they were defined."""
    children: list[type] = [*chain.from_iterable(map(type.__subclasses__, bases))]
    return [kind for child in children for kind in (child, *kinds_alive([child]))]


@contextmanager
def noting_kinds(made: list[type]) -> Iterator[None]:
    """Add the kinds that are defined inside the `with` to `made`."""
    older = set(kinds_alive())
    try:
        yield
    finally:
        made += dict.fromkeys(kind for kind in kinds_alive() if kind not in older)


class LevelChanger:
    """Made when the scene's own lines have run, and so all that is there is in every level."""

    def __init__(self, simulation: Simulation, kinds: list[type]) -> None:
        self._simulation, self._levels = simulation, simulation.levels
        self._start = simulation.seat.avatar.start
        self._signs = dict(simulation.signs)
        self._creatures = simulation.creatures.spawned[:]
        self._shared_kinds = kinds
        self._level_kinds: list[type] = []
        creatures = {kind.__name__: kind for kind in kinds if issubclass(kind, Mob)}
        wardrobe = simulation.seat.character.wardrobe
        wardrobe |= creatures | wardrobe  # Of two kinds with one name, it keeps the one it wore.

    def lay(self, name: str, *, enters: bool, abilities: Mapping[str, Ability]) -> None:
        """Run a level's function over the shared terrain. Raises ScriptError.

        Only when the player `enters` does it change kept values and bags, or start its waits anew.
        """
        simulation = self._simulation
        take_back_gifts = simulation.values.bookmark()
        earlier_calls = simulation.later.take_out_made_by(name)
        self._clear(name)
        try:
            self._run(name, abilities)
        except ScriptError:
            enters = False
            raise
        finally:
            if not enters:
                take_back_gifts()
                simulation.later.carry_on(earlier_calls)

    def begin(self, resting: Collection[ChunkKey] = ()) -> None:
        """The terrain is laid. Put all that play has made in this level on top of it."""
        simulation, levels = self._simulation, self._levels
        kinds = [*self._shared_kinds, *self._level_kinds]
        for kind in kinds:  # The builds may be of kinds that the terrain does not use.
            if issubclass(kind, Voxel):
                simulation.rules.call(simulation.blocks.id_of, kind)
        for name in simulation.blocks.name_kinds():
            simulation.notice(
                f"Several kinds are called {name}, and one has changed, so your builds now show "
                "the one that is most like it.",
                "If that is the wrong one, undo the change, and give each class a name of its own.",
            )
        simulation.begin(levels.edits.pop(levels.current, {}), resting)
        if simulation.played.waiting:
            with self._to_no_effect():
                creatures = [kind for kind in kinds if issubclass(kind, Mob)]
                simulation.played.bring_back(levels.current, creatures, simulation.steps)

    def change(self) -> None:
        """Go to the level that is wanted. If that one fails, play goes on where it was."""
        players = self._simulation.players
        self._simulation.rules.end_all(but=self._levels.wanted_by)
        with players.turn_of(players.model):
            has_changed = self._change()
        for seat in players.known.values() if has_changed else ():
            seat.history.clear()
            seat.enter_level_with(players.model, {})

    def _change(self) -> bool:
        simulation, levels, seat = self._simulation, self._levels, self._simulation.seat
        name, left, avatar = levels.wanted, levels.current, seat.avatar
        assert name is not None
        levels.wanted = levels.wanted_by = None
        levels.edits[left] = simulation.blocks.edits.snapshot()
        levels.authors = simulation.all_authors()
        simulation.played.waiting = simulation.played.saved(left, simulation.steps)
        simulation.flowing.close()
        place, view = avatar.body.position, (avatar.start, avatar.yaw, avatar.pitch)
        abilities = seat.abilities.saved()
        try:
            self.lay(name, enters=True, abilities={})
        except ScriptError as error:
            simulation.rules.report(error)
            with suppress(ScriptError):
                self.lay(left, enters=False, abilities=abilities)
            self.begin()
            avatar.body.place(place)
            avatar.start, avatar.yaw, avatar.pitch = view
            simulation.excuse_contacts(seat)
            return False
        levels.has_changed = True
        seat.history.clear()
        self.begin()
        return True

    def _clear(self, name: str) -> None:
        """Take away all that the last level brought."""
        simulation, levels, seat = self._simulation, self._levels, self._simulation.seat
        levels.take_back_settings()
        levels.current = name
        simulation.blocks.begin_terrain(forgetting=self._level_kinds)
        self._level_kinds = []
        if simulation.has_begun:  # At the load, they stay as the scene's own lines left them.
            simulation.creatures.remove_except(self._creatures)
            simulation.shots.clear()
        simulation.signs = dict(self._signs)
        seat.avatar.start = self._start
        seat.respawn_for_laying()

    def _run(self, name: str, abilities: Mapping[str, Ability]) -> None:
        simulation, levels, seat = self._simulation, self._levels, self._simulation.seat
        with (
            levels.noting_settings(simulation.atmosphere, simulation.hud, simulation.triggers),
            seat.abilities.laying_level(abilities),
            noting_kinds(self._level_kinds),
        ):
            simulation.own_values.is_in_a_level = True
            try:
                simulation.rules.lay(levels.functions[name], seed=crc32(name.encode()))
            finally:
                simulation.own_values.is_in_a_level = False
        seat.settle_the_start()

    @contextmanager
    def _to_no_effect(self) -> Iterator[None]:
        """What a creature's `__init__` did to the game was done when it was first spawned."""
        simulation, blocks = self._simulation, self._simulation.blocks
        take_back, calls = simulation.values.bookmark(), simulation.later.calls
        abilities = simulation.seat.abilities.read()
        writer, blocks.writer = blocks.writer, Refusal()
        try:
            yield
        finally:
            blocks.writer, simulation.later.calls = writer, calls
            simulation.seat.abilities.write(abilities)
            take_back()
