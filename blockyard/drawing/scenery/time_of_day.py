"""The colours of each hour, and where the sun stands. Dawn is dusk played backwards."""

from bisect import bisect
from typing import NamedTuple

import numpy as np

from textures_gen.colors import Color, mix, shade, to_color

SUNRISE, SUNSET = 5.5, 18.5
STEPS = 60  # In an hour. The colours change no more often.
RESTING_FRAMES = 3  # After each change, so that even a very short day repaints only now and then.


class Mood(NamedTuple):
    own: float  # How much is left of the scene's own colours.
    stars: float
    sky: Color
    haze: Color
    glow: Color  # Of the horizon, on the sun's side.
    clouds: Color
    sun: Color
    light: Color  # What the land is multiplied by.

    def over(self, own: Color, color: Color, sky: Color) -> Color:
        """One of the scene's colours at this hour. Under a dark `sky`, dusk is dark too."""
        return mix(shade(color, max(sky[:3]) ** 0.5), own, self.own) if self.own < 1 else own


def _mood(own: float, stars: float, colors: str) -> Mood:
    return Mood(own, stars, *map(to_color, colors.split()))


NOON = _mood(1, 0, "#6fa8e0 #ffe2b0 #ffe9b0 #fff0d8 #fffad1 #ffffff")
# By hours from noon. The colours are in the order of a Mood's.
MOODS = {
    4.2: NOON,
    5.3: _mood(0.4, 0, "#6f9cdc #ffd29a #ffe08a #ffe6c4 #fff2b0 #ffefd4"),
    6.0: _mood(0, 0, "#5568b0 #f59f78 #ffc85a #ffb9a0 #fff0a8 #f2c2a2"),
    6.5: _mood(0, 0.3, "#2c3070 #98587a #ff7d45 #a8648a #ffb060 #a58ba0"),
    7.1: _mood(0, 1, "#090e29 #1a2550 #1a2550 #27315c #ff8040 #626fa6"),
}
_HOURS = list(MOODS)


def mood_at(hour: float) -> Mood:
    since_noon = abs(hour - 12)
    after = bisect(_HOURS, since_noon)
    if after in (0, len(_HOURS)):
        return MOODS[_HOURS[max(after - 1, 0)]]
    start, end = _HOURS[after - 1 : after + 1]
    share, old, new = (since_noon - start) / (end - start), MOODS[start], MOODS[end]
    own, stars = (a + (b - a) * share for a, b in zip(old[:2], new[:2], strict=True))
    return Mood(own, stars, *(mix(a, b, share) for a, b in zip(old[2:], new[2:], strict=True)))


def sun_angle(hour: float) -> float:
    """Radians past its highest. It sets at a quarter turn, and the moon is always opposite."""
    return float(np.interp(hour, (0, SUNRISE, SUNSET, 24), (-1, -0.5, 0.5, 1)) * np.pi)


class TimeOfDay:
    """The mood that is being shown. A game without hours stays at noon."""

    def __init__(self) -> None:
        self.mood = NOON
        self._step: int | None = None
        self._rest = 0

    def follow(self, hour: float | None) -> bool:
        """True if the mood has changed."""
        self._rest -= 1
        step = None if hour is None else round(hour * STEPS)
        if step == self._step or self._rest >= 0:
            return False
        old, self.mood = self.mood, NOON if step is None else mood_at(step / STEPS)
        self._step = step
        if self.mood == old:
            return False
        self._rest = RESTING_FRAMES
        return True
