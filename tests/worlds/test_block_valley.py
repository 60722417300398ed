"""Block Valley's land, player, digging and HUD, on simulated time."""

from itertools import pairwise, product

import pytest
from pytest import approx

from core.mistakes.values import Point
from core.protocol.events import ToolSwung
from core.protocol.inputs import KeyPress
from entities.voxel import paint_of
from support.arenas import apart, cells_of, each_step, heard, level, spawn, stand, time_until
from support.playing import title_path

HOME = Point(0.5, 0, 0.5)


@pytest.fixture
def game(start):
    return start("block_valley")


@pytest.fixture
def flat(game):
    """The player stands alone at (0.5, 5, 0.5) on stone, looking along +z."""
    level(game, top=4)
    stand(game, 0, 5, 0)
    return game


def test_the_land_is_37_by_37_hills_of_grass_with_sand_and_water_low_down(game):
    assert set(game.world.columns()) == set(product(range(-18, 19), repeat=2))
    grass, sand, water = (cells_of(game, kind) for kind in ("Grass", "Sand", "Water"))
    tops = {(x, z): y for x, y, z in grass | sand}
    assert len(tops) == len(grass | sand) == 37 * 37
    assert len(set(tops.values())) >= 5
    sea = max(y for _, y, _ in water)
    assert max(y for _, y, _ in sand) <= sea < min(y for _, y, _ in grass)
    assert water == {(x, y, z) for (x, z), top in tops.items() for y in range(top + 1, sea + 1)}
    for (x, z), top in tops.items():
        column = [game.world[x, y, z].__name__ for y in range(top)]
        assert column == sorted(column, reverse=True) and set(column) == {"Stone", "Dirt"}
        assert abs(top - tops.get((x + 1, z), top)) <= 1 >= abs(top - tops.get((x, z + 1), top))


def test_four_trees_have_trunks_four_high_under_round_crowns(game):
    wood = cells_of(game, "Wood")
    trunks = {(x, z) for x, _, z in wood}
    assert (len(trunks), len(wood)) == (4, 16)
    for x, z in trunks:
        foot = min(y for a, y, b in wood if (a, b) == (x, z))
        assert game.world[x, foot - 1, z] in (game["Grass"], game["Sand"])
        assert game.world[x, foot + 4, z] is game["Leaves"]
        assert game.world.has_roof((x + 2, foot, z))
        assert not game.world.has_roof((x + 2, foot + 3, z + 2))


def test_land_is_textured_and_water_is_clear_blue(game):
    for kind in ("Grass", "Dirt", "Stone", "Sand", "Wood", "Leaves"):
        assert paint_of(game[kind]).side.tile
    red, green, blue, opacity = paint_of(game["Water"]).average
    assert blue > green > red and 0.3 < opacity < 0.9


def test_nothing_moves_or_sounds_before_play(play):
    game = play(title_path("block_valley"))
    bodies = [body.position for body in game.simulation.bodies()]
    game.press("e")
    assert not heard(game, 5, forward=1, jump=True)
    assert [body.position for body in game.simulation.bodies()] == bodies
    game.session.start()
    assert game.status == "Mine, build, and listen."


def test_the_hud_has_the_promised_parts(game):
    plan = game.hud
    assert (plan.title, plan.title_style) == ("Block Valley", "panel")
    assert game.labels() == ["Health: 10", "Blocks: 24"]
    red, green, blue, _ = plan.start_card.color
    assert plan.start_card.button == "Play" and green > max(red, blue)
    assert plan.hint.splitlines() == [
        "WASD move · mouse drag look · Space jump",
        "E / Sword attacks zombies · Break mines · Place builds",
        "F flies · Shift descends · 1–3 choose a block",
    ]
    assert [slot.name for slot in plan.slots] == ["Grass", "Dirt", "Stone"]
    assert {button.label: button.key for button in plan.buttons} == {
        "Break": "left click",
        "Place": "right click",
        "Sword": "e",
        "Fly": "f",
    }
    assert plan.direction_pad and not plan.touch_hint
    assert game.simulation.hud.outline() == approx((1, 1, 1, 1), abs=0.05)


def test_the_player_drops_onto_dry_land_in_the_middle(game):
    above = game.player.position
    game.wait(1)
    assert apart(above, HOME) < 2 and game.player.position.y < above.y
    assert game.world[game.player.cell] is None


