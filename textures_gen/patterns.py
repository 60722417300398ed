"""The patterns of `mottled`: how much lighter or darker than its colour each square of a face is.

A level of 1 is one shade lighter. Every pattern wraps round, so that it runs on into the next
block, and has no big light or dark patch, which would show as stripes across a field.
"""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

SQUARES = 16  # A face is this many across.

Levels = NDArray[np.float64]

_ROW, _COLUMN = np.indices((SQUARES, SQUARES))


def chances(dice: Random, high: int = 1, wide: int = 1) -> Levels:
    """From 0 to 1, in patches of this many squares. Importing numpy's own dice is slow."""
    rolls = np.frombuffer(dice.randbytes(SQUARES * SQUARES), np.uint8) / 255
    return np.asarray(rolls.reshape(SQUARES, SQUARES)[_ROW // high, _COLUMN // wide])


def _noise(dice: Random, high: int = 1, wide: int = 1) -> Levels:
    """Levels of -1, 0 and 1."""
    return np.rint(chances(dice, high, wide) * 2 - 1)


def _moved(levels: NDArray[Any], down: int, right: int = 0) -> NDArray[Any]:
    return np.roll(levels, (down, right), (0, 1))


def _spots(dice: Random, across: int) -> list[tuple[int, int]]:
    """Rows and columns, `across` each way, scattered evenly but never in lines."""
    gap = SQUARES / across
    play = max(2, round(gap) - 2)
    return [
        (
            round(row * gap + dice.randrange(play)) % SQUARES,
            round((column + row / 2) * gap + dice.randrange(play)) % SQUARES,
        )
        for row in range(across)
        for column in range(across)
    ]


def _offsets(spots: list[tuple[int, int]]) -> tuple[Levels, Levels]:
    """How far each square is below each spot, and to its right, the short way round."""
    rows, columns = np.array(spots).T[..., None, None]
    half = SQUARES / 2
    return (_ROW - rows + half) % SQUARES - half, (_COLUMN - columns + half) % SQUARES - half


def _stamp(levels: Levels, shape: list[list[float]], row: int, column: int) -> None:
    """Draw a small shape over `levels`. Its zeros leave what was there."""
    for down, line in enumerate(shape):
        for right, level in enumerate(line):
            if level:
                levels[(row + down) % SQUARES, (column + right) % SQUARES] = level


def specks(dice: Random) -> Levels:
    # Most squares follow their 2x2 patch, so that it looks dappled and not like static.
    return np.where(chances(dice) < 0.35, _noise(dice) * 1.3, _noise(dice, 2, 2) * 0.8)


def grass(dice: Random) -> Levels:
    levels = _noise(dice, 2, 2) * 0.45 + _noise(dice, 2, 1) * 0.35
    tufts: list[list[list[float]]] = [
        [[1.5], [0.8], [-1.2]],
        [[1.3, 0, 1.0], [-0.6, 0.8, -0.6], [0, -1.2, 0]],
        [[0, 1.4], [1.0, -1.1]],
    ]
    for spot in _spots(dice, 3):
        _stamp(levels, dice.choice(tufts), *spot)
    return levels


def dirt(dice: Random) -> Levels:
    levels = _noise(dice, 2, 2) * 0.5 + _noise(dice, 1, 2) * 0.4
    clods: list[list[list[float]]] = [
        [[2.4, 1.6], [-1.6, -1.6]],
        [[-1.8, -1.8]],
        [[2.0], [-1.5]],
        [[0, 1.6, 1.2], [1.4, 1.0, -1.4], [-1.4, -1.4, 0]],
    ]
    for index, spot in enumerate(_spots(dice, 3)):
        _stamp(levels, clods[index % len(clods)], *spot)
    return levels


def stone(dice: Random) -> Levels:
    """Each square belongs to the nearest of a few rocks, which are lit from above."""
    down, right = _offsets(_spots(dice, 3))
    rock = (down**2 * 1.8 + right**2).argmin(axis=0)
    crack = (rock != _moved(rock, -1)) | (rock != _moved(rock, 0, -1))
    faces = chances(dice)[0, rock] * 1.1 + (rock != _moved(rock, 1)) * 0.8
    levels: Levels = np.where(crack, -1.3, faces)
    return levels + _noise(dice, 1, 2) * 0.3


def sand(dice: Random) -> Levels:
    wave = np.rint(_ROW + 1.3 * np.sin(_COLUMN * np.pi / 8 + _ROW // 8 * 2)) % 8
    grains = (chances(dice) < 0.05) * -0.7
    return np.asarray((wave == 3) * 0.5 - (wave == 4) * 0.5 + _noise(dice) * 0.22 + grains)


def wood(dice: Random) -> Levels:
    levels = _noise(dice, SQUARES, 1) * 0.4 + _noise(dice, 4, 1) * 0.5
    for column in range(1, SQUARES, 3):  # Each groove steps aside once, beside a light ridge.
        row = dice.randrange(SQUARES)
        _stamp(levels, [[-2.4, 1.2]] * dice.randint(5, 8), row, column)
        _stamp(levels, [[-1.9, 0.9]] * dice.randint(4, 6), row + 8, column + 1)
    return levels


def rings(dice: Random) -> Levels:
    """The cut end of "wood": pale, inside its bark."""
    down, right = np.abs(_ROW - 7.5), np.abs(_COLUMN - 7.5)
    ring = np.rint((down**3 + right**3) ** (1 / 3) - 0.4)
    timber = np.where(ring % 3 == 0, 4.0, 7.0)
    return np.where(np.maximum(down, right) > 7, -0.5, timber) + _noise(dice) * 0.35


def leaves(dice: Random) -> Levels:
    """Round clumps, lit from the top left, with dark gaps between them."""
    down, right = _offsets([(1, 2), (3, 10), (7, 5), (8, 14), (12, 9), (13, 15), (-3, 4)])
    distance = np.hypot(down, right) + chances(dice) * 0.9
    clump = distance.argmin(axis=0)
    light = 3 - distance * 0.9 - down * 0.75 - right * 0.3
    return np.asarray(np.rint(light[clump, _ROW, _COLUMN] + _noise(dice) * 0.7).clip(-3, 3) * 0.9)


def water(dice: Random) -> Levels:
    levels = _noise(dice, 1, 4) * 0.25
    ripples: list[list[list[float]]] = [
        [[0, 4.5, 6, 4.5, 0, 0], [3.0, -0.9, -0.9, -0.9, 2.0, 1.4]],
        [[1.4, 2.2, 2.2, 1.4], [0, -0.8, -0.8, 0]],
    ]
    for index, spot in enumerate(_spots(dice, 2)):
        _stamp(levels, ripples[index in (1, 2)], *spot)
    return levels


def bricks(dice: Random) -> Levels:
    course = _ROW // 4
    along = (_COLUMN + course % 2 * 4 + 2) % SQUARES
    mortar = (_ROW % 4 == 3) | (along % 8 == 7)
    faces = chances(dice)[course, along // 8] * 1.4 + (_ROW % 4 == 0) * 0.8
    levels: Levels = np.where(mortar, -2.0, faces)
    return levels + _noise(dice, 1, 2) * 0.3


PATTERNS: dict[str, Callable[[Random], Levels]] = {
    each.__name__: each for each in (specks, grass, dirt, stone, sand, wood, leaves, water, bricks)
}
