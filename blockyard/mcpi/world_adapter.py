"""A game's blocks, in a script's coordinates.

Minecraft is right-handed and Ursina left-handed, so z is turned round, or lettering would come out
mirrored. It turns about the middle of the world: scripts and the scene then see the same ranges.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from time import perf_counter

import numpy as np

from blockyard.mcpi.block_ids import BlockIds
from blockyard.mcpi.block_names import Code
from blockyard.mcpi.still_fluids import STILL_IDS, StillFluids
from blockyard.simulation.simulation import Inscription, Simulation
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.mistakes.errors import Mistake
from core.mistakes.limits import LONGEST_SIGN, MOST_SIGNS
from core.mistakes.values import Cell, Point
from core.protocol.frame import Sign

PIECE = 16_384  # Cells. A long answer is written a piece at a time, so that no frame waits for it.
FEW = 5  # Fewer cells than this are quicker one at a time.
BURST_GAP = 0.5  # Seconds without a write that end what one Ctrl+Z takes back.
LONGEST_BURST = 20_000  # Writes. Undoing many more at once would freeze the game.


class WorldAdapter:
    def __init__(self, simulation: Simulation) -> None:
        self.bounds = simulation.grid.bounds
        self._simulation, self._grid = simulation, simulation.grid
        self._blocks = BlockIds(simulation.grid.palette)
        self._fluids = StillFluids(simulation)
        self._mirror = self.bounds.z0 + self.bounds.z1
        self._action = simulation.controls.one_action()
        self._writes = self._writes_seen = 0
        self._entered_at = self._wrote_at = 0.0

    def flip_cell(self, z: int) -> int:
        """A script's z as the scene's, or the other way round."""
        return self._mirror - z

    def flip_point(self, z: float) -> float:
        return self._mirror + 1 - z

    def burst(self) -> AbstractContextManager[object]:
        """Write inside this, and writes that follow one another quickly are undone together."""
        now = perf_counter()
        if self._writes > self._writes_seen:
            self._writes_seen, self._wrote_at = self._writes, self._entered_at
        self._entered_at = now
        if self._writes >= LONGEST_BURST or (self._writes and now - self._wrote_at > BURST_GAP):
            self._action, self._writes, self._writes_seen = (
                self._simulation.controls.one_action(),
                0,
                0,
            )
        return self._action()

    def block(self, x: int, y: int, z: int) -> Code:
        z = self._mirror - z
        number, data = self._blocks.to_code(self._grid.at(x, y, z))
        if number in STILL_IDS and self._fluids.settled(Region(x, y, z, x, y, z)).all():
            return STILL_IDS[number], data
        return number, data

    def height(self, x: int, z: int) -> int:
        """The y of the air just above a column's highest block, or the bottom of the world."""
        bounds, z = self.bounds, self._mirror - z
        filled = np.flatnonzero(self._grid.read(Region(x, bounds.y0, z, x, bounds.y1, z)))
        return bounds.y0 + (int(filled[-1]) + 1 if len(filled) else 0)

    def ids(self, box: Region) -> Iterator[str]:
        """The pieces of one long list: y outermost, then x, and z fastest."""
        if box.volume > self.bounds.volume:
            raise Mistake(
                f"That is more blocks than the whole world's {self.bounds.volume:,}.",
                "Move the corners closer together.",
            )
        return (
            "," * (index > 0) + self._list(self._flipped(piece))
            for index, piece in enumerate(_pieces(box))
        )

    def set_block(self, x: int, y: int, z: int, code: Code) -> None:
        block, z = self._blocks.from_code(code), self._mirror - z
        if not self.bounds.holds(x, y, z):
            raise self._clipped()
        self._simulation.blocks.edits.write_cell(x, y, z, block)
        self._writes += 1
        if code[0] in STILL_IDS:
            self._fluids.pour(Region(x, y, z, x, y, z))

    def set_sign(self, x: int, y: int, z: int, code: Code, lines: list[str]) -> None:
        self.set_block(x, y, z, code)
        cell, written = Cell(x, y, self._mirror - z), self._simulation.inscriptions
        names, text = self._grid.palette.names, "\n".join(lines).strip()[:LONGEST_SIGN]
        written.pop(cell, None)
        if len(written) >= MOST_SIGNS:
            for gone in [
                at for at, each in written.items() if names[self._grid.at(*at)] != each.block
            ]:
                del written[gone]
        if len(written) >= MOST_SIGNS:
            raise Mistake(f"A world can have {MOST_SIGNS} signs with words.", "Break some of them.")
        if text:
            middle = Point(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5)
            written[cell] = Inscription(names[self._grid.at(*cell)], Sign(text, middle))

    def set_many(self, rows: Iterable[tuple[int, int, int, Code]]) -> None:
        """`set_block` for each row, but with one write for each chunk."""
        chunks: defaultdict[ChunkKey, dict[tuple[int, int, int], int]] = defaultdict(dict)
        mistake = None
        for x, y, script_z, code in rows:
            z = self._mirror - script_z
            try:
                block = self._blocks.from_code(code)
            except Mistake as refusal:
                mistake = refusal
                continue
            if self.bounds.holds(x, y, z):
                chunks[x // CHUNK, y // CHUNK, z // CHUNK][x, y, z] = block
                if code[0] in STILL_IDS:
                    self._fluids.pour(Region(x, y, z, x, y, z))
            else:
                mistake = mistake or self._clipped()
        for blocks in chunks.values():
            self._scatter(blocks)
        if mistake:
            raise mistake

    def fill(self, box: Region, code: Code) -> None:
        """Raises a Mistake, after writing the rest, if part of the box is outside the world."""
        block, box = self._blocks.from_code(code), self._flipped(box)
        if part := box.clipped(self.bounds):
            self._simulation.blocks.edits.write(part, block)
            self._writes += 1
            if code[0] in STILL_IDS:
                self._fluids.pour(part)
        if part != box:
            raise self._clipped()

    def restore(self, patches: Mapping[ChunkKey, Patch]) -> None:
        self._simulation.blocks.edits.restore(patches)
        self._writes += 1

    def _scatter(self, blocks: dict[tuple[int, int, int], int]) -> None:
        if len(blocks) < FEW:
            for cell, block in blocks.items():
                self._simulation.blocks.edits.write_cell(*cell, block)
            self._writes += len(blocks)
            return
        axes = list(zip(*blocks, strict=True))
        box = Region(*map(min, axes), *map(max, axes))
        places = tuple(np.array(axes) - np.array(box[:3])[:, None])
        ids, where = np.zeros(box.shape, np.uint16), np.zeros(box.shape, np.bool_)
        ids[places], where[places] = list(blocks.values()), True
        self._simulation.blocks.edits.write(box, ids, where)
        self._writes += 1

    def _list(self, region: Region) -> str:
        cells, id_words = self._grid.read(region), self._blocks.id_words()
        words = id_words[cells]
        for poured, still in STILL_IDS.items():
            if (found := (id_words == str(poured))[cells]).any():
                words[found & self._fluids.settled(region)] = str(still)
        return ",".join(words[:, :, ::-1].transpose(1, 0, 2).ravel().tolist())

    def _flipped(self, box: Region) -> Region:
        return box._replace(z0=self._mirror - box.z1, z1=self._mirror - box.z0)

    def _clipped(self) -> Mistake:
        x0, y0, z0, x1, y1, z1 = self.bounds
        return Outside(
            "Some blocks were outside the world, so they were left out.",
            f"x goes from {x0} to {x1}, y from {y0} to {y1} and z from {z0} to {z1}.",
        )


class Outside(Mistake):
    """Worth one notice, whichever commands go outside the world."""


def _pieces(box: Region) -> Iterator[Region]:
    """Halve a box until the parts are small, keeping the order in which cells are listed."""
    if box.volume <= PIECE:
        yield box
        return
    axis = next(axis for axis in (1, 0, 2) if box.shape[axis] > 1)
    first, second = list(box), list(box)
    first[axis + 3] = (box[axis] + box[axis + 3]) // 2
    second[axis] = first[axis + 3] + 1
    yield from _pieces(Region(*first))
    yield from _pieces(Region(*second))
