"""`Shot`: subclass it to make something to throw, and give it an `on_hit` method."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from core.mistakes import guesses
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell, Point, number, show
from core.physics.ballistics import Missile, Missiles
from core.physics.rays import Vector
from entities.box import Box, check_boxes
from entities.kinds import KindClass, check_kind, check_members
from entities.looks import Frames, check_frames, take_paint_off

FASTEST = 300  # Blocks a second.


def _check_on_hit(method: Any) -> None:
    hint = "Write it like this: def on_hit(self, hit):"
    if not callable(method):
        raise Mistake(f"on_hit must be a method, not {show(method)}.", hint)
    if inspect.isfunction(method):
        try:
            inspect.signature(method).bind("self", "hit")
        except TypeError:
            raise Mistake("on_hit is given two things: the shot, and what it hit.", hint) from None


_CHECKS: dict[str, Callable[[Any], object]] = {
    "parts": lambda value: check_boxes(value, "parts"),
    "paint": check_frames,
    "speed": lambda value: number(value, "speed", 0, FASTEST),
    "gravity": lambda value: number(value, "gravity", 0, FASTEST),
    "on_hit": _check_on_hit,
}


class Hit(NamedTuple):
    """A block's `cell` and the one `beside` it, or a `mob`, or the `player`. The rest are None."""

    cell: Cell | None = None
    beside: Cell | None = None
    mob: Any = None
    player: Any = None


class Shot(metaclass=KindClass):
    """Throw one with `player.shoot(Snowball)` or `mob.shoot(Snowball, at=player)`."""

    parts: ClassVar[Sequence[Box]] = [Box("white", size=(4, 4, 4))]
    paint: Frames = None  # A drawing, or a list of frames, which shows in place of `parts`.
    speed: float = 20  # Blocks a second.
    gravity: float = 12  # With 0 it flies straight.

    _paint_hides_parts = True
    _guesses = guesses.SHOT

    _missile: Missile
    _among: Missiles

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        check_members(cls, Shot, _CHECKS, 'parts = [Box("white", size=(4, 4, 4))]')

    def __init__(self) -> None:
        if "_missile" not in vars(self):
            name = type(self).__name__
            raise Mistake(f"{name}() has not been thrown.", f"Use player.shoot({name}).")

    def __setattr__(self, name: str, value: object) -> None:
        if name in _CHECKS:
            _CHECKS[name](value)
        super().__setattr__(name, value)
        if name == "parts":
            take_paint_off(self)

    def on_hit(self, hit: Hit) -> Any:
        """Called once, when it hits a solid block, a creature or the player. Then it is gone."""

    @property
    def position(self) -> Point:
        """Where it is, or where it ended."""
        self._among.locate(self._missile)
        return self._missile.place


AnyShot = TypeVar("AnyShot", bound=Shot)


def make_shot(kind: type[AnyShot], missile: Missile, among: Missiles) -> AnyShot:
    """Make a shot that already has its place when its own `__init__`, if it has one, runs."""
    check_kind(kind, Shot)
    shot: AnyShot = kind.__new__(kind)
    vars(shot).update(_missile=missile, _among=among)
    kind.__init__(shot)
    for name in ("speed", "gravity"):  # Either may be a property.
        _CHECKS[name](getattr(shot, name))
    return shot


def way_of(shot: Shot) -> Vector:
    """Its velocity when it was last looked at. Along the ground, that never changes."""
    missile: Missile = vars(shot)["_missile"]
    return missile.velocity
