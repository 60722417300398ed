"""Which faces a mesh has, and where the sun reaches."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.blocks.regions import Region
from core.meshing import tile_mesh
from core.meshing.chunk_mesh import mesh, sample
from core.meshing.lamplight import Lamplight
from core.meshing.looks import Looks
from core.meshing.sunlight import Sunlight, slant
from support.arenas import GLASS, STONE, WATER, field, fill, make_grid, rubble

WHITE = Looks(np.ones((4, 6, 4), "f4"), np.zeros((4, 6, 4, 2), "f4"), np.zeros(4, "f4"))
SIDES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def quads_of(grid):
    """The opaque and the see-through faces of every chunk."""
    sun = Sunlight(grid)
    samples = [sample(grid, sun, key, underside=True) for key in grid.bounds.chunks()]
    meshes = [mesh(each, grid.palette, WHITE)[:2] for each in samples if each]
    return [np.concatenate(quads) for quads in zip(*meshes, strict=True)]


def all_cells(region):
    return product(*(range(region[axis], region[axis + 3] + 1) for axis in range(3)))


@settings(max_examples=25)
@given(rubble())
def test_exactly_the_faces_of_stone_that_can_be_seen_are_kept(grid):
    expected = [
        [x + 0.5 + dx / 2, y + 0.5 + dy / 2, z + 0.5 + dz / 2]
        for x, y, z in all_cells(grid.bounds)
        for dx, dy, dz in SIDES
        if grid.at(x, y, z) == STONE != grid.at(x + dx, y + dy, z + dz)
    ]
    opaque, _ = quads_of(grid)
    assert sorted(opaque["position"].mean(axis=1).tolist()) == sorted(expected)


def test_a_pool_across_four_chunks_has_only_its_surface():
    grid = field()
    fill(grid, WATER, (-2, -3, -2), (2, -1, 2))
    _, clear = quads_of(grid)
    heights = np.unique(clear["position"][..., 1])
    assert len(clear) == 25 and len(heights) == 1 and -0.2 < heights[0] < 0


def test_a_lump_of_glass_has_no_inner_faces():
    grid = make_grid(-3, -3, -3, 3, 3, 3)
    fill(grid, GLASS, (-1, -1, -1), (1, 1, 1))
    assert [len(quads) for quads in quads_of(grid)] == [0, 6 * 9]


def test_a_side_view_has_one_face_for_each_tile():
    grid = make_grid(0, 0, 0, 39, 19, 0)
    fill(grid, STONE, (0, 0, 0), (39, 9, 0))
    samples = [tile_mesh.sample(grid, key, Lamplight(grid)) for key in grid.bounds.chunks()]
    meshes = [tile_mesh.mesh(each, grid.palette, WHITE) for each in samples if each]
    assert sum(len(each.opaque) for each in meshes) == 400
    assert not any(len(each.clear) for each in meshes)


@settings(max_examples=15)
@given(rubble())
def test_a_cell_is_sunny_when_no_stone_is_between_it_and_the_sun(grid):
    sun, region = Sunlight(grid), grid.bounds.grown(1)
    expected = []
    for x, y, z in all_cells(region):
        u, v = x - slant(y)[0], z - slant(y)[1]
        beam = (grid.at(u + slant(up)[0], up, v + slant(up)[1]) for up in range(y, 9))
        expected.append(STONE not in beam)
    assert sun.sunny(region).ravel().tolist() == expected
    assert [sun.is_sunny(*cell) for cell in all_cells(region)] == expected


cells = st.tuples(st.integers(-4, 4), st.integers(0, 8), st.integers(-4, 4))


@settings(max_examples=60)
@given(rubble(), st.lists(st.tuples(st.sampled_from([0, STONE]), cells, cells)), st.data())
def test_sunlight_follows_edits_in_whatever_order_it_hears_of_them(grid, edits, data):
    sun = Sunlight(grid)
    for block, corner, opposite in edits:
        fill(grid, block, corner, opposite)
    for _, corner, opposite in data.draw(st.permutations(edits)):
        sun.relight(Region.between(corner, opposite))
    assert (sun.sunny(grid.bounds) == Sunlight(grid).sunny(grid.bounds)).all()


def light_on_top(grid, y):
    """The green at each corner of the faces that lie flat at this height, by x and z."""
    opaque, _ = quads_of(grid)
    corners = opaque[(opaque["position"][:, :, 1] == y).all(axis=1)].ravel()
    return {(int(x), int(z)): int(color[1]) for (x, _, z), color, _ in corners}


@pytest.mark.parametrize("floor", [0, 1])
@pytest.mark.parametrize("height", [1, 2, 5, 10])
def test_a_pillar_casts_an_unbroken_shadow_from_its_foot_half_as_long_as_it(floor, height):
    grid = make_grid(-9, -1, -9, 5, 12, 5)
    fill(grid, STONE, (-9, -1, -9), (5, floor - 1, 5))
    fill(grid, STONE, (1, floor, 1), (1, floor + height - 1, 1))
    light = light_on_top(grid, floor)
    sunlit, length = light[4, -7], (height + 1) // 2
    assert all(light[1 - step, 1 - step] < 0.85 * sunlit for step in range(length + 1))
    assert all(light[1 - step, 1 - step] < 0.65 * sunlit for step in range(length))
    assert light[-2 - length, -2 - length] == light[3, 3] == light[4, 1] == sunlit
    assert light[1, 1] < light[1, 0] < sunlit, "its edge is soft"


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_step_shows_from_above_whichever_way_it_faces(way):
    grid = make_grid(-8, -1, -8, 7, 3, 7)
    fill(grid, STONE, (-8, -1, -8), (7, -1, 7))
    fill(grid, STONE, (-3, 0, -3), (2, 0, 2))
    edge = 3 * way[0], 3 * way[1]
    assert light_on_top(grid, 0)[edge] < 0.8 * light_on_top(grid, 1)[edge]