def test_steps_and_jumps_make_sounds_and_standing_does_not(flat):
    assert not heard(flat, 2)
    assert heard(flat, 2, forward=1) == {"footstep": 5}
    flat.wait(1)
    heard(flat)
    assert heard(flat, 0.3, jump=True) == {"jump": 1}


def test_one_block_is_stepped_up_with_the_view_eased(flat):
    flat.world.fill(flat["Stone"], (-2, 5, 2), (2, 5, 12))
    drawn = [flat.avatar.body.drawn_at(1).y for _ in each_step(flat, 1, forward=1)]
    assert flat.player.position.y == 6 == approx(drawn[-1])
    assert all(0 <= b - a < 0.25 for a, b in pairwise(drawn))


@pytest.mark.parametrize("above", [(0, 6, 2), (0, 7, 2), (0, 7, 1)])
def test_no_stepping_up_two_blocks_or_without_headroom(flat, above):
    flat.world[0, 5, 2] = flat.world[above] = flat["Stone"]
    flat.wait(1, forward=1)
    assert flat.player.position == approx((0.5, 5, 1.7))


def test_a_long_fall_does_no_harm(flat):
    stand(flat, 3, 200, 3)
    flat.wait(6)
    assert (flat.player.position, flat.labels()[0]) == ((3.5, 5, 3.5), "Health: 10")


def test_falling_far_below_the_world_resets_the_player(flat):
    stand(flat, 0, 5, 18)
    assert time_until(flat, lambda: flat.player.position.y < -10, 3, forward=1)
    assert time_until(flat, lambda: flat.player.position.y > 0, 3)
    assert apart(flat.player.position, HOME) < 2


def test_in_flight_space_rises_shift_descends_and_blocks_still_stop_you(flat):
    flat.world[0, 14, 0] = flat["Stone"]
    flat.press("f")
    flat.wait(3, jump=True)
    flat.wait(2)
    assert flat.player.position.y == approx(14 - 1.8)
    flat.wait(3, sink=True)
    assert flat.player.position.y == 5
    flat.wait(0.5, jump=True)
    assert flat.player.position.y > 7
    flat.press("f")
    flat.wait(1)
    assert flat.player.position.y == 5


def is_ashore(game):
    return game.avatar.body.on_ground and game.world[game.player.cell] is None


def test_the_player_can_walk_out_of_the_valley_s_water_in_any_direction(game):
    for mob in game.simulation.mobs:
        mob.remove()
    for cell, yaw in product(sorted(cells_of(game, "Water"))[::5], range(0, 360, 45)):
        stand(game, *cell)
        game.avatar.yaw = yaw
        assert time_until(game, lambda: is_ashore(game), 6, forward=1), (cell, yaw)


@pytest.mark.parametrize(("bottom", "surface"), [(4, 4), (1, 4), (1, 3), (3, 3)])
@pytest.mark.parametrize("dry_below", [0, 1, 2])
def test_the_player_can_swim_out_of_a_pool_with_steep_banks(flat, bottom, surface, dry_below):
    floor = max(1, bottom - dry_below)
    flat.world.fill(None, (-1, floor, -1), (1, 4, 1))
    flat.world.fill(flat["Water"], (-1, bottom, -1), (1, surface, 1))
    stand(flat, 0, floor, 0)
    assert time_until(flat, lambda: flat.player.position.z > 3, 5, forward=1, jump=True)


@pytest.mark.parametrize(("gap", "reached"), [(6.15, True), (6.25, False)])
def test_mining_within_6_2_adds_a_block(flat, gap, reached):
    flat.world[0, 6, 10] = flat["Wood"]
    stand(flat, 0.5, 5, 10 - gap)
    flat.press("left click")
    assert (flat.world[0, 6, 10] is None) == (flat.status == "Block mined.") == reached
    assert flat.labels()[1] == f"Blocks: {24 + reached}"
    assert heard(flat)["crunch"] == len(flat.simulation.blocks.broken) == reached


def test_bedrock_is_too_hard(flat):
    flat.aim_at(0.5, -9, 0.5)
    for _ in range(5):
        flat.press("left click")
        flat.wait(0.5)
    assert (flat.player.position.y, flat.status) == (1, "Bedrock is too hard.")
    assert flat.labels()[1] == "Blocks: 28"


