"""Each rule of Blockbound, on simulated time."""

from itertools import pairwise, product
from math import dist

import pytest
from pytest import approx

from core.mistakes.values import Point
from entities.voxel import paint_of
from support.arenas import apart, cells_of, each_step, level, stand, time_until

TREES = {(-18, -12), (-11, 14), (-3, -18), (9, -14), (18, -8)}
TREES |= {(15, 10), (-19, 8), (-6, 20), (5, 12), (20, 18)}


@pytest.fixture
def game(start):
    return start("blockbound")


@pytest.fixture
def flat(game):
    """The player stands at (0.5, 2, 0.5) on stone, looking along +z."""
    level(game, top=1)
    stand(game, 0, 2, 0)
    game.aim_at(0.5, 3.62, 9)
    return game


def ground_heights(game):
    return {(x, z): y for x, y, z in cells_of(game, "Grass")}


def test_the_land_is_49_by_49_columns_of_stone_dirt_and_grass(game):
    heights = ground_heights(game)
    assert set(game.world.columns()) == set(product(range(-24, 25), repeat=2))
    assert set(heights) >= set(game.world.columns()) - TREES
    for (x, z), top in heights.items():
        if (x, z) not in TREES:
            column = [game.world[x, y, z].__name__ for y in range(top + 1)]
            assert column == (["Stone", *["Dirt"] * (top - 1), "Grass"] if top else ["Grass"])


def test_the_hills_have_four_levels_and_show_dirt_on_their_steps(game):
    heights = ground_heights(game)
    assert len(set(heights.values())) >= 4
    assert any(game.world[x + 1, y, z] is None for x, y, z in cells_of(game, "Dirt") if x < 24)
    for z in range(-24, 25):
        row = [heights[x, z] for x in range(-24, 25) if (x, z) in heights]
        assert all(abs(a - b) <= 2 for a, b in pairwise(row))


def test_ten_trees_stand_at_their_places(game):
    assert cells_of(game, "Wood") == {(x, y, z) for x, z in TREES for y in range(1, 5)}
    leaves = cells_of(game, "Leaves")
    assert {y for _, y, _ in leaves} == {4, 5, 6}
    for x, z in TREES:
        canopy = [cell for cell in leaves if abs(cell[0] - x) <= 3 and abs(cell[2] - z) <= 3]
        assert len({cell[0] for cell in canopy}) == len({cell[2] for cell in canopy}) == 5


@pytest.mark.parametrize(("x", "z"), sorted(TREES))
def test_every_trunk_shows_under_its_canopy(game, x, z):
    around = product(range(x - 2, x + 3), range(z - 2, z + 3))
    assert all(game.world[a, 3, b] is None for a, b in around if (a, b) != (x, z))


def test_blocks_are_flat_colours_that_can_be_told_apart(game):
    for kind in ("Grass", "Dirt", "Stone", "Wood", "Leaves"):
        paint = paint_of(game[kind])
        assert paint.tone > 0
        assert all(face.tile is None for face in paint.faces)


def test_the_player_starts_near_0_3_6_facing_the_clearing(game):
    assert not game.session.waiting
    assert dist(game.player.position, (0, 3, 6)) < 1.3
    game.wait(1)
    assert game.player.target.distance > 4 and game.avatar.aim[1] > -0.25
    assert game.player.position.y == game.world.top(0, 6) + 1
    assert not game.simulation.mobs
    game.wait(1.5, forward=1)
    assert apart(game.player.position, Point(0.5, 0, 6.5)) > 6  # Nothing is in the way.


def test_edits_and_steps_are_quiet(flat):
    flat.aim_at(0.5, 1.5, 3.5)
    flat.seat.sounds.clear()
    flat.press("right click")
    flat.press("left click")
    flat.wait(1, forward=-1)
    assert set(flat.seat.sounds) == {
        (getattr(flat["sounds"], name), 0.4) for name in ("thud", "crunch", "footstep")
    }


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        ({"forward": 1}, (0, 1)),
        ({"forward": -1}, (0, -1)),
        ({"right": 1}, (1, 0)),
        ({"right": -1}, (-1, 0)),
        ({"right": 1, "forward": 1}, (0.7071, 0.7071)),
    ],
)
def test_walking_is_five_blocks_a_second_in_any_direction(flat, keys, way):
    flat.wait(0.5, **keys)
    before = flat.player.position
    flat.wait(1, **keys)
    after = flat.player.position
    assert (after.x - before.x, after.z - before.z) == approx([5 * n for n in way], abs=0.01)


def test_a_jump_is_a_block_and_a_quarter(flat):
    flat.wait(1 / 60, jump=True)
    assert max(flat.player.position.y for _ in each_step(flat, 1)) == approx(3.25, abs=0.01)
    assert flat.player.position.y == 2


