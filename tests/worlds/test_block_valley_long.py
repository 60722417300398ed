"""Ten simulated minutes of Block Valley at a time."""

from random import Random

import pytest

from support.arenas import each_step, is_inside_a_block, mobs

TEN_MINUTES = 600


def test_a_new_player_who_stands_still_is_safe_and_idle_zombies_keep_to_the_shade(start):
    game = start("block_valley")
    zombies = mobs(game, "Zombie")
    for _ in range(TEN_MINUTES * 5):
        game.session.advance(0.2)
        assert all(zombie.health == 12 for zombie in zombies)
        assert all(zombie.distance_to(game.player) > 18 for zombie in zombies)
    assert game.labels()[0] == "Health: 10"
    assert all(game.creature(mob).walked > 30 for mob in game.simulation.mobs)


def dig_near(game, mob, random):
    """Make a pit or a lump beside a creature, but leave the ground that anyone is on."""
    x, z = mob.cell.x + random.randint(-3, 3), mob.cell.z + random.randint(-3, 3)
    near = [other for other in game.simulation.mobs if other.alive]
    homes = [game.creature(other).home for other in game.simulation.mobs]
    if (x, 0, z) in game.world and all(
        max(abs(it.x - x - 0.5), abs(it.z - z - 0.5)) > 1 for it in near + homes
    ):
        top = game.world.top(x, z)
        if random.random() < 0.25:
            game.world[x, top + 1, z] = game["Dirt"]
        else:
            game.world.fill(None, (x, max(1, top - random.randint(0, 2)), z), (x, max(1, top), z))


@pytest.mark.parametrize("seed", [1, 2])
def test_with_digging_no_creature_enters_water_or_a_block_or_walks_off_a_drop(start, seed):
    game, random = start("block_valley"), Random(seed)
    everyone, water = game.simulation.mobs, game["Water"]
    footing = [mob.y for mob in everyone]
    burnt = 0
    for second in range(TEN_MINUTES):
        dig_near(game, random.choice(everyone), random)
        if second % 15 == 0:
            x, z = random.randint(-16, 16), random.randint(-16, 16)
            game.player.position = (x, 0, z)
        game.avatar.turn(random.uniform(-90, 90), 0)
        for _ in each_step(game, 1, forward=second % 3 == 0, jump=second % 7 == 0):
            for index, mob in enumerate(everyone):
                body = game.creature(mob).body
                if not mob.alive:
                    footing[index], burnt = game.creature(mob).home.y, burnt + 1
                    continue
                assert body.y >= footing[index] - 1, (second, mob.position)
                if body.on_ground:
                    footing[index] = body.y
                assert game.world[body.cell] is not water, (second, mob.position)
        assert not any(is_inside_a_block(game.creature(mob).body) for mob in everyone if mob.alive)
    assert burnt, "The zombies never left the shade, so this tried too little."
    assert all(game.creature(mob).walked > 30 for mob in everyone)
