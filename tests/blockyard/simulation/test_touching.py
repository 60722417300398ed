"""What sets off `on_touch` and `on_step`."""

import pytest

from support.scenes import meadow

KINDS = """
log = []

class Coin(Voxel):
    solid = False
    parts = [Box("gold", size=(8, 8, 1), at=(0, 8, 0))]

class Slab(Voxel):
    parts = [Box("gray", size=(16, 8, 16), at=(0, 4, 0))]

class Post(Mob):
    def think(self):
        pass

@game.on_touch(Coin)
def collect(cell):
    world.remove(cell)
    log.append(cell)
"""
SPEEDS = pytest.mark.parametrize("speed", [5, 37, 60, 100])


@pytest.fixture
def scene(play, tmp_path):
    def start(code):
        game = play(meadow(tmp_path, KINDS + code))
        game.wait(0.1)
        assert not game.session.problems
        return game

    return start


def run(game, speed, blocks=18, **keys):
    game.player.speed = speed
    game.wait(blocks / speed + 0.04, forward=1, **keys)
    return game["log"]


@SPEEDS
def test_a_runner_gets_every_coin_in_order_and_none_beside_the_way(scene, speed):
    game = scene("world.fill(Coin, (0, 1, 2), (1, 1, 15))")
    assert run(game, speed) == [(0, 1, z) for z in range(2, 16)]


@SPEEDS
def test_a_runner_gets_every_coin_on_a_slant(scene, speed):
    game = scene("for n in range(2, 12): world[n, 1, n] = Coin")
    assert run(game, speed, right=1) == [(n, 1, n) for n in range(2, 12)]


@SPEEDS
def test_a_runner_steps_on_every_block_once(scene, speed):
    game = scene("world.fill(Stone, (-1, 0, 2), (1, 0, 15))\ngame.on_step(Stone)(log.append)")
    assert run(game, speed) == [(0, 0, z) for z in range(2, 16)]


@SPEEDS
def test_a_runner_does_not_step_on_what_is_under_a_slab(scene, speed):
    game = scene("""
world.fill(Stone, (0, 0, 3), (0, 0, 19))
world.fill(Slab, (0, 1, 3), (0, 1, 19))
game.on_step(Stone)(log.append)
game.on_step(Slab)(log.append)
""")
    assert run(game, speed)[:10] == [(0, 1, z) for z in range(3, 13)]


@SPEEDS
def test_a_runner_touches_every_creature_once(scene, speed):
    game = scene("""
for z in (15, 3, 7, 11):
    game.spawn(Post, (0, 1, z)).number = z
game.on_touch(Post)(lambda post: log.append(post.number))
""")
    assert run(game, speed) == [3, 7, 11, 15]


def test_a_fast_creature_touches_a_player_who_stands_still(scene):
    game = scene("""
class Dart(Mob):
    speed, flying, size = 90, True, (0.1, 0.1)
    def think(self):
        yield self.go_to((0, 2, -18))
        yield 9
game.on_touch(Dart)(log.append)
""")
    for z in range(10, 16):
        with game.session.scene.active():
            game["game"].spawn(game["Dart"], (0, 2, z))
        game.wait(0.5)
    assert len(game["log"]) == 6


def test_a_teleport_touches_nothing_on_the_way(scene):
    game = scene("""
world[0, 1, 3], world[0, 0, 5] = Coin, Stone
post = game.spawn(Post, (0, 1, 7))
game.on_step(Stone)(log.append)
game.on_touch(Post)(log.append)

@game.every(0.5)
def swap():
    player.position, post.position = (0, 1, 12), (0, 1, -5)
""")
    game.wait(1)
    assert (game.player.cell, game["log"]) == ((0, 1, 12), [])


def test_a_runner_who_is_sent_back_gets_nothing_beyond_that_place(scene):
    game = scene("""
world[0, 0, 3] = Stone
world[0, 1, 2] = world[0, 1, 4] = Coin
game.on_step(Stone)(lambda: player.respawn())
""")
    assert run(game, 100) == [(0, 1, 2)]


@pytest.mark.parametrize("takes", ["", "cell"])
@pytest.mark.parametrize("right", [0, 1])
def test_a_bump_is_one_touch_until_the_player_lets_go(scene, takes, right):
    game = scene(f"""
world.fill(Stone, (-20, 1, 2), (20, 3, 2))
player.position = (0.9, 1.0, 0.5)
game.on_touch(Stone)(lambda {takes}: log.append("ouch"))
""")
    for bumps in (1, 2):
        game.wait(1, forward=1, right=right)
        assert len(game["log"]) == bumps
        game.wait(0.2, forward=-1)


def test_two_coins_at_once_are_both_collected_the_nearest_first(scene):
    game = scene("world.fill(Coin, (0, 1, 3), (1, 1, 3))\nplayer.position = (1.02, 1.0, 0.5)")
    assert run(game, 5, blocks=5) == [(1, 1, 3), (0, 1, 3)]


def test_a_rule_is_not_given_what_an_earlier_one_took_away(scene):
    game = scene("""
world.fill(Coin, (0, 1, 3), (1, 1, 3))
player.position = (1.02, 1.0, 0.5)
posts = [game.spawn(Post, (x, 1.0, 6.5)) for x in (0.6, 1.4)]
game.on_touch(Coin)(lambda: world.fill(None, (0, 1, 3), (1, 1, 3)))
game.on_touch(Post)(lambda: log.append([post.remove() for post in posts]))
""")
    assert len(run(game, 60, blocks=10)) == 2


def test_a_floor_that_changes_underfoot_is_a_step_each_time(scene):
    game = scene("game.on_step(Stone)(log.append)")
    for steps in (1, 2):
        for kind in ("Stone", "Grass"):
            game.world[0, 0, 0] = game[kind]
            game.wait(0.2)
        assert game["log"] == [(0, 0, 0)] * steps


def test_a_change_of_data_is_no_new_step_or_touch(scene):
    game = scene("""
@game.on_step(Grass)
@game.on_touch(Grass)
def wear(cell):
    log.append(cell)
    world.set_data(cell, len(log))
""")
    assert len(game["log"]) == 2


def test_the_top_of_a_shape_that_is_taller_than_its_cell_is_touched(scene):
    game = scene("""
class Pillar(Voxel):
    parts = [Box("gray", size=(8, 30, 8), at=(0, 15, 0))]

world[5, 1, 5] = Pillar
game.on_touch(Pillar)(lambda cell: log.append(cell))
player.position = (5, 4, 5)
""")
    game.wait(1)
    assert game.player.position.y > 2.8 and game["log"] == [(5, 1, 5)]
