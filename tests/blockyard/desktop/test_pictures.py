"""What is really drawn: on OpenGL, on an old card, and with no OpenGL at all."""

import shutil

import numpy as np
import pytest

from support.desktop import CHECKOUT
from support.pictures import screenshot
from support.playing import title_path, write_scene
from support.probe import launch

OLD_CARD = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
NO_OPENGL = {
    "__GLX_VENDOR_LIBRARY_NAME": "none",
    "__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere",
    "LIBGL_DRIVERS_PATH": "/nowhere",
}
STONE_WITHOUT_STRATA = """
world.fill(None, (0, 0), (179, 63))

@game.every(0)
def build():  # Only what is laid as ground has strata.
    if not world[0, 0]:
        world.fill(Stone, (0, 0), (179, 63))
        world.fill(None, (69, 14), (71, 15))
        player.position = 70.37, 14.0
"""
ROOM = """
from blockyard.scene import *

class Floor(Voxel):
    paint = pixels(["w"], {"w": "white"})
class Red(Voxel):
    paint = mottled("red")
class Water(Voxel):
    paint = flat("blue", opacity=0.5)
    solid = False

world = World(x=(-40, 40), y=(0, 20), z=(-10, 90))
world.fill(Floor, (-40, 0, -10), (40, 0, 90))
player = FirstPerson(start=(0, 1, 0))
game = Game("", world, player)
game.daylight(sky="black", fog=(200, 250))
"""


def room(folder, *lines, flags=()):
    path = write_scene(folder, ROOM + "\n".join(lines))
    return screenshot(folder, path, "--size", "800x450", *flags)[0]


def share(picture, channel):
    """How much of a picture is clearly red (0), green (1) or blue (2)."""
    others = np.delete(picture, channel, axis=2).max(axis=2)
    return (picture[:, :, channel] > others + 15).mean()


@pytest.mark.parametrize("title", ["blockbound", "block_valley", "paper_blocks"])
def test_an_old_card_and_the_software_renderer_draw_the_same_game(tmp_path, title):
    usual, printed = screenshot(tmp_path, title)
    assert usual.shape == (720, 1280, 3)
    assert printed == ""
    assert share(usual[:200], 2) > 0.5
    assert share(usual, 1) > 0.1
    old, _ = screenshot(tmp_path, title, env=OLD_CARD)
    assert np.abs(old - usual).mean() < 0.5
    software, _ = screenshot(tmp_path, title, "--software")
    assert np.abs(software - usual).mean() < 6


def test_with_no_opengl_the_window_still_opens_and_says_why(desktop):
    game = launch(desktop, "--game", "blockbound", "--size", "640x400", env=NO_OPENGL)
    assert "OpenGL was not found" in game.output()
    assert share(np.asarray(game.screenshot(), int), 1) > 0.3


def test_it_plays_from_a_folder_with_any_name(tmp_path):
    copy = tmp_path / "Élève 山田" / "my game"
    for name in ("blockyard", "core", "entities", "sounds_gen", "textures_gen", "ui", "worlds"):
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "requirements.txt"):
        shutil.copy(CHECKOUT / name, copy)
    there, _ = screenshot(copy, "blockbound", main=copy / "main.py", env={"LC_ALL": "C"})
    assert (there == screenshot(tmp_path, "blockbound")[0]).all()


