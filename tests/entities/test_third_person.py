"""A player whom the camera follows, and turning any kind of player from a rule."""

from itertools import pairwise, product
from math import dist, floor
from random import Random

import pytest
from pytest import approx

from blockyard.drawing.figures.stamps import axes_of
from blockyard.drawing.first_person_view import NEAREST
from core.blocks.boxes import overlapping
from core.physics.avatar import direction_of, shortest_turn
from core.physics.player_motion import Intent
from core.physics.rays import cast
from core.protocol.inputs import PlayerInput
from core.protocol.own_figure import NAME
from support.playing import write_scene

FIELD = """
from blockyard.scene import *

class Stone(Voxel): pass
class Slab(Voxel): parts = [Box("gray", size=(16, 8, 16), at=(0, 4, 0))]
class Ant(Mob): size = (0.2, 0.2)
class Kart(Mob): parts = figures.car()

world = World(x=(-30, 30), y=(0, 9), z=(-30, 30), walls=True)
world.fill(Stone, (-30, 0, -30), (30, 0, 30))
player = {player}
game = Game("Field", world, player)
"""
FLAT = """
from blockyard.scene import *
world = World(x=(-9, 9), y=(0, 9), walls=True)
player = {player}
game = Game("Flat", world, player)
"""
RUBBLE = """
from random import Random
chance = Random(4)
for x, z in world.columns():
    for y in range(1, 6):
        if chance.random() < 0.11:
            world[x, y, z] = chance.choice([Stone, Stone, Slab])
"""
WALKER, DRIVER = "ThirdPerson(start=(0, 1, 0))", "ThirdPerson(Kart, (0, 1, 0), steers=True)"
WIDEST_CORNER = 3.0, 2.0  # No window and field of view reach further right and up, a block ahead.


@pytest.fixture
def field(play, tmp_path):
    return lambda player, more="": play(write_scene(tmp_path, FIELD.format(player=player) + more))


@pytest.fixture
def shared(host, tmp_path):
    def open_room(player, more="", scene=FIELD):
        room = host(write_scene(tmp_path, scene.format(player=player) + more))
        return room, *room.join("Ada", "Ben", delay=0.1)

    return open_room


def is_in_a_block(grid, point):
    x, y, z = map(floor, point)
    boxes = grid.boxes_at(x, y, z, grid.palette.solid_boxes)
    return grid.palette.cube[grid.at(x, y, z)] or overlapping(boxes, (*point, *point))


def assert_is_clear(grid, camera):
    right, up, ahead = axes_of(camera.yaw, -camera.pitch)
    assert not is_in_a_block(grid, camera.eye)
    for across, down in product(*((side, -side) for side in WIDEST_CORNER)):
        ways = (a + r * across + u * down for a, r, u in zip(ahead, right, up, strict=True))
        corner = [at + way * NEAREST for at, way in zip(camera.eye, ways, strict=True)]
        assert not is_in_a_block(grid, corner)


def at_random(chance):
    intent = Intent(chance.uniform(-1, 1), chance.choice([1, 1, 1, -1]), chance.random() < 0.4)
    return PlayerInput(intent, (chance.uniform(-90, 90), chance.uniform(-50, 50)))


@pytest.mark.parametrize(
    "player",
    [
        "ThirdPerson(start=(0, 1, 0), speed=9, step_up=1)",
        "ThirdPerson(Ant, (0, 1, 0), distance=20, step_up=1)",
        "ThirdPerson(Kart, (0, 1, 0), steers=True, speed=40, step_up=1)",
    ],
)
def test_no_part_of_the_camera_is_ever_in_a_block(field, player):
    game, chance, fars = field(player, RUBBLE), Random(1), []
    for _ in range(80):
        game.session.send(at_random(chance))
        for _ in range(10):
            game.session.advance(chance.uniform(0, 0.04))
            assert_is_clear(game.simulation.grid, camera := game.session.frame().camera)
            fars.append(dist(camera.eye, game.player.position))
    assert min(fars) < 2.5 and max(fars) > 4


def test_nor_is_a_guests(shared):
    (room, ada, _), chance = shared(WALKER, RUBBLE), Random(2)
    for _ in range(100):
        ada.guest.send(move := at_random(chance))
        ada.intent = move.intent
        assert_is_clear(ada.mirror.grid, ada.guest.frame().camera)
        room.wait(0.1)
        assert_is_clear(ada.mirror.grid, ada.frame.camera)


def test_a_wall_brings_the_camera_in_at_once_and_it_eases_back(field):
    game = field(WALKER, "world.fill(Stone, (-5, 1, -3), (5, 8, -3))")
    game.wait(0.1)
    assert -2 < game.session.frame().camera.eye.z < -1.5
    game.world.fill(None, (-5, 1, -3), (5, 8, -3))
    fars = []
    for _ in range(120):
        game.wait(1 / 60)
        fars.append(dist(game.session.frame().camera.eye, game.avatar.eye))
    assert all(0 <= b - a < 0.3 for a, b in pairwise(fars)) and fars[-1] == approx(6, abs=0.01)


def test_the_target_is_under_the_crosshair(field):
    game, chance, hits = field("ThirdPerson(start=(0, 1, 0), reach=99)", RUBBLE), Random(3), 0
    for _ in range(60):
        game.session.send(at_random(chance))
        game.wait(0.1, forward=1)
        game.wait(0.7)
        eye, yaw, pitch, _ = game.session.frame().camera
        seen = cast(game.simulation.grid, eye, direction_of(yaw, pitch), 99, aiming=True)
        assert (seen and seen.cell) == (game.player.target and game.player.target.cell)
        hits += bool(seen)
    assert hits > 20


