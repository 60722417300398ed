"""Grids with blocks that are not cubes, for tests of `core`."""

from hypothesis import strategies as st

from core.blocks.traits import Part, Traits
from support.arenas import field, fill, rubble

SHAPES = {
    "slab": [(0, 0, 0, 1, 0.5, 1)],
    "stair": [(0, 0, 0, 1, 0.5, 1), (0.5, 0.5, 0, 1, 1, 1)],  # It rises towards +x.
    "fence": [(0.375, 0, 0, 0.625, 1.5, 1)],
    "door": [(0, 0, 0, 0.0625, 2, 1)],
    "carpet": [(0, 0, 0, 1, 0.0625, 1)],
    "shelf": [(0, 0.5, 0, 1, 1, 1)],
    "plank": [(0, 0.75, 0.375, 1, 1, 0.625)],
    "torch": [(0.4375, 0, 0.4375, 0.5625, 0.625, 0.5625)],
}
SLAB, STAIR, FENCE, DOOR, CARPET, SHELF, PLANK, TORCH = range(4, 12)


def shape(boxes, solid=True):
    return Traits(solid, False, tuple(Part((1, 1, 1, 1), box[:3], box[3:]) for box in boxes))


def with_shapes(grid):
    for name, boxes in SHAPES.items():
        grid.palette.declare(name, name, shape(boxes, solid=name != "torch"))
    return grid


def yard(*blocks):
    """Flat ground, with each (kind, corner, opposite corner) laid on it."""
    grid = with_shapes(field())
    for block in blocks:
        fill(grid, *block)
    return grid


@st.composite
def clutter(draw):
    """Walled rubble, with shaped blocks strewn about."""
    grid, across = with_shapes(draw(rubble(walls=True))), st.integers(-4, 4)
    random = draw(st.randoms(use_true_random=True))
    for _ in range(60):
        cell = random.randint(-4, 4), random.randint(1, 3), random.randint(-4, 4)
        fill(grid, random.randint(SLAB, TORCH), cell)
    return grid, draw(across), draw(across)


def solid_boxes(grid):
    """Every solid box and cube, worked out with none of the product's own arithmetic."""
    for place in zip(*grid.cells.nonzero(), strict=True):
        cell = tuple(int(n) + low for n, low in zip(place, grid.bounds, strict=False))
        name = grid.palette.names[grid.at(*cell)]
        if name not in ("water", "torch"):
            for box in SHAPES.get(name, [(0, 0, 0, 1, 1, 1)]):
                yield cell, [side + at for side, at in zip(box, cell * 2, strict=True)]


def intersect(a, b, slack=1e-5):
    return all(a[n] + slack < b[n + 3] and b[n] + slack < a[n + 3] for n in range(3))
