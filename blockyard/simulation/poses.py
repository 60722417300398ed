"""Where each creature is seen: for its own entity, and for the frames."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Protocol

from core.meshing.side_camera import snapped
from core.mistakes.values import Point
from core.physics.avatar import EYE_HEIGHT
from core.physics.body import Body
from core.physics.creatures.arms_length import NOTICED, stood_back
from core.physics.creatures.creature import NEVER, Creature
from core.physics.rays import Vector
from core.protocol.events import Defeated
from core.protocol.pose import Pose
from entities import backend
from entities.looks import creature_look
from entities.mob import Mob, bar_of, reach_of
from entities.surroundings import Surroundings

HURT_STEPS = 10  # For which a creature shows red.
SIDE_VIEW_DEPTH = -2  # In front of the tiles.


@dataclass(slots=True)
class Seen:
    """How a creature last appeared."""

    heading: float
    is_awake: bool = False  # Whether the scene has ever used its entity.
    look: tuple[Vector, tuple[float, float]] | None = (1.0, 1.0, 1.0), (0.0, 0.0)  # Scale and tilt.
    defeated_at: int = NEVER
    reach: tuple[object, float] = None, 0.0  # Its look, and how far forward that sticks out.


class Member(Protocol):
    mob: Mob
    creature: Creature
    name: int
    seen: Seen


class Poser:
    def __init__(self, members: Sequence[Member], around: Surroundings) -> None:
        self.viewer: Body | None = None  # Creatures are drawn back from this player's face.
        self._members, self._is_2d = members, around.is_2d
        self._shown: list[Member] = []
        self._poses: list[Pose] = []
        self._blend = 0.0  # That at which the entities were last carried.

    def wake(self, creature: Creature, seen: Seen, mob: Mob) -> None:
        """The scene is about to use a creature's entity, so from now on that is carried."""
        seen.is_awake = True
        self._carry(mob, creature, seen, self._eye(self._blend))

    def carry_entities(self, blend: float) -> None:
        """Put each entity that is awake where its body is seen."""
        self._blend, eye = blend, self._eye(blend)
        for each in self._members:
            if each.seen.is_awake and not each.mob.is_empty():
                self._carry(each.mob, each.creature, each.seen, eye)

    def take_defeats(self, steps: int) -> Iterator[Defeated]:
        """Those of the latest poses that have been defeated since. Ask before posing again."""
        for each, pose in zip(self._shown, self._poses, strict=True):
            if each.creature.defeated_at > each.seen.defeated_at:
                each.seen.defeated_at = each.creature.defeated_at
                yield Defeated(pose._replace(hurt=steps - each.creature.hurt_at < HURT_STEPS))

    def pose(self, blend: float, steps: int, number: Callable[[object], int]) -> list[Pose]:
        """`number` gives the number of a figure."""
        self._shown, self._poses = shown, poses = [], []
        eye, hurt_since = self._eye(blend), steps - HURT_STEPS
        figures: dict[object, int] = {}
        for each in self._members:
            mob, creature, seen = each.mob, each.creature, each.seen
            if seen.is_awake:
                seen.look = backend.look_of(mob)
            if seen.look and creature.alive:
                body, paint, (scale, tilt) = creature.body, mob.paint, seen.look
                key = id(mob.parts) if paint is None else (id(paint), id(mob.size))
                if key not in figures:
                    figures[key] = number(creature_look(mob))
                values = (
                    each.name,
                    figures[key],
                    self._place(mob, creature, seen, blend, eye),
                    body.y,
                    creature.drawn_heading(blend),
                    scale,
                    tilt,
                    creature.walked,
                    creature.pace,
                    creature.hurt_at > hurt_since,
                    bool(mob.burning),
                    (body.half, body.height, body.half_depth) if creature.solid else None,
                    creature.speech,
                    None,
                    bar_of(mob) if mob.bar else None,
                )
                shown.append(each)
                poses.append(tuple.__new__(Pose, values))  # Twice as quick as Pose().
        return poses

    def _carry(self, mob: Mob, creature: Creature, seen: Seen, eye: Vector) -> None:
        """An entity that the scene has turned turns its body."""
        place = self._place(mob, creature, seen, self._blend, eye)
        heading = creature.drawn_heading(self._blend)
        turned = backend.carry(mob, place, heading, was=seen.heading)
        if turned is not None:
            creature.face(heading := turned)
        seen.heading = heading

    def _eye(self, blend: float) -> Vector:
        x, y, z = self.viewer.drawn_at(blend) if self.viewer else (inf, inf, inf)
        return x, y + EYE_HEIGHT, z

    def _place(self, mob: Mob, creature: Creature, seen: Seen, blend: float, eye: Vector) -> Point:
        body, (x, _, z) = creature.body, eye
        place = body.drawn_at(blend)
        if self._is_2d:
            return on_pixels(place)
        is_near = -NOTICED < place.x - x < NOTICED and -NOTICED < place.z - z < NOTICED
        if not (is_near and seen.look) or creature.solid or creature.marching:
            return place
        if seen.reach[0] is not (look := creature_look(mob)):
            seen.reach = look, reach_of(mob)
        return stood_back(place, body, seen.reach[1] * abs(seen.look[0][2]), Point(*eye))


def on_pixels(place: Point) -> Point:
    return Point(snapped(place.x), snapped(place.y), SIDE_VIEW_DEPTH)
