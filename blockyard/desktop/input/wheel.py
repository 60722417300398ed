"""Outside Linux, Panda3D calls any scroll a notch, and a trackpad scrolls many times a second."""

from math import inf

NOTCH_SECONDS = 0.12  # About as fast as a finger counts notches on a real wheel.


class WheelLimit:
    def __init__(self) -> None:
        self._key, self._counted_at = "", -inf

    def counts(self, key: str, now: float) -> bool:
        """Turning back always counts."""
        if key == self._key and now - self._counted_at < NOTCH_SECONDS:
            return False
        self._key, self._counted_at = key, now
        return True
