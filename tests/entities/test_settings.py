"""Whatever a scene sets on a player or a creature works, or says that it does not."""

import pytest
from pytest import approx

from support.playing import write_scene
from support.scenes import meadow

SIDE = """
from blockyard.scene import Box, Game, Mob, SideView, Voxel, World

class Giant(Mob):
    parts = [Box("red", size=(20, 96), at=(0, 48))]

world = World(x=(0, 30), y=(0, 20))
world.fill(Voxel, (0, 0), (30, 0))
player = SideView(start=(3, 5))
game = Game("Side", world, player)
"""
PIG = """
class Pig(Mob):
    defeats = 0

    def think(self):
        pass

    def on_defeat(self):
        self.defeats += 1

pig = game.spawn(Pig, (5, 1, 5))
"""
WIND = """
@game.every(0)
def blow():
    x, y, z = {who}.position
    {who}.position = x + {dx}, y + {dy}, z
    heights.append(y)
    falls.append(player.falling)

heights, falls = [], []
"""


@pytest.mark.parametrize("who", ["player", "pig"])
@pytest.mark.parametrize(("dx", "dy"), [(0.02, 0), (0, 0.001), ("-3 * (x > 0) + 1.5", 0)])
def test_a_fall_goes_on_while_the_position_is_set(play, tmp_path, who, dx, dy):
    game = play(meadow(tmp_path, PIG + WIND.format(who=who, dx=dx, dy=dy)))
    game[who].position = -9, 10, 9
    game.wait(1)
    assert game[who].position.y == approx(1, abs=0.01)


def test_a_player_in_a_wind_can_jump_and_is_known_to_fall(play, tmp_path):
    game = play(meadow(tmp_path, WIND.format(who="player", dx=0.1, dy=0)))
    game.wait(0.1)
    game.wait(0.1, jump=True)
    game.wait(0.8)
    assert max(game["heights"]) == approx(2.25, abs=0.02)
    assert any(game["falls"])


@pytest.mark.parametrize("leave", ["player.position = 0, 19, 0", "player.respawn()"])
def test_a_teleport_to_another_height_or_a_respawn_starts_at_rest(play, tmp_path, leave):
    game = play(meadow(tmp_path, f"@game.on('e')\ndef leave():\n    {leave}"))
    game.player.position = 0, 19, 0
    game.wait(0.7)
    assert game.avatar.body.rising < -10
    game.press("e")
    assert game.avatar.body.rising == 0


@pytest.mark.parametrize("blow", ["pig.health = 0", "pig.health -= 25", "pig.hurt(10)"])
def test_no_health_is_one_defeat_however_it_came(play, tmp_path, blow):
    game = play(meadow(tmp_path, f"{PIG}@game.on('e')\ndef hit():\n    {blow}\n    {blow}"))
    game.press("e")
    assert (game["pig"].alive, game["pig"].defeats, game.session.notices()) == (False, 1, [])


def test_a_creature_that_is_given_a_size_collides_with_it(play, tmp_path):
    game = play(meadow(tmp_path, PIG + "pig.size = 0.5, 3"))
    game.wait(0.1)
    assert not game["game"].has_room((5, 3, 5))


def test_a_think_that_never_yields_may_remove_its_creature(play, tmp_path):
    code = """
    class Bug(Mob):
        def think(self):
            self.go_to((9, 1, 5))
            if self.x > 6:
                self.remove()

    game.spawn(Bug, (5, 1, 5))
    """
    game = play(meadow(tmp_path, code))
    game.wait(2)
    assert (game.simulation.mobs, game.session.notices()) == ([], [])


@pytest.mark.parametrize(
    ("line", "height"), [("player.looks_like = Giant", 3), ("player.parts = Giant.parts", 44 / 32)]
)
def test_a_side_view_player_can_change_its_look(play, tmp_path, line, height):
    game = play(write_scene(tmp_path, f"{SIDE}@game.on('e')\ndef grow():\n    {line}"))
    game.session.frame()
    game.press("e")
    frame = game.session.frame()
    [box] = dict(frame.assets.figures)[frame.player.figure].cuboids
    assert (box.color, game.avatar.body.height) == ((1, 0, 0, 1), height)


@pytest.mark.parametrize("line", ["player.gravity = 0", "player.flying = True"])
@pytest.mark.parametrize("way", [1, -1])
def test_up_and_down_steer_a_weightless_side_view_player(play, tmp_path, line, way):
    game = play(write_scene(tmp_path, SIDE + line))
    game.wait(0.3, forward=way)
    assert (game.player.position.y - 5) * way > 1


@pytest.mark.parametrize(
    "name",
    [
        *(f"player.{name}" for name in ("looks_like", "parts", "paint", "scale", "size")),
        *(f"player.{name}" for name in ("rotation_y", "vx", "visible", "enabled", "health")),
        *(f"pig.{name}" for name in ("looks_like", "vx", "gravity", "facing")),
    ],
)
def test_a_setting_that_does_nothing_says_so(play, tmp_path, name):
    [notice] = play(meadow(tmp_path, f"{PIG}{name} = 2")).session.notices()
    assert "line 24" in notice and name.partition(".")[2] in notice


def test_a_value_that_the_scene_reads_is_its_own(play, tmp_path):
    code = "pig.vx = player.health = 2\nprint(pig.vx + player.health)"
    session = play(meadow(tmp_path, PIG + code)).session
    assert (session.problems, session.notices()) == ([], [])
