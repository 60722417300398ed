"""A key or click that is being held: when its rules run again, and the tiles it is dragged over."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import dist

from blockyard.simulation.rules.scheduler import Wrapper
from core.mistakes.values import Point

DRAG_SLACK = 0.3  # Tiles that the hand may wander in a click before it is a drag.
LONGEST_SCROLL = 3  # Tiles in one frame. A view that moves further has jumped to somewhere new.


@dataclass
class Hold:
    wrapper: Wrapper  # One for the whole hold, so that one undo takes all of it back.
    pointer: Point | None  # Where in a 2D world it last acted.
    corner: Point  # Where the view was then.
    due: dict[object, int] = field(default_factory=dict)  # The step of each rule's next turn.
    is_stroke: bool = False  # Whether it has moved or lasted too much to be one click.

    def drag_to(self, pointer: Point | None, corner: Point) -> list[Point]:
        """A point in each tile that the pointer has entered since it last acted."""
        start, scrolled = self.pointer, (corner.x - self.corner.x, corner.y - self.corner.y)
        if start and pointer and not self.is_stroke:
            # The world also slides under a still hand, as the player runs or falls.
            still = start.x + scrolled[0], start.y + scrolled[1]
            if dist(still, pointer[:2]) <= DRAG_SLACK:
                return []
        self.pointer, self.corner, self.is_stroke = pointer, corner, True
        if pointer is None:
            return []
        if start is None or dist(scrolled, (0, 0)) > LONGEST_SCROLL:
            return [pointer]
        return list(_tiles_entered(start, pointer))


def _tiles_entered(start: Point, end: Point) -> Iterator[Point]:
    """Each shares a side with the one before, so that a dug slope can be walked through."""
    (x, y, _), (last_x, last_y, _) = start.cell, end.cell
    right, up = end.x - start.x, end.y - start.y
    while (x, y) != (last_x, last_y):
        side_first = y == last_y or (
            x != last_x and (x + (right > 0) - start.x) / right < (y + (up > 0) - start.y) / up
        )
        if side_first:
            x += 1 if right > 0 else -1
        else:
            y += 1 if up > 0 else -1
        yield end if (x, y) == (last_x, last_y) else Point(x + 0.5, y + 0.5, end.z)
