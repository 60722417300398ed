"""All of a game's shots, from throwing to landing."""

from collections import deque
from typing import Any

import numpy as np

from blockyard.simulation.players import Cause, Players, Thought
from blockyard.simulation.rules.scheduler import RuleScheduler
from core.mistakes.values import Point
from core.physics.ballistics import Impact, Missile, Missiles, Rows, velocity_to_hit
from core.physics.body import Body
from core.physics.rays import Target, Vector
from core.protocol.assets import Sprite
from core.protocol.views import FIRST_PERSON
from entities.box import parts_of
from entities.looks import Look, shot_look
from entities.mob import Mob
from entities.player import Player
from entities.shot import AnyShot, Hit, Shot, make_shot
from entities.surroundings import Surroundings, body_of

MOST_SHOTS = 500
TOO_CLOSE = 0.7  # Blocks from the eye, where a shot would fill the screen.


class Shots:
    def __init__(self, around: Surroundings, rules: RuleScheduler, players: Players) -> None:
        self._players = players
        self._around, self._rules = around, rules
        self._missiles = Missiles()
        self._shots: dict[Missile, Shot] = {}
        self._landed: deque[tuple[Shot, Missile, Hit]] = deque()

    def throw(
        self, kind: type[AnyShot], thrower: Body, start: Point, way: Vector, at: Point | None = None
    ) -> AnyShot:
        """On the arc that ends `at` a point, or else along `way`, which is one block long."""
        missile = Missile(start, way, thrower)
        shot = make_shot(kind, missile, self._missiles)
        speed, gravity = shot.speed, self._gravity_of(shot)
        if at:
            missile.velocity = velocity_to_hit(start, at, speed, gravity)
        else:
            missile.velocity = way[0] * speed, way[1] * speed, way[2] * speed
        self._launch(shot, missile)
        return shot

    def step(self) -> None:
        if not self._shots:
            return
        around, missiles = self._around, self._missiles
        living = [mob for mob in around.mobs if _is_present(mob)]
        people = [seat.player for seat in self._players.here]
        owners = {body: each for each in (*people, *living) if (body := body_of(each))}
        for impact in missiles.step(around.grid, list(owners)):
            missile = impact.missile
            self._landed.append((self._shots[missile], missile, self._hit(impact, owners)))
        if len(missiles.flying) < len(self._shots):
            self._shots = {missile: self._shots[missile] for missile in missiles.flying}
        while self._landed:  # Any of these may `clear` the rest.
            shot, missile, hit = self._landed.popleft()
            if self._is_still_there(hit):
                with self._players.turn_of(self._cause_of(missile, hit)):
                    self._rules.start(shot.on_hit, hit)
            else:  # An earlier shot has taken its target away, so it flies on.
                self._launch(shot, missile)

    def clear(self) -> None:
        """Those that have landed go too, so that a slow fuse cannot go off in the next level."""
        self._missiles.remove(range(len(self._shots)))
        self._shots.clear()
        self._landed.clear()
        for task in self._rules.waiting:
            if isinstance(getattr(task.rule, "__self__", None), Shot):
                self._rules.cancel(task.rule)

    def volleys(self, blend: float) -> list[tuple[Look, Rows, Rows]]:
        """Each look, and the places and velocities of the shots that have it."""
        if not self._shots:
            return []
        places, velocities, radii = self._missiles.drawn_at(blend)
        shown = np.ones(len(places), np.bool_)
        if self._players.model.character.view == FIRST_PERSON and not self._players.is_shared:
            eye = self._players.model.avatar.eye
            shown = np.linalg.norm(places - eye, axis=1) > TOO_CLOSE + radii
        looks = self._looks()
        numbers = np.array([id(look) for look in looks])
        return [
            (look, places[rows], velocities[rows])
            for number, look in {id(look): look for look in looks}.items()
            if (rows := shown & (numbers == number)).any()
        ]

    def _looks(self) -> list[Look]:
        """Each paint is looked into once, however many shots have it."""
        shots = self._shots.values()
        painted = {id(shot.paint): shot for shot in shots if shot.paint is not None}
        sprites = {paint: shot_look(shot) for paint, shot in painted.items()}
        return [sprites.get(id(shot.paint)) or shot.parts for shot in shots]

    def _launch(self, shot: Shot, missile: Missile) -> None:
        if len(self._shots) >= MOST_SHOTS:
            self._around.notice(
                f"A game can have {MOST_SHOTS} shots in the air, so the oldest has vanished.",
                "Shoot less often.",
            )
            del self._shots[self._missiles.flying[0]]
            self._missiles.remove([0])
        radius = _radius(shot_look(shot), self._around.is_2d)
        self._missiles.add(missile, self._gravity_of(shot), radius)
        self._shots[missile] = shot

    def _cause_of(self, missile: Missile, hit: Hit) -> Cause | None:
        """The player who threw it. For a creature's shot, the one who was hit, or the nearest."""
        here = self._players.here
        if thrower := next((each for each in here if each.avatar.body is missile.thrower), None):
            return thrower
        struck = next((each for each in here if each.player is hit.player), None)
        return Thought(struck or self._players.nearest(missile.thrower))

    def _gravity_of(self, shot: Shot) -> float:
        return 0 if self._around.grid.is_plan else shot.gravity

    def _is_still_there(self, hit: Hit) -> bool:
        if hit.cell is not None:
            return self._around.grid.is_solid(*hit.cell)
        return hit.mob is None or _is_present(hit.mob)

    def _hit(self, impact: Impact, owners: dict[Body, Any]) -> Hit:
        if isinstance(impact.struck, Target):
            return Hit(impact.struck.cell, impact.struck.beside)
        owner = owners[impact.struck]
        return Hit(player=owner) if isinstance(owner, Player) else Hit(mob=owner)


def _is_present(mob: Mob) -> bool:
    return mob.alive and not mob.is_empty() and bool(mob.enabled)


def _radius(look: Look, is_2d: bool) -> float:
    """Half the thinnest side of its thickest box: a long arrow is no easier to hit with."""
    if isinstance(look, Sprite):
        return min(look.extent) / 2
    sides = (part.size[1:] if is_2d else part.size for part in parts_of(look))
    return max(map(min, sides), default=0.0) / 2
