"""`Voxel.parts`, as a scene's player meets them."""

import pytest
from pytest import approx

from support.playing import write_scene
from support.scenes import meadow

YARD = """
    class Slab(Voxel):
        parts = [Box("tan", size=(16, 8, 16), at=(0, 4, 0))]

    class Fence(Voxel):
        parts = [Box("sienna", size=(16, 24, 4), at=(0, 12, 0))]

    class Torch(Voxel):
        parts = [Box("gold", size=(2, 10, 2), at=(0, 5, 0))]
        solid = False

    world.fill(Slab, (0, 1, 2), (0, 1, 3))
    world[0, 1, 7] = Fence
    world[2, 1, 0] = Torch
    trodden = []

    @game.on_step(Slab)
    def tread(cell):
        trodden.append(cell)
"""

SIDE = """
    from blockyard.scene import Box, Game, SideView, Voxel, World

    class Ground(Voxel):
        pass

    class Step(Voxel):
        parts = [Box("tan", size=(32, 16), at=(0, 8)), Box("tan", size=(16, 16), at=(8, 24))]

    world = World(x=(0, 19), y=(0, 9))
    world.fill(Ground, (0, 0), (19, 0))
    world.fill(Ground, (5, 1), (19, 1))
    world[4, 1] = Step
    player = SideView(start=(1, 1))
    player.step_up = 0
    game = Game("Steps", world, player)
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, YARD))


def test_the_player_walks_over_slabs_and_cannot_jump_the_fence(game):
    game.wait(2, forward=1)
    assert game["trodden"] == [(0, 1, 2), (0, 1, 3)]
    game.wait(2, forward=1, jump=True)
    assert game.player.position.z == approx(7.075)


def test_a_taller_box_lifts_whoever_stands_on_it_after_a_reload(game):
    game.player.position = (0, 1, 2)
    game.wait(0.1)
    assert game.player.position.y == 1.5
    game.edit("size=(16, 8, 16), at=(0, 4, 0)", "size=(16, 12, 16), at=(0, 6, 0)")
    game.wait(0.1)
    assert game.player.position.y == 1.75


def test_a_torch_is_the_target_only_when_the_aim_is_on_it(game):
    game.aim_at(2.5, 1.3, 0.5)
    assert game.player.target[:2] == ((2, 1, 0), (1, 1, 0))
    game.aim_at(2.5, 1, 0.9)
    assert game.player.target[:2] == ((2, 0, 0), (2, 1, 0))


def test_flat_boxes_make_stairs_in_a_side_view(play, tmp_path):
    game = play(write_scene(tmp_path, SIDE))
    game.wait(1.5, right=1)
    assert game.player.position.x > 6
    assert game.player.position.y == 2
