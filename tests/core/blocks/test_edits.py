"""Edits and their history, against a model made of dictionaries."""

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
        palette.declare(name, name, solid=True, opaque=True)
    grid = Grid(bounds, palette)
    grid.write(bounds._replace(y1=bounds.y0), 1)  # The terrain: a floor of the first kind.
    return grid


class Building(RuleBasedStateMachine):
    """`built` maps each edited cell to a name. An action maps its cells to what they held."""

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

    @rule(steps=st.lists(writes, max_size=3))
    def act(self, steps):
        grid, before, action = self.edits.grid, {}, []
        for corner, opposite, name, chequered in steps:
            region = Region.between(corner, opposite).clipped(grid.bounds)
            if region is None:
                continue
            where = np.indices(region.shape).sum(axis=0) % 2 == 0 if chequered else None
            with self.history.record(self.edits, action):  # Entered again, as after a yield.
                if region.volume == 1:
                    self.edits.write_cell(*region[:3], grid.palette.id_of(name))
                else:
                    self.edits.write(region, grid.palette.id_of(name), where)
            for cell in cells_of(region):
                if not chequered or (sum(cell) - sum(region[:3])) % 2 == 0:
                    before.setdefault(cell, self.built.get(cell))
                    self.built[cell] = name
        if before:
            self.done.append(before)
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
        holds = self.edits.grid.bounds.holds
        action = {cell: name for cell, name in source.pop().items() if holds(*cell)}
        target.append({cell: self.built.get(cell) for cell in action})
        self.built.update(action)
        return True

    @invariant()
    def the_grid_is_terrain_under_edits(self):
        grid = self.edits.grid
        for cell in cells_of(grid.bounds):
            name = self.built.get(cell)
            if name is None:
                name = self.kinds[0] if cell[1] == grid.bounds.y0 else ""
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


def test_packing_ahead_changes_nothing():
    bounds = Region(0, 0, 0, 99, 39, 99)
    eager, lazy = (Edits(new_grid(bounds, NAMES), {}) for _ in range(2))
    for edits in (eager, lazy):
        edits.write(bounds, 2)
        if edits is eager:
            edits.pack_backlog()
        edits.write(bounds._replace(y0=3, y1=30), 3)
    assert eager.snapshot() == lazy.snapshot()
