"""Shots, thrown in a real scene."""

from math import dist
from random import Random

import pytest
from pytest import approx

from blockyard.simulation.shots import MOST_SHOTS
from core.mistakes.values import Point
from core.physics.ballistics import LIFETIME
from support.playing import write_scene
from support.scenes import meadow

BALL = """
    from blockyard.scene import Shot

    hits = []

    class Ball(Shot):
        def on_hit(self, hit):
            hits.append((hit, self.position))

    class Dummy(Mob):
        def think(self):
            pass
"""


@pytest.fixture
def scene(play, tmp_path):
    return lambda more="": play(meadow(tmp_path, BALL + more))


def in_flight(game):
    return sum(len(volley.places) for volley in game.session.frame().shots)


def test_a_shot_goes_along_the_aim_and_names_the_block_it_hits(scene):
    game = scene("\n    Ball.gravity = 0\n    world[0, 2, 9] = Stone")
    game.player.shoot(game["Ball"])
    game.wait(0.2)
    assert (in_flight(game), game.player.aim) == (1, (0, 0, 1))
    game.wait(1)
    [(hit, place)] = game["hits"]
    assert hit == ((0, 2, 9), (0, 2, 8), None, None)
    assert (place.cell, in_flight(game)) == ((0, 2, 8), 0)


@pytest.mark.parametrize(
    ("target", "removal"),
    [
        ("game.spawn(Dummy, (0, 1, 5))", "hit.mob.remove()"),
        ("game.spawn(Dummy, (0, 1, 5))", "hit.mob.hurt(1000)"),
        ("game.spawn(Dummy, (0, 1, 5))", "hit.mob.enabled = False"),
        ("world[0, 2, 5] = Stone", "world.remove(hit.cell)"),
    ],
)
def test_a_shot_flies_on_when_another_has_just_taken_its_target(scene, target, removal):
    game = scene(f"""
    class Dart(Shot):
        gravity = 0
        def on_hit(self, hit):
            hits.append(self.position.cell.z)
            if len(hits) == 1:
                {removal}

    Dummy.size = (0.6, 2)
    world[0, 2, 12] = Stone
    {target}
    """)
    for _ in range(2):
        game.player.shoot(game["Dart"])
    game.wait(1)
    assert (game["hits"][1:], game.session.problems) == ([11], [])


@pytest.mark.parametrize("wall", ["Stone", "Pane", "Fence"])
def test_a_shot_never_passes_a_wall(scene, wall):
    game = scene(f"""
    class Pane(Voxel):
        parts = [Box("white", size=(16, 16, 0.5), at=(0, 8, 0))]

    class Fence(Voxel):
        parts = [Box("white", size=(16, 32, 1), at=(0, 16, 0))]

    for y in range(1, 21, 2 if {wall} is Fence else 1):
        world.fill({wall}, (-20, y, 6), (20, y, 6))
    """)
    random, ball = Random(1), game["Ball"]
    for _ in range(30):
        ball.speed, ball.gravity = (
            random.uniform(10, random.choice((40, 300))),
            random.uniform(0, 9),
        )
        for _ in range(10):
            game.aim_at(random.uniform(-9, 9), random.uniform(1, 9), 6)
            game.player.shoot(ball)
        game.wait(0.1)
    game.wait(3)
    assert len(game["hits"]) == 300
    assert max(place.z for _, place in game["hits"]) < 6.5


def test_a_thrower_hits_its_target_at_any_speed_and_never_itself(scene):
    game = scene(
        "\n    thrower = game.spawn(Dummy, (0, 1, 9))\n    dummy = game.spawn(Dummy, (3, 1, 3))"
    )
    random, ball, dummy = Random(2), game["Ball"], game["dummy"]
    for _ in range(40):
        ball.speed, ball.gravity = random.choice((3, 20, 90, 300)), random.uniform(5, 60)
        dummy.position = random.uniform(2, 19), 1.0, random.uniform(-19, 19)
        game["thrower"].shoot(ball, at=dummy)
        while not game["hits"]:
            game.wait(0.1)
            assert game.simulation.steps < 9000
        assert game["hits"].pop()[0] == (None, None, dummy, None)


def test_a_fast_creature_cannot_jump_over_a_shot(scene):
    game = scene("""
    Ball.speed = Ball.gravity = 0
    Dummy.speed = 100
    layer = game.spawn(Dummy, (5, 1, 1))
    layer.shoot(Ball)
    layer.remove()
    runner = game.spawn(Dummy, (5, 1, -10))
    runner.walk(20)
    """)
    game.wait(1)
    assert [hit.mob for hit, _ in game["hits"]] == [game["runner"]]


def test_a_shot_knocks_back_along_its_flight_and_on_hit_may_wait(scene):
    game = scene("""
    class Shove(Shot):
        speed = 200

        def on_hit(self, hit):
            yield 0.1
            hit.player.knock_back(away_from=self, distance=3)

    game.spawn(Dummy, (9, 1, 0)).shoot(Shove, at=player)
    """)
    game.wait(2)
    assert dist(game.player.position, (-2.5, 1, 0.5)) < 0.05


def test_shots_end_with_age_or_outside_the_world_and_the_oldest_makes_room(scene):
    game = scene("\n    Ball.gravity = 0")
    game.player.shoot(game["Ball"])
    game.wait(2.5)
    assert in_flight(game) == 0
    game["Ball"].speed = 1
    first, *_ = [game.player.shoot(game["Ball"]) for _ in range(MOST_SHOTS + 1)]
    game.wait(LIFETIME - 0.1)
    assert (in_flight(game), first.position) == (MOST_SHOTS, game.avatar.eye)
    assert "500 shots" in game.session.notices()[0]
    game.wait(0.2)
    assert (in_flight(game), game["hits"]) == (0, [])


def test_in_2d_the_aim_is_the_mouse_or_the_way_the_player_faces(play, tmp_path):
    text = """
        from blockyard.scene import Game, SideView, World
        player = SideView(start=(5, 0))
        game = Game("Flat", World(x=(0, 20), y=(0, 9), walls=True), player)
    """
    game = play(write_scene(tmp_path, text))
    game.wait(0.1, right=-1)
    assert game.player.aim == (-1, 0, 0)
    x, y, _ = game.avatar.eye
    game.avatar.pointer = Point(x + 3, y + 4, 0.5)
    assert game.player.aim == approx((0.6, 0.8, 0))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("class Bad(Shot):\n        speed = 'fast'", "speed must be a number"),
        ("class Bad(Shot):\n        def on_hit(self): pass", "def on_hit(self, hit)"),
        ("player.shoot(Ball())", "Use player.shoot(Ball)"),
        ("player.shoot(Stone)", "a kind of shot is needed"),
        ("player.shoot()", "player.shoot(Snowball)"),
    ],
)
def test_misuse_is_explained(scene, lines, words):
    [problem] = scene(f"\n    {lines}").session.problems
    assert words in problem.message + problem.hint