def test_a_step_needs_a_jump_and_two_blocks_are_too_high(flat):
    flat.world.fill(flat["Stone"], (-3, 2, 2), (3, 2, 9))
    flat.world.fill(flat["Stone"], (-3, 3, 6), (3, 4, 9))
    flat.wait(1, forward=1)
    assert flat.player.position == approx((0.5, 2, 1.7))
    flat.wait(3, forward=1, jump=True)
    flat.wait(1)
    assert flat.player.position == approx((0.5, 3, 5.7))


def test_walking_off_the_edge_respawns_the_player(flat):
    stand(flat, 0, 2, 23)
    assert time_until(flat, lambda: flat.player.position.y < -10, 3, forward=1)
    assert time_until(flat, lambda: flat.player.position.y > 0, 3)
    assert apart(flat.player.position, Point(0.5, 0, 6.5)) < 0.1


@pytest.mark.parametrize("key", ["left click", "right click"])
@pytest.mark.parametrize(("gap", "reached"), [(6.95, True), (7.05, False)])
def test_the_reach_is_seven(flat, key, gap, reached):
    flat.world[0, 3, 10] = flat["Wood"]
    stand(flat, 0.5, 2, 10 - gap)
    count = flat.world.count()
    flat.press(key)
    assert (flat.world.count() != count) == (flat.status != "Nothing in reach") == reached


def test_breaking_counts_and_says_so_then_the_hint_returns(game):
    count = sum(len(cells_of(game, kind)) for kind in ("Grass", "Dirt", "Stone", "Wood", "Leaves"))
    assert game.labels() == [f"Blocks: {count}"]
    x, z = next(place for place, top in ground_heights(game).items() if top == 2)
    stand(game, x, 3, z)
    game.aim_at(x + 0.5, 0, z + 0.5)
    game.press("left click")
    assert game.world[x, 2, z] is None
    assert (game.status, game.labels()) == ("Block broken", [f"Blocks: {count - 1}"])
    assert 1 < time_until(game, lambda: not game.status, 3) < 2


def test_the_bottom_layer_cannot_be_broken(flat):
    flat.aim_at(0.5, 0, 0.5)
    flat.press("left click")
    flat.wait(3)
    flat.press("left click")
    assert (flat.world[0, 1, 0], flat.world[0, 0, 0]) == (None, flat["Stone"])
    assert flat.status == "The floor stays"


@pytest.mark.parametrize(("slot", "kind"), list(enumerate(["Grass", "Dirt", "Stone", "Wood"])))
def test_placing_puts_the_chosen_block_on_the_face_aimed_at(flat, slot, kind):
    count = flat.world.count()
    flat.seat.selected = slot
    flat.aim_at(0.5, 2, 3.5)
    flat.press("right click")
    flat.aim_at(0.5, 2.5, 3)
    flat.press("right click")
    assert flat.world[0, 2, 3] is flat.world[0, 2, 2] is flat[kind]
    assert (flat.status, flat.labels()) == ("Block placed", [f"Blocks: {count + 2}"])


@pytest.mark.parametrize(("y", "placed"), [(16, True), (17, False)])
def test_blocks_can_be_placed_up_to_y_16(flat, y, placed):
    flat.world.fill(flat["Stone"], (0, y - 1, 0), (0, y - 1, 3))
    stand(flat, 0, y, 0)
    flat.aim_at(0.5, y, 3.5)
    flat.press("right click")
    assert (flat.world[0, y, 3] is flat["Grass"]) == (flat.status != "Too high to build") == placed


def test_blocks_can_be_placed_at_y_0_but_not_under_the_world(flat):
    flat.world.fill(None, (0, 0, 1), (0, 1, 2))
    stand(flat, 0.5, 2, 0.9)
    flat.aim_at(0.5, 0.9, 3)
    flat.press("right click")
    assert flat.world[0, 0, 2] is flat["Grass"]
    count = flat.world.count()
    flat.player.position = (0.5, -4, 0.5)
    flat.aim_at(0.5, 0, 0.5)
    assert flat.player.target.beside == (0, -1, 0)
    flat.press("right click")
    assert flat.world.count() == count


def test_no_block_is_placed_inside_the_player(flat):
    flat.aim_at(0.5, 0, 0.5)
    flat.press("right click")
    assert (flat.world[0, 2, 0], flat.status) == (None, "Too close: step back")


def test_the_hud_has_the_promised_parts(game):
    plan = game.hud
    assert (plan.title, plan.title_style, plan.start_card) == ("BLOCKBOUND", "plain", None)
    assert plan.hint == "WASD move · mouse look · left click break · right click place · 1–4 select"
    assert plan.touch_hint == "Use the joystick to explore · tap BREAK or PLACE."
    assert [label.place for label in plan.labels] == ["top right"]
    assert [(slot.name, slot.icon) for slot in plan.slots] == [
        ("Grass", "plant"),
        ("Dirt", "block"),
        ("Stone", "block"),
        ("Wood", "log"),
    ]
    assert plan.selected == 0
    assert [(b.label, b.key) for b in plan.buttons] == [
        ("BREAK", "left click"),
        ("PLACE", "right click"),
    ]
    assert plan.buttons_on_desktop and not plan.direction_pad