def test_the_mouse_swings_the_camera_and_walking_turns_the_figure(field):
    game = field(WALKER)
    game.session.send(PlayerInput(turn=(90, 0)))
    game.wait(0.2)
    frame = game.session.frame()
    assert frame.camera.eye.x < -5 and [(p.name, p.heading) for p in frame.poses] == [(NAME, 0)]
    game.wait(1, right=1)
    assert game.player.position.z < -4 and game.session.frame().poses[0].heading == approx(180)


def test_a_kart_gathers_speed_brakes_and_reverses(field):
    game = field("ThirdPerson(Kart, (0, 1, -28), steers=True)")

    def speed_after(seconds, **keys):
        game.wait(seconds, **keys)
        was = game.player.position.z
        game.wait(1 / 60, **keys)
        return (game.player.position.z - was) * 60

    assert 2 < speed_after(0.5, forward=1) < 6
    assert speed_after(1.5, forward=1) == approx(12)
    assert 8 < speed_after(0.5) < 11
    assert abs(speed_after(0.5, forward=-1)) < 1
    assert speed_after(1, forward=-1) == approx(-4.8)
    game.player.speed = 0
    assert speed_after(0.1, forward=1, right=1) == 0 == game.avatar.yaw


def test_a_kart_steers_by_keys_alone_and_the_camera_swings_after(field):
    game = field(DRIVER)
    game.session.send(PlayerInput(turn=(90, 30)))
    assert game.player.aim == approx((0, 0, 1))
    game.wait(0.8, forward=1, right=1)
    assert 5 < game.avatar.yaw - game.session.frame().camera.yaw < 25 < game.avatar.yaw
    game.wait(1.5)
    assert game.session.frame().camera.yaw == approx(game.avatar.yaw, abs=0.1)
    assert game.player.position.x > 1


def test_a_kart_glances_off_a_wall_and_steers_out_of_a_corner(field):
    game = field("ThirdPerson(Kart, (27, 1, -20), steers=True, facing=(37, 1, -5))")
    game.wait(3, forward=1)
    assert game.player.position.z > 0 and abs(shortest_turn(0, game.avatar.yaw)) < 3
    game.wait(4, forward=1)
    corner = game.player.position
    assert corner.x > 30 < corner.z
    game.wait(2, forward=1, right=-1)
    game.wait(1, forward=1)
    assert dist(corner, game.player.position) > 5


def test_others_see_the_look_and_the_way_that_a_figure_walks(shared):
    room, ada, ben = shared(WALKER)
    ada.intent = Intent(right=-1)
    room.wait(1.5)
    [seen] = [pose for pose in ben.frame.poses if pose.tag]
    [own] = [pose for pose in ben.frame.poses if not pose.tag]
    assert seen.heading % 360 == approx(270, abs=2) and ada.frame.camera.yaw == 0
    assert ben.mirror.assets.figures[seen.figure] != ben.mirror.assets.figures[own.figure]


TURNS = """
game.on("t")(lambda: player.turn(180))
game.on("f")(lambda: player.face({place}))
"""


@pytest.mark.parametrize(
    ("scene", "player"),
    [
        *((FIELD, each) for each in (WALKER, DRIVER)),
        *((FIELD, f"{kind}(start=(0, 1, 0))") for kind in ("FirstPerson", "TopDown")),
        *((FLAT, f"{kind}(start=(0, 0))") for kind in ("SideView", "TopDown")),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_rule_turns_any_kind_of_guest(shared, scene, player):
    place = (-25, 2, 0.5) if scene == FIELD else (-8, 0.6)
    room, ada, _ = shared(player, TURNS.format(place=place), scene)
    for key, way in [("f", -1), ("t", 1)]:
        ada.press(key)
        room.wait(0.4)
        ada.intent = Intent(jump=not ada.intent.jump)  # So that the guest's own view is reported.
        ada.guest.send(PlayerInput(turn=(0.1, 0)))
        room.wait(0.3)
        assert ada.player.aim.x == approx(way, abs=0.02)


SPIN = """
@game.on("t")
def spin():
    for _ in range(30):
        player.turn(2)
        yield 0.03
"""


def test_turns_from_a_rule_and_from_a_guests_mouse_add_up(shared):
    room, ada, _ = shared("FirstPerson(start=(0, 1, 0))", SPIN)
    ada.press("t")
    for _ in range(20):
        ada.guest.send(PlayerInput(turn=(1, 0)))
        room.wait(0.1)
    room.wait(0.5)
    assert ada.frame.camera.yaw == approx(80) == ada.seat.avatar.yaw


def test_a_kart_keeps_its_place_and_its_way_through_a_reload(field):
    game = field(DRIVER)
    game.wait(1, forward=1, right=1)
    before = game.player.position, game.player.aim
    game.edit('"Field"', '"Track"')
    assert (game.player.position, game.player.aim) == before


def test_a_distance_that_a_rule_set_outlasts_an_edit(play, tmp_path):
    game = play(write_scene(tmp_path, FIELD.format(player="ThirdPerson(distance=5)")))
    game.player.distance = 12
    game.edit('"Field"', '"Park"')
    assert game.player.distance == 12
