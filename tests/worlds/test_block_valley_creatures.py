"""Block Valley's pigs, zombies and sword, on simulated time."""

from itertools import combinations, pairwise
from math import cos, radians, sin

import pytest
from pytest import approx

from core.physics.clock import STEP
from entities.box import parts_of
from support.arenas import apart, each_step, heard, level, mobs, spawn, stand, time_until
from support.playing import title_path, write_scene


@pytest.fixture
def game(start):
    return start("block_valley")


@pytest.fixture
def sunny(game):
    """The player stands alone at (0.5, 5, 0.5) on stone, looking along +z."""
    level(game, top=4)
    stand(game, 0, 5, 0)
    return game


@pytest.fixture
def shady(sunny):
    sunny.world.fill(sunny["Leaves"], (-18, 20, -18), (18, 20, 18))
    return sunny


def health(game):
    return int(game.labels()[0].removeprefix("Health: "))


def rooted(game, kind, *place):
    mob = spawn(game, kind, place)
    mob.speed = 0
    return mob


def times_of_change(game, read, seconds):
    readings = [(0, read())] + [(now, read()) for now in each_step(game, seconds)]
    return [now for (_, before), (now, after) in pairwise(readings) if before != after]


def test_four_pigs_start_on_grass_and_three_zombies_in_the_shade(game):
    pigs, zombies = mobs(game, "Pig"), mobs(game, "Zombie")
    assert (len(pigs), len(zombies), len(game.simulation.mobs)) == (4, 3, 7)
    assert all(game.world[pig.x, pig.y - 1, pig.z] is game["Grass"] for pig in pigs)
    assert all(game.world.has_roof(zombie.cell) and zombie.health == 12 for zombie in zombies)
    assert all(apart(a, b) > 5 for a, b in combinations(game.simulation.mobs, 2))


def test_a_pig_has_four_legs_and_a_zombie_two_legs_and_two_raised_arms(game):
    legs = [part for part in parts_of(game["Pig"].parts) if part.swing]
    assert sorted(leg.swing for leg in legs) == [-1, -1, 1, 1]
    limbs = [part for part in parts_of(game["Zombie"].parts) if part.swing]
    arms = [part for part in limbs if part.size[2] > part.size[1]]
    assert (len(limbs), len(arms)) == (4, 2)
    assert all(arm.center[1] > 1 and arm.color[1] == max(arm.color[:3]) for arm in arms)


@pytest.mark.parametrize(("distance", "oinks"), [(15.5, True), (16.5, False)])
def test_pigs_oink_now_and_then_within_16(sunny, distance, oinks):
    rooted(sunny, "Pig", 0.5, 5, 0.5 + distance)
    assert heard(sunny, 60)["oink"] in (range(2, 16) if oinks else [0])


def test_creatures_fade_with_distance(sunny):
    for z in (2, 8, 15):
        spawn(sunny, "Pig", (0, 5, z)).play(sunny["sounds"].oink)
    near, middle, far = (volume for _, volume in sunny.seat.sounds)
    assert 1 >= near > middle > far > 0


@pytest.mark.parametrize(("distance", "groans"), [(17, True), (30, False)])
def test_zombies_groan_now_and_then_when_near(shady, distance, groans):
    stand(shady, 0, 5, -15)
    rooted(shady, "Zombie", 0, 5, distance - 15)
    assert heard(shady, 30)["groan"] in (range(2, 16) if groans else [0])


def test_a_zombie_within_18_chases_at_2_4(shady):
    zombie = spawn(shady, "Zombie", (0.5, 5, 18.4))
    shady.wait(1)
    before = zombie.distance_to(shady.player)
    shady.wait(2)
    assert before - zombie.distance_to(shady.player) == approx(4.8, abs=0.01)


def test_a_zombie_beyond_18_does_not_chase(shady):
    zombie = spawn(shady, "Zombie", (0, 5, 0))
    path = []
    for _ in range(1200):
        shady.player.position = (zombie.x, 5, zombie.z - 18.1)
        shady.wait(STEP)
        path.append(zombie.position)
    assert max(apart(a, b) for a, b in pairwise(path)) / STEP == approx(0.6)


def test_a_zombie_crosses_18_units_of_sunshine_alive(sunny):
    zombie = spawn(sunny, "Zombie", (0.5, 5, 18.4))
    assert time_until(sunny, lambda: health(sunny) < 10, 8.5)
    assert zombie.alive and zombie.burning


@pytest.mark.parametrize("which", range(3))
def test_each_zombie_reaches_a_player_18_away_over_the_real_hills(game, which):
    zombie = mobs(game, "Zombie")[which]
    share = 1 - 17.5 / apart(zombie, game.player.position)
    x, z = zombie.x * share, zombie.z * share
    stand(game, x, game.world.top(x, z) + 1, z)
    assert time_until(game, lambda: zombie.distance_to(game.player) < 1.3, 9)
    assert zombie.alive


