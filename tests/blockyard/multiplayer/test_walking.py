"""A player walks on their own computer. The host refuses what is impossible, and sends orders."""

from itertools import pairwise
from math import dist

import pytest

from blockyard.multiplayer.messages import Move, encode
from core.physics.player_motion import Intent
from support.classroom import TICK
from support.scenes import meadow

SCENE = """
world.fill(Stone, (-20, 1, 12), (20, 6, 12))
world.fill(Stone, (-20, 1, 6), (-3, 1, 11))
player.step_up = 1
GRAVITY = 28
player.gravity = GRAVITY
"""


@pytest.fixture
def room(host, tmp_path):
    return host(meadow(tmp_path, SCENE))


def track(room, pupil, seconds, what=lambda frame: frame.player.feet):
    places = []
    for _ in range(round(seconds / TICK)):
        room.wait(TICK)
        places.append(what(pupil.frame))
    return places


@pytest.mark.parametrize("speed", [5, 40])
def test_with_a_slow_network_walking_has_no_wait_and_never_snaps_back(room, play, speed):
    room.edit("step_up = 1", f"step_up = 1\nplayer.speed = {speed}")
    ada, alone = room.join("Ada", delay=0.15), play(room.path)
    room.wait(0.5)
    alone.wait(0.5)
    for number, keys in enumerate([{"forward": 1, "right": -1}, {"jump": True, "right": 1}] * 3):
        ada.intent = Intent(**keys)
        room.wait(1.5 if speed == 5 else 0.3)
        alone.wait(1.5 if speed == 5 else 0.3, **keys)
        assert dist(ada.feet, alone.session.frame().player.feet) < 0.01, number
        if number == 3:
            room.session.reload()
    ada.intent = Intent()
    room.wait(2)
    assert dist(ada.feet, ada.player.position) < 0.01


def test_others_are_seen_to_glide_with_a_name_and_a_colour(room):
    ada, ben = room.join("Ada", "Ben")
    ben.intent = Intent(right=1)
    room.wait(0.6)
    poses = track(room, ada, 2, lambda frame: frame.poses[0])
    strides = [b.feet.x - a.feet.x for a, b in pairwise(poses)]
    assert min(strides) > 0.6 * 5 * TICK and max(strides) < 1.4 * 5 * TICK
    assert (
        poses[-1].tag[0] == "Ben" and poses[-1].pace > 0.9 and ben.feet.x - poses[-1].feet.x < 1.5
    )
    assert ada.player.color != ben.player.color


@pytest.mark.parametrize(
    "moves",
    [
        [(0.5, 1, 9.5)],
        [(0.5 + 0.9 * n, 1, 0.5) for n in range(1, 20)],
        [(0.5, 1 + 0.3 * n, 0.5) for n in range(1, 40)],
    ],
    ids=["leap", "sprint", "fly"],
)
def test_an_impossible_move_is_refused(room, moves):
    ada = room.join("Ada")
    room.wait(0.3)
    for feet in moves:
        move = Move(1, feet, 0, 0, 0, True, 1, None, (0, 0, 0))
        room.host.receive(ada.visitor, encode(move))
    assert dist(ada.player.position, moves[-1]) > 5
    room.wait(1.5)
    assert dist(ada.feet, ada.player.position) < 0.01


def test_nobody_walks_through_a_wall(room):
    ada = room.join("Ada")
    ada.player.position = (0.5, 1.0, 11.69)
    room.wait(1)
    for z in (12.3, 12.9, 13.5):
        room.host.receive(
            ada.visitor, encode(Move(9, (0.5, 1, z), 0, 0, 0, True, 1, None, (0,) * 3))
        )
    assert ada.player.position.z < 12


@pytest.mark.parametrize(
    ("line", "is_done"),
    [
        ("player.position = (9, 1, -9)", lambda way: way[-1].cell == (9, 1, -9)),
        ("player.jump(9)", lambda way: 9.5 < max(each.y for each in way) < 10.5),
        ("player.knock_back((0, 1, 3), 6)", lambda way: -6 < way[-1].z < -5),
    ],
)
def test_what_a_rule_does_to_a_player_reaches_them_once(room, line, is_done):
    room.edit("GRAVITY = 28", f"GRAVITY = 28\ngame.on('j')(lambda: exec({line!r}))")
    ada = room.join("Ada", delay=0.15)
    ada.press("j")
    way = track(room, ada, 3)
    assert is_done(way) and dist(way[-1], ada.player.position) < 0.01


def test_a_conveyor_adds_to_the_players_own_walking(room):
    belt = "player.position = (player.position.x + 0.05, *player.position[1:])"
    room.edit("GRAVITY = 28", f"GRAVITY = 28\n@game.every(0.05)\ndef belt():\n    {belt}")
    ada = room.join("Ada", delay=0.15)
    ada.intent = Intent(forward=1)
    way = track(room, ada, 2)
    assert all(b.x >= a.x and b.z > a.z for a, b in pairwise(way))
    assert (way[-1].x - way[0].x, way[-1].z) == pytest.approx((2, 10.3), abs=0.3)


def test_a_platform_carries_its_rider(room):
    room.edit(
        "GRAVITY = 28",
        "GRAVITY = 28\nclass Lift(Mob):\n    solid = flying = True\n    speed = 3\n"
        "    parts = [Box('red', size=(48, 8, 48), at=(0, 4, 0))]\n"
        "    def think(self):\n        yield 1.5\n        yield self.go_to((9, 9, -9))\n"
        "game.spawn(Lift, (0, 3, -4))",
    )
    ada = room.join("Ada", delay=0.1)
    ada.player.position = (0, 4, -4)
    room.wait(7)
    assert dist(ada.feet, (9.5, 9.5, -8.5)) < 0.5 > dist(ada.feet, ada.player.position)


def test_the_teacher_changes_gravity_and_everyone_floats_where_they_stood(room):
    pupils = room.join("Ada", "Ben", "Cy")
    for number, pupil in enumerate(pupils):
        pupil.intent = Intent(right=number - 1)
    room.wait(1)
    for pupil in pupils:
        pupil.intent = Intent()
    room.wait(0.5)
    stood = [pupil.feet for pupil in pupils]
    room.edit("GRAVITY = 28", "GRAVITY = 0")
    room.wait(0.2)
    assert [pupil.feet for pupil in pupils] == stood
    for pupil in pupils:
        pupil.intent = Intent(jump=True)
    room.wait(3)
    assert all(min(pupil.feet.y, pupil.player.position.y) > 10 for pupil in pupils)


def test_falling_off_the_world_leads_back_to_the_start(room):
    ada = room.join("Ada", delay=0.1)
    ada.intent = Intent(forward=-1)
    room.wait(4.6)
    ada.intent = Intent()
    room.wait(2)
    assert (ada.feet.cell, ada.hud.status) == ((0, 1, 0), "You fell off the world!")


def test_only_the_player_who_flies_is_told_how_to_fly_down(host, tmp_path):
    room = host(meadow(tmp_path, '@game.on("f")\ndef fly():\n    player.flying = True'))
    room.wait(0.1)  # Nobody is here yet.
    ada, ben = room.join("Ada", "Ben")
    ada.press("f")
    room.wait(0.3)
    assert ["Fly down" in str(each.frame.help) for each in (ada, ben)] == [True, False]
