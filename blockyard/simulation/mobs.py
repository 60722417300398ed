"""All of a game's creatures, from spawning to removal."""

from blockyard.simulation.scheduler import RuleScheduler
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_MOBS
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.crowd import spread_out
from entities.backend import ursina_entities
from entities.mob import AnyMob, Mob, hatch
from entities.surroundings import Surroundings


class Mobs:
    def __init__(self, host: Surroundings, rules: RuleScheduler) -> None:
        self.mobs: list[Mob] = []
        self._host, self._rules = host, rules
        self._spawned = 0

    def spawn(self, kind: type[AnyMob], at: Point) -> AnyMob:
        if len(self.mobs) >= MAX_MOBS:
            raise Mistake(
                f"A game can have {MAX_MOBS:,} creatures, and this is one too many.",
                "Spawn fewer, or remove() some first. Is this in a loop that never ends?",
            )
        self._spawned += 1
        mob = hatch(kind, self._host, at, seed=self._spawned)
        self.mobs.append(mob)
        return mob

    def step(self, player: Body) -> None:
        if not self.mobs:
            return
        rules = self._rules
        for mob in self.mobs[:]:
            if mob.is_empty():  # The scene used Ursina's destroy().
                Mob.remove(mob)  # Not the scene's own version, which would run unguarded.
            elif mob._alive and not rules.is_waiting(mob):
                mob._creature.order = None
                rules.start(mob.think)
            elif mob._alive and mob._creature.order:
                rules.ask(mob._creature.order)
            mob._step()
        for mob in [mob for mob in self.mobs if not mob._alive]:
            rules.cancel(mob.think)
            if mob._returns_at is None and (mob.is_empty() or not rules.is_waiting(mob)):
                self.mobs = [other for other in self.mobs if other is not mob]
                ursina_entities.destroy(mob)
        spread_out((mob._creature for mob in self.mobs if mob._alive), player)
