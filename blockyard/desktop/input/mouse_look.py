"""Turn the readings of a hidden, confined pointer into movement, putting it back when it strays.

A mouse carries on from where the pointer was put. A tablet or a remote desktop sends places, so
its next reading is back where the pointer was before. In between, the two are alike.
"""

from collections.abc import Callable
from math import dist

Pixel = tuple[float, float]

ROOM = 1 / 4  # Of the window, on each side of the middle: the pointer is left alone in there.
SAME_SPOT = 0.05  # Of the way back to the middle. No flick of a mouse is so steady.
SURER = 3  # How many times smoother a move must be as a place before we take it for one.


class MouseLook:
    """With `late`, the system may apply a warp some frames after it is asked to, as macOS does."""

    def __init__(self, warp: Callable[[int, int], bool], *, late: bool) -> None:
        self._warp, self._late = warp, late
        self._last: Pixel | None = None
        self._before_warp: Pixel | None = None  # Where it carries on from if the warp is no use.
        self._step: Pixel = (0, 0)
        self._sends_places = False
        self._size = (0, 0)

    def read(self, pointer: Pixel | None, size: tuple[int, int]) -> Pixel:
        if size != self._size:  # A resize moves the window under the pointer: that is not a look.
            self._size, self._last, self._before_warp = size, None, None
        middle = size[0] // 2, size[1] // 2
        if pointer is None:
            self._last = self._before_warp = None
            self._warp(*middle)
            return 0, 0
        if pointer == self._last:
            return 0, 0

        start, before = self._last or pointer, self._before_warp
        if before:
            self._sends_places = self._carries_on(before, pointer, middle)
            start = before if self._sends_places else start
        self._step = _between(start, pointer)
        if before and self._late and self._sends_places:  # The warp may still be on its way.
            self._before_warp = pointer
            return self._step

        self._last, self._before_warp = pointer, None
        across, down = _between(middle, pointer)
        if (abs(across) > size[0] * ROOM or abs(down) > size[1] * ROOM) and self._warp(*middle):
            self._last, self._before_warp = middle, pointer
        return self._step

    def _carries_on(self, before: Pixel, pointer: Pixel, middle: Pixel) -> bool:
        """Whether the pointer has come from `before` the warp, and not from the middle."""
        gap = dist(pointer, before)
        if gap >= dist(pointer, middle):
            return False
        if self._late or self._sends_places or 0 < gap < dist(before, middle) * SAME_SPOT:
            return True
        as_a_place = dist(_between(before, pointer), self._step)
        return as_a_place * SURER < dist(_between(middle, pointer), self._step)


def _between(start: Pixel, end: Pixel) -> Pixel:
    return end[0] - start[0], end[1] - start[1]
