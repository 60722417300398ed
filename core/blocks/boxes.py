"""The boxes by which a block that is not a cube is bumped into, and aimed at."""

from core.blocks.traits import Part

Extent = tuple[float, float, float, float, float, float]  # The low x, y and z, then the high.

OVERHANG = 1  # Cells above its own that a box may reach. On other sides it is cut off at the cell.
THIN, SLACK = 0.4, 0.1  # Blocks: a thin box is aimed at as if it had this much more on each side.
_LIMITS = (1.0, 1.0 + OVERHANG, 1.0) * 2


def solid_boxes(parts: tuple[Part, ...]) -> tuple[Extent, ...]:
    boxes = (_clipped(*part.low, *part.high) for part in parts)
    return tuple(box for box in boxes if all(box[axis] < box[axis + 3] for axis in range(3)))


def aim_boxes(parts: tuple[Part, ...]) -> tuple[Extent, ...]:
    return tuple(_with_slack(_clipped(*part.low, *part.high)) for part in parts if part.is_seen)


def joining_boxes(parts: tuple[Part, ...]) -> dict[Extent, tuple[int, int]]:
    """Which of the boxes above need a neighbour, and where."""
    return {
        box: part.towards
        for part in parts
        if part.towards
        for box in (*solid_boxes((part,)), *aim_boxes((part,)))
    }


def _with_slack(box: Extent) -> Extent:
    x, y, z = (SLACK if box[axis + 3] - box[axis] < THIN else 0.0 for axis in range(3))
    return _clipped(box[0] - x, box[1] - y, box[2] - z, box[3] + x, box[4] + y, box[5] + z)


def _clipped(*sides: float) -> Extent:
    x0, y0, z0, x1, y1, z1 = (
        min(max(side, 0.0), limit) for side, limit in zip(sides, _LIMITS, strict=True)
    )
    return x0, y0, z0, x1, y1, z1


def overlapping(boxes: list[Extent], space: Extent) -> list[Extent]:
    x0, y0, z0, x1, y1, z1 = space
    return [
        box
        for box in boxes
        if box[0] < x1
        and x0 < box[3]
        and box[1] < y1
        and y0 < box[4]
        and box[2] < z1
        and z0 < box[5]
    ]
