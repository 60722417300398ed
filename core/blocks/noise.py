"""Smooth random numbers, for hills that look natural and come out the same every time."""

from functools import lru_cache
from math import floor
from random import Random

from core.mistakes.values import number

_SIDE = 64  # Heights are chosen on a square this many bumps wide, which then repeats.


def noise(x: float, z: float = 0, *, size: float = 16, seed: int = 0) -> float:
    """A number from -1 to 1 that changes gently: bumps are about `size` blocks wide."""
    try:
        u, v = x / size + 0.37, z / size + 0.61  # Off the lattice, or x = 0 would be special.
        column, row = floor(u), floor(v)
        heights = _heights(seed)
    except (TypeError, ValueError, OverflowError, ZeroDivisionError):
        number(x, "The x of noise")
        number(z, "The z of noise")
        number(size, "The size of noise", low=0.001)
        number(seed, "The seed of noise")
        raise
    u, v = u - column, v - row
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    near, far = heights[row % _SIDE], heights[(row + 1) % _SIDE]
    left, right = column % _SIDE, (column + 1) % _SIDE
    front = near[left] + (near[right] - near[left]) * u
    back = far[left] + (far[right] - far[left]) * u
    return front + (back - front) * v


@lru_cache(maxsize=32, typed=True)
def _heights(seed: int) -> list[list[float]]:
    chance = Random(f"noise {seed}").random  # Python keeps random() the same in every version.
    return [[2 * chance() - 1 for _ in range(_SIDE)] for _ in range(_SIDE)]
