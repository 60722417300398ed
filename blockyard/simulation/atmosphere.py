"""The sky, the time of day and the music."""

from dataclasses import dataclass

from core.physics.clock import STEP
from core.protocol.frame import Daylight, Scenery
from sounds_gen.synth import Sound
from textures_gen.colors import WHITE

MORNING, NOON = 8.0, 12.0
NIGHTFALL, DAYBREAK = 19, 5
BLANK_SKY, BLANK_SCENERY = Daylight(WHITE, 0, 1), Scenery(*[WHITE] * 4)


@dataclass
class Atmosphere:
    daylight: Daylight = BLANK_SKY  # Until the `Game` sets these two.
    scenery: Scenery = BLANK_SCENERY
    music: Sound | None = None
    day_seconds: float | None = None  # From midnight to midnight. At 0 the clock stands still.
    hour: float | None = None  # None in a game that has no day and night.
    first_hour: float | None = None  # As the scene set it, so that an edit can be noticed.

    def step(self) -> None:
        if self.day_seconds and self.hour is not None:
            self.hour = (self.hour + 24 * STEP / self.day_seconds) % 24


def is_night(hour: float) -> bool:
    return not DAYBREAK <= hour % 24 < NIGHTFALL
