"""A player who is seen in a 3D world is drawn as any creature is."""

from core.protocol.frame import PlayerPose
from core.protocol.pose import Pose

NAME = -1  # No creature has it.


def own_pose(player: PlayerPose, heading: float, figure: int) -> Pose:
    return Pose(
        NAME,
        figure,
        player.feet,
        stands=player.feet.y,
        heading=heading,
        scale=(1, 1, 1),
        tilt=(0, 0),
        walked=player.walked,
        pace=float(player.moving),
        hurt=False,
        burning=False,
        deck=None,
        speech="",
    )
