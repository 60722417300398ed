"""What creatures and players need from the game that they are in."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any, Protocol

from core.blocks.grid import Grid
from core.mistakes.errors import Mistake
from core.mistakes.values import Point, number, to_point
from core.physics.body import Body
from core.physics.rays import Vector
from entities.kinds import KindClass
from entities.shot import AnyShot, Shot, way_of


class Thrower(Protocol):
    def throw(
        self, kind: type[AnyShot], thrower: Body, start: Point, way: Vector, at: Point | None = None
    ) -> AnyShot: ...


class Surroundings(Protocol):
    grid: Grid
    is_2d: bool
    steps: int

    @property
    def mobs(self) -> Sequence[Any]: ...

    def is_a_player(self, body: Body) -> bool: ...

    def keep_for_each(self, defaults: dict[str, object]) -> Any: ...

    bag_for_each: Callable[[Any], Any]

    @property
    def shots(self) -> Thrower: ...

    @property
    def touchable(self) -> tuple[type, ...]: ...

    def sound(self, sound: object, at: Point) -> None: ...

    def call(self, rule: Callable[..., object], *args: object) -> None: ...

    def notice(self, message: str, hint: str) -> None: ...


def coordinate(axis: str) -> Any:
    """The `x`, `y` or `z` of a player or a creature, which is one part of its `position`."""

    def move(thing: Any, value: float) -> None:
        thing.position = thing.position._replace(**{axis: number(value, axis)})

    return property(lambda thing: getattr(thing.position, axis), move)


def body_of(thing: object) -> Body | None:
    """The body of a player or a creature. Anything else has none."""
    return getattr(thing, "_body", None)


def place_of(thing: Any, around: Surroundings, *, middle: bool = False) -> Point:
    """Where a player, a creature, a shot, an entity or a plain (x, y, z) is."""
    if body := body_of(thing):
        return body.middle if middle else body.position
    if isinstance(thing, Shot):
        return thing.position
    if isinstance(thing, KindClass):
        raise Mistake(
            f"{thing} is a whole kind, so it is not in any one place.",
            "Use the player, a place, or one creature: one that game.spawn or game.mobs gave you.",
        )
    return to_point(getattr(thing, "world_position", thing), around.is_2d)


def middle_of(thing: Any, around: Surroundings) -> Point:
    """The middle of a body, and of a cell too, rather than its floor."""
    place = place_of(thing, around, middle=True)
    is_a_cell = isinstance(thing, tuple | list) and isinstance(thing[1], Integral)
    return place._replace(y=place.y + 0.5) if is_a_cell else place


def pushed_from(thing: object, body: Body, around: Surroundings) -> Point:
    """Where a knock-back comes from. A shot pushes along its flight, wherever it struck."""
    if isinstance(thing, Shot):
        dx, dy, dz = way_of(thing)
        return Point(body.x - dx, body.y - dy * body.grid.is_plan, body.z - dz)
    return place_of(thing, around)
