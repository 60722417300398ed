"""A crowd, in a whole game."""

import pytest

from core.physics.player_motion import Intent
from support.playing import Playing, write_scene

CROWD = """
    from blockyard.scene import FirstPerson, Game, Mob, Voxel, World

    class Stone(Voxel):
        pass

    class Sheep(Mob):
        def think(self):
            thoughts.append(self)

    thoughts = []
    world = World(x=(0, 49), y=(0, 7), z=(0, 49))
    world.fill(Stone, (0, 0, 0), (49, 0, 49))
    player = FirstPerson(start=(45, 1, 45))
    game = Game("Crowd", world, player)
    for n in range({count}):
        game.spawn(Sheep, (n % 40, 1, n // 40))
"""


@pytest.mark.parametrize(("count", "steps"), [(10, 6), (700, 2)])
def test_a_slow_frame_makes_up_fewer_steps_for_a_crowd(tmp_path, count, steps):
    game = Playing(write_scene(tmp_path, CROWD.format(count=count)))
    game.advance(0.1, Intent())
    assert 0 < game.simulation.steps <= steps
    assert len(game["thoughts"]) == game.simulation.steps * count
    game.session.close()


def test_each_of_a_crowd_starts_facing_forward_and_has_its_entity_with_it(play, tmp_path):
    game = play(write_scene(tmp_path, CROWD.format(count=40)))
    last = game.simulation.mobs[-1]
    last.rotation_y = 90
    last.walk(1)
    game.wait(1)
    assert [round(pose.heading) for pose in game.session.frame().poses] == [0] * 39 + [90]
    assert tuple(last.world_position) == pytest.approx((40.5, 1, 0.5))
