"""Bodies and walking: never in a block, never stuck, and the same at any frame rate."""

from math import cos, radians, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from core.mistakes.values import Point
from core.physics.clock import LONGEST_CATCH_UP, STEP, Clock, steps_in
from core.physics.player_motion import Intent, MotionSettings, PlayerMotion
from support.arenas import STONE, body_at, field, fill, is_inside_a_block, make_grid, rubble

across = st.floats(-4, 5)
distances = st.floats(-2, 2) | st.floats(-1e4, 1e4) | st.sampled_from([1e-6, -1e-6, 0.2, -0.2])
sizes = st.tuples(st.sampled_from([0.2, 0.6, 1.0, 1.7]), st.sampled_from([0.5, 1.0, 1.8, 2.0]))
ways = st.sampled_from([-1, 0, 1])
intents = st.builds(Intent, ways, ways, st.booleans(), st.booleans())


@given(
    st.booleans().flatmap(rubble),
    across,
    across,
    sizes,
    st.lists(st.tuples(distances, distances, distances, st.integers(0, 2)), min_size=5),
)
def test_no_move_ends_in_a_block(grid, x, z, size, moves):
    body = body_at(grid, x, 1, z, *size)
    for dx, dy, dz, step_up in moves:
        body.walk(dx, dz, step_up)
        assert not is_inside_a_block(body)
        body.climb(dy)
        assert not is_inside_a_block(body)


@given(
    rubble(walls=True),
    st.sampled_from([5, 30, 1000]),
    st.booleans(),
    st.lists(st.tuples(intents, st.floats(0, 360), st.sampled_from([STEP, 0.1, 2])), min_size=8),
)
def test_no_play_ends_in_a_block_at_any_speed_or_after_a_stall(grid, speed, flying, frames):
    gait = MotionSettings(speed=speed, jump_height=speed / 4, step_up=1, grip=0.3, flying=flying)
    walker, clock = PlayerMotion(body_at(grid, 0.5, 1, 0.5), gait), Clock()
    for intent, yaw, seconds in frames:
        for _ in range(clock.steps_for(seconds)):
            walker.step(intent, yaw)
            assert not is_inside_a_block(walker.body)


@given(st.floats(3, 1e9), st.sampled_from([-1, 1]), st.integers(0, 2))
def test_a_thin_wall_stops_any_speed(distance, way, axis):
    grid = make_grid(-5, -5, -5, 5, 5, 5)
    wall, move, stop = [0, 0, 0], [0, 0, 0], [0.5, 0.0, 0.5]
    wall[axis], move[axis] = 3 * way, distance * way
    stop[axis] = {1: 1.2, -1: -2}[way] if axis == 1 else 0.5 + 2.2 * way
    fill(grid, STONE, tuple(wall))
    body = body_at(grid, 0.5, 0, 0.5)
    body.walk(move[0], move[2])
    body.climb(move[1])
    assert body.position == approx(stop)


@given(st.floats(5, 85), st.sampled_from([-1, 1]), st.booleans(), st.integers(0, 1))
def test_leaning_on_a_wall_loses_no_speed_along_it(angle, side, jump, step_up):
    grid = field()
    fill(grid, STONE, (side, 0, -15), (side, 4, 15))
    walker = PlayerMotion(body_at(grid, 0.5, 0, -10), MotionSettings(step_up=step_up))
    for _ in range(120):
        walker.step(Intent(forward=1, jump=jump), angle * side)
    assert walker.body.z == approx(-10 + 10 * cos(radians(angle)))
    assert walker.body.x == approx(0.5 + 0.2 * side)


@given(st.floats(0, 360), st.sampled_from([1.0, 2.0]))
def test_seams_in_a_floor_and_a_ceiling_do_not_catch(yaw, height):
    grid = field()
    fill(grid, STONE, (-15, int(height), -15), (15, 3, 15))
    walker = PlayerMotion(body_at(grid, 0, 0, 0, 1.0, height), MotionSettings())
    for _ in range(120):
        walker.step(Intent(forward=1), yaw)
    way = radians(yaw)
    assert walker.body.position == approx((10 * sin(way), 0, 10 * cos(way)), abs=1e-6)


def test_pushing_on_a_wall_does_not_slow_a_fall():
    grid = field()
    fill(grid, STONE, (0, 0, 1), (0, 12, 1))
    leaning, free = (
        PlayerMotion(body_at(grid, x, 10, 0.7), MotionSettings(step_up=1)) for x in (0.5, 5.5)
    )
    for _ in range(60):
        leaning.step(Intent(forward=1), 0)
        free.step(Intent(), 0)
        assert leaning.body.y == free.body.y
    assert leaning.body.on_ground


def test_a_resting_body_falls_when_its_block_goes():
    grid = field()
    body = body_at(grid, 0.9, 0, 0.5)
    for gone, rests_at in [((0, -1, 0), 0), ((1, -1, 0), -1)]:
        body.fall(28)
        fill(grid, 0, gone)
        for _ in range(30):
            body.fall(28)
        assert (body.y, body.on_ground) == (rests_at, True)


def test_a_body_placed_in_a_block_is_lifted_to_the_first_room():
    grid = field()
    fill(grid, STONE, (0, 1, 0))
    assert body_at(grid, 0.5, -3, 0.5).position == Point(0.5, 2, 0.5)
    assert body_at(grid, 0.5, -3, 0.5, height=1).position == Point(0.5, 0, 0.5)


@pytest.mark.parametrize("fps", [15, 50, 60, 144, 240])
def test_the_clock_gives_sixty_steps_a_second_at_any_frame_rate(fps):
    clock, steps = Clock(), 0
    for _ in range(10 * fps):
        steps += clock.steps_for(1 / fps)
        assert 0 <= clock.blend < 1
    assert steps == 600


def test_a_stall_is_skipped_and_not_caught_up_later():
    clock = Clock()
    assert clock.steps_for(2) == steps_in(LONGEST_CATCH_UP)
    assert clock.steps_for(STEP) == 1
