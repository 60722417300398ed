"""Which chunks to mesh next, for any renderer: edits at once, and the rest nearest first."""

from collections.abc import Iterator
from math import floor
from time import perf_counter

import numpy as np

from core.blocks.grid import Grid
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.meshing.chunk_mesh import ChunkMesh, Looks, mesh, sample
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point

SMALL_EDIT = 512  # Cells. An edit up to this size shows in the next frame, whatever it costs.

Change = tuple[ChunkKey, ChunkMesh | None]  # A chunk's new mesh, or None to stop drawing it.


class ChunkQueue:
    """Outlives reloads, so a chunk whose blocks, light and paint are unchanged is not rebuilt."""

    grid: Grid
    sun: Sunlight | None
    _looks: Looks

    def __init__(self) -> None:
        self.in_view: list[ChunkKey] = []  # Farthest first, like the queue.
        self._fingerprints: dict[ChunkKey, object] = {}  # Of each chunk that has a mesh.
        self._paint_fingerprint: object = None
        self._fresh: set[ChunkKey] = set()
        self._queue: list[ChunkKey] = []
        self._viewpoint: object = None
        self._underside = False

    def show(self, grid: Grid, *, lit: bool) -> None:
        """Follow another grid. Call `paint` before the next update."""
        self.grid, self._feed = grid, grid.new_feed()
        self.sun = Sunlight(grid) if lit else None
        self._fresh.clear()
        self._viewpoint = None

    def paint(self, looks: Looks, fingerprint: object, *, repaint: bool) -> None:
        """Use these looks from now on. With `repaint`, the meshes already made are out of date."""
        self._looks, self._paint_fingerprint = looks, fingerprint
        if repaint:
            self._start_again()

    @property
    def progress(self) -> float:
        """The share of what is in view that is up to date."""
        return 1 - len(self._queue) / max(1, len(self.in_view))

    def update(self, eye: Point, distance: float, seconds: float) -> Iterator[Change]:
        """Mesh what lies within `distance` of the eye, for about `seconds` at most."""
        deadline = perf_counter() + seconds
        if eye.y < self.grid.bounds.y0 and not self._underside:
            self._underside = True
            self._start_again()
        yield from self._look_from(eye, distance)
        yield from self._follow_edits()
        while self._queue:
            yield from self._build(self._queue.pop())
            if perf_counter() > deadline:
                break

    def _start_again(self) -> None:
        self._fresh.clear()
        self._queue = self.in_view[:]

    def _follow_edits(self) -> Iterator[Change]:
        changes = self._feed.take()
        touched: set[ChunkKey] = set()
        for region in changes:
            touched.update(region.grown(1).chunks())
            if self.sun and (relit := self.sun.relight(region)):
                touched.update(relit.grown(1).chunks())
        shown = touched & self._fresh
        self._fresh -= touched
        if len(changes) <= 4 and sum(region.volume for region in changes) <= SMALL_EDIT:
            for key in shown:
                yield from self._build(key)
        elif shown:
            self._queue_the_stale()

    def _look_from(self, eye: Point, distance: float) -> Iterator[Change]:
        here = floor(eye.x / CHUNK), floor(eye.y / CHUNK), floor(eye.z / CHUNK)
        if (here, distance) == self._viewpoint:
            return
        self._viewpoint = here, distance
        reach = distance / CHUNK + 1
        world = Region(*(part // CHUNK for part in self.grid.bounds))
        near = Region.between(here, here).grown(int(reach)).clipped(world)
        self.in_view = []
        if near:
            keys = np.indices(near.shape).reshape(3, -1).T + near[:3]
            far = np.linalg.norm(keys + 0.5 - np.divide(eye, CHUNK), axis=1)
            order = np.argsort(-far)
            self.in_view = [(x, y, z) for x, y, z in keys[order[far[order] <= reach]].tolist()]
        in_view = set(self.in_view)
        for key in self._fingerprints.keys() - in_view:
            yield from self._drop(key)
        self._fresh &= in_view
        self._queue_the_stale()

    def _queue_the_stale(self) -> None:
        self._queue = [key for key in self.in_view if key not in self._fresh]

    def _build(self, key: ChunkKey) -> Iterator[Change]:
        self._fresh.add(key)
        blocks = sample(self.grid, self.sun, key, underside=self._underside)
        if blocks is None:
            yield from self._drop(key)
            return
        fingerprint = blocks.fingerprint(), self._paint_fingerprint
        if self._fingerprints.get(key) != fingerprint:
            self._fingerprints[key] = fingerprint
            yield key, mesh(blocks, self.grid.palette, self._looks)

    def _drop(self, key: ChunkKey) -> Iterator[Change]:
        if self._fingerprints.pop(key, None):
            yield key, None
