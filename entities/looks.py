"""How a creature or a shot looks: its `parts`, or the sprite that its `paint` makes."""

from collections.abc import Sequence
from functools import lru_cache
from inspect import isfunction
from typing import Any

from core.meshing.figures import extent
from core.mistakes.errors import Mistake
from core.mistakes.limits import MOST_FRAMES
from core.mistakes.taken_names import renaming
from core.mistakes.values import show
from core.physics.rays import Vector
from core.protocol.assets import Sprite
from entities.box import Box, parts_of
from textures_gen.films import Drawing, film_of
from textures_gen.paints import Paint, to_paint

Look = Sequence[Box] | Sprite
Frames = Paint | Sequence[Paint] | None

GREY_CUBE = [Box("#b8bcc4", size=(12, 12, 12), at=(0, 6, 0))]
CREATURE_SIDE, SHOT_SIDE = 1.0, 0.5  # Blocks along the longer side of a drawing.


def check_frames(paint: object) -> None:
    frames = paint if isinstance(paint, list | tuple) else [] if paint is None else [paint]
    if paint is not None and not 0 < len(frames) <= MOST_FRAMES:
        raise Mistake(
            f"paint can have 1 to {MOST_FRAMES} frames, but this list has {len(frames)}.",
            "Each frame is one pixels(...) or picture(...).",
        )
    for frame in frames:
        if isfunction(frame) or (isinstance(frame, str) and frame is paint and "." in frame):
            to_paint(frame)  # This explains missing brackets, and a file's bare name.
        if not isinstance(frame, Paint):
            raise Mistake(
                f"paint needs a drawing, or a list of drawings, but {show(frame)} is not one.",
                'Try paint = pixels(["yy.", "yyo"], {"y": "gold", "o": "red"}).\n'
                + renaming("paint"),
            )


def take_paint_off(thing: Any) -> None:
    """Paint hides parts, so whatever is given new parts loses its paint."""
    if thing.paint is not None:
        thing.paint = None


def creature_look(kind: Any) -> Look:
    """Of a creature, or a kind of one. A `size` says how tall its drawing is."""
    if kind.paint is None or not (frames := _frames_in(kind.paint)):
        return kind.parts  # type: ignore[no-any-return]
    return _sprite(frames, kind.size[1] if kind.size else None, is_shot=False)


def shot_look(shot: Any) -> Look:
    if shot.paint is None or not (frames := _frames_in(shot.paint)):
        return shot.parts  # type: ignore[no-any-return]
    return _sprite(frames, None, is_shot=True)


def extent_of(look: Look) -> Vector:
    """Its width, height and length."""
    if isinstance(look, Sprite):
        return look.extent
    return extent(parts_of(look) or parts_of(GREY_CUBE))


def _frames_in(paint: Paint | Sequence[Paint]) -> tuple[Drawing, ...]:
    """A checked list may have been changed since."""
    frames = [paint] if isinstance(paint, Paint) else paint[:MOST_FRAMES]
    return tuple((each.side, each.shape) for each in frames if isinstance(each, Paint))


@lru_cache(maxsize=2048)
def _sprite(frames: tuple[Drawing, ...], height: float | None, is_shot: bool) -> Sprite:
    """The same drawings give the very same sprite, so a front end is sent it only once."""
    film = film_of(frames)
    _, rows, columns, _ = film.shape
    side = SHOT_SIDE if is_shot else CREATURE_SIDE
    pixel = float(height / rows if height else side / max(rows, columns))
    return Sprite(film.tobytes(), rows, columns, pixel, -rows * pixel / 2 if is_shot else 0.0)
