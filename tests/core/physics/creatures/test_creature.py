"""How creatures steer, alone and in a crowd."""

from itertools import combinations, groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP, steps_in
from core.physics.creatures.creature import Creature
from core.physics.creatures.crowd import spread_out
from core.physics.creatures.walker import TURN, turn_between
from support.arenas import (
    AIR,
    STONE,
    WATER,
    apart,
    body_at,
    field,
    fill,
    is_inside_a_block,
    make_grid,
    rubble,
)

SPEED = 2.4
OBSTACLES = {
    "trunk": [(STONE, (0, 0, 0), (0, 3, 0))],
    "wall": [(STONE, (-3, 0, 0), (3, 1, 0))],
    "pond": [(WATER, (-3, -1, -3), (3, -1, 3))],
    "pit": [(AIR, (-2, -2, -1), (2, -1, 1))],
    "pocket": [(STONE, (-2, 0, -2), (2, 1, 1)), (AIR, (-1, 0, -2), (1, 1, 0))],
    "doorway": [(STONE, (-15, 0, 0), (15, 3, 0)), (AIR, (3, 0, 0), (3, 1, 0))],
    "stairs": [(STONE, (-15, 0, 0), (15, 1, 15)), (STONE, (-3, 0, -1), (-3, 0, -1))],
}


def creature_at(grid, x, y, z, seed=1, size=(0.8, 1.9), is_2d=False):
    creature = Creature(Body(grid, *size), Point(x, y, z), is_2d, seed)
    creature.avoids = ["water"]
    return creature


def chase(creature, goal, seconds, speed=SPEED):
    for _ in range(steps_in(seconds)):
        creature.chase(goal, speed)
        creature.step()
        yield creature.body.position


def wander(creature, seconds, **options):
    for _ in range(steps_in(seconds)):
        creature.wander(1, **options)
        creature.step()
        yield creature.body.position


@pytest.mark.parametrize("obstacle", OBSTACLES)
@pytest.mark.parametrize("x", [0.5, 0.1, -0.7, 2.3])
def test_a_chaser_gets_round(obstacle, x):
    grid = field()
    for box in OBSTACLES[obstacle]:
        fill(grid, *box)
    creature, goal = creature_at(grid, x, 0, -5), Point(0.5, 0, 5.5)
    assert min(place.y for place in chase(creature, goal, 9)) == 0
    assert apart(creature.body, goal) < 0.85


def test_a_wide_chaser_passes_a_narrow_gap_for_a_wide_one():
    grid = field()
    fill(grid, STONE, (-15, 0, 0), (15, 3, 0))
    fill(grid, AIR, (0, 0, 0), (0, 3, 0))
    fill(grid, AIR, (3, 0, 0), (5, 3, 0))
    creature, goal = creature_at(grid, 0.5, 0, -4, size=(1.8, 2)), Point(0.5, 0, 4.5)
    assert apart(list(chase(creature, goal, 9))[-1], goal) < 0.85


def test_a_chaser_with_no_way_in_waits_calmly():
    grid = field()
    fill(grid, STONE, (-2, 0, -2), (2, 2, 2))
    creature, goal = creature_at(grid, 0.5, 0, -6), Point(0.5, 3, 0.5)
    path = list(chase(creature, goal, 15))
    assert len(set(path[-300:])) == 1 and creature.pace == 0


def test_running_away_gets_round_a_wall_too():
    grid = field()
    fill(grid, *OBSTACLES["wall"][0])
    creature = creature_at(grid, 0.5, 0, -2)
    assert list(chase(creature, Point(0.5, 0, -5), 6, -SPEED))[-1].z > 2


def test_it_climbs_and_descends_single_steps():
    grid = field()
    for rise in range(3):
        fill(grid, STONE, (-15, rise, rise - 3), (15, rise, 3 - rise))
    creature, goal = creature_at(grid, 0.5, 0, -6), Point(0.5, 0, 7)
    path = list(chase(creature, goal, 7))
    assert max(place.y for place in path) == 3 and apart(path[-1], goal) < 0.85


