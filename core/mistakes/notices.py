"""Doubts about a scene. A check that is sure raises a Mistake; one that guesses gives a notice."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType, FrameType

SCENE = "__scene__"  # Among a scene's built-in names: its RunningScene.


@dataclass
class RunningScene:
    """What a check may know about the scene that set it off."""

    notice: Callable[[str, str, str], None]
    code: list[CodeType] = field(default_factory=list)  # Of each of its files.
    has_game: bool = False


def scene_frame(start: FrameType | None = None) -> FrameType | None:
    """The innermost of the learner's own lines that is running."""
    frame = start or inspect.currentframe()
    while frame and SCENE not in frame.f_builtins:
        frame = frame.f_back
    return frame


def called_by_scene() -> bool:
    """Whether the function that asks was called by one of the learner's own lines."""
    return SCENE in inspect.currentframe().f_back.f_back.f_builtins  # type: ignore[union-attr]


def running_scene() -> RunningScene:
    frame = scene_frame()
    return frame.f_builtins[SCENE] if frame else RunningScene(lambda *_: None)


def notice(message: str, hint: str, *, member: str = "") -> None:
    """Say it once, and let the game run. `member` is as for a Mistake."""
    running_scene().notice(message, hint, member)


def is_learners(function: object) -> bool:
    return SCENE in getattr(function, "__builtins__", ())
