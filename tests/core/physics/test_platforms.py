"""Bodies that block, bear, carry and push each other, and a player who is knocked back."""

from itertools import product
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP
from core.physics.creatures.creature import Creature
from core.physics.platforms import carry
from core.physics.player_motion import Intent, MotionSettings, PlayerMotion
from support.arenas import STONE, body_at, field, fill, is_inside_a_block, make_grid, rubble

speeds = st.sampled_from([0, 1, -1, 7, -7, 150, -150])
velocities = st.tuples(speeds, speeds, speeds)


def platform_at(grid, *place, size=(2, 0.5, 2)):
    body = Body(grid, *size)
    body.place(Point(*place))
    return body


def player_among(platforms, *place):
    player = PlayerMotion(body_at(platforms[0].grid, *place), MotionSettings())
    player.body.obstacles = platforms
    return player


def move(platform, velocity, riders):
    platform.begin_step()
    platform.walk(velocity[0] * STEP, velocity[2] * STEP)
    platform.climb(velocity[1] * STEP)
    carry(platform, riders)


def play(player, velocity, steps, **keys):
    for _ in range(steps):
        player.step(Intent(**keys), 0)
        for platform in player.body.obstacles:
            move(platform, velocity, [player.body])


def in_the_sky():
    platform = platform_at(make_grid(-1, -900, -1, 1, -899, 1), 0, 5, 0)
    player = player_among([platform], 0.3, 5.5, 0)
    play(player, (0, 0, 0), 1)
    return platform, player


@given(st.lists(velocities, min_size=4, max_size=8))
def test_a_rider_stays_on_a_platform_and_is_drawn_there(route):
    platform, player = in_the_sky()
    for velocity, _ in product(route, range(5)):
        play(player, velocity, 1)
        assert player.body.on_ground
        for blend in (0, 0.4, 1):
            x, y, z = platform.drawn_at(blend)
            assert player.body.drawn_at(blend) == approx((x + 0.3, y + 0.5, z), abs=1e-6)


@settings(max_examples=50)
@given(rubble(walls=True), st.lists(velocities, min_size=6, max_size=12), st.booleans())
def test_nobody_is_squeezed_into_a_block(grid, route, on_top):
    platform = platform_at(grid, 0.5, 1, 0.5, size=(1, 0.5, 1))
    player = player_among([platform], 0.5 if on_top else 1.5, platform.y + 0.5 * on_top, 0.5)
    for velocity, _ in product(route, range(10)):
        play(player, velocity, 1)
        assert not is_inside_a_block(player.body)


@pytest.mark.parametrize("rising", [0, -20, 40, 300])
def test_the_fastest_fall_lands_on_a_thin_platform(rising):
    platform = platform_at(make_grid(-1, -900, -1, 1, -899, 1), 0, 0, 0, size=(2, 0.06, 2))
    player = player_among([platform], 0, 100, 0)
    play(player, (0, rising, 0), 300)
    assert player.body.y == approx(platform.y + 0.06)


@pytest.mark.parametrize("velocity", [(0, 0, 0), (4, 0, -3), (0, 9, 0), (2, -2, 0)])
def test_a_jump_leaves_the_platform_and_comes_down_on_the_same_spot(velocity):
    platform, player = in_the_sky()
    play(player, velocity, 3)
    play(player, velocity, 1, jump=True)
    play(player, velocity, 17)
    assert player.body.y - platform.y > 1.7
    play(player, velocity, 60)
    assert player.body.position == approx((platform.x + 0.3, platform.y + 0.5, platform.z), abs=0.1)


def test_a_long_platform_has_its_true_size():
    wall = platform_at(field(), 0, 0, 0, size=(1, 2, 6))
    ahead, past = player_among([wall], 0, 0, -6), player_among([wall], 0.9, 0, -6)
    for player in (ahead, past):
        play(player, (0, 0, 0), 120, forward=1)
    assert (ahead.body.z, past.body.z) == approx((-3.3, 4))


@pytest.mark.parametrize("speed", [2, 240])
def test_whoever_is_in_the_way_is_pushed_along(speed):
    wall = platform_at(field(), -3, 0, 0, size=(1, 2, 1))
    player = player_among([wall], 0, 0, 0)
    play(player, (speed, 0, 0), 480 // speed)
    assert player.body.x == approx(wall.x + 0.8)


def test_a_rider_is_left_behind_at_a_wall():
    grid = field()
    fill(grid, STONE, (3, 3, -1), (3, 5, 1))
    player = player_among([platform_at(grid, 0, 2, 0)], 0, 2.5, 0)
    play(player, (3, 0, 0), 180)
    assert player.body.position == approx((2.7, 0, 0))


@pytest.mark.parametrize("x", [0.9, 1.0, 1.1])
def test_two_platforms_side_by_side_carry_a_rider_once(x):
    grid = field()
    player = player_among([platform_at(grid, 0, 2, 0), platform_at(grid, 2, 2, 0)], x, 2.5, 0)
    play(player, (0, 0, 3), 60)
    assert player.body.position == approx((x, 2.5, 3))


def test_a_passing_platform_does_not_drag_someone_by_a_toe():
    grid = field()
    fill(grid, STONE, (1, 2, -5), (3, 2, 5))
    player = player_among([platform_at(grid, 0, 2.5, 0)], 1.2, 3, 0)
    play(player, (0, 0, 1), 30)
    assert player.body.position == (1.2, 3, 0)


def test_someone_placed_in_a_platform_stands_on_it():
    platform, player = in_the_sky()
    player.body.place(platform.position)
    assert player.body.y == 5.5


def test_a_creature_strolls_on_a_moving_platform_and_stays_on_it():
    platform = platform_at(field(), -8, 5, 0, size=(3, 0.5, 3))
    creature = Creature(Body(platform.grid, 0.6, 0.9), Point(-8, 5.5, 0), False, seed=3)
    creature.body.obstacles = [platform]
    for _ in range(900):
        creature.wander(2)
        creature.step()
        move(platform, (1, 0.2, 0), [creature.body])
        assert creature.body.y == approx(platform.y + 0.5)
    assert creature.walked > 2


@pytest.mark.parametrize("grip", [1, 0.2])
@pytest.mark.parametrize(("source", "end"), [((-3, 0, -4), (1.8, 0, 2.4)), ((0, 0, 0), (0, 0, -3))])
def test_a_knock_is_a_hop_and_a_push_that_adds_up(grip, source, end):
    player = PlayerMotion(body_at(field(), 0, 0, 0), MotionSettings(grip=grip))
    play(player, None, 1)
    player.knock(Point(*source), 3)
    play(player, None, 10)
    assert player.body.y == approx(0.45, abs=0.02)
    assert 1.5 < hypot(player.body.x, player.body.z) < 2.5
    play(player, None, 60)
    assert player.body.position == approx(end)


def test_a_knock_in_a_flat_world_is_all_sideways_and_ends_with_a_respawn():
    grid = make_grid(-9, 0, 0, 9, 9, 0, walls=True)
    player = PlayerMotion(body_at(grid, 0, 0, 0.5), MotionSettings())
    player.knock(Point(0.1, 0, -2), 3)
    play(player, None, 60)
    assert player.body.position == approx((-3, 0, 0.5))
    player.knock(Point(0, 0, 0), 3)
    player.body.place(Point(0, 0, 0.5))
    play(player, None, 10)
    assert player.body.x == 0
