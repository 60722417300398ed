"""The surfaces under creatures: the tops of blocks, of shaped blocks and of platforms."""

from collections.abc import Iterable
from itertools import product
from math import floor

from core.blocks.grid import Grid
from core.protocol.pose import Pose

Top = tuple[float, float, float, float, float]  # The low x and z, the high x and z, and its y.

REACH = 5  # Blocks below the feet.
TOLERANCE = 0.01  # Blocks: a top this far above the feet is still under them.
LIFT_TOLERANCE = 0.3  # The same for a platform, which is drawn up to a step behind its rider.
MOST_REMEMBERED = 5_000


class Footing:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._known: dict[tuple[int, ...], list[Top]] = {}
        self._known_for: object = None
        self._decks: list[tuple[int, Top]] = []  # Each with the name of its platform.

    def follow(self, poses: Iterable[Pose]) -> None:
        """Call this each frame."""
        state = self._grid.version, self._grid.palette.version
        if state != self._known_for or len(self._known) > MOST_REMEMBERED:
            self._known_for, self._known = state, {}
        self._decks = []
        for pose in poses:
            if pose.deck:
                (x, y, z), (half, height, depth) = pose.feet, pose.deck
                top = x - half, z - depth, x + half, z + depth, y + height
                self._decks.append((pose.name, top))

    @property
    def state(self) -> object:
        """It differs whenever any surface may have changed."""
        return self._known_for, self._decks

    def under(self, pose: Pose, left: float, near: float, right: float, far: float) -> list[Top]:
        """The pieces of surface under a creature that are within a rectangle."""
        # Under a platform there is only its own shadow.
        tops = [
            top
            for name, top in self._decks
            if top[0] < right and left < top[2] and top[1] < far and near < top[3]
            if name != pose.name and 0 <= pose.stands + LIFT_TOLERANCE - top[4] < REACH
        ]
        if not tops:
            highest = pose.stands + TOLERANCE
            key = floor(left), floor(near), floor(right) + 1, floor(far) + 1, floor(highest)
            if key not in self._known:
                self._known[key] = self._block_tops(*key)
            tops = [top for top in self._known[key] if top[4] <= highest]
        return [
            (max(x0, left), max(z0, near), min(x1, right), min(z1, far), y)
            for x0, z0, x1, z1, y in tops
            if x0 < right and left < x1 and z0 < far and near < z1
        ]

    def ground(self, pose: Pose) -> float:
        """The y of the highest surface under its feet, or the end of the reach."""
        x, _, z = pose.feet
        if self._grid.is_plan:
            return pose.stands
        if self._grid.is_flat:  # It is drawn in front of the tiles.
            near, far = min(z, self._grid.bounds.z0), max(z, self._grid.bounds.z0 + 1)
            tops = self.under(pose, x - 0.3, near, x + 0.3, far)
        else:
            tops = self.under(pose, x - 0.3, z - 0.3, x + 0.3, z + 0.3)
        return max((top[4] for top in tops), default=pose.stands - REACH)

    def _block_tops(self, x0: int, z0: int, x1: int, z1: int, level: int) -> list[Top]:
        columns = [self._column(*at, level) for at in product(range(x0, x1), range(z0, z1))]
        tops = [top for column in columns for top in column]
        shapes = {(top[2] - top[0], top[3] - top[1], top[4]) for top in tops}
        if len(tops) == len(columns) and shapes == {(1, 1, tops[0][4])}:
            return [(x0, z0, x1, z1, tops[0][4])]  # Level ground is one piece.
        return tops

    def _column(self, x: int, z: int, level: int) -> list[Top]:
        """From a level down to the first whole cube."""
        grid = self._grid
        tops: list[Top] = []
        if not grid.bounds.holds(x, grid.bounds.y0, z):
            return tops
        for y in range(level, level - REACH - 1, -1):
            if grid.is_cube(x, y, z):
                return [*tops, (x, z, x + 1, z + 1, y + 1)]
            if shapes := grid.palette.solid_boxes:
                boxes = grid.boxes_at(x, y, z, shapes)
                tops += [(x0, z0, x1, z1, y1) for x0, _, z0, x1, y1, z1 in boxes]
        return tops