def test_it_turns_smoothly_and_swings_its_limbs_only_while_moving():
    creature = creature_at(field(), 0.5, 0, 0.5)
    seen = [(place, creature.heading, creature.pace) for place in wander(creature, 60)]
    assert max(abs(turn_between(a[1], b[1])) for a, b in pairwise(seen)) == approx(TURN)
    still = [b[2] for a, b in zip(seen, seen[20:], strict=False) if a[0] == b[0]]
    assert still and not any(still)
    assert max(pace for _, _, pace in seen) > 0.99


@pytest.mark.parametrize("room", [0, 1, 4])
def test_a_wanderer_in_a_pen_does_not_jitter(room):
    grid = field()
    fill(grid, STONE, (-1, 0, -1), (room + 1, 2, room + 1))
    fill(grid, AIR, (0, 0, 0), (room, 2, room))
    creature = creature_at(grid, 0.5, 0, 0.5)
    headings = [creature.heading for _ in wander(creature, 60)]
    turning = [turn_between(a, b) > 0 for a, b in pairwise(headings) if a != b]
    assert 3 < len(list(groupby(turning))) < 45  # Changes between turning left and right.


@pytest.mark.parametrize("seed", range(3))
def test_a_wanderer_keeps_inside_a_fence_with_corners(seed):
    def inside(cell):
        return abs(cell.x) + abs(cell.z) <= 2

    creature = creature_at(field(), 0.5, 0, 0.5, seed)
    cells = {place.cell for place in wander(creature, 120, only_where=inside)}
    assert len(cells) > 4 and all(map(inside, cells))


def test_it_falls_when_the_ground_is_mined():
    grid = field()
    creature = creature_at(grid, 0.5, 0, 0.5)
    creature.step()
    fill(grid, AIR, (0, -3, 0), (0, -1, 0))
    assert list(wander(creature, 1))[-1].y == -3


@pytest.mark.parametrize("depth", [1, 3])
def test_knocked_into_water_it_gets_out(depth):
    grid = field()
    fill(grid, WATER, (-2, -depth, 0), (2, -1, 4))
    creature, goal = creature_at(grid, 0.5, 0, -0.5), Point(0.5, 0, -3)
    creature.knock(goal, 2)
    path = list(chase(creature, goal, 6))
    assert min(place.y for place in path) < 0
    assert path[-1].y == 0 and apart(path[-1], goal) < 0.85


@settings(max_examples=40)
@given(
    rubble(walls=True),
    st.lists(st.tuples(st.floats(-5, 5), st.floats(-5, 5), st.floats(-100, 100)), min_size=3),
)
def test_neither_a_chase_nor_a_knock_ends_in_a_block(grid, moves):
    creature = creature_at(grid, 0.5, 1, 0.5)
    for index, (x, z, amount) in enumerate(moves):
        if index % 2:
            creature.knock(Point(x, 0, z), amount)
        for _ in chase(creature, Point(x, 0, z), 0.7, amount):
            assert not is_inside_a_block(creature.body)


def crowd_steps(crowd, player, seconds):
    for step in range(steps_in(seconds)):
        for creature in crowd:
            creature.chase(player.position, SPEED)
            creature.step()
        spread_out(crowd, player)
        yield step * STEP


@pytest.mark.parametrize("corridor", [False, True])
def test_five_chasers_stand_clear_of_each_other_and_of_the_player(corridor):
    grid = field()
    for x in (-1, 1) if corridor else ():
        fill(grid, STONE, (x, 0, -15), (x, 2, 15))
    player = body_at(grid, 0.5, 0, 0.5)
    crowd = [creature_at(grid, 0.5, 0, 4 + seed, seed) for seed in range(5)]
    bodies = [player] + [creature.body for creature in crowd]
    for _ in crowd_steps(crowd, player, 15):
        assert all(apart(a, b) > a.half + b.half for a, b in combinations(bodies, 2))
    assert sum(apart(player, body) < 1.3 for body in bodies[1:]) >= (1 if corridor else 4)


