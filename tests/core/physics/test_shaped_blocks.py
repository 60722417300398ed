"""Slabs, stairs, fences, doors and torches: walked on, bumped into and aimed at by their boxes."""

from itertools import pairwise
from math import hypot, inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from core.mistakes.values import Point
from core.physics.avatar import Avatar
from core.physics.creatures.creature import Creature
from core.physics.player_motion import Intent, MotionSettings, PlayerMotion
from core.physics.rays import cast, is_clear, ray_meets_box
from support.arenas import AIR, STONE, WATER, body_at, fill, make_grid, rubble
from support.shaped import (
    CARPET,
    DOOR,
    FENCE,
    PLANK,
    SLAB,
    STAIR,
    TORCH,
    clutter,
    intersect,
    shape,
    solid_boxes,
    with_shapes,
    yard,
)

EAST = 90
STAIRCASE = [(STAIR, (n, n - 2, -15), (n, n - 2, 15)) for n in (2, 3, 4)] + [
    (STONE, (5, 0, -15), (15, 2, 15))
]
distances = st.floats(-2, 2) | st.floats(-1e4, 1e4) | st.sampled_from([1e-6, -1e-6, 0.2, -0.2])
sizes = st.tuples(st.sampled_from([0.2, 0.6, 1.0, 1.7]), st.sampled_from([0.5, 1.0, 1.8]))


def walk_east(grid, steps, jump=False, **gait):
    walker = PlayerMotion(body_at(grid, 0.5, 0, 0.5), MotionSettings(**gait))
    for _ in range(steps):
        walker.step(Intent(forward=1, jump=jump), EAST)
    return walker.body


def chase(grid, start, goal, seconds):
    creature = Creature(body_at(grid, *start, 0.6, 0.9), Point(*start), False, seed=1)
    for _ in range(seconds * 60):
        creature.chase(Point(*goal), 3)
        creature.step()
    return creature.body


@settings(max_examples=40)
@given(clutter(), sizes, st.lists(st.tuples(st.integers(0, 2), distances), min_size=15))
def test_a_body_never_ends_in_a_box_or_passes_through_one(arena, size, moves):
    grid, x, z = arena
    body, boxes = body_at(grid, x, 1, z, *size), [box for _, box in solid_boxes(grid)]
    for axis, distance in moves:
        before = body.extent
        body.sweep(axis, distance)
        path = [*map(min, before[:3], body.extent[:3]), *map(max, before[3:], body.extent[3:])]
        assert not any(intersect(path, box) for box in boxes)


@settings(max_examples=25)
@given(
    clutter(), st.sampled_from([5, 30, 1000]), st.integers(0, 1), st.randoms(use_true_random=True)
)
def test_no_play_ends_in_a_box(arena, speed, step_up, random):
    grid, x, z = arena
    walker = PlayerMotion(body_at(grid, x, 1, z), MotionSettings(speed=speed, step_up=step_up))
    boxes = [box for _, box in solid_boxes(grid)]
    for _ in range(8):
        intent, yaw = Intent(forward=1, jump=random.random() < 0.3), random.uniform(0, 360)
        for _ in range(10):
            walker.step(intent, yaw)
            extent = walker.body.extent
            assert not any(intersect(extent, box) for box in boxes)


@settings(max_examples=25)
@given(rubble(walls=True), st.integers(0, 1), st.randoms(use_true_random=True))
def test_a_shaped_kind_changes_nothing_among_cubes(grid, step_up, random):
    moves = [(Intent(0, 1, random.random() < 0.2), random.uniform(0, 360)) for _ in range(10)]

    def play():
        walker = PlayerMotion(body_at(grid, 0.5, 1, 0.5), MotionSettings(step_up=step_up))
        for move in moves:
            for _ in range(15):
                walker.step(*move)
                yield from walker.body.drawn_at(1)

    plain = list(play())
    with_shapes(grid)
    assert list(play()) == approx(plain)


def test_stairs_are_walked_up_at_full_speed_with_the_picture_eased():
    walker = PlayerMotion(body_at(yard(*STAIRCASE), 0.5, 0, 0.5), MotionSettings())
    heights = []
    for _ in range(120):
        walker.step(Intent(forward=1), EAST)
        heights.append(walker.body.drawn_at(1).y)
    assert walker.body.position == approx((10.5, 3, 0.5), abs=0.05)
    assert all(-1e-9 <= b - a < 0.16 for a, b in pairwise(heights))


