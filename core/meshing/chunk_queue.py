"""Which chunks to mesh next, for any renderer: edits at once, and the rest nearest first.

A small edit is relit and meshed before the next frame, so that building feels instant. All other
chunks share a time budget. A chunk whose blocks, light, paint and shapes have not changed keeps
its mesh across a reload.
"""

from collections.abc import Iterator
from math import floor
from time import perf_counter
from zlib import crc32

import numpy as np

from core.blocks.flow import SOURCE, distance_of
from core.blocks.grid import Grid
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.blocks.underground import Underground
from core.meshing import chunk_mesh, tile_mesh
from core.meshing.faces import ChunkMesh
from core.meshing.lamplight import Lamplight
from core.meshing.looks import Looks
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point

SMALL_EDIT = 512  # Cells. An edit up to this size shows in the next frame, whatever it costs.

Change = tuple[ChunkKey, ChunkMesh | None]  # A chunk's new mesh, or None to stop drawing it.


class ChunkQueue:
    """Outlives reloads, so a chunk whose blocks, light and paint are unchanged is not rebuilt."""

    grid: Grid
    sun: Sunlight | None
    lamps: Lamplight
    _looks: Looks

    def __init__(self) -> None:
        self.in_view: list[ChunkKey] = []  # Farthest first, like the queue.
        self._fingerprints: dict[ChunkKey, object] = {}  # Of each chunk that has a mesh.
        self._paint_fingerprint: object = None
        self._fresh: set[ChunkKey] = set()
        self._queue: list[ChunkKey] = []
        # What streams have changed, oldest first, so that near ones do not keep far ones waiting.
        self._flowed: dict[ChunkKey, Region] = {}  # Still to be relit,
        self._flooded: dict[ChunkKey, None] = {}  # and then to be meshed.
        self._turn = 0
        self._viewpoint: object = None
        self._underside = False

    def show(self, grid: Grid, *, lit: bool, underground: Underground | None = None) -> None:
        """Follow another grid. Call `paint` before the next update."""
        self.grid, self._feed = grid, grid.new_feed()
        self.sun = Sunlight(grid) if lit else None
        self.lamps, self._underground = Lamplight(grid), underground
        self._opaque = [traits.opaque for traits in grid.palette.traits]
        self._fresh.clear()
        self._flowed.clear()
        self._flooded.clear()
        self._viewpoint = None

    def paint(self, looks: Looks, fingerprint: object, *, repaint: bool) -> None:
        """Use these looks from now on. With `repaint`, the meshes already made are out of date."""
        self._looks, self._paint_fingerprint = looks, fingerprint
        if repaint:
            self._start_again()
        opaque = [traits.opaque for traits in self.grid.palette.traits]
        if self.sun and opaque[: len(self._opaque)] != self._opaque:
            self.sun.relight(self.grid.bounds)
        self._opaque = opaque

    @property
    def progress(self) -> float:
        """The share of what is in view that is up to date, apart from streams on the move."""
        return 1 - len(self._queue) / max(1, len(self.in_view))

    def update(self, eye: Point, distance: float, seconds: float) -> Iterator[Change]:
        """Mesh what lies within `distance` of the eye, for about `seconds` at most."""
        deadline = perf_counter() + seconds
        if eye.y < self.grid.bounds.y0 and not self._underside:
            self._underside = True
            self._start_again()
        yield from self._look_from(eye, distance)
        yield from self._follow_edits()
        while self._queue or self._flowed or self._flooded:
            yield from self._do_one_job()
            if perf_counter() > deadline:
                break

    def _do_one_job(self) -> Iterator[Change]:
        """The three sorts of waiting work take turns."""
        waiting = [jobs for jobs in (self._queue, self._flowed, self._flooded) if jobs]
        self._turn += 1
        jobs = waiting[self._turn % len(waiting)]
        if jobs is self._queue:
            yield from self._build(self._queue.pop())
        elif jobs is self._flowed:
            touched = self._relight(self._flowed.pop(next(iter(jobs))))
            self._flooded.update(dict.fromkeys(key for key in touched if key in self._fresh))
        else:
            del self._flooded[key := next(iter(jobs))]
            if key in self._fresh:  # Or else it is in the queue, or out of view.
                yield from self._build(key)

    def _start_again(self) -> None:
        self._fresh.clear()
        self._queue = self.in_view[:]

    def _follow_edits(self) -> Iterator[Change]:
        edits = []
        for region in self._feed.take():
            if self._is_a_stream(region):
                key = next(region.chunks())
                self._flowed[key] = region.joined(self._flowed.get(key, region))
            else:
                edits.append(region)
        shown = self._fresh.intersection(key for edit in edits for key in self._relight(edit))
        self._fresh -= shown
        if len(edits) <= 4 and sum(region.volume for region in edits) <= SMALL_EDIT:
            for key in shown:
                yield from self._build(key)
        elif shown:
            self._queue_the_stale()

    def _relight(self, changed: Region) -> Iterator[ChunkKey]:
        """Gives every chunk that may look different now."""
        margin = 1 if self.sun else tile_mesh.MARGIN
        lamplit = self.lamps.relight(changed)
        for region in filter(None, (changed, lamplit)):
            yield from region.grown(margin).chunks()
        if self.sun and (sunlit := self.sun.relight(changed)):
            yield from chunk_mesh.reach_of_shade(sunlit).chunks()

    def _is_a_stream(self, changed: Region) -> bool:
        """Whether blocks seem to have flowed here. They do so too often to be meshed at once."""
        streams = self._looks.streams
        if streams is None or changed.volume > CHUNK**3:
            return False
        if changed.volume > 1:
            return bool(streams.flows.take(self.grid.read(changed.grown(1))).any())
        block = self.grid.at(*changed[:3])
        return bool(streams.flows[block]) and distance_of(self.grid.palette.names[block]) != SOURCE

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
        blocks = (
            chunk_mesh.sample(self.grid, self.sun, key, self.lamps, underside=self._underside)
            if self.sun
            else tile_mesh.sample(self.grid, key, self.lamps, self._underground)
        )
        if blocks is None:
            yield from self._drop(key)
            return
        sums = [crc32(part.data) for part in blocks if isinstance(part, np.ndarray)]
        fingerprint = type(blocks), sums, self._paint_fingerprint
        if self._fingerprints.get(key) != fingerprint:
            self._fingerprints[key] = fingerprint
            if isinstance(blocks, tile_mesh.Sample):
                yield key, tile_mesh.mesh(blocks, self.grid.palette, self._looks)
            else:
                yield key, chunk_mesh.mesh(blocks, self.grid.palette, self._looks)

    def _drop(self, key: ChunkKey) -> Iterator[Change]:
        if self._fingerprints.pop(key, None):
            yield key, None
