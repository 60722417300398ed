"""`ThirdPerson`: a player in a 3D world, with a camera that follows behind."""

from collections.abc import Sequence

from core.mistakes import guesses
from core.mistakes.errors import Mistake
from core.mistakes.values import show
from core.physics.player_motion import MotionSettings
from core.protocol.views import BEHIND, DRIVING
from entities.mob import Mob
from entities.player import Character, Person, setting
from entities.seen_player import SeenPlayer

WALKING_SPEED, DRIVING_SPEED = 5, 12


class ThirdPerson(SeenPlayer):
    """With `steers`, left and right turn it and forward gathers speed, as in a kart."""

    distance: float = setting("distance", 1, 40)

    _guesses = guesses.THIRD_PERSON
    _doubtful_settings = tuple(_guesses)

    def __init__(
        self,
        looks_like: type[Mob] = Person,
        start: Sequence[float] | None = None,
        *,
        distance: float = 6,
        steers: bool = False,
        facing: Sequence[float] | None = None,
        reach: float = 8,
        speed: float | None = None,
        jump_height: float = 1.25,
        gravity: float = 28,
        step_up: float = 0,
    ) -> None:
        if not isinstance(steers, bool):
            raise Mistake(f"steers must be True or False, not {show(steers)}.", "Try steers=True.")
        usual_speed = DRIVING_SPEED if steers else WALKING_SPEED
        super().__init__(
            Character(MotionSettings(grip=1 if steers else 0.3), DRIVING if steers else BEHIND),
            start,
            distance=distance,
            reach=reach,
            speed=usual_speed if speed is None else speed,
            jump_height=jump_height,
            gravity=gravity,
            step_up=step_up,
        )
        self._begin_in_3d(facing)
        self.looks_like = looks_like