@pytest.mark.parametrize("yaw", range(0, 360, 45))
def test_an_explorer_meets_a_zombie_within_half_a_minute(game, yaw):
    """They walk for a few seconds, look about for a few, and turn when they near the edge."""
    player, zombies = game.player, mobs(game, "Zombie")
    game.avatar.yaw = yaw

    def met():
        return any(zombie.alive and zombie.distance_to(player) < 5 for zombie in zombies)

    for half_second in range(60):
        x, _, z = player.position
        while max(abs(x + 4 * game.avatar.aim[0]), abs(z + 4 * game.avatar.aim[2])) > 17:
            game.avatar.turn(50, 0)
        if time_until(game, met, 0.5, forward=half_second % 10 < 4):
            return
    pytest.fail("No zombie came near.")


def test_a_bite_takes_one_health_each_second_with_a_red_flash(shady):
    spawn(shady, "Zombie", (0, 5, 1))
    assert heard(shady, STEP)["ouch"] == 1 and health(shady) == 9
    red, green, blue, _ = shady.seat.flash
    assert red > 2 * max(green, blue)
    assert times_of_change(shady, lambda: health(shady), 3.5) == approx([1, 2, 3])
    assert health(shady) == 6


@pytest.mark.parametrize(("distance", "left"), [(1.25, 9), (1.35, 10)])
def test_close_range_is_1_3(shady, distance, left):
    rooted(shady, "Zombie", 0.5, 5, 0.5 + distance)
    shady.wait(0.5)
    assert health(shady) == left


@pytest.mark.parametrize(("block", "feet"), [("Stone", (0.5, 6, 1.2)), (None, (0.5, 4, 0.5))])
def test_one_block_up_or_down_is_no_refuge(shady, block, feet):
    shady.world[0, 5 if block else 4, 0] = block and shady[block]
    stand(shady, *feet)
    spawn(shady, "Zombie", (0, 5, 5))
    assert time_until(shady, lambda: health(shady) < 10, 4)


def test_neither_bite_nor_sword_goes_through_the_corner_of_a_wall(shady):
    for x, z in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        shady.world.fill(shady["Stone"], (x, 5, z), (x, 7, z))
    stand(shady, 0.7, 5, 0.7)
    zombie = rooted(shady, "Zombie", 1.4, 5, 1.4)
    shady.aim_at(1.4, 6.5, 1.4)
    shady.wait(2)
    shady.press("e")
    assert zombie.distance_to(shady.player) < 1.3
    assert (health(shady), zombie.health, shady.status) == (10, 12, "Sword missed.")


def test_dying_restores_health_at_the_start_and_keeps_blocks_and_builds(shady):
    stand(shady, 12, 5, 12)
    shady.aim_at(12.5, 5, 9.5)
    shady.press("right click")
    spawn(shady, "Zombie", (12, 5, 13))
    seen = [health(shady) for _ in each_step(shady, 9.1)]
    assert list(dict.fromkeys(seen)) == [9, 8, 7, 6, 5, 4, 3, 2, 1, 10]
    assert shady.player.cell[::2] == (0, 0)
    assert shady.status == "A zombie got you. Back to the start!"
    assert (shady.labels()[1], shady.world[12, 5, 9]) == ("Blocks: 23", shady["Grass"])


def test_sunshine_burns_one_health_every_0_8_seconds(sunny):
    zombie = rooted(sunny, "Zombie", 0, 5, 9)
    times = times_of_change(sunny, lambda: zombie.health, 4)
    assert [b - a for a, b in pairwise(times)] == approx([0.8] * 4)
    assert (zombie.burning, zombie.health, heard(sunny)["crackle"]) == (True, 7, 5)


@pytest.mark.parametrize(("roof", "burns"), [("Leaves", False), ("Dirt", False), ("Water", True)])
def test_any_solid_roof_puts_the_fire_out(sunny, roof, burns):
    zombie = rooted(sunny, "Zombie", 0, 5, 9)
    sunny.wait(0.5)
    sunny.world[0, 25, 9] = sunny[roof]
    sunny.wait(2)
    assert zombie.burning == (zombie.health < 11) == burns


def test_a_zombie_that_loses_the_player_runs_back_to_the_shade(sunny):
    sunny.world.fill(sunny["Leaves"], (-2, 9, 13), (2, 9, 17))
    zombie = spawn(sunny, "Zombie", (0, 5, 15))
    sunny.wait(4)
    assert zombie.burning
    stand(sunny, 0, 5, -18)
    assert all(zombie.alive for _ in each_step(sunny, 15))
    assert not zombie.burning