def test_a_queue_in_a_side_view_stands_still():
    grid = make_grid(0, -1, 0, 30, 5, 0)
    fill(grid, STONE, (0, -1, 0), (30, -1, 0))
    player = body_at(grid, 2.5, 0, 0.5)
    crowd = [creature_at(grid, 6 + 2 * n, 0, 0.5, n, is_2d=True) for n in range(5)]
    paces = [max(each.pace for each in crowd) for _ in crowd_steps(crowd, player, 10)]
    assert max(paces[-120:]) == 0
    assert all(0.8 < b.body.x - a.body.x < 1 for a, b in pairwise(crowd))


def test_creatures_spawned_on_one_spot_move_apart():
    grid = field()
    crowd = [creature_at(grid, 0.5, 0, 0.5, seed) for seed in range(6)]
    for _ in range(90):
        spread_out(crowd, body_at(grid, 9, 0, 9))
    assert all(apart(a.body, b.body) > 0.8 for a, b in combinations(crowd, 2))


def test_a_big_crowd_parts_as_a_small_one_does():
    def parted(bystanders):
        grid = field()
        pair = [creature_at(grid, 0.5, 0, -9.5), creature_at(grid, 0.9, 0, -9.2)]
        others = [creature_at(grid, n % 10 - 5, 0, n // 10) for n in range(bystanders)]
        pair[0].heading, pair[0].stride = 45, 0.04
        spread_out(pair + others, body_at(grid, 12, 0, 12))
        return [part for each in pair for part in each.body.position]

    assert parted(100) == approx(parted(0)) and parted(0)[0] < 0.5


def test_a_hundred_on_one_spot_move_apart():
    grid = field()
    crowd = [creature_at(grid, 0.5, 0, 0.5, seed) for seed in range(100)]
    for _ in range(400):
        spread_out(crowd, body_at(grid, 14, 0, 14))
    assert min(apart(a.body, b.body) for a, b in combinations(crowd, 2)) > 0.8


@pytest.mark.parametrize("drop", [1, 3])
@pytest.mark.parametrize("heading", [90, -90])
@pytest.mark.parametrize("x", [0.8, 1.0, 1.3])
def test_it_does_not_rest_over_a_ledge(drop, heading, x):
    grid = field()
    fill(grid, STONE, (-3, 0, -3), (0, drop - 1, 3))
    creature = creature_at(grid, -2, drop, 0.5)
    creature.body.place(Point(x, drop, 0.5))
    creature.face(heading)
    for _ in range(90):
        creature.step()
    x, y, _ = creature.body.position
    assert (y == drop and x < 0.601) or (drop == 1 and y == 0)


def test_a_wall_built_on_known_ground_stops_it():
    grid = field()
    creature = creature_at(grid, 0.5, 0, 0.5, is_2d=True)
    list(chase(creature, Point(6, 0, 0.5), 3))
    fill(grid, STONE, (2, 0, 0), (2, 2, 0))
    assert list(chase(creature, Point(-3, 0, 0.5), 3))[-1].x == approx(3.4)


def test_the_player_cannot_walk_into_one_with_its_back_to_a_wall():
    grid = field()
    fill(grid, STONE, (-3, 0, 3), (3, 2, 3))
    creature, player = creature_at(grid, 0.5, 0, 1.5), body_at(grid, 0.5, 0, 0)
    for _ in range(90):
        player.begin_step()
        player.walk(0, 0.08)
        creature.step()
        spread_out([creature], player)
        assert apart(creature.body, player) > 0.7


@pytest.mark.parametrize("way", ["pushed off", "mined"])
def test_one_on_the_lip_of_a_ledge_falls_as_soon_as_nothing_holds_it(way):
    grid = field()
    fill(grid, STONE, (0, 0, 0), (0, 0, 0))
    creature = creature_at(grid, 1.2, 1, 0.5)
    for _ in range(5):
        creature.step()
    while way == "pushed off" and creature.body.x < 1.4:
        assert creature.body.y == 1
        creature.nudge(0.03, 0)
        creature.step()
    if way == "mined":
        fill(grid, AIR, (0, 0, 0), (0, 0, 0))
        creature.step()
    assert creature.body.y < 1