def test_a_slab_is_a_step_up_to_a_cube_but_a_cube_alone_is_a_wall():
    wall = STONE, (3, 0, 0), (15, 0, 0)
    assert walk_east(yard(wall, (SLAB, (2, 0, 0))), 60).position == approx((5.5, 1, 0.5))
    assert walk_east(yard(wall), 60).position == approx((2.7, 0, 0.5))


def test_a_slab_under_a_low_roof_is_a_wall():
    grid = yard((SLAB, (2, 0, 0)), (STONE, (2, 2, 0)))
    assert walk_east(grid, 60).position == approx((1.7, 0, 0.5))


def test_walking_off_a_carpet_comes_down_to_the_floor():
    assert walk_east(yard((CARPET, (1, 0, 0))), 60).position == approx((5.5, 0, 0.5))


@pytest.mark.parametrize(("jump_height", "gets_over"), [(1.25, False), (1.7, True)])
def test_a_fence_is_as_high_as_its_box(jump_height, gets_over):
    body = walk_east(yard((FENCE, (2, 0, 0))), 130, jump=True, jump_height=jump_height, step_up=1)
    assert (body.x > 3) == gets_over


@pytest.mark.parametrize("speed", [5, 1000])
def test_a_thin_door_stops_any_speed(speed):
    assert walk_east(yard((DOOR, (3, 0, 0))), 60, speed=speed).x == approx(2.7)


def test_a_box_counts_for_one_cell_upwards_and_not_at_all_sideways():
    grid = yard()
    fill(grid, grid.palette.declare("tree", "tree", shape([(-2, -2, -2, 3, 5, 3)])), (4, 0, 0))
    assert walk_east(grid, 60).x == approx(3.7)
    assert body_at(grid, 4.5, 0, 0.5).y == 2


@pytest.mark.parametrize(("kind", "top"), [(SLAB, 0.5), (FENCE, 1.5), (CARPET, 0.0625), (STAIR, 1)])
def test_a_body_is_lifted_onto_the_box_and_has_it_underfoot(kind, top):
    grid = yard()
    body = body_at(grid, 0.5, 0, 0.5)
    body.fall(28)
    fill(grid, kind, (0, 0, 0))
    body.lift_out()
    body.fall(28)
    assert (body.y, body.cells_underfoot()) == (top, [(0, 0, 0)])


def test_a_kind_that_stops_being_solid_lets_go():
    grid = yard((SLAB, (0, 0, 0)))
    body = body_at(grid, 0.5, 0, 0.5)
    body.fall(28)
    grid.palette.change("slab", grid.palette.traits[SLAB]._replace(solid=False))
    body.climb(-1)
    assert body.y == 0


def test_in_a_flat_world_a_box_is_in_the_way_at_any_depth():
    grid = make_grid(0, 0, 0, 9, 9, 0, walls=True)
    fill(grid, grid.palette.declare("post", "post", shape([(0.4, 0, 0, 0.6, 1, 0.1)])), (3, 0, 0))
    assert walk_east(grid, 60).x == approx(3.1)


def test_nobody_swims_in_a_torch():
    grid = yard((TORCH, (0, 0, 0), (9, 1, 0)), (WATER, (0, 0, 5)))
    assert (grid.fluid_at(0.5, 0.3, 0.5), grid.fluid_at(0.5, 0.3, 5.5)) == (AIR, WATER)
    assert walk_east(grid, 60).x == approx(5.5)


def test_a_creature_climbs_stairs_and_comes_down_again():
    grid = yard(*STAIRCASE)
    assert chase(grid, (0.5, 0, 0.5), (9, 3, 0.5), 5).y == 3
    assert chase(grid, (9, 3, 0.5), (-2, 0, 0.5), 5).y == 0


@pytest.mark.parametrize("kind", [FENCE, DOOR])
@pytest.mark.parametrize("way", [1, -1])
def test_a_creature_finds_the_way_round_a_thin_wall(kind, way):
    grid = yard((kind, (0, 0, -3), (0, 0, 3)))
    assert chase(grid, (-3 * way, 0, 0.5), (4 * way, 0, 0.5), 8).x * way > 3


