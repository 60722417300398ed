"""`SideView`: the player of a 2D world."""

from collections.abc import Sequence
from math import dist, hypot

from core.mistakes.values import Point
from core.physics.player_motion import Intent
from core.physics.rays import Target, Vector
from entities.box import Box
from entities.mob import Mob, size_of
from entities.player import Player
from entities.voxel import check_kind


class Builder(Mob):
    """How a side-view player looks unless the scene gives it a look of its own."""

    size = (20 / 32, 44 / 32)
    parts = (
        Box("#3b3f58", size=(7, 13), at=(5, 6.5), pair=True, swings=True),
        Box("#e2604a", size=(18, 17), at=(0, 21.5)),
        Box("#f2c9a0", size=(14, 14), at=(0, 37)),
        Box("#222222", size=(2, 2), at=(4, 38)),
        Box("#222222", size=(16, 2), at=(0, 25), points_at_mouse=True),
    )


class SideView(Player):
    """`looks_like` is a kind of creature, whose `parts` and `size` the player borrows."""

    _side_view = True

    def __init__(
        self,
        looks_like: type[Mob] = Builder,
        start: Sequence[float] | None = None,
        *,
        reach: float = 5,
        speed: float = 6,
        jump_height: float = 1.4,
        gravity: float = 36,
        step_up: float = 0,
    ) -> None:
        super().__init__(
            start,
            grip=1,
            reach=reach,
            speed=speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        check_kind(looks_like, Mob)
        self._boxes = looks_like.parts
        self._size = size_of(looks_like, side_view=True)
        self._pointer: Point | None = None  # Where in the world the mouse is.
        self._faces = 1

    @property
    def target(self) -> Target | None:
        """The tile under the mouse, full or empty, if it is in the world and within reach."""
        if self._pointer is None:
            return None
        cell = self._pointer.cell
        distance = dist(self._eye, (cell.x + 0.5, cell.y + 0.5, 0.5))
        if distance > self.reach or not self._host.grid.bounds.holds(*cell):
            return None
        return Target(cell, cell, distance)

    @property
    def _eye(self) -> Point:
        return self._body.middle

    @property
    def _aim(self) -> Vector:
        if self._pointer is None:
            return self._faces, 0, 0
        dx, dy = self._pointer.x - self._eye.x, self._pointer.y - self._eye.y
        length = hypot(dx, dy) or 1.0
        return dx / length, dy / length, 0

    def _step(self, intent: Intent) -> None:
        if intent.right:
            self._faces = 1 if intent.right > 0 else -1
        self._body.slip_past_corner()  # One tap of a key moves further than a shaft has to spare.
        super()._step(Intent(intent.right, 0, intent.jump or intent.forward > 0, intent.sink))
