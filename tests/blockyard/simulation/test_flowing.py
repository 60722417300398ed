import random
from collections import Counter

import numpy as np
import pytest

from blockyard.simulation.flowing import FALLS_A_STEP, FLOWS_A_STEP, Flowing
from core.blocks.edits import Edits
from core.blocks.flow import FALLING, depth_of, distance_of, name_at
from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.blocks.traits import Part, Traits
from core.blocks.undo import UndoHistory
from tests.support.playing import Playing, write_scene

KINDS = {
    "Stone": Traits(),
    "Water": Traits(solid=False, opaque=False, flows=4),
    "Lava": Traits(solid=False, flows=2),
    "Sand": Traits(falls=True),
    "Gravel": Traits(falls=True),
    "Torch": Traits(solid=False, opaque=False, parts=(Part((1, 1, 1, 1), (0, 0, 0), (1, 1, 1)),)),
}


class Yard:
    """Air from y = 0 up, over a stone floor, with boxes of `terrain` laid in it."""

    def __init__(self, *terrain, bounds=(-9, -1, -9, 9, 12, 9), patches=None, kinds=KINDS):
        self.terrain, self.notices = terrain, []
        self.grid = grid = Grid(Region(*bounds), Palette("unknown"))
        for name, traits in kinds.items():
            grid.palette.declare(name, name, traits)
        grid.write(grid.bounds._replace(y1=-1), 1)
        for name, corner, opposite in terrain:
            grid.write(Region.between(corner, opposite), grid.palette.id_of(name))
        self.edits = Edits(grid, patches or {})
        self.flowing = Flowing(self.edits, lambda message, hint: self.notices.append(message))

    def __getitem__(self, cell):
        return self.grid.palette.names[self.grid.at(*cell)]

    def __setitem__(self, cell, name):
        self.edits.write_cell(*cell, self.grid.palette.id_of(name))

    def fill(self, name, corner, opposite):
        self.edits.write(Region.between(corner, opposite), self.grid.palette.id_of(name))

    def wait(self, steps):
        for _ in range(steps):
            self.flowing.step()

    def settle(self):
        for _ in range(20_000):
            self.flowing.step()
            if self.flowing.is_settled:
                return self
        raise AssertionError("It never settled.")

    def names(self):
        return np.array(self.grid.palette.names)[self.grid.cells]

    def counts(self):
        return Counter(name.partition("#")[0] for name in self.names().ravel().tolist())

    def reloaded(self, kinds=KINDS):
        patches = self.edits.snapshot()
        return Yard(*self.terrain, bounds=self.grid.bounds, patches=patches, kinds=kinds)


def strewn(seed, names):
    """A yard played in at random, and left while things still move. One in three is 2D."""
    chance, deep = random.Random(seed), 4 if seed % 3 else 0
    yard = Yard(bounds=(-6, -1, -deep, 6, 8, deep))
    for _ in range(25):
        x, y, z = chance.randint(-6, 4), chance.randint(0, 7), chance.randint(-deep, deep)
        far = x + chance.randint(0, 2), y + chance.randint(0, 1), z
        yard.fill(chance.choice(names), (x, y, z), far)
        yard.wait(chance.choice([0, 0, 3, 20]))
    return yard


def test_a_name_tells_how_far_a_block_has_flowed():
    assert [name_at("W", far) for far in (1, 7, 8, FALLING)] == ["W#1", "W#7", "W#16", "W#8"]
    assert all(distance_of(name_at("W", far)) == far for far in (FALLING, *range(16)))
    names = "W", "W#0", "W#9:0", "W#8", "W#1", "W#3", "W#7"
    assert [depth_of(name, 3) for name in names] == [1, 1, 1, 1, 0.75, 0.25, 0.25]


def test_water_goes_down_and_then_sideways_at_five_cells_a_second():
    yard = Yard()
    yard[0, 5, 0] = "Water"
    yard.wait(60)
    assert [yard[0, y, 0] for y in range(6)] == ["Water#8"] * 5 + ["Water"]
    assert yard.counts()["Water"] == 6
    yard.settle()
    assert [yard[x, 0, 0] for x in range(1, 6)] == ["Water#1", "Water#2", "Water#3", "Water#4", ""]
    assert yard.counts()["Water"] == 5 + 41


def test_a_stream_goes_round_other_blocks_and_drains_when_cut_off():
    yard = Yard(("Torch", (-2, 0, 0), (-2, 0, 0)), bounds=(-9, -1, 0, 9, 5, 0))
    yard[0, 0, 0] = "Water"
    assert yard.settle().counts()["Water"] == 6
    yard[2, 0, 0] = "Stone"
    assert yard.settle().counts()["Water"] == 3
    assert yard[-2, 0, 0] == "Torch"


