"""Robots, patrols, flyers and platforms, in real scenes."""

from math import dist
from random import Random

import pytest
from pytest import approx

from core.physics.clock import STEP
from support.playing import write_scene
from support.scenes import meadow

ROBOT = """
    class Robot(Mob):
        speed = 6

    robot = game.spawn(Robot, (5, 1, 5))
    log = []
"""
LEDGE = """
    from blockyard.scene import Box, Game, Mob, SideView, Voxel, World

    class Slime(Mob):
        parts = [Box("orchid", size=(26, 18), at=(0, 9))]

        def think(self):
            yield self.walk(4)
            yield self.turn(180)

    world = World(x=(0, 39), y=(0, 19))
    world.fill(Voxel, (0, 0), (11, 0))
    player = SideView(start=(1, 1))
    game = Game("Ledge", world, player)
    slime = game.spawn(Slime, (9, 1))
"""


@pytest.fixture
def scene(play, tmp_path):
    opened = []
    yield lambda more="": opened.append(play(meadow(tmp_path, ROBOT + more))) or opened[-1]
    assert not any(game.session.problems or game.session.notices() for game in opened)


@pytest.fixture
def obey(scene):
    """Press a key whose rule is these lines, and wait."""

    def run(*lines, seconds=4, before=""):
        body = "".join(f"\n        {line}" for line in lines)
        game = scene(f'\n    {before}\n    @game.on("b")\n    def orders():{body}')
        game.press("b")
        game.wait(seconds)
        return game

    return run


def trail(game, mob, seconds):
    return [game.wait(STEP) or mob.position for _ in range(round(seconds / STEP))]


def test_a_hundred_sides_of_a_square_end_on_cell_middles(obey):
    lines = "for _ in range(100):", " yield robot.walk(4)", " log.append(robot.position)"
    game = obey(*lines, " yield robot.turn(90)", seconds=40, before="robot.speed = 17")
    corners = [(5.5, 1, 9.5), (9.5, 1, 9.5), (9.5, 1, 5.5), (5.5, 1, 5.5)]
    assert game["log"] == corners * 25


def test_moves_are_smooth_and_can_go_backwards(scene):
    game = scene("\n    robot.walk(-2)")
    places = trail(game, game["robot"], 1)
    assert [place.z for place in places[:20]] == approx([5.4 - n / 10 for n in range(20)])
    assert (places[-1], game["robot"].ahead) == ((5.5, 1, 3.5), (5, 1, 4))


def test_a_blocked_move_says_so_and_the_next_is_still_exact(obey):
    wall = "world.fill(Stone, (0, 1, 8), (9, 2, 8))"
    game = obey(
        "log.append((yield robot.walk(9)))", "log.append((yield robot.walk(-3)))", before=wall
    )
    assert (game["log"], game["robot"].position) == ([False, True], (5.5, 1, 4.5))


def test_a_walk_goes_over_a_step_and_go_to_goes_round_a_wall(obey):
    land = "world[5, 1, 6] = Stone; world.fill(Stone, (3, 1, 10), (7, 3, 10))"
    lines = "yield robot.walk(2)", "log.append(robot.position)"
    game = obey(*lines, "log.append((yield robot.go_to((5, 1, 14))))", before=land, seconds=6)
    assert (game["log"], game["robot"].position) == ([(5.5, 1, 7.5), True], (5.5, 1, 14.5))


def test_one_that_has_wandered_starts_from_a_cell_and_a_known_heading(scene):
    game = scene()
    game.wait(1.3)
    x, y, z = game["robot"].cell
    game["robot"].walk(2)
    game.wait(3)
    assert dist(game["robot"].position, (x + 0.5, y, z + 2.5)) < 1e-9


