"""The command line's choices about the window."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    touch: bool = False
    mute: bool = False
    software: bool = False
    fps: int = 60
    zoom: float | None = None  # Without one, the remembered setting.
    lessons: tuple[str, ...] = ()  # The folders of a teacher's own lessons.
