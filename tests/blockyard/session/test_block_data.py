"""Blocks that differ by their data, join their neighbours, are climbed, or meet as they flow."""

from core.saves.format import decode, encode
from support.saves import Shelf
from support.scenes import meadow

DOOR = """
class Door(Voxel):
    paint = {0: "red", 1: "blue"}
    parts = {0: [Box("white", size=(16, 32, 3), at=(0, 16, 0))],
             1: [Box("white", size=(2, 32, 16), at=(-7, 16, 0))]}

world[0, 1, 2] = Door
game.on_use(Door)(lambda cell: world.set_data(cell, 1 - world.data(cell)))
game.on("b")(lambda: world.remove((3, 0, 3)))
"""


def test_data_changes_a_blocks_shape_and_paint_and_is_saved(play, tmp_path):
    game = play(meadow(tmp_path, DOOR), store=Shelf())
    game.wait(1, forward=1)
    assert game.player.cell.z == 2
    game.press("e")
    game.session.save()
    game = play(game.path, memory=decode(encode(Shelf.latest)))
    game.wait(1, forward=1)
    assert game.player.cell.z > 4 and game.world[0, 1, 2] is game["Door"]
    paints = {kind.name: kind.paint for kind in game.session.frame().kinds}
    assert paints["Door"] != paints["Door#1"]


def test_a_locked_world_keeps_its_blocks_but_its_doors_open(play, tmp_path):
    game = play(meadow(tmp_path, DOOR))
    game.simulation.is_locked = True
    game.press("e")
    game.press("b")
    assert (game.world.data((0, 1, 2)), game.world[3, 0, 3]) == (1, game["Grass"])
    assert (game.status, game.session.frame().events) == ("This world is locked.", [])


def test_a_rail_is_in_the_way_only_towards_a_neighbour(play, tmp_path):
    fence = """
    class Fence(Voxel):
        parts = [Box("tan", size=(2, 16, 2), at=(0, 8, 0)),
                 Box("tan", size=(2, 24, 7), at=(0, 12, 4.5), joins=True)]
    world[1, 1, 2] = Fence
    """
    for beside, gets_past in (("", True), ("world[0, 1, 2] = Fence", False)):
        game = play(meadow(tmp_path, fence + beside))
        game.player.position = (1.0, 1, 0.5)
        game.wait(1, forward=1)
        assert (game.player.cell.z > 2) == gets_past


def test_a_ladder_is_climbed_and_slid_down(play, tmp_path):
    ladder = """
    class Ladder(Voxel):
        parts = [Box("tan", size=(14, 16, 1), at=(0, 8, 7))]
        solid, ladder = False, True
    world.fill(Stone, (0, 1, 2), (0, 5, 20))
    world.fill(Ladder, (0, 1, 1), (0, 5, 1))
    """
    game = play(meadow(tmp_path, ladder))
    game.wait(1.2, forward=1)
    high = game.player.position.y
    game.wait(0.5, sink=True)
    assert game.player.position.y == high > 3
    game.wait(0.4)
    assert high - 1.1 < game.player.position.y < high - 0.9
    game.wait(2, forward=1)
    assert game.player.cell.y == 6 and game.player.cell.z > 2


def test_a_rule_says_what_happens_where_two_fluids_meet(play, tmp_path):
    fluids = """
    class Water(Voxel):
        solid, flows = False, 7
    class Lava(Voxel):
        solid, flows = False, 0
    game.on_meet(Lava, Water)(lambda lava, water: world.fill(Stone, lava, lava))
    """
    game = play(meadow(tmp_path, fluids))
    game.world[5, 1, 5], game.world[8, 1, 5] = game["Lava"], game["Water"]
    game.wait(2)
    assert (game.world[5, 1, 5], game.world[6, 1, 5]) == (game["Stone"], game["Water"])