@pytest.mark.parametrize(
    "think", ["self.wander()", "self.wander(); yield 0.2", "yield self.turn(9)"]
)
def test_its_own_think_gives_way_to_a_rule_until_that_ends(obey, think):
    mind = f"def roam(self): {think}\n    Robot.think = roam"
    game = obey("yield robot.walk(1)", "yield 1", "yield robot.walk(1)", before=mind, seconds=0.5)
    assert set(trail(game, game["robot"], 0.5)) == {(5.5, 1, 6.5)}
    game.wait(4)
    assert game.creature(game["robot"]).heading != 0


def test_moves_that_nobody_waits_for_queue_and_a_new_errand_replaces_the_old(obey):
    game = obey("robot.walk(2)", "robot.turn(-90)", "robot.walk(1)")
    robot = game["robot"]
    assert robot.position == (4.5, 1, 7.5)
    robot.go_to((-19, 1, 7))
    game.wait(0.2)
    robot.go_to((5, 1, 5))
    game.wait(1.5)
    assert robot.position == (5.5, 1, 5.5)


@pytest.mark.parametrize(
    "end", ["robot.hurt(99)", "robot.remove()", "robot.respawn()", "robot.position = (9, 1, 9)"]
)
def test_a_move_ends_with_its_creature(obey, end):
    game = obey("log.append((yield robot.walk(12)))", seconds=0.2)
    exec(end, {"robot": game["robot"]})
    game.wait(0.1)
    assert game["log"] == [False]


@pytest.mark.parametrize("flying", [False, True])
def test_a_robot_climbs_the_tower_that_it_builds(obey, flying):
    lines = "for y in range(1, 6):", " yield robot.jump(1)", " log.append(robot.cell.y)"
    game = obey(*lines, " world[5, y, 5] = Stone", before=f"robot.flying = {flying}")
    assert (game["log"], game["robot"].position) == ([2, 3, 4, 5, 6], (5.5, 6, 5.5))


def test_a_slime_patrols_and_keeps_off_the_edge(play, tmp_path):
    game = play(write_scene(tmp_path, LEDGE))
    places = trail(game, game["slime"], 20)
    assert places[0].x > 9.5 and {place.y for place in places} == {1}
    assert min(places).x == 7.5 and 11.5 <= max(places).x < 12


def test_the_player_is_falling_for_a_stomp_and_not_for_a_stroll(play, tmp_path):
    game = play(write_scene(tmp_path, LEDGE))
    game.wait(0.2, right=1)
    assert not game.player.falling
    game.wait(0.1, jump=True)
    assert not game.player.falling
    while not game.avatar.body.on_ground:
        game.wait(STEP)
    assert game.player.falling
    game.wait(STEP)
    assert not game.player.falling


@pytest.mark.parametrize("flying", [False, True])
@pytest.mark.parametrize("side", [6, 18, 60])
def test_a_chaser_comes_within_touch_only_if_the_scene_listens(scene, flying, side):
    game = scene(f"""
    class Beast(Mob):
        speed, flying = 6, {flying}
        parts = [Box("red", size=({side}, 12, {side}), at=(0, 6, 0))]

        def think(self):
            self.chase(player)

    beast = game.spawn(Beast, (-8, 1, 0))
    """)
    body = game.creature(game["beast"]).body
    game.wait(3)
    assert 0.2 - body.x - body.half > 0.1
    game["game"].on_touch(game["Beast"])(game["log"].append)
    game.wait(1)
    assert 0.2 - body.x - body.half < 0.1
    assert game["log"] == [game["beast"]]


def test_a_flyer_wanders_up_and_down_inside_the_world(scene):
    game = scene("\n    robot.flying = True\n    robot.position = (19, 19, 19)")
    places = trail(game, game["robot"], 40)
    assert all(game.simulation.grid.bounds.holds(*place.cell) for place in places)
    assert len({place.cell.y for place in places[900:]}) > 1


