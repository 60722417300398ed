"""Paints, figures and sounds. Each is sent once, and from then on is named by its number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.physics.rays import Vector

Color = tuple[float, float, float, float]
# The colour and RGBA tile of the top, side and bottom; and how much single blocks differ.
PaintValues = tuple[tuple[tuple[Color, bytes | None], ...], float]
# The fields of a `Cuboid`: its colour, size and middle, and how it is shaded and moves.
CuboidValues = tuple[Color, Vector, Vector, int, bool, int, Vector | None]

Asset = TypeVar("Asset")


class Sprite(NamedTuple):
    """It stands across x, and the right of its drawing is +z: the way that any figure faces."""

    film: bytes  # RGBA, frame after frame, each with its top row first.
    rows: int
    columns: int
    pixel: float  # The side of one, in blocks.
    bottom: float  # Blocks above the point that it is drawn at.

    @property
    def frames(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.film, np.uint8).reshape(-1, self.rows, self.columns, 4)

    @property
    def extent(self) -> Vector:
        """It turns to face whoever looks, so it needs as much room across as along."""
        length = self.columns * self.pixel
        return length, self.rows * self.pixel, length


class Figure(NamedTuple):
    cuboids: tuple[CuboidValues, ...]
    pointing: tuple[CuboidValues, ...]  # These follow the mouse.
    extent: Vector  # Width, height and length.
    sprite: Sprite | None = None  # In place of cuboids.


class Recording(NamedTuple):
    samples: NDArray[np.float32]
    rate: int
    peak: float


class Assets(NamedTuple):
    """By number. A number that comes again has been given to something new."""

    paints: dict[int, PaintValues]
    figures: dict[int, Figure]
    sounds: dict[int, Recording]


class Catalogue(Generic[Asset]):
    """Numbers one sort of asset. Past `most`, the number that was longest unused is reused."""

    def __init__(self, most: int, describe: Callable[..., Asset]) -> None:
        self._most, self._describe = most, describe
        self._known: OrderedDict[Hashable, tuple[int, object]] = OrderedDict()
        self._unsent: dict[int, Asset] = {}

    def number(self, thing: object) -> int:
        """Things are known by identity, and held so that an identity is not used twice."""
        if known := self._known.get(id(thing)):
            self._known.move_to_end(id(thing))
            return known[0]
        number = len(self._known)
        if number == self._most:
            _, (number, _) = self._known.popitem(last=False)
        self._known[id(thing)] = number, thing
        self._unsent[number] = self._describe(thing)
        return number

    def take_unsent(self) -> dict[int, Asset]:
        unsent, self._unsent = self._unsent, {}
        return unsent