@pytest.mark.parametrize("by_sword", [False, True])
def test_burnt_or_killed_a_zombie_is_home_after_five_seconds(sunny, by_sword):
    zombie = spawn(sunny, "Zombie", (0, 5, 6))
    while zombie.alive:
        if by_sword:
            sunny.press("e")
        sunny.wait(STEP)
    assert not zombie.burning and sunny["game"].mobs() == []
    left = health(sunny)
    assert time_until(sunny, lambda: zombie.alive, 6) == approx(5, abs=0.02)
    assert (zombie.position, zombie.health, health(sunny)) == ((0.5, 5, 6.5), 12, left)


def test_four_slashes_of_three_defeat_a_zombie(shady):
    zombie, seen = spawn(shady, "Zombie", (0, 5, 2)), []
    for _ in range(4):
        heard(shady)
        shady.press("e")
        assert heard(shady) == {"swish": 1, "hit": 1}
        seen.append((zombie.health, shady.status))
        shady.wait(1)
    assert seen == [(n, "Zombie slashed") for n in (9, 6, 3)] + [(0, "Zombie defeated")]
    shady.press("e")
    assert shady.status == "Sword missed."


@pytest.mark.parametrize(
    ("distance", "angle", "hits"),
    [(3.35, 0, True), (3.45, 0, False), (2, 42, True), (2, -48, False), (2, 180, False)],
)
def test_the_sword_reaches_3_4_within_45_degrees(shady, distance, angle, hits):
    x, z = (0.5 + distance * part(radians(angle)) for part in (sin, cos))
    spawn(shady, "Zombie", (x, 5, z))
    shady.press("e")
    assert shady.status == ("Zombie slashed" if hits else "Sword missed.")


def test_the_sword_hits_only_the_zombie_nearest_the_aim(shady):
    pig = spawn(shady, "Pig", (0, 5, 2))
    near, aimed = spawn(shady, "Zombie", (1, 5, 2)), spawn(shady, "Zombie", (0, 5, 3))
    shady.aim_at(*shady.creature(pig).body.middle)
    shady.press("e")
    assert (pig.health, near.health, aimed.health) == (10, 12, 9)


def test_a_miss_swings_and_uses_the_cooldown_and_an_early_press_does_nothing(shady):
    character = shady.seat.character
    shady.press("e")
    assert (shady.status, heard(shady), character.swung) == ("Sword missed.", {"swish": 1}, True)
    zombie, character.swung = rooted(shady, "Zombie", 0, 5, 2), False
    shady.wait(0.4)
    shady.press("e")
    assert (zombie.health, heard(shady)["swish"], character.swung) == (12, 0, False)
    shady.wait(0.03)
    shady.press("e")
    assert zombie.health == 9


def test_the_sword_does_not_go_through_a_wall(shady):
    shady.world.fill(shady["Stone"], (-3, 5, 1), (3, 7, 1))
    spawn(shady, "Zombie", (0, 5, 2))
    shady.press("e")
    assert shady.status == "Sword missed."


@pytest.mark.parametrize(("wall", "lands"), [(9, 3.95), (3, 2.6)])
def test_a_slash_knocks_a_zombie_back_but_not_through_a_wall(shady, wall, lands):
    shady.world.fill(shady["Stone"], (-3, 5, wall), (3, 6, wall))
    zombie = rooted(shady, "Zombie", 0, 5, 2)
    shady.press("e")
    shady.wait(1)
    assert zombie.position == approx((0.5, 5, lands), abs=0.06)


CHICKEN = """

class Chicken(Mob):
    speed = 2
    avoids = [Water]
    parts = [Box("white", size=(6, 6, 8), at=(0, 6, 0)),
             Box("orange", size=(1, 3, 1), at=(1.5, 1.5, 0), pair=True, swings=True)]

    def think(self):
        if self.distance_to(player) < 4:
            self.chase(player, speed=-3)
        else:
            self.wander()
        if self.ready("cluck", every=2):
            self.play(sounds.tone(900))


game.spawn(Chicken, (1, ground(1, -1) + 1, -1))
"""


def test_a_third_creature_needs_only_its_own_lines(play, tmp_path):
    scene = title_path("block_valley").read_text(encoding="utf-8") + CHICKEN
    game = play(write_scene(tmp_path, scene))
    game.session.start()
    (chicken,) = mobs(game, "Chicken")
    assert heard(game, 3)["tone 900"] == 2
    assert chicken.distance_to(game.player) > 3.5
    assert (len(game.simulation.mobs), game.session.problems) == (8, [])
