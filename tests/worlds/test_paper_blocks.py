"""Each rule of Paper Blocks, on simulated time. The world's y is 63 minus the HUD's row."""

from itertools import pairwise

import pytest
from pytest import approx

from core.physics.clock import STEP
from core.protocol.inputs import KeyPress
from entities.box import parts_of
from support.arenas import cells_of, each_step, heard, level, mobs, spawn, stand, time_until
from support.playing import title_path, write_scene

TREES = [12, 23, 35, 48, 62, 84, 96, 116]
HALF = 11 / 32


@pytest.fixture
def game(start):
    return start("paper_blocks")


@pytest.fixture
def flat(game):
    """The player stands at (50.5, 20) on stone."""
    level(game, top=19)
    stand(game, 50, 20)
    return game


def click(game, x, y, button="left"):
    game.aim_at(x + 0.5, y + 0.5)
    game.press(f"{button} click")


def surface(game):
    ground = sorted(cells_of(game, "Grass") | cells_of(game, "Sand"))
    return list({x: y for x, y, _ in ground}.values())


def test_edits_and_steps_are_quiet(flat):
    flat.seat.sounds.clear()
    click(flat, 52, 20, "right")
    click(flat, 52, 20)
    flat.wait(1, right=-1)
    assert set(flat.seat.sounds) == {
        (getattr(flat["sounds"], name), 0.4) for name in ("thud", "crunch", "footstep")
    }


def test_the_world_is_180_by_64_with_a_gentle_surface_near_row_34(game):
    assert game.simulation.grid.bounds == (0, 0, 0, 179, 63, 0)
    rows = [63 - y for y in surface(game)]
    assert len(rows) == 180 and sum(rows) / 180 == approx(34, abs=0.5)
    assert 3 <= max(rows) - min(rows) <= 6
    assert all(abs(a - b) <= 1 for a, b in pairwise(rows))


def test_columns_are_grass_four_dirt_and_stone_except_in_the_desert(game):
    for x, top in enumerate(surface(game)):
        layers = ["Sand"] * 5 if 133 <= x <= 153 else ["Grass"] + ["Dirt"] * 4
        for depth, y in enumerate(range(top, -1, -1)):
            if kind := game.world[x, y]:
                assert kind.__name__ == (layers[depth] if depth < 5 else "Stone")
            else:
                assert 63 - y >= 42


def test_caves_are_about_4_in_100_deep_tiles_and_the_same_every_run(start):
    first, second = (start("paper_blocks").simulation.grid.cells[:, :22] == 0 for _ in range(2))
    assert first.mean() == approx(0.04, abs=0.01) and first[:, 63 - 42].any()
    assert (first == second).all()


def test_eight_trees_have_trunks_three_high_and_leaves_round_their_tops(game):
    tops = surface(game)
    assert cells_of(game, "Wood") == {(x, tops[x] + up, 0) for x in TREES for up in (1, 2, 3)}
    for x in TREES:
        for dx, up in [(-1, 3), (1, 3), (0, 4)]:
            assert game.world[x + dx, tops[x] + up] is game["Leaves"]
    kinds = ("Grass", "Dirt", "Stone", "Wood", "Leaves", "Sand")
    assert all(game[kind].solid for kind in kinds) and not game.simulation.mobs


def test_the_start_card_blocks_all_play(play):
    game = play(title_path("paper_blocks"))
    card, before = game.hud.start_card, game.player.position
    assert (game.hud.title, card.button) == ("Paper Blocks", "Start mining")
    assert min(card.color[:2]) > 0.7 > card.color[2]
    for words in ("legal Scratch-style riff on Paper Minecraft", "mine, jump", "2D sandbox"):
        assert words in card.text
    assert "browser" not in card.text
    game.wait(1, right=1)
    click(game, 9, game.player.cell.y, "right")
    game.press("e")
    assert (game.player.position, game.labels()[2]) == (before, "Mode: Break")
    assert game.world[9, game.player.cell.y] is None