def test_terrain_stays_put_until_something_next_to_it_changes():
    yard = Yard(("Water", (4, 3, 4), (5, 3, 5)), ("Sand", (2, 5, 2), (2, 6, 2)))
    yard[0, 0, 0] = yard[8, 8, 8] = yard[2, 3, 2] = "Stone"  # One box holds these and the terrain.
    for each in (yard.settle(), yard.reloaded().settle()):
        assert (each.counts()["Water"], each[2, 6, 2]) == (4, "Sand")
    yard[1, 5, 2] = yard[6, 3, 5] = "Stone"
    yard.settle()
    assert [yard[2, y, 2] for y in (4, 5, 6)] == ["Sand", "Sand", ""]
    assert yard[5, 0, 5] == "Water#8"


def test_a_block_keeps_its_tag_and_sinks_through_a_well_without_emptying_it():
    yard = Yard(("Stone", (-1, 0, -1), (1, 3, 1)), ("Water", (0, 0, 0), (0, 3, 0)))
    yard[0, 9, 0] = "Sand#12:1"
    yard.settle()
    assert [yard[0, y, 0] for y in range(5)] == ["Sand#12:1", "Water", "Water", "Water", ""]


@pytest.mark.parametrize("steps", range(0, 48, 4))
@pytest.mark.parametrize("lowest", [0, 2])
def test_sinking_ends_the_same_wherever_a_reload_comes(steps, lowest):
    kinds = KINDS | {"Web": Traits(solid=False)}
    yard = Yard(kinds=kinds)
    yard.fill("Web", (0, lowest, 0), (0, 6, 0))
    yard[0, 9, 0] = yard[0, 10, 0] = "Sand"
    yard.wait(steps)
    for each in (yard.reloaded(kinds).settle(), yard.settle()):
        assert [each[0, y, 0] for y in range(11)] == ["Sand"] * 2 + ["Web"] * 5 + [""] * 4


def test_a_tall_mixed_pile_falls_through_a_hanging_web_and_leaves_it_whole():
    yard = Yard(kinds=KINDS | {"Web": Traits(solid=False)})
    yard.fill("Web", (0, 6, 0), (0, 7, 0))
    yard.fill("Sand", (0, 8, 0), (0, 10, 0))
    yard.fill("Gravel", (0, 11, 0), (0, 12, 0))
    yard.settle()
    column = ["Sand"] * 3 + ["Gravel"] * 2 + ["", "Web", "Web", ""]
    assert [yard[0, y, 0] for y in range(9)] == column


def test_the_bottom_of_the_world_and_a_torch_hold_a_block_up():
    yard = Yard(("", (0, -1, 0), (0, -1, 0)), ("Torch", (3, 0, 0), (3, 0, 0)))
    yard[0, 12, 0] = yard[3, 4, 0] = "Sand"
    yard.settle()
    assert (yard[0, -1, 0], yard[3, 1, 0], yard[3, 0, 0]) == ("Sand", "Sand", "Torch")


@pytest.mark.parametrize("seed", range(12))
def test_a_flow_settles_stays_settled_after_a_reload_and_drains_completely(seed):
    yard = strewn(seed, ["Stone", "Stone", "", "Water", "Lava", "Sand"]).settle()
    assert yard.reloaded().settle().edits.version == 0
    for cell in np.argwhere(np.isin(yard.names(), ["Water", "Lava"])) + yard.grid.bounds[:3]:
        yard[tuple(cell.tolist())] = ""
    assert not {"Water", "Lava"} & yard.settle().counts().keys()


@pytest.mark.parametrize("seed", range(9))
def test_one_fluid_ends_the_same_whenever_the_game_is_reloaded(seed):
    yard = strewn(seed, ["Stone", "Stone", "", "Water"])
    assert (yard.reloaded().settle().names() == yard.settle().names()).all()


@pytest.mark.parametrize("seed", range(12))
def test_falling_keeps_every_block_and_leaves_none_in_the_air(seed):
    yard = strewn(seed, ["Stone", "", "Sand", "Sand#2:1", "Gravel", "Water"])
    before = yard.counts()
    for each in (yard.reloaded().settle(), yard.settle()):
        assert all(each.counts()[name] == before[name] for name in ("Sand", "Gravel", "Stone"))
        falls = np.isin(each.names(), ["Sand", "Sand#2:1", "Gravel"])
        assert each.grid.palette.solid_array[each.grid.cells[:, :-1]][falls[:, 1:]].all()


def test_a_stream_follows_a_new_value_of_flows():
    yard = Yard()
    yard[0, 0, 0] = "Water"
    shorter = yard.settle().reloaded(KINDS | {"Water": Traits(solid=False, flows=1)})
    assert shorter.settle().counts()["Water"] == 5
    shorter.grid.palette.change("Water", Traits(solid=False, flows=9))
    assert shorter.settle()[9, 0, 0] == "Water#17"


