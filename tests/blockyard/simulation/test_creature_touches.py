"""A creature's `on_touch`."""

import pytest
from pytest import approx

from support.playing import write_scene

COURT = """
from blockyard.scene import Game, Mob, SideView, Voxel, World

class Wall(Voxel): pass
class Brick(Voxel): pass
class Pool(Voxel): solid = False

touches = []

class Ball(Mob):
    size = (0.5, 0.5)
    def on_touch(self, thing):
        touches.append(thing)

class Bouncer(Ball):
    flying = True
    def on_touch(self, thing):
        touches.append(thing)
        self.velocity.x = -self.velocity.x

world = World(x=(0, 20), y=(0, 9))
world.fill(Wall, (0, 0), (20, 9))
world.fill(None, (1, 1), (19, 8))
player = SideView(start=(15, 1))
game = Game("Court", world, player)
"""


@pytest.fixture
def court(play, tmp_path):
    return lambda more: play(write_scene(tmp_path, COURT + more))


@pytest.mark.parametrize("speed", [6, 15, 37, 100])
def test_a_ball_bounces_once_at_each_wall_and_loses_no_speed(court, speed):
    game = court(f"""
world.fill(Brick, (19, 5), (19, 5))
ball = game.spawn(Bouncer, (10, 4.8))
ball.velocity.x = {speed}
""")
    game.wait(50 / speed)
    assert [cell.x for cell in game["touches"]] == [19, 0, 19]
    assert game["ball"].velocity.x == approx(-speed)


@pytest.mark.parametrize("speed", [5, 100])
def test_it_hears_of_each_thing_once_and_not_of_the_floor_that_it_began_on(court, speed):
    game = court(f"""
world.fill(Pool, (5, 1), (6, 1))
other = game.spawn(Ball, (10, 1))
other.velocity.x = 0
ball = game.spawn(Ball, (2, 1))
ball.velocity.x = {speed}
""")
    game.wait(4)
    pool, landing, *creatures, player, wall = game["touches"]
    assert landing.y == 0  # It has floated up, and come down again.
    assert (pool[:2], player, wall[:2]) == ((5, 1), game.player, (20, 1))
    assert set(creatures) == {game["ball"], game["other"]} and len(creatures) == 2


def test_a_chaser_reaches_the_player_and_a_reload_is_no_new_touch(court):
    game = court("""
class Chaser(Ball):
    def think(self): self.chase(player, 5)
""")
    game["game"].spawn(game["Chaser"], (12, 1))
    game.wait(1.5)
    assert game["touches"] == [game.player]
    game.session.reload()
    game.wait(0.5)
    assert game["touches"] == []


def test_in_a_shared_world_it_is_given_the_player_who_was_touched(host, tmp_path):
    room = host(write_scene(tmp_path, COURT))
    room.join("Ada", "Ben")
    room["game"].spawn(room["Ball"], (12, 1)).velocity.x = 5
    room.wait(1)
    assert {each.name for each in room["touches"]} == {"Ada", "Ben"}


@pytest.mark.parametrize(
    "code",
    [
        "class Bad(Mob):\n    def on_touch(self): pass",
        "game.spawn(Ball, (2, 1)).on_touch = print",
    ],
)
def test_misuse_is_explained(court, code):
    [problem] = court(code).session.problems
    assert "def on_touch(self, thing):" in problem.hint


RUBBER = """
class Rubber(Ball):
    flying = True
    def on_touch(self, thing):
        touches.append(thing)
        self.bounce_off(thing)
"""


@pytest.mark.parametrize("velocity", [(5, 5), (-7, 3), (2, -9), (31, 17), (-60, -60)])
def test_bounce_off_keeps_a_ball_going_round_walls_corners_and_the_player(court, velocity):
    game = court(f"""{RUBBER}
world.fill(Brick, (5, 4), (7, 5))
ball = game.spawn(Rubber, (10, 4))
ball.velocity = {velocity}
""")
    for _ in range(20):
        game.wait(0.5)
        assert list(map(abs, game["ball"].velocity)) == approx(list(map(abs, velocity)))
    assert len(game["touches"]) > 5


@pytest.mark.parametrize("speed", [4, 50])
@pytest.mark.parametrize(("start", "way"), [((11.3, 7.0), (0, -1)), ((2.0, 3.0), (1, 0))])
def test_a_thin_bat_sends_a_ball_back_from_the_side_that_was_hit(court, speed, start, way):
    game = court(f"""{RUBBER}
class Bat(Mob):
    flying, size = True, (3, 0.3)
    def think(self): pass
bat = game.spawn(Bat, (10.0, 3.0))
ball = game.spawn(Rubber, {start})
ball.velocity = {way[0] * speed}, {way[1] * speed}
""")
    while not game["touches"]:
        game.wait(1 / 60)
    assert game["touches"] == [game["bat"]]
    assert game["ball"].velocity == (-way[0] * speed, -way[1] * speed)


def test_a_ball_with_weight_bounces_nearly_as_high_as_it_fell(court):
    game = court(f"{RUBBER}    flying = False\n    def think(self): pass\n")
    ball, heights = game["game"].spawn(game["Rubber"], (5, 6)), []
    for _ in range(120):
        game.wait(1 / 60)
        heights += [ball.y] if game["touches"] else []
    assert 5.5 < max(heights) <= 6