@pytest.mark.parametrize("size", ["1280x720", "901x613", "390x844", "500x2200"])
@pytest.mark.parametrize("renderer", [(), ("--software",)])
def test_paper_tiles_are_32_pixels_apart_and_all_alike(tmp_path, size, renderer):
    scene = title_path("paper_blocks").read_text(encoding="utf-8")
    scene = scene.replace("start=(8, 43)", "start=(70.37, 14.0)")
    scene += STONE_WITHOUT_STRATA
    picture, _ = screenshot(tmp_path, write_scene(tmp_path, scene), "--size", size, *renderer)
    height, width, _ = picture.shape
    top = min(height // 2 + 60, height - 260)
    stone = picture[top : top + 96, : width // 2 - 60]

    def pitch(axis):
        shifts = range(1, stone.shape[axis] // 2)
        along = np.moveaxis(stone, axis, 0)
        return next((n for n in shifts if (along[n:] == along[:-n]).all()), None)

    assert (pitch(0), pitch(1)) == (32, 32)


def test_a_roof_casts_a_soft_shadow(tmp_path):
    open_ground = room(tmp_path)[300:, :, 1]
    shaded = room(tmp_path, "world.fill(Floor, (1, 8, 0), (12, 8, 20))")[300:, :, 1]
    darkening = (open_ground - shaded)[20]
    assert darkening[:50].max() == 0
    assert darkening[500] > 40
    assert ((darkening > 5) & (darkening < darkening[500] - 5)).sum() > 20


def test_fog_hides_what_is_far_away(tmp_path):
    wall = "world.fill(Red, (-40, 1, 40), (40, 20, 40))"
    assert room(tmp_path, wall)[180, 400, 0] > 120
    assert 15 < room(tmp_path, wall, "game.daylight('black', (0, 50))")[180, 400, 0] < 60


def test_far_tiles_take_no_colour_from_their_neighbours_in_the_atlas(tmp_path):
    far_floor = room(tmp_path, "world[0, 5, -9] = Red")[231:260, 300:380]
    assert far_floor.min() > 200
    assert np.ptp(far_floor.reshape(-1, 3), axis=0).max() <= 1


def test_water_is_one_see_through_layer_from_above_and_tints_the_view_from_inside(tmp_path):
    pool = "world.fill(Water, (-30, 1, 2), (30, 1, 60))"
    surface = room(tmp_path, pool)[250:330, 100:380].reshape(-1, 3)
    assert 90 < surface[:, 0].min() <= surface[:, 0].max() < 160  # Half of the floor shows.
    assert surface[:, 2].min() > 200
    assert share(room(tmp_path, "world.fill(Water, (-30, 1, -9), (30, 5, 60))"), 2) > 0.95


def test_a_held_tool_shows_whole_against_a_wall(tmp_path):
    tool = "player.hold(Box('lime', size=(2, 14, 1), at=(0, 7, 0)))"
    wall = "world.fill(Red, (-5, 1, 1), (5, 5, 1))\ngame.every(0)(lambda: player._body.walk(0, 1))"
    in_the_open, leaning = room(tmp_path, tool), room(tmp_path, tool, wall)
    assert share(in_the_open[150:, 500:], 1) > 0.01
    assert share(leaning, 1) == pytest.approx(share(in_the_open, 1), rel=0.02)
    assert share(leaning, 0) + share(leaning, 1) > 0.99  # Nothing behind the wall is seen.


def test_with_no_opengl_a_screenshot_is_still_made(tmp_path):
    picture, printed = screenshot(tmp_path, "blockbound", env=NO_OPENGL)
    assert "OpenGL was not found" in printed
    assert share(picture, 1) > 0.3


def test_a_green_creature_flashes_red_when_it_is_hurt(tmp_path):
    cube = "class Cube(Mob):\n parts = [Box('green', (24, 40, 8), (0, 20, 0))]\n speed = 0"
    spawn = "cube = game.spawn(Cube, (0, 1, 4))"
    assert share(room(tmp_path, cube, spawn)[245:265, 390:410], 1) == 1
    hurt = room(tmp_path, cube, spawn, "game.every(0.1)(lambda: cube.hurt(0))")[255, 400]
    assert hurt[0] > 2 * hurt[1]


@pytest.mark.parametrize("renderer", [(), ("--software",)])
def test_the_sky_lies_behind_everything_and_near_blocks_hide_what_is_behind_them(
    tmp_path, renderer
):
    picture = room(
        tmp_path,
        "class Cube(Mob):\n parts = [Box('green', (16, 48, 8), (0, 24, 0))]\n speed = 0",
        "game.spawn(Cube, (-3, 1, 8))\ngame.spawn(Cube, (0, 1, 8))",
        "world.fill(Red, (-1, 1, 5), (1, 4, 5))\nworld.fill(Water, (3, 1, 4), (9, 1, 9))",
        "game.daylight('#79c4f2', (30, 60))",
        flags=renderer,
    )
    assert share(picture[215:245, 265:275], 1) == 1  # A creature in the open.
    assert share(picture[150:280, 340:380], 0) == share(picture[235:280, 390:410], 0) == 1
    assert share(picture[270:280, 640:700], 2) == 1  # Water, over the white floor.
    assert np.abs(np.median(picture[:40, 300:], axis=(0, 1)) - (121, 196, 242)).max() < 4
