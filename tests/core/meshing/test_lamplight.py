import random
import tracemalloc

import numpy as np
import pytest

from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.meshing.lamplight import Lamplight
from tests.support.arenas import AIR, GLASS, STONE, WATER, fill, make_grid

TORCH, GLOWSTONE = 4, 5


def with_lamps(grid):
    grid.palette.declare("torch", "torch", Traits(solid=False, opaque=False, light=6))
    grid.palette.declare("glowstone", "glowstone", Traits(light=15))
    return grid


def put(grid, light, block, corner, opposite=None):
    fill(grid, block, corner, opposite)
    return light.relight(Region.between(corner, opposite or corner))


def walked_out(grid):
    """The light, found by walking out from each lamp, brightest cells first."""
    traits, cells = grid.palette.traits, grid.cells
    levels = np.array([each.light for each in traits])[cells]
    clear = set(map(tuple, np.argwhere(~grid.palette.opaque_array[cells]).tolist()))
    edge = set()
    for level in range(15, 0, -1):
        edge |= set(map(tuple, np.argwhere(levels == level).tolist()))
        clear -= edge
        for cell in edge:
            levels[cell] = level
        edge = clear & {
            cell
            for x, y, z in edge
            for by in (1, -1)
            for cell in ((x + by, y, z), (x, y + by, z), (x, y, z + by))
        }
    return levels


def read(light, region):
    levels = light.levels(region)
    return np.zeros(region.shape, np.uint8) if levels is None else levels


@pytest.mark.parametrize("seed", range(12))
def test_after_any_edits_the_light_equals_a_fresh_calculation(seed):
    chance = random.Random(seed)
    grid = with_lamps(make_grid(-20, -3, 0, 36, 4, 0 if seed % 3 == 0 else 17))
    light, bounds, feed = Lamplight(grid), grid.bounds, grid.new_feed()

    def anywhere():
        return tuple(chance.randint(bounds[axis], bounds[axis + 3]) for axis in range(3))

    before = read(light, bounds) if seed % 2 else None
    for turn in range(20):
        for _ in range(chance.randint(1, 3)):
            block = chance.choice([AIR, AIR, STONE, STONE, WATER, GLASS, TORCH, GLOWSTONE])
            corner, is_box = anywhere(), block < TORCH and chance.random() < 0.6
            fill(grid, block, corner, anywhere() if is_box else corner)
            light.level_at(*anywhere())  # A reader that comes before the news.
        reported = np.zeros(bounds.shape, bool)
        for region in filter(None, map(light.relight, feed.take())):
            reported[region.slices(bounds)] = True
        if before is not None or turn % 5 == 4:
            now = read(light, bounds)
            assert (now == walked_out(grid)).all()
            assert before is None or reported[now != before].all()
            before = now if seed % 2 else None


def test_a_wall_stops_light_even_in_a_world_one_block_deep():
    grid = with_lamps(make_grid(0, 0, 0, 20, 5, 0))
    light = Lamplight(grid)
    put(grid, light, GLOWSTONE, (3, 2, 0))
    assert [light.level_at(x, 2, 0) for x in (3, 4, 9, 17, 18)] == [15, 14, 9, 1, 0]
    put(grid, light, STONE, (6, 0, 0), (6, 5, 0))
    assert light.levels(Region(6, -9, -9, 40, 9, 9)) is None


def test_only_light_that_moved_is_reported():
    grid = with_lamps(make_grid(0, 0, 0, 63, 31, 63))
    light = Lamplight(grid)
    assert put(grid, light, TORCH, (20, 10, 20)) == Region(15, 5, 15, 25, 15, 25)
    assert put(grid, light, WATER, (21, 8, 18), (24, 9, 22)) is None
    assert put(grid, light, STONE, (60, 10, 60)) is None


def test_light_follows_a_kind_that_changes():
    grid = make_grid(0, 0, 0, 9, 9, 9)
    light = Lamplight(grid)
    assert put(grid, light, STONE, (5, 5, 5)) is None
    for level in (9, 4, 0):
        grid.palette.change("stone", Traits(light=level))
        assert light.level_at(5, 5, 5) == level


def test_a_few_lamps_in_a_huge_world_take_little_memory():
    grid = with_lamps(make_grid(0, 0, 0, 999, 127, 999))
    tracemalloc.start()
    light = Lamplight(grid)
    assert light.relight(grid.bounds) == grid.bounds
    for place in (3, 500, 996):
        put(grid, light, GLOWSTONE, (place, 60, place))
        assert light.level_at(place, 62, place) == 13
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000