def test_the_player_falls_in_at_x_8_and_the_hud_follows(game):
    top = surface(game)[8]
    assert game.player.position.y > top + 8
    game.wait(2)
    assert game.player.position[:2] == (8.5, top + 1)
    assert game.labels()[:3] == ["Blocks mined: 0", f"X: 8 Y: {62 - top}", "Mode: Break"]


def test_the_hud_has_the_promised_parts(game):
    plan = game.hud
    assert [label.place for label in plan.labels] == ["top left"] * 3 + ["top right"]
    full, compact = plan.labels[3].text.lower(), plan.labels[3].narrow.lower()
    for words in ("move", "jump", "break", "place", "e ", "mode", "1–5"):
        assert words in full and words in compact
    assert len(compact) < len(full)
    assert "Tap" in plan.labels[3].touch and "Space" not in plan.labels[3].touch
    assert [slot.name for slot in plan.slots] == ["Grass", "Dirt", "Stone", "Wood", "Sand"]
    assert [(button.label, button.key) for button in plan.buttons] == [("Mode", "e")]


def test_the_player_is_22_by_42_pixels_with_two_legs_and_an_arm(game):
    body, boxes = game.avatar.body, game.seat.character.look
    assert (body.half * 64, body.height * 32) == (22, 42)
    assert sorted(part.swing for part in parts_of(boxes) if part.swing) == [-1, 1]
    assert len(parts_of(boxes, pointing=True)) == 1


@pytest.mark.parametrize("way", [-1, 1])
def test_walking_is_at_a_constant_speed_and_turns_the_face(flat, way):
    xs = [50.5] + [flat.player.position.x for _ in each_step(flat, 1, right=way)]
    assert [b - a for a, b in pairwise(xs)] == approx([way * 6 * STEP] * 60)
    flat.wait(1)
    assert (flat.player.position.x, flat.avatar.faces) == (xs[-1], way)


@pytest.mark.parametrize("keys", [{"jump": True}, {"forward": 1}])
def test_space_w_and_up_jump_only_from_the_ground(flat, keys):
    heights = [flat.player.position.y - 20 for _ in each_step(flat, 3, **keys)]
    assert max(heights) == approx(1.4, abs=0.01)
    stand(flat, 50, 40)
    assert all(flat.player.position.y < 40 for _ in each_step(flat, 0.5, **keys))


def test_placed_blocks_stop_the_player_and_can_be_stood_on(flat):
    click(flat, 52, 20, "right")
    flat.wait(1, right=1)
    assert flat.player.position[:2] == (52 - HALF, 20)
    flat.wait(0.3, right=1, jump=True)
    flat.wait(1)
    assert flat.player.position.y == 21


def test_the_player_fits_a_two_high_gap_but_not_a_one_high_gap(flat):
    flat.world.fill(flat["Stone"], (52, 22), (60, 25))
    flat.world[58, 21] = flat["Stone"]
    flat.wait(3, right=1)
    assert flat.player.position[:2] == (58 - HALF, 20)


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize("offset", [0, 0.03, 0.06, 0.09])
def test_walking_over_a_one_wide_shaft_drops_into_it(flat, way, offset):
    flat.world.fill(None, (50, 12), (50, 19))
    stand(flat, 50.5 - way * (2 + offset), 20)
    flat.wait(2, right=way)
    assert flat.player.cell == (50, 12, 0)


def test_a_side_passage_can_be_entered_while_falling_down_a_shaft(flat):
    flat.world.fill(None, (50, 2), (50, 19))
    flat.world.fill(None, (51, 6), (56, 7))
    flat.wait(0.3)
    flat.wait(2, right=1)
    assert flat.player.cell == (56, 6, 0)


@pytest.mark.parametrize(
    ("x", "enters"), [(50.02, True), (50.3, True), (50.5, True), (50.98, True), (51.1, False)]
)
def test_a_jump_from_anywhere_under_a_one_wide_shaft_goes_up_it(flat, x, enters):
    flat.world.fill(flat["Stone"], (45, 22), (55, 26))
    flat.world.fill(None, (50, 22), (50, 26))
    stand(flat, x, 20)
    highest = max(flat.player.position.y for _ in each_step(flat, 0.5, jump=True))
    assert highest == approx(21.4 if enters else 22 - 42 / 32, abs=0.01)


