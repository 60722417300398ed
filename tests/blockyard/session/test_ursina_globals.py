"""What Blockyard owns is honoured or explained, and other kinds of program are named."""

import pytest

from blockyard.checking.check import check
from support.playing import write_scene
from support.scenes import meadow


def scene(folder, line):
    return meadow(folder, f"from ursina import *\n{line}\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("camera.position = (0, 9, 0)", "camera.position does nothing"),
        ("camera.y += 1", "Move the player"),
        ("camera.rotation_x = 30", "camera.rotation_x does nothing"),
        ("camera.look_at(Vec3(1, 2, 3))", "camera.look_at does nothing"),
        ("camera.animate_y(5)", "camera.y does nothing"),
        ("camera.shake()", "camera.shake does nothing"),
        ("camera.parent = Entity()", "camera.parent does nothing"),
        ("camera.orthographic = True", "SideView()"),
        ("camera.overlay.color = color.black", "game.flash"),
        ("camera.fov = 400", "150 at most"),
        ("window.color = color.black", "game.daylight"),
        ("window.size = (640, 480)", "--size"),
        ("window.title = 'Mine'", "Game("),
        ("window.fullscreen = True", "F11"),
        ("window.fps_counter.enabled = True", "F3"),
        ("scene.fog_density = 0.1", "scene.fog_density does nothing"),
        ("mouse.locked = True", "Esc frees it"),
        ("mouse.position = (0, 0)", "mouse.position does nothing"),
        ("application.time_scale = 2", "application.time_scale does nothing"),
        ("application.pause()", "Press P"),
        ("Ursina(title='Mine')", "open already"),
        ("Entity(color=color.rgb(255, 140, 0))", "color.rgb32(255, 140, 0)"),
        ("Text('Hi', color=rgb(255, 140, 0))", "color.rgb32(255, 140, 0)"),
        ("color.rgba(255, 140, 0, 128)", "color.rgba32(255, 140, 0, 128)"),
        ("Entity(color=Color(255, 140, 0, 1))", "color.rgb32(255, 140, 0)"),
        ("color.rgb32(1, 0.5, 0)", "color.rgb(1, 0.5, 0)"),
        ("color.hsv(30, 100, 100)", "the others from 0 to 1"),
    ],
)
def test_a_line_that_would_be_ignored_is_explained(line, words, play, tmp_path):
    game = play(scene(tmp_path, line))
    game.wait(0.2)
    assert game.session.problems == []
    [notice] = game.session.scene.rules.notices
    assert notice.line_text == line
    assert words in f"{notice.message} {notice.hint}"
    assert tuple(game["camera"].position) == (0, 0, -20)


@pytest.mark.parametrize(
    "line",
    [
        "camera.aspect_ratio, camera.clip_plane_far, camera.lens, mouse.is_outside",
        "Entity().screen_position, window.top_left, window.size, scene.camera",
        "Entity(parent=camera, color=color.rgb(1, 0.5, 0)), color.rgb32(1, 1, 1)",
        "Ursina(); window.fps_counter.enabled = False",
        "InputField(), Slider(), Button('Go'), Draggable(), Tooltip('Hi'), Panel()",
    ],
)
def test_ordinary_ursina_is_fine_with_no_window(line, play, tmp_path):
    game = play(scene(tmp_path, line))
    game.press("left click")
    game.wait(0.1)
    assert (game.session.problems, game.session.notices()) == ([], [])


def test_fov_belongs_to_its_load_and_to_3d(play, tmp_path):
    game = play(scene(tmp_path, "camera.fov += 12"))
    game.session.reload()
    assert game.session.scene.entities.fov == 110
    game.edit("camera.fov += 12", "")
    assert game.session.scene.entities.fov is None
    flat = """
        from blockyard.scene import *
        from ursina import camera
        camera.fov = 20
        game = Game("Flat", World(x=(0, 30), y=(0, 20), walls=True), SideView())
    """
    [notice] = check(write_scene(tmp_path, flat)).notices
    assert "line 4: camera.fov does nothing in a 2D game." in notice


def test_check_clicks_the_buttons(play, tmp_path):
    path = scene(tmp_path, "Button('Go', on_click=lambda: gmae.say('Hi'))")
    assert play(path).session.problems == []
    [problem] = check(path).problems
    assert problem.hint == "Did you mean game?"


@pytest.mark.parametrize(
    ("text", "line", "kind", "how"),
    [
        ("import time\nfrom mcpi.minecraft import Minecraft\n1 / 0", 2, "Minecraft Pi", "--mcpi"),
        ("import mcpi.minecraft, shapes\nprint('Hello, Blockyard')", 1, "Minecraft Pi", "--mcpi"),
        ("from ursina import *\napp = Ursina()\nSky()\napp.run()", 2, "whole Ursina", "by itself"),
    ],
)
def test_another_kind_of_program_is_named_before_it_runs(text, line, kind, how, play, tmp_path):
    write_scene(tmp_path, "import math", "shapes.py")
    [problem] = play(write_scene(tmp_path, text)).session.problems
    assert (problem.line, kind in problem.message, how in problem.hint) == (line, True, True)


def test_a_scene_whose_helper_makes_the_game_is_a_scene(play, tmp_path):
    meadow(tmp_path).rename(tmp_path / "land.py")
    game = play(write_scene(tmp_path, "from ursina import *\napp = Ursina()\nimport land"))
    assert game.session.problems == []


@pytest.mark.parametrize("homework", ['age = input("How old? ")', 'print "Hello"', "1 / 0"])
def test_old_homework_is_named_as_hiding_pythons_module(homework, play, tmp_path):
    write_scene(tmp_path, homework, "random.py")
    [problem] = play(meadow(tmp_path, "import random\nrandom.randint(1, 6)\n")).session.problems
    assert problem.line_text == "import random"
    assert "random.py hides Python's random module" in problem.message


def test_a_helper_that_is_meant_keeps_its_own_mistake(play, tmp_path):
    write_scene(tmp_path, "def join():\n    pass\n1 / 0", "queue.py")
    [problem] = play(meadow(tmp_path, "import queue\nqueue.join()\n")).session.problems
    assert problem.line_text == "1 / 0"