def test_a_route_goes_over_slabs_in_a_gateway():
    grid = yard((FENCE, (0, 0, -15), (0, 0, 15)), (SLAB, (-1, 0, 3), (1, 0, 3)))
    assert chase(grid, (-3, 0, 0.5), (4, 0, 0.5), 8).x > 3


def test_a_creature_crosses_a_plank_and_does_not_walk_off_its_side():
    grid = yard((AIR, (0, -4, -15), (5, -1, 15)), (PLANK, (0, -1, 0), (5, -1, 0)))
    assert chase(grid, (-2, 0, 0.5), (9, 0, 0.5), 5).x > 7
    thin = Creature(body_at(grid, 3, 0, 0.5, 0.2, 0.2), Point(3, 0, 0.5), False, seed=1)
    for _ in range(900):
        thin.wander(2)
        thin.step()
        assert thin.body.y == 0


def test_a_torch_is_aimed_at_with_slack_but_stops_no_sight():
    grid = yard((TORCH, (0, 0, 3)), (STONE, (0, 0, 5)))
    ahead = (0, 0, 1)
    assert cast(grid, (0.62, 0.3, 0), ahead, 9, aiming=True)[:2] == ((0, 0, 3), (0, 0, 2))
    assert cast(grid, (0.8, 0.3, 0), ahead, 9, aiming=True).cell == (0, 0, 5)
    assert cast(grid, (0.5, 0.3, 3.5), ahead, 9, aiming=True).cell == (0, 0, 5)
    assert cast(grid, (0.5, 0.3, 0), ahead, 9).cell == (0, 0, 5)
    assert is_clear(grid, (0.5, 0.3, 0), (0.5, 0.3, 4.5))


@pytest.mark.parametrize("kind", [TORCH, SLAB, FENCE])
def test_the_player_aims_at_the_top_of_a_box(kind):
    avatar = Avatar(body_at(yard((kind, (0, 0, 0))), 0.5, 3, 0.5), MotionSettings(), None)
    avatar.turn(0, -90)
    assert avatar.target[:2] == ((0, 0, 0), (0, 1, 0))


def test_an_aim_just_under_the_top_of_a_thin_box_is_at_its_side():
    hit = cast(yard((FENCE, (0, 0, 0))), (0.075, 1.7, 0.5), (0.8, -0.6, 0), 9, aiming=True)
    assert hit[:2] == ((0, 0, 0), (-1, 0, 0))


def test_sight_passes_over_a_slab_and_not_through_the_top_of_a_fence():
    grid = yard((SLAB, (2, 0, 0)), (FENCE, (4, 0, 0)))
    assert is_clear(grid, (0, 0.7, 0.5), (4, 0.7, 0.5))
    assert cast(grid, (0, 1.3, 0.5), (1, 0, 0), 9) == ((4, 0, 0), (3, 0, 0), 4.375)
    assert cast(grid, (0, 1.3, 0.5), (1, 0, 0), 4.3) is None


@settings(max_examples=30)
@given(clutter(), st.randoms(use_true_random=True))
def test_a_ray_stops_at_the_nearest_box(arena, random):
    grid = arena[0]
    boxes = [box for _, box in solid_boxes(grid)]
    for _ in range(5):
        origin = [random.uniform(-4, 5), random.uniform(1, 5), random.uniform(-4, 5)]
        way = [random.gauss(0, 1) for _ in range(3)]
        way = [part / hypot(*way) for part in way]
        meetings = [ray_meets_box(origin, way, box[:3], box[3:]) for box in boxes]
        nearest = min((each for each in meetings if each is not None), default=inf)
        hit = cast(grid, origin, way, 30)
        assert (hit.distance if hit else inf) == approx(nearest)


@pytest.mark.parametrize(
    ("origin", "direction", "distance"),
    [
        ((-2, 0.5, 0.5), (1, 0, 0), 2),
        ((0.5, 4, 0.5), (0, -1, 0), 3),
        ((-0.6, -0.3, 0.5), (0.6, 0.8, 0), 1),
        ((0.5, 0.5, 0.5), (0, 0, 1), 0),
        ((-2, 0.5, 0.5), (-1, 0, 0), None),
        ((-2, 1.5, 0.5), (1, 0, 0), None),
        ((1, 0.5, 0.5), (1, 0, 0), None),
    ],
)
def test_where_a_ray_meets_a_box(origin, direction, distance):
    assert ray_meets_box(origin, direction, (0, 0, 0), (1, 1, 1)) == approx(distance)
