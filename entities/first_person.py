"""`FirstPerson`: the player of a 3D world."""

from collections.abc import Sequence

from core.physics.player_motion import MotionSettings
from core.protocol.views import FIRST_PERSON
from entities.box import Box, check_boxes
from entities.player import Character, Player
from entities.tool import Tool


class FirstPerson(Player):
    """Speeds are in blocks a second, and heights and reach in blocks."""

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
            Character(MotionSettings(grip=0.3), FIRST_PERSON),
            start,
            reach=reach,
            speed=speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        self._begin_in_3d(facing)

    def hold(self, *boxes: Box) -> Tool:
        """Carry a tool at the lower right of the view. It is gripped at (0, 0, 0), pointing up."""
        self._character.tool = check_boxes(boxes, "What the player holds")
        return Tool(self)
