"""All of a game's creatures, from spawning to removal."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass
from functools import cached_property, partial
from inspect import isgeneratorfunction
from operator import attrgetter
from typing import Any

from blockyard.simulation.poses import Poser, Seen
from blockyard.simulation.rules.scheduler import RuleScheduler, Task
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_MOBS
from core.mistakes.values import Point
from core.physics.above.maze import Maze
from core.physics.above.plan_body import body_in
from core.physics.above.plan_creature import PlanCreature, elbow_apart
from core.physics.body import Body
from core.physics.creatures.creature import NEVER, Creature
from core.physics.creatures.crowd import spread_out
from core.physics.creatures.ground import Ground
from core.physics.platforms import carry
from entities import backend
from entities.mob import AnyMob, Mob, hatch, size_of, solid_size
from entities.surroundings import Surroundings

FALL_RESET = 20  # Blocks below the world.
LOOKS_ROUND = 15  # Steps between a creature's looks for the nearest player.
MOST_THOUGHTS = 2 * MAX_MOBS  # In one frame.


@dataclass(eq=False, slots=True)
class Spawned:
    """The scene's `mob`, and the `creature` that is its state."""

    mob: Mob
    creature: Creature
    name: int
    seen: Seen
    commanders: tuple[Task, ...] = ()  # Other rules that gave it a move, and have not finished.
    size: object = None  # The mob's, when its body was last measured.
    shape: object = None  # What the body of a solid one was last measured from.
    seat: Any = None  # In a shared world, that of the nearest player.


def feels_touches(kind: type[Mob]) -> bool:
    return kind.on_touch is not Mob.on_touch