@pytest.mark.parametrize(
    "corners",
    [
        "(-20, 1, 2), (20, 7, 3)",
        "(-3, 1, 2), (9, 20, 2)",
        "(-6, 4, -6), (9, 4, 9)",
        "(2, 1, 2), (2, 9, 2)",
    ],
)
def test_a_flying_chaser_gets_round(scene, corners):
    game = scene(f"""
    world.fill(Stone, {corners})
    robot.flying, robot.position = True, (5, 6, 5)
    Robot.think = lambda self: self.chase(player)
    """)
    game.wait(8)
    assert game["robot"].distance_to(game.player) < 1.1


@pytest.mark.parametrize("seed", range(6))
def test_riders_stay_on_a_platform(scene, seed):
    random = Random(seed)
    stops = [
        tuple(random.randint(*span) for span in ((-15, 15), (3, 16), (-15, 15))) for _ in "abc"
    ]
    game = scene(f"""
    class Lift(Mob):
        flying = solid = True
        speed = {random.choice((2, 8, 30))}
        parts = [Box("gray", size=(64, 4, 32), at=(0, 2, 0))]

        def think(self):
            for stop in [(0, 12, 0), (0, 3, 0), *{stops}]:
                yield self.go_to(stop)

    lift = game.spawn(Lift, (0, 10, 0))
    Robot.think = lambda self: None
    robot.position = (-1.0, 10.25, 0.5)
    """)
    game.player.position = 2.2, 10.25, 1.2
    lift = game.creature(game["lift"])
    game.wait(0.1)
    offsets = {}
    for _ in range(500):
        game.wait(STEP)
        for rider in game.avatar.body, game.creature(game["robot"]).body:
            seen = [
                a - b for a, b in zip(rider.drawn_at(0.4), lift.body.drawn_at(0.4), strict=True)
            ]
            assert seen == approx(offsets.setdefault(rider, seen), abs=1e-6)
            assert seen[1] == approx(0.25)
        assert (lift.heading, game.player.falling) == (0, False)


def test_a_solid_flyer_stays_still_and_blocks_the_player_until_it_goes(scene):
    game = scene("""
    class Gate(Mob):
        flying = solid = True
        parts = [Box("gray", size=(48, 48, 8), at=(0, 24, 0))]

    gate = game.spawn(Gate, (1, 1, 3))
    """)
    game.wait(2, forward=1)
    assert (game["gate"].position, game.player.position.z) == ((1.5, 1, 3.5), approx(2.95))
    game["gate"].remove()
    game.wait(1, forward=1)
    assert game.player.position.z > 5


def test_a_long_speech_is_shown_for_longer(scene):
    game = scene('\n    robot.say("Hello", 3)\n    game.spawn(Robot, (9, 1, 9)).say("la " * 20)')
    assert game.session.frame().poses[0].speech == "Hello 3"
    game.wait(3)
    assert [bool(pose.speech) for pose in game.session.frame().poses] == [False, True]


def test_start_is_a_checkpoint(scene):
    game = scene()
    assert game.player.start == (0.5, 1, 0.5)
    game.player.start = 7, 1, 7
    game.player.position = 50, -20, 50
    game.wait(1)
    assert game.player.position == game.player.start == (7.5, 1, 7.5)


def test_a_think_may_clear_the_others_away(scene):
    game = scene("""
    class Wizard(Mob):
        def think(self):
            log.pop()()
            yield 0.1
            log.append("too late")

        def on_defeat(self):
            log.append("defeated")

    robot.position = (9, 1, 9)
    game.spawn(Wizard, (3, 1, 3))
    """)
    creatures = game.simulation.creatures
    game["log"].append(lambda: creatures.remove_except(creatures.spawned[:1]))
    game.wait(STEP)
    assert (game.simulation.mobs, game["robot"].position) == ([game["robot"]], (5.5, 1, 5.5))
    game.wait(0.5)
    assert game["log"] == []


def test_one_that_respawns_at_once_thinks_from_the_top_again(scene):
    game = scene("""
    class Phoenix(Mob):
        def think(self):
            log.append("born")
            yield 1
            self.respawn()
            yield 100

    game.spawn(Phoenix, (2, 1, 2))
    """)
    game.wait(1.5)
    assert game["log"] == ["born", "born"]
