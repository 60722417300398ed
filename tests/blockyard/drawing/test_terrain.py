"""Chunk meshes that follow edits are the same as meshes built from nothing."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockyard.drawing.terrain import Terrain
from blockyard.scene import flat
from blockyard.worker.recorder import Commands, RecordedCanvas
from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.meshing import cube
from core.mistakes.values import Point

EYE, FAR, PLENTY = Point(0, 8, 0), 200, 1e9
AIR, ROCK, POND = range(3)


@pytest.fixture(scope="module")
def make_grid():
    def make(lit=True):
        palette = Palette(flat("black").values)
        palette.kinds[AIR] = flat("black").values
        palette.declare("Rock", flat("gray").values, Traits(solid=True, opaque=True))
        palette.declare("Pond", flat("blue", opacity=0.5).values, Traits(solid=False, opaque=False))
        grid = Grid(Region(-18, -3, -4 if lit else 0, 17, 33, 17 if lit else 0), palette)
        grid.write(grid.bounds._replace(y1=-1), ROCK)
        return grid

    return make


def shown(grid, lit=True):
    commands = Commands()
    terrain = Terrain(RecordedCanvas(commands))
    terrain.commands = commands.waiting
    terrain.show(grid, lit=lit)
    terrain.update(EYE, FAR, PLENTY)
    return terrain


def drawn(terrain):
    """The vertices of every node that is still there."""
    meshes, shown = {}, {}
    for name, number, *values in terrain.commands:
        if name == "mesh":
            meshes[number] = values[0]
        elif name == "show":
            shown[number] = meshes[values[0]]
        elif name == "remove":
            del shown[number]
    return sorted(shown.values())


near_seams = st.sampled_from([-17, -16, -1, 0, 1, 15, 16, 17]) | st.integers(-18, 33)
corners = st.tuples(near_seams, near_seams, near_seams)
spans = st.just((0, 0, 0)) | st.tuples(*[st.integers(0, 12)] * 3)
edits = st.tuples(st.sampled_from([AIR, ROCK, ROCK, POND]), corners, spans)


def write(grid, block, corner, span):
    bounds = grid.bounds
    low = [min(max(corner[axis], bounds[axis]), bounds[axis + 3]) for axis in range(3)]
    region = Region(*low, *(a + b for a, b in zip(low, span, strict=True))).clipped(bounds)
    grid.write(region, block)


@pytest.mark.parametrize("lit", [True, False])
@settings(max_examples=40)
@given(frames=st.lists(st.lists(edits, min_size=1, max_size=6), min_size=2, max_size=8))
def test_any_edits_give_the_mesh_and_light_of_a_rebuild(make_grid, lit, frames):
    grid = make_grid(lit)
    terrain = shown(grid, lit)
    for frame in frames:
        for edit in frame:
            write(grid, *edit)
        terrain.update(EYE, FAR, 0)
    terrain.update(EYE, FAR, PLENTY)
    rebuilt = shown(grid, lit)
    assert drawn(terrain) == drawn(rebuilt)
    if lit:
        assert (terrain.sun.sunny(grid.bounds) == rebuilt.sun.sunny(grid.bounds)).all()


@settings(max_examples=30)
@given(cells=st.lists(corners, min_size=1, max_size=3))
def test_a_small_edit_shows_in_the_next_frame_with_no_time_to_spare(make_grid, cells):
    grid = make_grid()
    terrain = shown(grid)
    for block, cell in [(ROCK, cell) for cell in cells] + [(AIR, cells[0])]:
        write(grid, block, cell, (0, 0, 0))
        terrain.update(EYE, FAR, 0)
        assert drawn(terrain) == drawn(shown(grid))


def test_a_high_block_darkens_the_ground_chunks_away_in_the_next_frame(make_grid):
    def light_on_the_ground():
        vertices = np.frombuffer(b"".join(drawn(terrain)), cube.VERTEX)
        x, y, _ = vertices["position"].T
        return int(vertices["color"][(y == 0) & (x < 0)].sum())

    grid = make_grid()
    terrain = shown(grid)
    sunlit = light_on_the_ground()
    grid.write_cell(5, 33, 12, ROCK)
    terrain.update(EYE, FAR, 0)
    assert light_on_the_ground() < sunlit
