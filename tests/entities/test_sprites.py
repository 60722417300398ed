"""Creatures, shots and players that are drawings."""

import numpy as np
import pytest
from PIL import Image

from support.classroom import Room
from support.playing import write_scene

SCENE = """\
from blockyard.scene import *

INK = {"y": "#ffff00", "r": "#ff0000"}
UP, DOWN = pixels(["r...", ".yyr"], INK), pixels(["....", "ryyr"], INK)

class Ground(Voxel):
    paint = paper("tan")

class Bird(Mob):
    paint = [UP, DOWN]
    def think(self): ...

class Giant(Bird):
    size = (2, 3)

class Cat(Bird):
    parts = figures.animal()

class Dart(Shot):
    paint = UP

world = World(x=(0, 30), y=(0, 12))
world.fill(Ground, (0, 0), (30, 0))
player = SideView(looks_like=Bird, start=(3, 1))
game = Game("Sprites", world, player)
bird = game.spawn(Bird, (6, 1))

@game.on("g")
def grow():
    player.looks_like = Giant

@game.on("c")
def be_a_cat_for_a_while():
    player.looks_like = Cat
    yield 5
    player.looks_like = Bird
"""


@pytest.fixture
def game(play, tmp_path):
    game = play(write_scene(tmp_path, SCENE))
    assert not game.session.problems and not game.session.notices()
    game.figures = {}
    return game


def seen(game):
    """The figures of the player, the creatures and the shots."""
    frame = game.session.frame()
    game.figures |= frame.assets.figures
    return [game.figures[each.figure] for each in (frame.player, *frame.poses, *frame.shots)]


def letters(sprite):
    names = {(255, 255, 0, 255): "y", (255, 0, 0, 255): "r"}
    return [
        ["".join(names[tuple(pixel)] if pixel[3] else "." for pixel in row) for row in frame]
        for frame in sprite.frames
    ]


def test_a_drawing_reaches_the_front_end_as_it_was_typed(game):
    game["bird"].shoot(game["Dart"])
    player, bird, dart = seen(game)
    assert letters(player.sprite) == letters(bird.sprite) == [["r...", ".yyr"], ["....", "ryyr"]]
    assert (bird.extent[1:], dart.extent[1:]) == ((0.5, 1), (0.25, 0.5))


def test_every_size_of_drawing_keeps_its_pixels(game):
    dice = np.random.default_rng(1)
    for wide in range(1, 33):
        rows = ["".join(dice.choice([*"yr."], wide)) for _ in range(33 - wide)]
        game["bird"].paint = game["pixels"](rows, game["INK"])
        assert letters(seen(game)[1].sprite) == [rows]


def test_a_big_picture_is_shrunk_and_a_small_frame_stands_in_the_middle(game):
    game["bird"].paint = [game["picture"](Image.new("RGB", (300, 150), "red")), game["UP"]]
    big, small = letters(seen(game)[1].sprite)
    assert big == ["r" * 32] * 16 and small[-1] == ".yyr".center(32, ".")


def test_a_size_says_how_tall_it_is(game):
    game.press("g")
    assert seen(game)[0].extent[1:] == (3, 6) and game.avatar.body.height == 3


def test_the_look_that_was_set_last_shows(game):
    bird, cat = game["bird"], game["game"].spawn(game["Cat"], (9, 1))
    assert [bool(each.sprite) for each in seen(game)[1:]] == [True, False]
    bird.parts, cat.paint = game["Cat"].parts, game["UP"]
    assert [bool(each.sprite) for each in seen(game)[1:]] == [False, True]
    game["game"].spawn(game["Bird"], (12, 1))
    game["Bird"].parts = game["Cat"].parts
    assert not seen(game)[3].sprite


def test_the_same_drawing_made_anew_is_not_sent_again(game):
    for sent in (2, 0):
        game["bird"].paint = game["pixels"](["ry"], game["INK"])
        assert len(game.session.frame().assets.figures) == sent


def test_a_players_look_outlasts_an_edit_unless_it_was_lent_or_edited(game):
    game.press("c")
    game.edit("size = (2, 3)", "size = (2, 4)")
    assert game.player.looks_like is game["Bird"]
    game.press("g")
    game.edit("size = (2, 4)", "size = (2, 5)")
    assert game.player.looks_like is game["Giant"] and game.avatar.body.height == 5
    game.edit("looks_like=Bird", "looks_like=Cat")
    assert game.player.looks_like is game["Cat"]


def test_guests_see_each_change_of_look(tmp_path):
    room = Room(write_scene(tmp_path, SCENE))
    ann, bob = room.join("Ann", "Bob")
    ann.press("g")
    room["bird"].paint = room["DOWN"]
    room.wait(0.5)
    figures = {bool(pose.tag): bob.mirror.assets.figures[pose.figure] for pose in bob.frame.poses}
    assert letters(figures[False].sprite) == [["....", "ryyr"]]
    assert figures[True].extent[1] == 3
    assert bob.mirror.assets.figures[bob.frame.player.figure].extent[1] == 0.5
    room.session.save()
    room.kill_and_restart()
    room.wait(0.5)
    assert [each.player.looks_like for each in (ann, bob)] == [room["Giant"], room["Bird"]]
    room.session.close()
