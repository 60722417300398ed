"""Looking down on the player from outside, in place of through their eyes."""

from typing import NamedTuple

from core.mistakes.values import Point
from core.physics.avatar import STEEPEST_LOOK
from core.protocol.frame import Camera, PlayerPose

HEIGHT = 10  # Blocks above the feet.


class OutsideView(NamedTuple):
    fixed_at: Point | None = None  # Or else it follows the player.

    def camera(self, player: PlayerPose, yaw: float) -> Camera:
        """It turns with the player, so that forward is always up the screen."""
        return Camera(self.fixed_at or above(player.feet), yaw, -STEEPEST_LOOK, None)


def above(feet: Point) -> Point:
    return feet._replace(y=feet.y + HEIGHT)
