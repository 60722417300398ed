"""Edits and their history, against a model made of dictionaries."""

from contextlib import nullcontext
from itertools import product

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from core.blocks import undo
from core.blocks.edits import Edits
from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.blocks.undo import UndoHistory

NAMES = ["Grass", "Stone", "Wood"]
WHOLE = Region(-2, 0, 14, 2, 2, 17)  # Across two chunk borders.
WORLDS = [WHOLE, Region(-1, 0, 15, 0, 1, 16), Region(1, 1, 14, 2, 2, 15)]

cells = st.tuples(*(st.integers(WHOLE[axis], WHOLE[axis + 3]) for axis in range(3)))
writes = st.tuples(cells, cells, st.sampled_from(["", *NAMES]), st.booleans())
loads = {
    "bounds": st.sampled_from(WORLDS),
    "kinds": st.lists(st.sampled_from(NAMES), min_size=1, unique=True),
}


def cells_of(region):
    return product(*(range(region[axis], region[axis + 3] + 1) for axis in range(3)))


def new_grid(bounds, kinds):
    palette = Palette("?")
    for name in kinds:
        palette.declare(name, name, Traits(solid=True, opaque=True))
    grid = Grid(bounds, palette)
    grid.write(bounds._replace(y1=bounds.y0), 1)  # The terrain: a floor of the first kind.
    return grid


class Building(RuleBasedStateMachine):
    """`built` maps each edited cell to a name. An action maps cells to (before, after)."""

    @initialize(**loads)
    def launch(self, bounds, kinds):
        self.built, self.done, self.undone, self.history = {}, [], [], UndoHistory()
        self.kinds, self.edits = kinds, Edits(new_grid(bounds, kinds), {})

    @rule(**loads)
    def reload(self, bounds, kinds):
        self.kinds, self.edits = kinds, Edits(new_grid(bounds, kinds), self.edits.snapshot())

    @rule()
    def autosave(self):
        self.edits.snapshot()

    @rule(steps=st.lists(st.tuples(writes, st.booleans()), max_size=4))
    def act(self, steps):
        """Between the action's own steps come a timer's, which are not recorded."""
        grid, changes, action = self.edits.grid, {}, []
        for (corner, opposite, name, chequered), by_timer in steps:
            region = Region.between(corner, opposite).clipped(grid.bounds)
            if region is None:
                continue
            where = np.indices(region.shape).sum(axis=0) % 2 == 0 if chequered else None
            with nullcontext() if by_timer else self.history.record(self.edits, action):
                if region.volume == 1:
                    self.edits.write_cell(*region[:3], grid.palette.id_of(name))
                else:
                    self.edits.write(region, grid.palette.id_of(name), where)
            for cell in cells_of(region):
                if not chequered or (sum(cell) - sum(region[:3])) % 2 == 0:
                    old, new = self.built.get(cell), None if name == self.terrain(cell) else name
                    self.built[cell] = new
                    if new != old and not by_timer:
                        first, last = changes.get(cell, (old, old))
                        changes[cell] = first if last == old else old, new
        if changes:
            self.done.append(changes)
            self.undone.clear()

    @rule()
    def undo(self):
        assert self.history.undo(self.edits) == self.reverse(self.done, self.undone)

    @rule()
    def redo(self):
        assert self.history.redo(self.edits) == self.reverse(self.undone, self.done)

    def reverse(self, source, target):
        if not source:
            return False
        target.append({})
        for cell, (before, after) in source.pop().items():
            if self.built.get(cell) == after:
                self.built[cell], target[-1][cell] = before, (after, before)
        return True

    def terrain(self, cell):
        return self.kinds[0] if cell[1] == self.edits.grid.bounds.y0 else ""

    @invariant()
    def the_grid_is_terrain_under_edits(self):
        grid = self.edits.grid
        for cell in cells_of(grid.bounds):
            name = self.built.get(cell)
            if name is None:
                name = self.terrain(cell)
            kind = name if name in self.kinds else "?" if name else None
            block = grid.at(*cell)
            assert (grid.palette.names[block], grid.palette.kinds[block]) == (name, kind)
        assert grid.total() == np.count_nonzero(grid.cells)

    def teardown(self):
        if hasattr(self, "edits"):  # Whatever was waiting outside comes back.
            self.reload(WHOLE, NAMES)
            self.the_grid_is_terrain_under_edits()


TestBuilding = Building.TestCase
TestBuilding.settings = settings(max_examples=120, stateful_step_count=20)


def test_the_oldest_actions_are_forgotten(monkeypatch):
    monkeypatch.setattr(undo, "MOST_ACTIONS", 2)
    edits, past = Edits(new_grid(WHOLE, NAMES), {}), UndoHistory()
    for x in range(3):
        with past.record(edits, []):
            edits.write_cell(x, 2, 15, 2)
    assert [past.undo(edits) for _ in range(3)] == [True, True, False]
    assert [edits.grid.at(x, 2, 15) for x in range(3)] == [2, 0, 0]


def test_an_action_takes_no_more_memory_for_writing_again_and_again():
    edits, past, action, sizes = Edits(new_grid(WHOLE, NAMES), {}), UndoHistory(), [], []
    for turn in range(100):
        with past.record(edits, action):
            edits.write(WHOLE._replace(y1=1), 2 + turn % 2)
        edits.write_cell(0, 2, 15, 2 + turn % 2)  # A timer, in the same chunk.
        edits.snapshot()
        sizes.append(action[0].size)
    assert sizes[-1] == sizes[3]
    past.undo(edits)
    assert edits.grid.census() == [39, 20, 0, 1]


def test_old_actions_make_room_but_not_for_one_huge_one(monkeypatch):
    monkeypatch.setattr(undo, "MOST_BYTES", 5_000)
    bounds = Region(0, 0, 0, 99, 15, 99)

    def undoable_after(huge_ones):
        edits, past = Edits(new_grid(bounds, NAMES), {}), UndoHistory()
        for turn, region in enumerate([Region(0, 5, 0, 1, 5, 1)] * 2 + [bounds] * huge_ones):
            with past.record(edits, []):
                edits.write(region, 2 + turn % 2)
        return sum(past.undo(edits) for _ in range(9))

    assert (undoable_after(1), undoable_after(2)) == (3, 1)


def test_undoing_one_block_changes_one_cell():
    edits, past = Edits(new_grid(WHOLE, NAMES), {}), UndoHistory()
    with past.record(edits, []):
        edits.write_cell(1, 2, 15, 2)
    feed = edits.grid.new_feed()
    past.undo(edits)
    assert feed.take() == [Region(1, 2, 15, 1, 2, 15)]


def test_packing_ahead_changes_nothing():
    bounds = Region(0, 0, 0, 99, 39, 99)
    eager, lazy = (Edits(new_grid(bounds, NAMES), {}) for _ in range(2))
    for edits in (eager, lazy):
        edits.write(bounds, 2)
        if edits is eager:
            edits.pack_backlog()
        edits.write(bounds._replace(y0=3, y1=30), 3)
    assert eager.snapshot() == lazy.snapshot()
