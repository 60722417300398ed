from math import dist, hypot, inf

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from core.physics.rays import cast, is_clear
from support.arenas import GLASS, STONE, WATER, field, fill, rubble

points = st.tuples(st.floats(-6, 6), st.floats(-1, 9), st.floats(-6, 6))
parts = st.integers(-20, 20)
directions = st.tuples(parts, parts, parts).filter(any).map(lambda v: [n / hypot(*v) for n in v])


def entry(origin, direction, cell, margin):
    """The slow reference: how far along the ray one cube, grown by `margin`, begins."""
    near, far = 0.0, inf
    for start, way, low in zip(origin, direction, cell, strict=True):
        sides = low - margin - start, low + 1 + margin - start
        if way:
            first, last = sorted(side / way for side in sides)
            near, far = max(near, first), min(far, last)
        elif not sides[0] <= 0 <= sides[1]:
            return inf
    return near if near <= far else inf


@settings(max_examples=200)
@given(rubble(), points, directions, st.floats(0, 15))
def test_a_ray_agrees_with_trying_every_block(grid, origin, direction, reach):
    """A ray that only grazes a block may count either way, so the answer has two bounds."""
    blocks = (np.argwhere(grid.cells == STONE) + grid.bounds[:3]).tolist()
    soonest, latest = (
        min(entry(origin, direction, cell, margin) for cell in blocks) for margin in (1e-9, -1e-9)
    )
    target = cast(grid, origin, direction, reach)
    if target is None:
        assert latest >= reach
        return
    assert soonest <= target.distance <= min(latest, reach)
    assert entry(origin, direction, target.cell, 1e-9) == approx(target.distance, abs=1e-6)
    assert grid.is_solid(*target.cell)
    if target.beside != target.cell:  # They are the same for a ray that starts in a block.
        assert dist(target.beside, target.cell) == 1 and not grid.is_solid(*target.beside)
        assert entry(origin, direction, target.beside, 1e-9) <= target.distance


def test_glass_stops_a_ray_and_water_does_not():
    grid = field()
    fill(grid, WATER, (0, 0, 1))
    fill(grid, GLASS, (0, 0, 3))
    assert cast(grid, (0.5, 0.5, 0.5), (0, 0, 1), 9) == ((0, 0, 3), (0, 0, 2), 2.5)


def test_nothing_is_seen_between_two_blocks_that_touch_at_an_edge():
    grid = field()
    here, there = (0.5, 0.5, 0.5), (1.5, 0.5, 1.5)
    assert is_clear(grid, here, there) and is_clear(grid, here, here)
    fill(grid, STONE, (1, 0, 0))
    fill(grid, STONE, (0, 0, 1))
    assert not is_clear(grid, here, there) and not is_clear(grid, there, here)
