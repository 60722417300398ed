"""`SideView`: the player of a 2D world."""

from collections.abc import Sequence

from core.mistakes import guesses
from core.physics.player_motion import MotionSettings
from core.protocol.views import SIDE
from entities.box import Box
from entities.mob import Mob
from entities.player import Character
from entities.seen_player import SeenPlayer


class Builder(Mob):
    """How a side-view player looks unless the scene gives it a look of its own."""

    _stands_up = True
    size = (20 / 32, 44 / 32)
    parts = (
        Box("#3b3f58", size=(7, 13), at=(5, 6.5), pair=True, swings=True),
        Box("#e2604a", size=(18, 17), at=(0, 21.5)),
        Box("#f2c9a0", size=(14, 14), at=(0, 37)),
        Box("#222222", size=(2, 2), at=(4, 38)),
        Box("#222222", size=(16, 2), at=(0, 25), points_at_mouse=True),
    )


class SideView(SeenPlayer):
    """`looks_like` is a kind of creature, whose look and `size` the player borrows."""

    _guesses = guesses.SIDE_VIEW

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
            Character(MotionSettings(grip=1), SIDE),
            start,
            reach=reach,
            speed=speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        self.looks_like = looks_like
