"""What is under a 2D world that is seen from above: a chequered floor, with the walls' shadows."""

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.time_of_day import Mood
from core.blocks.grid import Grid, Mask
from core.blocks.regions import Region
from core.meshing import cube
from core.meshing.side_camera import SideCamera
from textures_gen.colors import WHITE, Color, mix, shade

DEPTH = 50  # Behind the tiles.
SPARE = 8  # Cells. It is laid in steps of this, so that scrolling seldom lays it again.
CHEQUER, SHADOW, SURROUND = 0.06, 0.78, 0.3  # How much lighter, and the shares of the colour.
SHADOW_SIZE = 5 / 32  # Blocks.


class Floor:
    def __init__(self, canvas: Canvas, parent: Node, grid: Grid) -> None:
        self._canvas, self._grid = canvas, grid
        self._node = parent.child(Material("backdrop", two_sided=True))
        self._node.move(0, 0, DEPTH)
        self._laid_for: object = None
        self._walls: Mask = np.zeros((0, 0), np.bool_)
        self._version = -1
        self._light: object = None

    def draw(self, camera: SideCamera, color: Color, mood: Mood) -> None:
        grid, part = self._grid, self._part_seen(camera)
        version = grid.version + grid.palette.version
        if (part, color) != self._laid_for or version != self._version:
            ids, palette = grid.read(part)[:, :, 0], grid.palette
            walls = np.logical_and(palette.opaque_array.take(ids), palette.solid_array.take(ids))
            if (part, color) != self._laid_for or not np.array_equal(walls, self._walls):
                self._lay(part, color, walls)
            self._laid_for, self._version, self._walls = (part, color), version, walls
        if (mood.light, color) != self._light:
            self._light = mood.light, color
            self._node.tint(mood.light)
            self._canvas.set_air(shade(color, SURROUND), None)

    def _part_seen(self, camera: SideCamera) -> Region:
        bounds, far = self._grid.bounds, camera.to_world(camera.width, 0).cell
        near = camera.to_world(0, camera.height).cell
        x0, y0 = (each // SPARE * SPARE for each in near[:2])
        x1, y1 = ((each // SPARE + 1) * SPARE for each in far[:2])
        return bounds._replace(x0=x0, y0=y0, x1=x1, y1=y1).clipped(bounds) or bounds

    def _lay(self, part: Region, color: Color, walls: Mask) -> None:
        """Later rectangles are painted over earlier ones."""
        xs, ys = np.mgrid[part.x0 : part.x1 + 1, part.y0 : part.y1 + 1]

        def squares(where: Mask, rect: tuple[float, ...]) -> NDArray[np.float64]:
            corners: NDArray[np.float64] = np.column_stack([xs[where], ys[where]] * 2) + rect
            return corners

        whole = np.array([[part.x0, part.y0, part.x1 + 1, part.y1 + 1]])
        cast = squares(walls, (SHADOW_SIZE, -SHADOW_SIZE, 1 + SHADOW_SIZE, 1 - SHADOW_SIZE))
        layers = (
            (whole, color),
            (squares(((xs + ys) % 2 == 0) & ~walls, (0, 0, 1, 1)), mix(color, WHITE, CHEQUER)),
            (cast.clip(np.tile(whole[0, :2], 2), np.tile(whole[0, 2:], 2)), shade(color, SHADOW)),
        )
        rects = np.concatenate([each for each, _ in layers]).astype(np.float32)
        colors = np.repeat([each for _, each in layers], [len(each) for each, _ in layers], axis=0)
        corners = np.zeros((len(rects), 4, 3))
        corners[:, :, :2] = cube.tile_corners(rects)
        self._node.show(self._canvas.mesh(cube.quads(corners, colors[:, None])))