def test_the_player_can_build_their_way_up_a_shaft(flat):
    flat.world.fill(None, (50, 15), (50, 19))
    flat.wait(1)
    for y in range(15, 20):
        flat.wait(0.2, jump=True)  # The block fits from 0.13 to 0.42 seconds after the jump.
        click(flat, 50, y, "right")
        flat.wait(0.5)
    assert flat.player.position[:2] == (50.5, 20)


def test_the_sides_and_bottom_hold_the_player_in(flat):
    flat.world.fill(None, (0, 0), (179, 63))
    for x, way, stop in [(2, -1, HALF), (177, 1, 180 - HALF)]:
        stand(flat, x, 70)
        flat.wait(4, right=way)
        assert flat.player.position[:2] == (stop, 0)


def test_a_left_click_mines_and_counts_but_air_does_not_count(flat):
    for _ in range(2):
        click(flat, 51, 19)
    click(flat, 50, 16)  # Through the ground.
    assert flat.world[51, 19] is flat.world[50, 16] is None
    assert flat.labels()[0] == "Blocks mined: 2"


@pytest.mark.parametrize(("button", "y"), [("left", 19), ("right", 21)])
@pytest.mark.parametrize(("distance", "reached"), [(5.05, True), (5.15, False)])
def test_the_reach_is_5_1_from_centre_to_centre(flat, button, y, distance, reached):
    rise = y + 0.5 - (20 + 21 / 32)
    stand(flat, 55.5 - (distance**2 - rise**2) ** 0.5, 20)
    before = flat.world[55, y]
    click(flat, 55, y, button)
    assert (flat.world[55, y] is not before) == bool(flat.player.target) == reached


@pytest.mark.parametrize("slot", range(5))
def test_a_right_click_places_the_chosen_block_even_in_mid_air(flat, slot):
    flat.seat.selected = slot
    click(flat, 52, 23, "right")
    assert flat.world[52, 23].__name__ == flat.hud.slots[slot].name


def test_e_switches_the_left_click_and_the_outline_but_not_the_right_click(flat):
    red, green, _, _ = flat.simulation.hud.outline()
    assert red > 2 * green
    flat.press("e")
    red, green, blue, _ = flat.simulation.hud.outline()
    assert min(red, green) > 2 * blue and flat.labels()[2] == "Mode: Place"
    click(flat, 52, 20)
    click(flat, 53, 20, "right")
    click(flat, 52, 19)
    assert flat.world[52, 20] is flat.world[53, 20] is flat["Grass"]
    assert flat.world[52, 19] is flat["Stone"]
    flat.press("e")
    click(flat, 52, 20)
    assert (flat.world[52, 20], flat.labels()[2]) == (None, "Mode: Break")


def test_nothing_is_placed_on_the_player_or_outside_the_world(flat):
    stand(flat, 0.9, 20)
    count = flat.world.count()
    for x, y in [(0, 20), (0, 21), (1, 20), (1, 21), (-1, 20)]:
        click(flat, x, y, "right")
    assert flat.world.count() == count and flat.player.target is None
    assert not flat.session.notices()


@pytest.mark.parametrize(
    ("keys", "x", "y", "answer"),
    [
        (["left click"], 60, 19, "Too far away"),
        (["right click"], 60, 21, "Too far away"),
        (["left click"], 52, 22, "Nothing to break there"),
        (["right click"], 52, 19, "That tile is full"),
        (["right click"], 50, 20, "You are in the way"),
        (["e", "left click"], 50, 21, "You are in the way"),
        (["left click"], 52, 19, ""),
        (["right click"], 52, 20, ""),
    ],
)
def test_a_click_either_edits_one_tile_or_says_why_not(flat, keys, x, y, answer):
    count = flat.world.count()
    flat.aim_at(x + 0.5, y + 0.5)
    for key in keys:
        flat.press(key)
    flat.wait(0.5)
    assert (flat.status, abs(flat.world.count() - count)) == (answer, 0 if answer else 1)


