"""A player who is seen from above, and the creatures and shots of a plan."""

from itertools import product
from random import Random

import pytest
from pytest import approx

from blockyard.drawing.above_views import SLANT
from blockyard.worker.recorder import Recorder
from core.meshing.above_camera import framing
from core.physics.player_motion import Intent
from core.protocol.inputs import PlayerInput
from support.playing import write_scene

MAZE = """
from blockyard.scene import Box, Game, Mob, Shot, TopDown, Voxel, World

class Wall(Voxel): pass
class Water(Voxel): solid = False
class Sand(Voxel): falls = True

class Rat(Mob):
    speed = 5
    def think(self): pass

class Hunter(Rat):
    def think(self): self.chase(player)

world = World(x=(0, 8), {ranges})
player = TopDown(start={start})
game = Game("Maze", world, player)
world.draw(["#########",
            "#.....#.#",
            "#.###.#.#",
            "#...#.#.#",
            "###.###.#",
            "#.......#",
            "#########"], {{"#": Wall}}, at={at})
"""
PLAN = MAZE.format(ranges="y=(0, 6)", start=(1, 1), at=(0, 0))
SOLID = MAZE.format(ranges="y=(0, 4), z=(0, 6)", start=(1, 1, 1), at=(0, 1, 0)) + (
    "world.fill(Wall, (0, 0, 0), (8, 0, 6))\n"
)
BOTH = pytest.mark.parametrize(("scene", "north"), [(PLAN, 1), (SOLID, 2)], ids=["2D", "3D"])


@pytest.fixture
def maze(play, tmp_path):
    return lambda more="", scene=PLAN: play(write_scene(tmp_path, scene + more))


@BOTH
@pytest.mark.parametrize("x", [2.8, 3.3, 3.5, 4.2])
def test_up_finds_a_gap_that_is_near(maze, scene, north, x):
    game = maze(scene=scene)
    game.player.position = game.player.position._replace(x=x)
    game.wait(1, forward=1)
    assert (game.player.cell.x, game.player.cell[north]) == (3, 3)


@BOTH
@pytest.mark.parametrize("speed", [3, 7, 20])
def test_a_key_that_is_held_early_takes_the_next_turning(maze, scene, north, speed):
    game = maze(f"player.speed = {speed}", scene)
    game.wait(1 / 60, right=1)
    game.wait(2, right=1, forward=1)
    assert (game.player.cell.x, game.player.cell[north]) == (3, 3)


@BOTH
def test_a_plain_wall_leads_nowhere_and_there_is_no_jump(maze, scene, north):
    game = maze(scene=scene)
    game.wait(1, forward=1, jump=True)
    assert (game.player.position.x, game.player.cell[north], game.player.cell.y) == (1.5, 1, 1)
    assert not game.hud.view.jumps
    assert "Jump" not in str(game.session.frame().help)


def test_on_a_plan_nothing_falls_and_nobody_swims(maze):
    game = maze("world.fill(Water, (1, 1), (7, 1))\nrat = game.spawn(Rat, (7, 5))\n")
    game.world[1, 5] = game["Sand"]
    game.wait(1, right=1)
    assert game.player.position[:2] == approx((6.5, 1))
    assert (game["rat"].cell[:2], game.world[1, 5]) == ((7, 5), game["Sand"])


def test_on_a_plan_a_knock_goes_any_way_and_a_jump_is_explained(maze):
    game = maze("""
rat = game.spawn(Rat, (7, 4))

@game.on("k")
def knock():
    player.position = 7, 1
    player.knock_back(away_from=(7, 0), distance=1)
    rat.knock_back(away_from=player, distance=1)
    player.jump()
    rat.jump()
""")
    game.press("k")
    game.wait(1)
    assert (game.player.position.y, game["rat"].y) == approx((2, 5), abs=0.1)
    assert "no up to jump in" in game.session.notices()[0]


def test_a_start_can_be_set_before_the_game_says_which_kind_of_world_it_is(maze):
    game = maze(scene=PLAN.replace("TopDown(start=(1, 1))", "TopDown()\nplayer.start = 7, 3"))
    assert game.player.cell[:2] == (7, 3)


def test_the_edges_of_a_plan_stop_everyone(maze):
    game = maze("world.fill(None, (0, 0), (8, 6))")
    for way in (1, -1):
        game.wait(3, right=way, forward=way)
        assert game.player.cell[:2] == ((8, 6) if way > 0 else (0, 0))


def test_one_who_is_built_over_steps_aside(maze):
    game = maze()
    game.world[1, 1] = game["Wall"]
    game.wait(0.1)
    assert game.player.cell[:2] == (2, 1)


def test_a_chaser_finds_its_way_through_the_maze_and_touches(maze):
    game = maze("game.spawn(Hunter, (5, 3))\ngame.on_touch(Hunter)(lambda: game.say('Caught'))")
    game.wait(3.8)
    assert game.status == "Caught"


def test_moves_go_both_ways(maze):
    game = maze("""
rat, answers = game.spawn(Rat, (7, 5)), []

@game.on("g")
def go():
    answers.append((yield rat.go_to((5, 3))))
    yield rat.turn(180)
    answers.append(rat.ahead[:2])
    answers.append((yield rat.walk(2)))
    answers.append((yield rat.go_to((2, 4))))
""")
    game.press("g")
    game.wait(9)
    assert game["answers"] == [True, (5, 4), True, False]


