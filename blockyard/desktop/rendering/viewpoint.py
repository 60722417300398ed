"""Where to stand for a picture of what was built, wherever the player happened to stop."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid
from core.blocks.regions import ChunkKey, Region
from core.mistakes.values import Point
from core.physics.avatar import direction_of
from core.physics.rays import cast
from core.protocol.frame import Blocks, Camera, Frame
from core.protocol.mirror import Mirror

Points = NDArray[np.float64]

MOST_CHUNKS, MOST_POINTS, MOST_RAYS = 2000, 600, 40  # Looked at. More would change little.
REACH, SIDE_REACH = (32, 64, 32), (14, 8, 1)  # Blocks from a picture's middle to its edges.
NEAREST = 7  # Blocks from the eye, for the smallest build.
ANGLES = [(yaw, pitch) for pitch in (-24, -50, -80) for yaw in (35, -35, 145, -145)]


class Viewpoint(NamedTuple):
    camera: Camera
    clear_for: float  # Blocks, before the fog may begin.

    def applied_to(self, frame: Frame) -> Frame:
        eye, player, daylight = self.camera.eye, frame.player, frame.daylight
        if frame.hud.is_2d:  # That view follows the feet across, and the eye up and down.
            player = player._replace(feet=Point(eye.x, eye.y + 1000, 0))
        push = max(0.0, self.clear_for - daylight.fog_start)
        return frame._replace(
            camera=self.camera,
            daylight=daylight._replace(
                fog_start=daylight.fog_start + push, fog_end=daylight.fog_end + push
            ),
            player=player._replace(tool=None),
            target=None,
        )


def view_of_builds(frame: Frame, edited: Iterable[ChunkKey]) -> Viewpoint | None:
    """For the first frame of a load. None if the world looks as its script laid it."""
    assert frame.blocks
    points = _built(frame.blocks, sorted(edited))
    if not len(points):
        return None
    points = _biggest_group(points, SIDE_REACH if frame.hud.is_2d else REACH)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    if frame.hud.is_2d:
        return Viewpoint(Camera(Point(*middle.tolist()), 0, 0, None), 0)
    radius = float(np.linalg.norm(points - middle, axis=1).max()) + 1
    mirror = Mirror(frame.blocks)
    mirror.follow(frame)

    def camera(distance: float, yaw: float, pitch: float) -> Camera:
        eye = middle - distance * np.array(direction_of(yaw, pitch))
        return Camera(Point(*eye.tolist()), yaw, pitch, None)

    far = max(NEAREST, 2.2 * radius)  # From here it all fits, with a margin.
    cameras = [camera(far, *angles) for angles in ANGLES]
    seen = [_share_seen(mirror.grid, each.eye, points) for each in cameras]
    if max(seen) == 0:  # Underground or indoors: stand where the player stood, and turn to it.
        eye = frame.camera.eye
        right, up, ahead = middle - eye
        yaw, pitch = np.degrees(np.arctan2([right, up], [ahead, np.hypot(right, ahead)])).tolist()
        return Viewpoint(Camera(eye, yaw, pitch, frame.camera.tint), 0)
    # The lowest that sees nearly as much as any, because a roof alone says little.
    best = next(each for each, share in zip(cameras, seen, strict=True) if share >= 0.7 * max(seen))
    return Viewpoint(best, far + radius)


def _built(blocks: Blocks, chunks: list[ChunkKey]) -> Points:
    """The middles of some blocks that were placed or, if there are none, of those dug out."""
    placed, dug = [np.empty((0, 3))], [np.empty((0, 3))]
    step = 1 + len(chunks) // MOST_CHUNKS
    for key in chunks[::step]:
        if region := Region.of_chunk(key).clipped(blocks.bounds):
            part = region.slices(blocks.bounds)
            cells = blocks.cells[part]
            changed = cells != blocks.terrain[part]
            for found, where in ((placed, changed & (cells != 0)), (dug, changed & (cells == 0))):
                found.append(np.argwhere(where)[:: 1 + len(chunks) // 200] + region[:3] + 0.5)
    points = np.concatenate(placed if any(map(len, placed)) else dug)
    return _some(points, MOST_POINTS)


def _some(points: Points, count: int) -> Points:
    if len(points) <= count:
        return points
    return points[np.random.default_rng(0).choice(len(points), count, replace=False)]


def _biggest_group(points: Points, reach: tuple[int, int, int]) -> Points:
    """As much as one picture can hold, without stray blocks that would make it all small."""
    near = np.asarray((np.abs(points[:, None] - points[None]) <= reach).all(axis=2))
    group: Points = points[near[near.sum(axis=1).argmax()]]
    away = np.linalg.norm(group - np.median(group, axis=0), axis=1)
    return np.compress(away <= 2 * np.quantile(away, 0.8) + 2, group, axis=0)


def _share_seen(grid: Grid, eye: Point, points: Points) -> float:
    """Of lines from the eye to the points, how many end on the build and not on the landscape."""
    if grid.palette.solid[grid.at(*eye.cell)]:
        return 0
    low, high, ends = points.min(axis=0) - 1, points.max(axis=0) + 1, _some(points, MOST_RAYS)
    seen = 0
    for end in ends:
        length = dist(eye, end)
        hit = cast(grid, eye, tuple(((end - eye) / length).tolist()), length)
        seen += hit is None or bool(((low <= hit.cell) & (hit.cell < high)).all())
    return seen / len(ends)
