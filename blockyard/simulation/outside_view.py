"""Looking down on the player from outside, in place of through their eyes."""

from typing import NamedTuple

from core.mistakes.values import Point
from core.physics.avatar import STEEPEST_LOOK
from core.protocol.frame import Camera, PlayerPose
from entities.box import Box

HEIGHT = 10  # Blocks above the feet.


def figure_in(shirt: str) -> tuple[Box, ...]:
    return (
        Box("#f2c9a0", size=(8, 8, 8), at=(0, 25, 0)),
        Box("#5a3a22", size=(8.6, 3, 8), at=(0, 28, -0.8)),
        Box("#222222", size=(1.5, 1.5, 1), at=(2, 25, 3.8), pair=True),
        Box(shirt, size=(8, 11, 4.4), at=(0, 15.5, 0)),
        Box(shirt, size=(3, 11, 3.6), at=(5.5, 15.5, 0.1), pair=True, swings=True),
        Box("#3b3f58", size=(3.8, 10, 4), at=(2, 5, -0.1), pair=True, swings=True),
    )


FIGURE = figure_in("#e2604a")


class OutsideView(NamedTuple):
    fixed_at: Point | None = None  # Or else it follows the player.

    def camera(self, player: PlayerPose, yaw: float) -> Camera:
        """It turns with the player, so that forward is always up the screen."""
        return Camera(self.fixed_at or above(player.feet), yaw, -STEEPEST_LOOK, None)


def above(feet: Point) -> Point:
    return feet._replace(y=feet.y + HEIGHT)