def test_undo_drains_a_source_and_mends_a_dam():
    yard, history = Yard(("Stone", (1, 0, -9), (1, 0, 9))), UndoHistory()
    for cell, name in (((0, 0, 0), "Water"), ((1, 0, 0), "")):
        with history.record(yard.edits, []):
            yard[cell] = name
        yard.settle()
    assert yard[2, 0, 0] == "Water#2"
    history.undo(yard.edits)
    assert (yard.settle()[1, 0, 0], yard[2, 0, 0]) == ("Stone", "")
    history.undo(yard.edits)
    assert yard.settle().edits.snapshot() == {}


def test_undo_and_redo_never_copy_a_block_that_has_fallen():
    yard, history = Yard(), UndoHistory()
    with history.record(yard.edits, []):
        yard[0, 6, 0] = "Sand"
    for reverse in (history.undo, history.redo) * 3:
        yard.wait(9)
        reverse(yard.edits)
        assert yard.counts()["Sand"] <= 1
    assert yard.settle()[0, 0, 0] == "Sand"


def test_a_meeting_is_told_once_and_again_only_after_a_parting():
    yard, met = Yard(bounds=(-9, -1, 0, 9, 5, 0)), []
    yard.flowing.on_meeting = lambda *cells: met.append(sorted(cell.x for cell in cells))
    for times in (1, 2):
        yard[-3, 0, 0], yard[3, 0, 0] = "Water", "Lava"
        yard.settle()[0, 1, 0] = "Stone"
        yard.settle()
        assert met == [[0, 1]] * times
        yard.fill("", (-9, 0, 0), (9, 5, 0))
        yard.settle()


def test_a_scene_can_harden_lava_where_water_meets_it():
    yard = Yard(("Lava", (-1, 0, -1), (1, 0, 1)), ("Stone", (-2, 0, -2), (2, 0, -2)))

    def harden(*cells):
        [lava] = [cell for cell in cells if yard[cell].startswith("Lava")]
        yard[lava] = "Stone"

    yard.flowing.on_meeting = harden
    yard[0, 4, 0] = "Water"
    assert yard.settle()[0, 0, 0] == "Stone"
    assert not yard.counts()["Lava"]


@pytest.mark.parametrize("name", ["Water", "Sand"])
def test_a_huge_fill_moves_a_few_cells_in_each_step(name):
    yard = Yard(bounds=(0, -1, 0, 199, 40, 199))
    yard.fill(name, (0, 20, 0), (199, 30, 199))
    start = yard.edits.version
    for _ in range(60):
        before = yard.edits.version
        yard.wait(1)
        assert yard.edits.version - before <= 5 * FLOWS_A_STEP + 2 * FALLS_A_STEP
    assert yard.edits.version > start + 500


def test_a_flood_stops_at_the_limit_with_one_notice_and_makes_room_when_removed(monkeypatch):
    monkeypatch.setattr("core.blocks.moving.streams.MAX_FLOWING", 100)
    yard = Yard()
    yard.fill("Water", (-4, 9, -4), (4, 9, 4))
    assert yard.settle().counts()["Water"] == 81 + 100
    assert yard.reloaded().settle().edits.version == 0
    yard.fill("", (-9, 0, -9), (9, 12, 9))
    yard.settle()[0, 0, 0] = "Water"
    assert yard.settle().counts()["Water"] == 41
    assert len(yard.notices) == 1


def test_nothing_moves_once_it_is_closed():
    yard = Yard()
    yard[0, 9, 0] = "Sand"
    yard.wait(1)
    yard.flowing.close()
    yard[3, 9, 0] = "Sand"
    yard.wait(30)
    assert yard[0, 9, 0] == yard[3, 9, 0] == "Sand"


def test_in_a_scene_a_stream_is_its_kind_and_goes_on_after_a_reload(tmp_path):
    scene = """
        from blockyard.scene import Game, SideView, Voxel, World

        class Stone(Voxel):
            paint = "grey"

        class Water(Voxel):
            solid = False
            flows = 3

        world = World(x=(0, 19), y=(0, 9))
        world.fill(Stone, (0, 0), (19, 0))
        game = Game("Spring", world, SideView(start=(1, 1)))

        @game.on("f")
        def pour():
            world[10, 5] = Water
    """
    game = Playing(write_scene(tmp_path, scene))
    game.press("f")
    game.wait(0.5)
    game.edit("grey", "brown")
    assert game.world.count(game["Water"]) == 3
    game.wait(2)
    assert game.world[13, 1] is game["Water"]
    assert game.world.count(game["Water"]) == 5 + 6
