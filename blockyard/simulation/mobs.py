"""All of a game's creatures, from spawning to removal."""

from collections.abc import Collection
from dataclasses import dataclass

from blockyard.simulation.rules.scheduler import RuleScheduler
from core.meshing.side_camera import snapped
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_MOBS
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.creature import NEVER, Creature
from core.physics.crowd import spread_out
from entities import backend
from entities.mob import AnyMob, Mob, hatch, size_of
from entities.surroundings import Surroundings

FALL_RESET = 20  # Blocks below the world.
SIDE_VIEW_DEPTH = -2  # In front of the tiles.


@dataclass(eq=False, slots=True)
class Spawned:
    """The scene's `mob`, and the `creature` that is its state."""

    mob: Mob
    creature: Creature
    name: int
    drawn_at: Point
    drawn_heading: float = 0.0


class Mobs:
    def __init__(self, around: Surroundings, rules: RuleScheduler) -> None:
        self.spawned: list[Spawned] = []
        self._around, self._rules = around, rules
        self._count = 0
        self._leaving: list[Mob] = []  # Out of the game, though one may be in mid-thought.

    def spawn(self, kind: type[AnyMob], at: Point) -> AnyMob:
        if len(self.spawned) >= MAX_MOBS:
            raise Mistake(
                f"A game can have {MAX_MOBS:,} creatures, and this is one too many.",
                "Spawn fewer, or remove() some first. Is this in a loop that never ends?",
            )
        self._count += 1
        around = self._around
        body = Body(around.grid, *size_of(kind, around.side_view))
        creature = Creature(body, at, around.side_view, seed=self._count)
        mob = hatch(kind, around, creature)
        self.spawned.append(Spawned(mob, creature, backend.name_node(mob), body.position))
        return mob

    def remove_except(self, keep: Collection[Spawned]) -> None:
        """For a change of level: the others leave with no `on_defeat`, and those kept go home."""
        for each in self.spawned:
            if each in keep:
                each.creature.go_home()
            else:
                each.creature.alive, each.creature.returns_at = False, None
                self._leaving.append(each.mob)
        self.spawned[:] = [each for each in self.spawned if each in keep]
        self._end_waits_of_leavers()

    def step(self, player: Body) -> None:
        if self._leaving:
            self._see_off_leavers()
        if not self.spawned:
            return
        rules, moving = self._rules, []
        for each in self.spawned[:]:
            mob, creature = each.mob, each.creature
            if mob.is_empty():  # The scene used Ursina's destroy().
                creature.alive, creature.returns_at = False, None
            elif creature.alive and mob.enabled:
                self._move(mob, creature)
                moving.append(creature)
            elif creature.returns_at is not None and self._around.steps >= creature.returns_at:
                creature.alive, creature.returns_at, creature.hurt_at = True, None, NEVER
                mob.health = creature.full_health
                creature.go_home()
        for each in [each for each in self.spawned if not each.creature.alive]:
            mob = each.mob
            rules.cancel(mob.think)
            if each.creature.returns_at is None and (mob.is_empty() or not rules.is_waiting(mob)):
                self.spawned.remove(each)
                backend.destroy(mob)
        if self._leaving:
            self._see_off_leavers()
        spread_out((creature for creature in moving if creature.alive), player)

    def carry_entities(self, blend: float) -> None:
        """Put each entity where its body is seen. One that the scene has turned turns its body."""
        side_view = self._around.side_view
        for each in self.spawned:
            if each.mob.is_empty():
                continue
            creature = each.creature
            place = creature.body.drawn_at(blend)
            if side_view:
                place = Point(snapped(place.x), snapped(place.y), SIDE_VIEW_DEPTH)
            heading = creature.drawn_heading(blend)
            turned = backend.carry(each.mob, place, heading, was=each.drawn_heading)
            if turned is not None:
                creature.face(heading := turned)
            each.drawn_at, each.drawn_heading = place, heading

    def _end_waits_of_leavers(self) -> None:
        leaving = set(map(id, self._leaving))
        for task in self._rules.waiting:
            if id(getattr(task.rule, "__self__", None)) in leaving:
                self._rules.cancel(task.rule)

    def _see_off_leavers(self) -> None:
        self._end_waits_of_leavers()  # Again: one that was in mid-thought may have yielded.
        while self._leaving:
            backend.destroy(self._leaving.pop())

    def _move(self, mob: Mob, creature: Creature) -> None:
        if self._rules.budget.spent:
            return
        if not self._rules.is_waiting(mob):
            creature.order = None
            self._rules.start(mob.think)
        elif creature.order:
            self._rules.ask_for(mob.think, creature.order)
        if creature.alive:
            creature.avoids = mob.avoids
            creature.step()
            if creature.body.y < self._around.grid.bounds.y0 - FALL_RESET:
                creature.go_home()
