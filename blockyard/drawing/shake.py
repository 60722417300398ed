"""A shake of the picture. Only the drawn camera follows it, so it never moves anyone's aim."""

from math import cos, sin, tau

SECONDS = 0.45
SWINGS_A_SECOND = 11
PIXELS = 10  # A 2D picture slides this far.
DEGREES = 2.2  # A 3D picture rocks this far about its middle, where the crosshair is.


class Shake:
    def __init__(self) -> None:
        self._seconds_left = 0.0

    def start(self) -> None:
        self._seconds_left = SECONDS

    def age(self, seconds: float) -> None:
        self._seconds_left = max(0.0, self._seconds_left - seconds)

    @property
    def slide(self) -> tuple[int, int]:
        """Whole pixels to the right and up."""
        right, up = self._sway()
        return round(right * PIXELS), round(up * PIXELS)

    @property
    def roll(self) -> float:
        """Degrees clockwise."""
        return self._sway()[0] * DEGREES

    def _sway(self) -> tuple[float, float]:
        """The two swings are out of step, or the picture would go round in a tidy circle."""
        strength = self._seconds_left / SECONDS
        angle = (SECONDS - self._seconds_left) * SWINGS_A_SECOND * tau
        return strength * cos(angle), strength * sin(0.7 * angle)
