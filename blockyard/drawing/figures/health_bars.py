"""A bar over the head of each creature that has one. They are all one mesh, which faces the eye."""

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.figures.layers import ChangingMesh
from blockyard.drawing.figures.stamps import axes_of
from blockyard.drawing.scenery.sky import Sight, angles_of
from core.meshing import cube
from core.protocol.mirror import Mirror
from core.protocol.pose import Pose

WIDTH, HEIGHT, RIM, GAP = 24 / 32, 3 / 32, 1 / 32, 4 / 32  # Blocks: whole pixels of a 2D tile.
GROWS_FROM = 11  # Blocks. Further off, a bar grows so as to look no smaller.
NEAREST, FARTHEST = 0.6, 40  # Blocks, in 3D.
FLAT_DEPTH = -35  # In front of sparks, and behind names and speech.
RIM_COLOR = (0.06, 0.09, 0.14, 1)
COLORS = np.array([(0.93, 0.25, 0.2, 1), (1, 0.8, 0.2, 1), (0.35, 0.87, 0.3, 1)])
LOW, HALF = 0.25, 0.5  # A bar turns yellow at half, and then red.

_SQUARE = cube.CORNERS[cube.FRONT, :, :2]


class HealthBars:
    def __init__(self, canvas: Canvas, parent: Node, mirror: Mirror) -> None:
        self._mesh, self._mirror = ChangingMesh(canvas, parent, Material(two_sided=True)), mirror

    def draw(self, poses: list[Pose], sight: Sight | None) -> None:
        poses = [pose for pose in poses if pose.bar is not None]
        if sight and poses:
            farthest = min(FARTHEST + sight.set_back, sight.fog_end)
            poses = [each for each in poses if NEAREST < sight.depth_of(*each.feet) < farthest]
        self._mesh.show(self._bars(poses, sight).tobytes() if poses else b"")

    def _bars(self, poses: list[Pose], sight: Sight | None) -> cube.Quads:
        """Each is a dark plate, with a coloured strip just in front."""
        figures = self._mirror.assets.figures
        sizes = np.abs(
            np.multiply([figures[p.figure].extent for p in poses], [p.scale for p in poses])
        )
        shares, middles = np.array([p.bar for p in poses]), np.array([p.feet for p in poses], float)
        middles[:, 1] += sizes[:, 1]
        yaw, pitch = angles_of(*sight.aim) if sight else (0, 0)
        axes = np.array(axes_of(yaw, -pitch))
        _, up, ahead = axes
        if sight:
            # Seen from above, the back of a head reaches higher up the screen than its middle.
            middles += up * np.maximum(sizes[:, :1], sizes[:, 2:]) / 2 * abs(ahead[1])
            growth = np.maximum(1, (middles - sight.eye) @ ahead / GROWS_FROM)
            growth = np.minimum(growth, 1.4) if sight.set_back else growth
        else:
            middles[:, 2], growth = FLAT_DEPTH, np.ones(len(poses))

        corners = np.zeros((len(poses), 2, 4, 3))  # Right, up and ahead, from the top of the head.
        plates, strips = corners[:, 0], corners[:, 1]
        plates[..., :2] = _SQUARE * (WIDTH + 2 * RIM, HEIGHT + 2 * RIM) - RIM
        strips[..., :2] = _SQUARE * (WIDTH, HEIGHT)
        strips[..., 0] *= shares[:, None]
        strips[..., 2] = -RIM
        corners += (-WIDTH / 2, GAP, 0)
        corners = corners @ axes * growth[:, None, None, None] + middles[:, None, None]
        colors = np.empty((len(poses), 2, 4))
        colors[:, 0], colors[:, 1] = RIM_COLOR, COLORS[np.searchsorted((LOW, HALF), shares)]
        return cube.quads(corners.reshape(-1, 4, 3), colors.reshape(-1, 1, 4))
