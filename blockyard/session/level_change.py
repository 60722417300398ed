"""Lay a level in the one world, in place of the level that was there."""

from contextlib import suppress
from zlib import crc32

from blockyard.scripting.script import ScriptError
from blockyard.simulation.rules.unfinished import wind_up
from blockyard.simulation.simulation import Simulation
from core.mistakes.values import Cell


class LevelChanger:
    """Made when the scene's own lines have run, and so all that is there is in every level."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._levels = simulation, simulation.levels
        self._start = simulation.seat.avatar.start
        self._signs = dict(simulation.signs)
        self._creatures = simulation.creatures.spawned[:]

    def lay(self, name: str) -> None:
        """Run a level's function over the shared terrain. Raises ScriptError."""
        simulation, levels, seat = self._simulation, self._levels, self._simulation.seat
        levels.take_back_settings()
        levels.current = name
        simulation.blocks.begin_terrain()
        if simulation.has_begun:  # At the load, they stay as the scene's own lines left them.
            simulation.creatures.remove_except(self._creatures)
            simulation.shots.clear()
        simulation.signs = dict(self._signs)
        seat.avatar.start = self._start
        seat.respawn_for_laying()
        settings = (
            simulation.atmosphere,
            simulation.hud,
            simulation.triggers,
            seat.character.settings,
        )
        with levels.noting_settings(*settings):
            simulation.rules.lay(levels.functions[name], seed=crc32(name.encode()))
        seat.settle_the_start()

    def change(self) -> None:
        """Go to the level that is wanted. If that one fails, play goes on where it was."""
        simulation, levels, seat = self._simulation, self._levels, self._simulation.seat
        name, left, avatar = levels.wanted, levels.current, seat.avatar
        assert name is not None
        self._end_rules_about_blocks()
        levels.wanted = levels.wanted_by = None
        levels.edits[left] = simulation.blocks.edits.snapshot()
        simulation.flowing.close()
        place, view = avatar.body.position, (avatar.start, avatar.yaw, avatar.pitch)
        try:
            self.lay(name)
        except ScriptError as error:
            simulation.rules.report(error)
            with suppress(ScriptError):
                self.lay(left)
            simulation.begin(levels.edits.pop(left))
            avatar.body.place(place)
            avatar.start, avatar.yaw, avatar.pitch = view
            simulation.triggers.newly_touched(avatar.body, simulation.creatures.spawned)
        else:
            seat.history.clear()
            simulation.begin(levels.edits.pop(name, {}))

    def _end_rules_about_blocks(self) -> None:
        """Or ice that melted in this level would freeze again in the next. Other rules go on."""
        simulation, cards = self._simulation, self._simulation.seat.cards
        about_blocks = [
            task
            for task in simulation.rules.waiting
            if task is not self._levels.wanted_by
            and (task.overwritten or any(isinstance(each, Cell) for each in task.given))
        ]
        ending, restart = cards.ending, simulation.wants_restart
        wind_up(simulation.rules, simulation.blocks.edits, about_blocks)
        cards.ending, simulation.wants_restart = ending, restart
        if self._levels.wanted_by:
            self._levels.wanted_by.overwritten.clear()
