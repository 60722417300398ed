"""`TopDown`: a player who is seen from above, in a 2D world or a 3D one."""

from collections.abc import Sequence

from core.mistakes import guesses
from core.physics.player_motion import MotionSettings
from core.protocol.views import ABOVE
from entities.mob import Mob
from entities.player import Character, Person
from entities.seen_player import SeenPlayer
from entities.side_view import Builder


class TopDown(SeenPlayer):
    """The keys move it four ways, and it aims at whatever is under the mouse."""

    _guesses = guesses.SIDE_VIEW

    def __init__(
        self,
        looks_like: type[Mob] | None = None,
        start: Sequence[float] | None = None,
        *,
        reach: float = 100,
        speed: float = 5,
        step_up: float = 0,
    ) -> None:
        super().__init__(
            Character(MotionSettings(grip=1), ABOVE),
            start,
            reach=reach,
            speed=speed,
            step_up=step_up,
        )
        usual = Builder if self._character.is_2d else Person  # A person is two tiles tall in 2D.
        self.looks_like = usual if looks_like is None else looks_like
