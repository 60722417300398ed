"""Hold the frame rate by sleeping, so that a laptop stays cool and the editor stays quick."""

import time
from collections.abc import Callable

from blockyard.desktop import ursina_app

BACKGROUND_FPS = 20


class FramePacer:
    """`idle(seconds)` spends what is left of a frame. It is called each frame, even with 0."""

    def __init__(self, fps: int, idle: Callable[[float], None] | None = None) -> None:
        self._fps = fps
        self._idle = idle or _sleep
        self._last = self._due = time.perf_counter()

    def next_frame(self, focused: bool) -> float:
        """Draw, and wait for the next frame. Returns how long this one lasted."""
        ursina_app.draw()
        fps = self._fps if focused else min(self._fps, BACKGROUND_FPS)
        self._due += 1 / fps if fps else 0
        if self._due > time.perf_counter():
            ursina_app.present()
        self._idle(max(0.0, self._due - time.perf_counter()))
        now = time.perf_counter()
        self._due = max(self._due, now - 0.004)  # A late frame is not made up for with quick ones.
        seconds, self._last = now - self._last, now
        return seconds


def _sleep(seconds: float) -> None:
    if seconds:
        time.sleep(seconds)