def test_the_aim_goes_through_water_and_a_placed_block_replaces_it(flat):
    flat.world.fill(flat["Water"], (0, 6, 1), (0, 6, 3))
    flat.world.fill(flat["Wood"], (0, 6, 4), (0, 6, 5))
    flat.press("right click")
    assert flat.world[0, 6, 3] is flat["Grass"]
    flat.press("left click")
    flat.wait(2)
    water, wood = flat["Water"], flat["Wood"]
    assert [flat.world[0, 6, z] for z in range(1, 5)] == [water, water, None, wood]


@pytest.mark.parametrize(("slot", "kind"), list(enumerate(["Grass", "Dirt", "Stone"])))
def test_placing_any_material_spends_one_block(flat, slot, kind):
    flat.seat.selected = slot
    flat.aim_at(0.5, 5, 3.5)
    flat.press("right click")
    assert flat.world[0, 5, 3] is flat[kind]
    assert (flat.status, flat.labels()[1]) == ("Block placed.", "Blocks: 23")
    assert heard(flat) == {"thud": 1}


def test_the_last_block_can_be_placed_and_no_more(flat):
    flat["kept"].blocks = 1
    for x in (0, 2):
        flat.aim_at(x + 0.5, 5, 3.5)
        flat.press("right click")
    assert (flat.world[0, 5, 3], flat.world[2, 5, 3]) == (flat["Grass"], None)
    assert flat.labels()[1] == "Blocks: 0"


def test_nothing_is_placed_in_the_player_in_a_pig_or_outside_the_world(flat):
    count = flat.world.count()
    spawn(flat, "Pig", (0, 5, 3))
    for feet, aim in [
        ((0, 5, 0), (0.5, 5, 0.5)),
        ((0, 5, 0), (0.5, 5, 3.5)),
        ((0, 2, 21), (0.5, 3.5, 19)),
    ]:
        flat.player.position = feet
        flat.aim_at(*aim)
        assert flat.player.target
        flat.press("right click")
    assert (flat.world.count(), flat.labels()[1]) == (count, "Blocks: 24")


@pytest.mark.parametrize(
    ("key", "feet", "aim", "blocks", "words"),
    [
        ("left click", (0, 5, 0), (0, 30, 3), 24, "Nothing in reach."),
        ("right click", (0, 5, 0), (0, 30, 3), 24, "Nothing in reach to build on."),
        ("right click", (0, 5, 0), (0.5, 5, 3.5), 0, "No blocks left. Mine some more!"),
        ("right click", (0, 5, 0), (0.5, 5, 0.5), 24, "Too close! Someone is in the way."),
        ("right click", (0, 2, 21), (0.5, 3.5, 19), 24, "Too high, or past the valley's edge."),
        ("right click", (5, 33, 3), (5.5, 32, 5.5), 24, "Too high, or past the valley's edge."),
    ],
)
def test_every_refusal_says_why(flat, key, feet, aim, blocks, words):
    flat.world[5, 31, 5] = flat["Stone"]
    flat["kept"].blocks, flat.player.position, count = blocks, feet, flat.world.count()
    flat.aim_at(*aim)
    flat.press(key)
    assert (flat.status, flat.world.count(), flat["kept"].blocks) == (words, count, blocks)


@pytest.mark.parametrize(("key", "change"), [("left click", 3), ("right click", -3)])
def test_holding_a_button_goes_on_and_the_sword_jabs(flat, key, change):
    flat.world.fill(flat["Wood"], (0, 6, 4), (0, 6, 9))
    flat.session.send(KeyPress(key))
    flat.wait(0.65)
    moves = [each for each in flat.session.frame().events if isinstance(each, ToolSwung)]
    assert [each.jab for each in moves] == [True]
    flat.session.send(KeyPress(key, down=False))
    flat.wait(0.5)
    assert flat["kept"].blocks == 24 + change


def test_flying_is_explained_with_the_controls_that_the_player_has(game):
    game.press("f")
    assert game.status == "Flying: Space rises, Shift descends."
    assert game.seat.touch_status == "Flying: hold Jump or Down."