def test_wanderers_and_runaways_roam_and_never_enter_a_wall(maze):
    game = maze("""
class Stray(Rat):
    def think(self): self.wander()
class Coward(Rat):
    def think(self): self.chase(player, speed=-5)
strays = [game.spawn(Stray, (3, 3)) for _ in range(3)]
coward = game.spawn(Coward, (3, 1))
""")
    seen, chance = set(), Random(1)
    game.wait(2)
    assert game["coward"].distance_to(game.player) > 4
    for _ in range(60):
        game.wait(0.2, right=chance.randint(-1, 1), forward=chance.randint(-1, 1))
        seen |= {each.cell for each in game["strays"]}
        assert not any(body.is_stuck() for body in game.simulation.bodies())
    assert len(seen) > 18


def test_a_shot_flies_straight_up_the_screen(maze):
    game = maze("""
class Dart(Shot):
    speed = 4
    def on_hit(self, hit): game.say(hit.cell.x, hit.cell.y)
player.position = 7, 1
""")
    game.wait(0.05, forward=1)
    game.player.shoot(game["Dart"])
    game.wait(1.4)
    assert game.status == "7 6"


def test_in_3d_the_target_is_the_block_under_the_pointer(maze):
    game = maze(scene=SOLID)
    game.aim_at(7.3, 0.999, 5.9)
    assert game.player.target[:2] == ((7, 0, 5), (7, 1, 5))
    game.aim_at(7.3, 3.5, 5.9)
    assert game.player.target is None


@BOTH
@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_the_map_shows_as_it_was_typed_and_every_cell_can_be_pointed_at(maze, scene, north, size):
    game, picture, seen = maze(scene=scene), Recorder(), {}
    drawing = picture.draw(game.session.frame(), 0, size)
    assert north == 1 or (drawing["yaw"], drawing["pitch"]) == (0, -SLANT)
    for pixel in product(range(0, size[0], size[0] // 40), range(0, size[1], 8)):
        game.session.send(PlayerInput(pointer=picture.point_under(pixel)))
        if target := game.player.target:
            seen.setdefault((target.cell.x, target.cell[north]), pixel)
            assert north == 1 or game.world[target.beside] is None
    assert seen.keys() == set(product(range(9), range(7)))
    assert seen[0, 6][1] < seen[0, 0][1]
    assert seen[0, 0][0] < seen[8, 0][0]


@BOTH
def test_a_guest_walks_the_maze_and_the_host_agrees(host, tmp_path, scene, north):
    room = host(write_scene(tmp_path, scene))
    ada, ben = room.join("Ada", "Ben")
    for intent, seconds in ((Intent(1, 0), 1.5), (Intent(0, 1), 1.2), (Intent(), 0.5)):
        ada.intent = intent
        room.wait(seconds)
    body = ada.seat.avatar.body
    assert (body.cell.x, body.cell[north]) == (7, 5)
    assert body.position[north] == approx(ada.feet[north], abs=0.01)
    assert any(pose.feet[north] > 4.9 for pose in ben.guest.frame().poses)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_a_small_map_is_whole_and_in_the_middle_wherever_the_player_is(size):
    camera = framing((0, 0), (0, 21), (0, 13), size, 0)
    assert camera == framing((21, 13), (0, 21), (0, 13), size, 0)
    near, far = camera.to_world(0, size[1]), camera.to_world(size[0], 0)
    assert max(near.x, near.y, 21 - far.x, 13 - far.y) < 0
    assert camera.center[0] == approx(10.5, abs=0.05)
    assert max(21 / (far.x - near.x), 13 / (far.y - near.y)) > 0.8


@pytest.mark.parametrize("size", [(3, 0.5), (0.5, 3)])
def test_a_bat_collides_with_the_size_that_it_was_given(maze, size):
    game = maze(f"""
world.fill(None, (0, 0), (8, 6))
class Bat(Rat): size = {size}
bat = game.spawn(Bat, (5, 1))
player.looks_like = Bat
""")
    for body in (game.avatar.body, game.creature(game["bat"]).body):
        assert (2 * body.half, body.height) == size


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_3d_map_of_32_cells_is_whole_with_the_sign_in_its_far_corner(maze, size):
    scene = SOLID.replace("x=(0, 8)", "x=(0, 31)").replace("z=(0, 6)", "z=(0, 31)")
    game, picture = maze('game.sign((30, 2, 30), "Far away")', scene), Recorder()
    assert "Far away" in str(picture.draw(game.session.frame(), 0, size))
    near, far = picture.point_under((0, size[1])), picture.point_under((size[0], 0))
    assert near.z <= 0 and far.x >= 32 and far.z >= 32


def test_the_player_has_an_x_and_a_y_as_a_creature_has(maze):
    game = maze()
    game.player.x += 2
    assert (game.player.x, game.player.y) == game.player.position[:2] == (3.5, 1)


def test_the_aim_can_be_stretched_added_to_a_position_and_kept(maze):
    game = maze("kept = game.keep(way=None)\nrat = game.spawn(Rat, (3, 1))")
    player = game.player
    game["rat"].velocity = game["kept"].way = -player.aim * 10
    assert game["rat"].velocity == (-10, 0)
    assert player.position + 2 * player.aim == (3.5, 1, 0.5)
    game.edit("speed = 5", "speed = 6")
    assert game["kept"].way.x == -10
