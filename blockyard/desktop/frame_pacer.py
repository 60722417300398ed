"""Hold the frame rate by sleeping, and draw only what has changed, so that a laptop stays cool."""

import time
from collections.abc import Callable

from blockyard.desktop import ursina_app
from blockyard.desktop.rendering.changes import Changes

BACKGROUND_FPS = 20
# Seconds between pictures when nothing changes. Panda3D does not say when a window is uncovered.
HEARTBEAT = 0.4
WINDOW_SETTLES = 0.25  # Seconds. A desktop may wipe a window a little after it says it changed.


class FramePacer:
    """`idle(seconds)` spends what is left of a frame. It is called each frame, even with 0."""

    def __init__(self, fps: int, idle: Callable[[float], None] | None = None) -> None:
        self._fps = fps
        self._idle = idle or _sleep
        self._changes = Changes(ursina_app.window())
        self._last = self._due = self._heartbeat_at = self._settled_at = time.perf_counter()

    def next_frame(self, focused: bool, *, always_draw: bool = False) -> float:
        """Draw if there is a need, and wait for the next frame. Returns how long this lasted."""
        draws = not self._fps or self._is_outdated() or always_draw
        if draws:
            ursina_app.draw()
            self._heartbeat_at = self._last + HEARTBEAT
        fps = self._fps if focused else min(self._fps, BACKGROUND_FPS)
        self._due += 1 / fps if fps else 0
        if not draws or self._due > time.perf_counter():
            ursina_app.present()
        self._idle(max(0.0, self._due - time.perf_counter()))
        now = time.perf_counter()
        self._due = max(self._due, now - 0.004)  # A late frame is not made up for with quick ones.
        seconds, self._last = now - self._last, now
        return seconds

    def _is_outdated(self) -> bool:
        now = self._last
        if self._changes.in_window():
            self._settled_at = now + WINDOW_SETTLES
        return self._changes.in_picture() or not self._settled_at <= now < self._heartbeat_at


def _sleep(seconds: float) -> None:
    if seconds:
        time.sleep(seconds)
