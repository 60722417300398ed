"""`SideView`: the player of a 2D world."""

from collections.abc import Sequence

from core.mistakes import guesses
from core.physics.player_motion import MotionSettings
from entities.box import Box, check_boxes
from entities.kinds import check_kind
from entities.mob import Mob, size_of
from entities.player import Character, Player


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
        check_kind(looks_like, Mob)
        size = size_of(looks_like, side_view=True)
        super().__init__(
            Character(MotionSettings(grip=1), size, side_view=True, boxes=looks_like.parts),
            start,
            reach=reach,
            speed=speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        self._looks_like = looks_like

    @property
    def looks_like(self) -> type[Mob]:
        return self._looks_like

    @looks_like.setter
    def looks_like(self, kind: type[Mob]) -> None:
        check_kind(kind, Mob)
        self._looks_like, character = kind, self._character
        character.boxes, character.size = kind.parts, size_of(kind, side_view=True)
        if character.joined:
            width, height = character.size
            self._body.resize(width, height, width)
            self._avatar.eye_height = height / 2

    @property
    def parts(self) -> Sequence[Box]:
        """Setting these changes how it looks, but not its size."""
        return self._character.boxes

    @parts.setter
    def parts(self, boxes: Sequence[Box]) -> None:
        self._character.boxes = check_boxes(boxes, "parts")