@pytest.mark.parametrize(("button", "y"), [("left", 19), ("right", 20)])
def test_a_drag_paints_past_the_miner_and_out_of_reach_without_nagging(flat, button, y):
    flat.player.flying = True
    before = {x: flat.world[x, y] for x in range(40, 60)}
    flat.aim_at(47.5, y + 0.5)
    flat.session.send(KeyPress(f"{button} click"))
    for x in (49, 53, 58):
        flat.aim_at(x + 0.5, y + 0.5)
        flat.wait(0.3)
    changed = {x for x, kind in before.items() if flat.world[x, y] is not kind}
    assert changed == (set(range(47, 55)) if button == "left" else set(range(47, 56)) - {50})
    assert flat.status == ""


def test_holding_goes_on_breaking_until_the_button_is_let_go(flat):
    flat.aim_at(52.5, 19.5)
    flat.session.send(KeyPress("left click"))
    for _ in each_step(flat, 1.5):
        flat.world[52, 19] = flat["Stone"]
    flat.session.send(KeyPress("left click", down=False))
    flat.wait(1)
    assert (flat["kept"].mined, flat.status) == (7, "")


SLIME = """
from blockyard.scene import sounds


class Slime(Mob):
    speed = 2
    health = 2
    avoids = [Sand]
    parts = [Box("green", size=(24, 20), at=(0, 10))]

    def think(self):
        if self.distance_to(player) < 8 and self.can_see(player):
            self.chase(player)
        else:
            self.wander()

    def on_defeat(self):
        self.play(sounds.hit)
        self.respawn(after=1)


game.spawn(Slime, (128, surface(128) + 1))


@game.on("q")
def poke():
    if slime := player.best_in_front(Slime, within=3):
        slime.hurt(1)
        slime.knock_back(away_from=player)
"""


@pytest.fixture
def slimy(play, tmp_path):
    scene = title_path("paper_blocks").read_text(encoding="utf-8") + SLIME
    game = play(write_scene(tmp_path, scene))
    game.session.start()
    yield game
    assert game.session.problems == []


def test_an_added_creature_wanders_the_hills_and_keeps_off_what_it_avoids(slimy):
    (slime,) = mobs(slimy, "Slime")
    xs, ys, zs = zip(*(slime.position for _ in each_step(slimy, 90)), strict=True)
    assert max(xs) - min(xs) > 5 and max(ys) > min(ys) and set(zs) == {0.5}
    assert max(xs) < 133


def test_an_added_creature_chases_up_a_step_and_stops_at_a_drop(slimy):
    level(slimy, top=19)
    slimy.world.fill(None, (51, 10), (51, 19))
    slimy.world.fill(slimy["Stone"], (52, 20), (54, 20))
    stand(slimy, 50, 23)
    slimy.player.flying = True
    slime = spawn(slimy, "Slime", (56, 20))
    slimy.wait(5)
    assert slime.position == approx((52.4, 21, 0.5), abs=0.05)
    assert not slimy["game"].has_room(slime.cell)


def test_an_added_creature_is_hit_knocked_back_and_returns(slimy):
    level(slimy, top=19)
    stand(slimy, 50, 20)
    slime = spawn(slimy, "Slime", (55, 20))
    slimy.wait(3)
    assert 0.7 < slime.distance_to(slimy.player) < 1
    slimy.aim_at(40, 20.5)
    slimy.press("q")
    assert slime.health == 2
    slimy.aim_at(52, 20.5)
    slimy.press("q")
    assert time_until(slimy, lambda: slime.x > 52.5, 0.5)
    slimy.press("q")
    assert not slime.alive and heard(slimy) == {"hit": 1}
    assert time_until(slimy, lambda: slime.alive, 2) == approx(1)
    assert slime.position == (55.5, 20, 0.5)
