"""`FirstPerson`: the player of a 3D world."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin

from core.mistakes.values import Point, to_point
from core.physics.rays import Target, Vector, cast
from entities.box import Box, check_boxes
from entities.player import Player
from entities.tool import Tool

EYE_HEIGHT = 1.62
STEEPEST_LOOK = 89.5


class FirstPerson(Player):
    """Speeds are in blocks a second, and heights and reach in blocks."""

    _side_view = False
    _size = (0.6, 1.8)

    def __init__(
        self,
        start: Sequence[float] | None = None,
        *,
        facing: Sequence[float] | None = None,
        reach: float = 7,
        speed: float = 5,
        jump_height: float = 1.25,
        gravity: float = 28,
        step_up: float = 0,
    ) -> None:
        super().__init__(
            start,
            grip=0.3,
            reach=reach,
            speed=speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        if start is not None:
            to_point(start, side_view=False)
        self._facing = None if facing is None else to_point(facing, side_view=False)
        self._held: Tool | None = None

    @property
    def target(self) -> Target | None:
        """The solid block under the crosshair, if one is within reach."""
        return cast(self._host.grid, self._eye, self._aim, self.reach)

    def hold(self, *boxes: Box) -> Tool:
        """Carry a tool at the lower right of the view. It is gripped at (0, 0, 0), pointing up."""
        self._held = Tool(check_boxes(boxes, "What the player holds"))
        return self._held

    def respawn(self) -> None:
        super().respawn()
        self._yaw = self._pitch = 0.0
        if self._facing:
            dx, dy, dz = (b - a for a, b in zip(self._start, self._facing, strict=True))
            self._turn(degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz))))

    @property
    def _eye(self) -> Point:
        x, y, z = self._body.position
        return Point(x, y + EYE_HEIGHT, z)

    @property
    def _aim(self) -> Vector:
        yaw, pitch = radians(self._yaw), radians(self._pitch)
        return sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)

    def _turn(self, right: float, up: float) -> None:
        self._yaw = (self._yaw + right) % 360
        self._pitch = min(max(self._pitch + up, -STEEPEST_LOOK), STEEPEST_LOOK)