class Mobs:
    def __init__(self, around: Surroundings, rules: RuleScheduler) -> None:
        self.spawned: list[Spawned] = []
        self.touchers: list[Spawned] = []  # Those whose kind has an `on_touch` of its own.
        self.poser = Poser(self.spawned, around)
        self.players: list[Body] = []  # Those that walk here, and not on another computer.
        self.nearest: Callable[[Body], object] | None = None  # In a shared world.
        self._around, self._rules = around, rules
        self._count, self._maze = 0, Maze(around.grid)
        self._lowest = around.grid.bounds.y0 - FALL_RESET
        self._waits: dict[object, Task] | None = None  # In this step, by what each waits for.
        self._solids: list[Body] = []
        self._leaving: list[Mob] = []  # Out of the game, though one may be in mid-thought.

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self._around.grid)

    @property
    def most_steps(self) -> int:
        """In one frame. A crowd's steps are slow, and making up for them would slow the next."""
        return MOST_THOUGHTS // (len(self.spawned) or 1)

    def spawn(self, kind: type[AnyMob], at: Point) -> AnyMob:
        if len(self.spawned) >= MAX_MOBS:
            raise Mistake(
                f"A game can have {MAX_MOBS:,} creatures, and this is one too many.",
                "Spawn fewer, or remove() some first. Is this in a loop that never ends?",
            )
        self._count += 1
        around = self._around
        body = body_in(around.grid, *size_of(kind, around.is_2d, around.grid.is_plan))
        if around.grid.is_plan:
            creature: Creature = PlanCreature(body, at, self._count, self._ground, self._maze)
        else:
            creature = Creature(body, at, around.is_2d, self._count, self._ground)
        seen = Seen(creature.heading)
        mob = hatch(kind, around, creature, partial(self.poser.wake, creature, seen))
        each = Spawned(mob, creature, self._count, seen, size=kind.size)
        self._follow_settings(each)
        self.spawned.append(each)
        if feels_touches(kind):
            self.touchers.append(each)
            creature.touchable = True
        if creature.solid:
            self._share_solids()
        else:
            body.obstacles = self._solids
        return mob

    def remove_except(self, keep: Collection[Spawned]) -> None:
        """For a change of level: the others leave with no `on_defeat`, and those kept go home."""
        for each in self.spawned:
            if each in keep:
                self._rules.cancel(each.mob.think)
                each.creature.go_home()
            else:
                each.creature.alive, each.creature.returns_at = False, None
                each.creature.moves.end_all()
                self._leaving.append(each.mob)
        self.spawned[:] = [each for each in self.spawned if each in keep]
        self._share_solids()
        self._end_waits_of_leavers()

    def step(self) -> None:
        if self._leaving:
            self._see_off_leavers()
        if not (self.spawned or self._solids):
            return
        rules, self._waits = self._rules, None
        self._ground.begin_step()
        with rules.in_a_row():
            # All think, and then all walk. A processor is quicker when it keeps to one job.
            moving, solids = self._let_all_but_solids_think()
            for creature in moving:
                self._walk(creature)
            if solids or self._solids:
                self._move_solids(solids, [*self.players, *(creature.body for creature in moving)])
        if rules.turns:
            rules.turns.give_turn(None)
        for each in [each for each in self.spawned if not each.creature.alive]:
            mob = each.mob
            rules.cancel(mob.think)
            each.creature.moves.end_all()
            if each.creature.returns_at is None and (mob.is_empty() or not rules.is_waiting(mob)):
                self.spawned.remove(each)
                backend.destroy(mob)
        if self._leaving:
            self._see_off_leavers()
        living = [creature for creature in moving if creature.alive]
        if self._around.grid.is_plan:
            elbow_apart(living)
        else:
            spread_out(living, next(iter(self.players), None))

    def _let_all_but_solids_think(self) -> tuple[list[Creature], list[Spawned]]:
        """Returns those that thought, and the solid ones, which have yet to."""
        moving, solids, touchable = [], [], self._around.touchable
        for each in self.spawned[:]:
            mob, creature = each.mob, each.creature
            is_awake = each.seen.is_awake
            if is_awake and mob.is_empty():  # The scene used Ursina's destroy().
                creature.alive, creature.returns_at = False, None
            elif creature.alive and (not is_awake or mob.enabled):
                if touchable:
                    creature.touchable = isinstance(mob, touchable) or feels_touches(type(mob))
                has_changed = mob.flying != creature.flying or mob.size is not each.size
                if has_changed or mob.solid or creature.solid:
                    self._follow_settings(each)
                if creature.solid:
                    solids.append(each)
                else:
                    self._think(each)
                    moving.append(creature)
            elif creature.returns_at is not None and self._around.steps >= creature.returns_at:
                creature.alive, creature.returns_at = True, None
                creature.hurt_at = NEVER
                mob.health = creature.full_health
                self._rules.cancel(mob.think)  # With no delay, it was never seen to be gone.
                creature.go_home()
        return moving, solids

    def _end_waits_of_leavers(self) -> None:
        leaving = set(map(id, self._leaving))
        for task in self._rules.waiting:
            if id(getattr(task.rule, "__self__", None)) in leaving:
                self._rules.cancel(task.rule)

    def _see_off_leavers(self) -> None:
        self._end_waits_of_leavers()  # Again: one that was in mid-thought may have yielded.
        while self._leaving:
            backend.destroy(self._leaving.pop())

    def _follow_settings(self, each: Spawned) -> None:
        mob, creature, is_2d = each.mob, each.creature, self._around.is_2d
        creature.flying, creature.solid = bool(mob.flying), bool(mob.solid)
        is_across = is_2d or round(creature.heading / 90) % 2 == 1
        shape = (mob.parts, mob.paint, backend.scale_of(mob), is_across) if creature.solid else None
        if shape != each.shape or mob.size is not each.size:
            each.shape, each.size = shape, mob.size
            if creature.solid:
                creature.body.resize(*solid_size(mob)[:: -1 if is_across else 1])
            else:
                creature.body.fit(*size_of(mob, is_2d, self._around.grid.is_plan))
            creature.forget_ground()

    def _move_solids(self, solids: list[Spawned], riders: list[Body]) -> None:
        """After everyone else, so that being carried is part of the rider's step, and is smooth."""
        riders += [each.creature.body for each in solids if not each.creature.flying]
        for each in sorted(solids, key=attrgetter("creature.flying")):
            if each.creature.alive:
                self._think(each)
                self._walk(each.creature)
                carry(each.creature.body, riders)
        self._share_solids()

    def _share_solids(self) -> None:
        """Tell each body what it cannot enter. Flying platforms pass through one another."""
        self._solids = solids = [
            each.creature.body
            for each in self.spawned
            if each.creature.solid and each.creature.alive and each.mob.enabled
        ]
        for player in self.players:
            player.obstacles = solids
        for each in self.spawned:
            body = each.creature.body
            if not each.creature.solid:
                body.obstacles = solids
            elif each.creature.flying:
                body.obstacles = ()
            else:
                body.obstacles = [other for other in solids if other is not body]

    def _follow_commanders(self, each: Spawned) -> None:
        """A rule that gives it a move is in charge, rather than its `think`, until it ends."""
        if self._waits is None:
            self._waits = {task.pending or task: task for task in self._rules.waiting}
        mob, moves, waits = each.mob, each.creature.moves, self._waits
        old = [task for task in each.commanders if waits.get(task.pending or task) is task]
        new = (
            [waits[move] for move in moves.waiting if move in waits] if moves.has_new_waiter else []
        )
        tasks = {task for task in old + new if getattr(task.rule, "__self__", None) is not mob}
        if tasks and not each.commanders:
            self._rules.cancel(mob.think)
            each.creature.marching = True
        each.commanders, moves.has_new_waiter = tuple(tasks), False

    def _think(self, each: Spawned) -> None:
        mob, creature, rules = each.mob, each.creature, self._rules
        if rules.budget.spent:
            return
        if rules.turns and self.nearest:
            if each.seat is None or (self._around.steps + each.name) % LOOKS_ROUND == 0:
                each.seat = self.nearest(creature.body)
            rules.turns.give_turn(each)
        if each.commanders or creature.moves.has_new_waiter:
            self._follow_commanders(each)
        if not rules.is_waiting(mob):
            creature.order = None
            if not (each.commanders and isgeneratorfunction(mob.think)):
                creature.deaf = bool(each.commanders or creature.moves.waiting)
                rules.start_next(mob.think)
                creature.deaf = False
        elif creature.order:
            rules.ask_for(mob.think, *creature.order)
        if creature.avoids != mob.avoids:
            creature.avoids = copy(mob.avoids)  # The scene may add to its list.
            creature.forget_ground()

    def _walk(self, creature: Creature) -> None:
        if creature.alive:
            creature.step()
            if creature.body.y < self._lowest:
                creature.go_home()
