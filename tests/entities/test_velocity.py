"""`player.velocity` and `mob.velocity`, alone and in a shared world."""

from math import dist
from random import Random

import pytest
from pytest import approx

from core.physics.clock import STEP
from core.physics.player_motion import Intent
from support.classroom import TICK
from support.playing import write_scene
from support.scenes import meadow

ROOM = """
from blockyard.scene import FirstPerson, Game, Mob, SideView, ThirdPerson, TopDown, Voxel, World

class Wall(Voxel): pass
class Ball(Mob): size = (0.5, 0.5)
class Bat(Ball): flying = True

world = World(x=(-9, 19), y=(-9, 19){z})
world.fill(Wall, {low}, {high})
world.fill(None, {inner}, {outer})
player = {view}(start={middle})
game = Game("Room", world, player)
"""
VIEWS = [("SideView", 2), ("TopDown", 2), ("TopDown", 3), ("FirstPerson", 3), ("ThirdPerson", 3)]


def room_of(view, axes):
    """A closed room from 1 to 10 along each axis, whose walls are one block thick."""
    corners = {"low": 0, "high": 10, "inner": 1, "outer": 9, "middle": 5}
    places = {name: (at,) * axes for name, at in corners.items()}
    return ROOM.format(view=view, z=", z=(-9, 19)" * (axes == 3), **places)


@pytest.fixture
def room(play, tmp_path):
    def open_room(more="", view="SideView", axes=2):
        game = play(write_scene(tmp_path, room_of(view, axes) + more))
        assert not game.session.problems
        return game

    return open_room


@pytest.mark.parametrize(("view", "axes"), VIEWS)
def test_no_velocity_passes_a_wall(room, view, axes):
    game, random = room(view=view, axes=axes), Random(26)
    mobs = [game["game"].spawn(game[kind], (3,) * axes) for kind in ("Ball", "Bat")]
    movers, seen = [game.player, *mobs], set()
    for _ in range(80):
        for mover in movers:
            most = random.choice((5, 40, 100))
            mover.velocity = [random.uniform(-most, most) for _ in range(axes)]
        for _ in range(random.randint(1, 8)):
            game.advance(STEP, Intent(random.uniform(-1, 1), jump=random.random() < 0.3))
            assert not any(body.is_stuck() for body in game.simulation.bodies())
            assert all(1 <= part < 10 for each in movers for part in each.position[:axes])
            seen |= {(n, int(each.position.x)) for n, each in enumerate(movers)}
    assert seen >= {(n, x) for n in range(3) for x in (1, 9)}


def test_sideways_lasts_and_reads_as_the_true_speed(room):
    game = room("player.velocity.x = 4")
    game.wait(0.5)
    assert game.player.position.x == approx(7.5) and game.player.velocity.x == 4
    game.wait(1)
    assert game.player.velocity == (0, 0)
    game.world[10, 1] = game.world[10, 2] = None
    game.wait(0.1)
    assert game.player.velocity.x == 4


def test_adding_leaves_the_walking_out_and_a_speed_can_be_kept(room):
    game = room("kept = game.keep(speed=0)")
    for _ in range(3):
        game.wait(STEP, right=-1)
        game.player.velocity.x += 1
        game.player.velocity += (-0.5, 0)
    game.wait(STEP, right=-1)
    speed = game["kept"].speed = game.player.velocity.x
    speed *= 2
    game.wait(STEP)
    assert (speed, game.player.velocity.x) == (-9, 1.5)
    game.player.velocity.x = speed
    game.session.reload()
    game.wait(STEP)
    assert (game["kept"].speed, game.player.velocity.x) == (-4.5, -9)


def test_gravity_slows_y_but_from_above_it_lasts(room):
    throw = "player.velocity.y = 6\nball = game.spawn(Ball, (2, 5))\nball.velocity = (0, 6)"
    side, above = room(throw), room(throw, "TopDown")
    for game in (side, above):
        game.wait(0.1)
    assert (side.player.velocity.y, side["ball"].velocity.y) == approx((6 - 3.6, 6 - 2.8))
    assert above.player.velocity == above["ball"].velocity == (0, 6)


def test_a_flyer_keeps_the_velocity_that_it_gives_itself(room):
    game = room("""
class Bee(Bat):
    def __init__(self):
        super().__init__()
        self.velocity = (1, 2)
bee = game.spawn(Bee, (2, 2))
""")
    game.wait(1)
    assert game["bee"].position[:2] == approx((3.5, 4))


def test_a_played_velocity_survives_a_reload_unless_its_line_is_edited(room):
    game = room("player.velocity.x = 4")
    game.player.velocity.x = -2
    game["game"].spawn(game["Bat"], (5, 5)).velocity = (1, -1)
    game.session.reload()
    game.wait(0.1)
    assert game.player.velocity.x == -2 and game.simulation.mobs[0].velocity == (1, -1)
    game.edit("velocity.x = 4", "velocity.x = 3")
    game.wait(0.1)
    assert game.player.velocity.x == 3


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("player.velocity = 4", "velocity = (4, 0)"),
        ("player.velocity.x = '4'", "velocity.x must be a number"),
        ("player.velocity.x = 500", "Use 100 or less"),
        ("player.velocity.z = 1", "This world is 2D"),
        ("player.velocity.up = 1", "velocity.y"),
        ("class Fast(Mob): velocity = (1, 0)", "game.spawn(Fast, place).velocity.x"),
    ],
)
def test_misuse_is_explained(play, tmp_path, line, words):
    [problem] = play(write_scene(tmp_path, room_of("SideView", 2) + line)).session.problems
    assert words in f"{problem.message} {problem.hint}"


def test_a_guest_on_a_slow_network_is_never_snapped_back(host, tmp_path):
    rules = """
        player.speed = 0
        player.velocity.x = 1
        @game.on("e")
        def dash():
            player.velocity = (-30, 25, 0)
            yield 0.5
            player.velocity.x = 1
    """
    shared = host(meadow(tmp_path, rules.replace("\n        ", "\n")))
    ada = shared.join("Ada", delay=0.15)
    shared.wait(1)
    assert ada.player.velocity.x == 1
    ada.press("e")
    places = []
    for _ in range(round(3 / TICK)):
        shared.wait(TICK)
        places.append(ada.feet)
    assert max(feet.y for feet in places) == approx(1 + 25**2 / 56, abs=0.1)
    assert min(feet.x for feet in places) < -10 and dist(ada.feet, ada.player.position) < 0.3
