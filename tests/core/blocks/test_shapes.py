"""Regions, boxes, balls and lines, each against a plain loop over cells."""

from itertools import pairwise, product
from math import dist

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from core.blocks import shapes
from core.blocks.regions import CHUNK, Region

cells = st.tuples(*[st.integers(-6, 6)] * 3)
regions = st.builds(Region.between, cells, cells)
EVERYWHERE = Region(-20, -20, -20, 20, 20, 20)


def cells_in(region):
    if region is None:
        return set()
    return set(product(*(range(region[axis], region[axis + 3] + 1) for axis in range(3))))


def chosen(mask, part):
    assert mask.shape == part.shape
    return {tuple(cell) for cell in (np.argwhere(mask) + part[:3]).tolist()}


@given(regions, regions)
def test_regions_are_sets_of_cells(a, b):
    assert cells_in(a.clipped(b)) == cells_in(a) & cells_in(b)
    assert cells_in(a.joined(b)) >= cells_in(a) | cells_in(b)
    assert a.volume == len(cells_in(a))
    assert set(a.chunks()) == {tuple(n // CHUNK for n in cell) for cell in cells_in(a)}


@given(regions, regions, st.booleans())
def test_a_shell_is_the_cells_on_a_box_s_sides(box, world, is_2d):
    part = box.clipped(world) or box
    axes = range(2 if is_2d else 3)
    expected = {c for c in cells_in(part) if any(c[n] in (box[n], box[n + 3]) for n in axes)}
    assert chosen(shapes.box_shell(box, part, is_2d), part) == expected


@given(cells, st.sampled_from([0, 0.5, 1, 1.5, 2.6, 3, 5]), regions, st.booleans())
def test_a_ball_is_the_cells_within_its_radius(center, radius, world, hollow):
    inner = radius - 1 if hollow else -1
    part = shapes.around(center, radius, False).clipped(world)
    expected = {cell for cell in cells_in(world) if inner < dist(cell, center) <= radius}
    assert (chosen(shapes.ball(center, radius, part, hollow), part) if part else set()) == expected


@given(cells, cells, regions)
def test_a_line_joins_its_ends_without_gaps_from_either_end(start, end, world):
    line = list(shapes.line(start, end, EVERYWHERE))
    assert {line[0], line[-1]} == {start, end}
    assert len(line) == max(abs(a - b) for a, b in zip(start, end, strict=True)) + 1
    assert all(np.abs(np.subtract(a, b)).max() == 1 for a, b in pairwise(line))
    assert set(shapes.line(end, start, world)) == set(line) & cells_in(world)


def test_only_the_part_of_a_huge_line_in_the_world_is_worked_out():
    line = shapes.line((-(10**15), 0, 0), (10**15, 0, 0), EVERYWHERE)
    assert list(line) == [(x, 0, 0) for x in range(-20, 21)]
