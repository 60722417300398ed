"""Soft shapes that sit behind or under things."""

from functools import lru_cache

import numpy as np

from textures_gen.surface.measures import Pixels

SPOT_CORE = 0.35  # the part of a spot's radius that is fully dark


@lru_cache(maxsize=8)
def soft_spot(size: int) -> Pixels:
    """A black spot that fades to nothing at its rim: a creature's shadow on the ground."""
    across = np.linspace(-1, 1, size)
    distance = np.hypot(across[:, None], across[None, :])
    inside = ((1 - distance) / (1 - SPOT_CORE)).clip(0, 1)
    texels = np.zeros((size, size, 4), np.uint8)
    texels[..., 3] = np.rint(255 * inside**2 * (3 - 2 * inside))
    return texels
