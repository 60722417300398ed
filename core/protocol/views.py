"""The ways of seeing and steering a player. Whether the world is 2D is a separate matter."""

from typing import Literal, NamedTuple

from core.mistakes.values import Point
from core.physics.above.avatars import AboveAvatar, PlanAvatar
from core.physics.avatar import Avatar, SideAvatar
from core.physics.behind.driver import DriverAvatar
from core.physics.behind.followed import FollowedAvatar
from core.physics.body import Body
from core.physics.player_motion import MotionSettings


class View(NamedTuple):
    """A front end follows this to choose its controls.

    A mouse that "looks" is captured or dragged, and a finger drags. One that "points" is free, and
    a tap is a click at that place. One that is "unused" is free too, but only its clicks count.
    """

    name: Literal["first-person", "side", "above", "behind", "driving"]
    mouse: Literal["looks", "points", "unused"]
    jumps: bool = True


FIRST_PERSON = View("first-person", "looks")
SIDE = View("side", "points")
ABOVE = View("above", "points", jumps=False)
BEHIND = View("behind", "looks")
DRIVING = View("driving", "unused")


def avatar_for(view: View, body: Body, settings: MotionSettings, start: Point) -> Avatar:
    """The host and a guest both make the player's avatar here, so that they move it alike."""
    above = PlanAvatar if body.grid.is_plan else AboveAvatar
    kinds: dict[View, type[Avatar]] = {
        FIRST_PERSON: Avatar,
        SIDE: SideAvatar,
        ABOVE: above,
        BEHIND: FollowedAvatar,
        DRIVING: DriverAvatar,
    }
    return kinds[view](body, settings, start)
