"""Turn the readings of a hidden, confined pointer into movement, by putting it back each time."""

from collections.abc import Callable
from math import dist

Pixel = tuple[float, float]


class MouseLook:
    """With `late`, the system may apply a warp some frames after it is asked to, as macOS does."""

    def __init__(self, warp: Callable[[int, int], bool], *, late: bool) -> None:
        self._warp, self._late = warp, late
        self._last: Pixel | None = None
        self._before_warp: Pixel | None = None  # Where it is if the warp has not happened yet.
        self._size = (0, 0)

    def read(self, pointer: Pixel | None, size: tuple[int, int]) -> Pixel:
        if size != self._size:  # A resize moves the window under the pointer: that is not a look.
            self._size, self._last, self._before_warp = size, None, None
        middle = size[0] // 2, size[1] // 2
        if pointer is None:
            self._last = None
            self._warp(*middle)
            return 0, 0

        start = self._last or pointer
        if self._before_warp and dist(pointer, self._before_warp) < dist(pointer, middle):
            start, self._before_warp = self._before_warp, pointer
        else:
            self._last, self._before_warp = pointer, None
            # Far from the middle, a late warp cannot be mistaken for the hand.
            slack = min(size) / 3 if self._late else 0
            if dist(pointer, middle) > slack and self._warp(*middle):
                self._last, self._before_warp = middle, pointer if self._late else None
        return pointer[0] - start[0], pointer[1] - start[1]
