"""What you played survives a reload, and what you just edited wins."""

import gc
import json
import os
import subprocess
import sys
import weakref
from itertools import count
from pathlib import Path

import pytest

from core.protocol.inputs import KeyPress
from support.playing import write_scene
from support.scenes import MEADOW, meadow

_clock = count(step=0.05)

FULL = """
    class Pig(Mob):
        pass

    game.spawn(Pig, (9, 1, 9))
    kept = game.keep(score=0, bag=[])
    hotbar = game.hud.hotbar(Grass, Stone)
    game.hud.label("top", lambda: f"Score {kept.score}")
    game.hud.start_card()

    @game.on("e")
    def score():
        kept.score += 1
        kept.bag.append("gem")
"""


def watch(game, seconds=0.25):
    """Let the session look at its files for a while. True if it loaded a new game."""
    before = game.simulation
    for _ in range(round(seconds / 0.05)):
        game.session.look_after(next(_clock))
    return game.simulation is not before


def save_unchanged(path):
    later = path.stat().st_mtime + 5
    os.utime(path, (later, later))


@pytest.fixture
def game(play, tmp_path):
    game = play(meadow(tmp_path, FULL))
    game.session.start()
    return game


def test_what_was_played_survives(game):
    game.press("e")
    game.world[3, 4, 5], game.world[0, 0, 5] = game["Stone"], None
    game.player.position, game.player.flying = (4.25, 6.5, -3.75), True
    game.avatar.turn(40, -20)
    game["hotbar"].selected = game["Stone"]

    game.edit("hotbar(Grass, Stone)", "hotbar(Stone, Grass)")

    player = game.player
    assert (player.position, player.flying) == ((4.25, 6.5, -3.75), True)
    assert (game.avatar.yaw, game.avatar.pitch) == (40, -20)
    assert game["hotbar"].selected is game["Stone"]
    assert not game.session.waiting
    assert (game.world[3, 4, 5], game.world[0, 0, 5]) == (game["Stone"], None)
    assert (game["kept"].score, game["kept"].bag) == (1, ["gem"])


def test_what_was_edited_wins(game):
    old_pig, old_paint = game.simulation.mobs[0], game["Grass"].paint
    game.edit("world.fill(Grass", "world.fill(Stone")
    game.edit('"green"', '"orange"')
    game.edit("+= 1", "+= 10")
    game.edit("Score {", "Gems {")
    game.edit("(9, 1, 9)", "(-9, 1, 9)")
    game.press("e")

    assert game.world[0, 0, 0] is game["Stone"]
    assert game["Grass"].paint != old_paint
    assert game.labels() == ["Gems 10"]
    assert [mob.cell for mob in game.simulation.mobs] == [(-9, 1, 9)]
    assert old_pig.is_empty()


def test_an_edited_default_is_taken_and_the_others_stay(game):
    game.press("e")
    game.edit("score=0", "score=50")
    assert (game["kept"].score, game["kept"].bag) == (50, ["gem"])


def test_a_kept_value_waits_while_its_line_is_away(game):
    game.press("e")
    game.edit("score=0, ", "")
    game.edit("keep(", "keep(score=0, ")
    assert game["kept"].score == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [("start=(0, 1, 0)", "start=(7, 1, 2)"), ("kept = ", "player.position = (7, 1, 2)\nkept = ")],
)
def test_an_edited_start_moves_the_player_once(game, old, new):
    game.player.position = (-5, 1, -5)
    game.edit(old, new)
    assert game.player.cell == (7, 1, 2)
    game.player.position = (-5, 1, -5)
    game.session.reload()
    assert game.player.cell == (-5, 1, -5)


def test_flight_that_was_edited_in_wins(game):
    game.edit("kept = ", "player.flying = True\nkept = ")
    assert game.player.flying


def test_a_buried_player_is_lifted_out(game):
    game.player.position = (4, 1, 4)
    game.edit("(20, 0, 20))", "(20, 6, 20))")
    assert game.player.cell == (4, 7, 4)


def test_a_save_by_rename_is_seen_within_a_quarter_of_a_second(game, tmp_path):
    assert not watch(game)
    meadow(tmp_path, "world[1, 1, 1] = Stone", "draft.tmp").replace(game.path)
    assert watch(game, 0.15)
    assert game.world[1, 1, 1] is game["Stone"]


def test_a_helper_reloads_too(play, tmp_path):
    write_scene(tmp_path, "TALL = 3", "sizes.py")
    game = play(meadow(tmp_path, "from sizes import TALL\nworld[1, TALL, 1] = Stone"))
    write_scene(tmp_path, "TALL = 4", "sizes.py")
    assert watch(game)
    assert (game.world[1, 3, 1], game.world[1, 4, 1]) == (None, game["Stone"])


def test_a_deleted_file_is_reported_and_picked_up_again(game, tmp_path):
    game.path.unlink()
    assert not watch(game, 1)
    assert [p.message for p in game.session.problems] == ["The file my_game.py is missing."]
    game.press("e")
    meadow(tmp_path, FULL)
    assert watch(game)
    assert (game.session.problems, game.labels()) == ([], ["Score 1"])


def test_a_scene_broken_at_launch_keeps_watching(play, tmp_path):
    game = play(meadow(tmp_path, "if True"))
    game.wait(0.1)
    game.press("e")
    assert (game.simulation, len(game.session.problems)) == (None, 1)
    meadow(tmp_path)
    assert watch(game)
    assert game.session.problems == []


FAILING = """
    tries = []

    def fail(name):
        tries.append(name)
        return 1 / 0

    class Pig(Mob):
        def think(self):
            fail("think")

    game.spawn(Pig, (3, 1, 3))
    game.spawn(Pig, (6, 1, 3))
    game.hud.label("top", lambda: fail("label"))

    @game.on("e")
    def broken():
        fail("key")

    @game.on("e")
    def sound():
        tries.append("fine")
"""


def provoke(game):
    for _ in range(2):
        game.wait(0.1)
        game.labels()
        game.press("e")
    return game["tries"]


def test_a_failing_rule_is_off_until_the_next_save_even_an_unchanged_one(play, tmp_path):
    game = play(meadow(tmp_path, FAILING))
    assert provoke(game) == ["think", "label", "key", "fine", "fine"]
    assert len(game.session.problems) == 1
    assert not watch(game)

    save_unchanged(game.path)
    assert watch(game)
    assert game.session.problems == []
    assert provoke(game) == ["think", "label", "key", "fine", "fine"]
    assert not watch(game)


def test_an_unchanged_save_leaves_a_working_game_alone(game):
    save_unchanged(game.path)
    assert not watch(game)


def test_a_broken_save_shows_only_its_own_mistake(play, tmp_path):
    game = play(meadow(tmp_path, FAILING))
    provoke(game)
    game.edit("return 1 / 0", "return (")
    assert provoke(game).count("key") == 1
    assert ["never closed" in problem.message for problem in game.session.problems] == [True]


def test_every_yield_and_on_step(play, tmp_path):
    scene = """
        ticks, steps = [], []
        world[0, 0, 3] = Stone

        @game.every(0.5)
        def tick():
            ticks.append(1)

        def tower(x):
            for y in range(1, 4):
                world[x, y, 9] = Stone
                yield 0.5

        @game.on("b")
        def build():
            yield from tower(1)
            game.say("Built")

        @game.on_step(Stone)
        def trodden(cell):
            steps.append(cell)
    """
    game = play(meadow(tmp_path, scene))
    game.press("b")
    heights = []
    for _ in range(3):
        heights.append(game.world.top(1, 9))
        game.wait(0.5)
    assert (heights, game.status, len(game["ticks"])) == ([1, 2, 3], "Built", 3)
    game.wait(1.5, forward=1)
    assert game["steps"] == [(0, 0, 3)]


def test_a_reload_ends_a_waiting_handler_quietly(play, tmp_path):
    scene = """
        @game.on("b")
        def build():
            try:
                world[1, 1, 1] = Stone
                yield 1
                world[1, 2, 1] = Stone
            finally:
                while True:
                    pass
    """
    game = play(meadow(tmp_path, scene))
    game.press("b")
    game.session.reload()
    game.wait(2)
    assert (game.world.top(1, 1), game.session.problems) == (1, [])


def test_a_kind_can_be_changed_after_its_blocks_are_laid(play, tmp_path):
    game = play(meadow(tmp_path, '@game.on("e")\ndef melt():\n    Grass.solid = False'))
    game.press("e")
    game.wait(0.5)
    assert game.player.position.y < 0


URSINA = """
    from ursina import *

    app = Ursina()
    window.fps_counter.enabled = False
    mouse.locked = True
    heard = []
    cube = Entity(model="cube", color="red", collider="box")
    child = Entity(parent=cube, model="cube", eternal=True)
    loose = Stone(position=(0, 3, 3), model="cube")
    loose.color = "blue"
    words = Text("Hello")
    button = Button("Go", scale=0.1)
    camera.parent = Entity()
    cube.animate_y(4, duration=0.5)
    invoke(heard.append, "invoked", delay=0.25)

    class Spinner(Entity):
        def update(self):
            self.rotation_y += 90 * time.dt

    spinner = Spinner()

    def update():
        loose.x += held_keys["d"] * time.dt + mouse.x

    def input(key):
        heard.append(key)

    app.run()
"""


def entities():
    from entities.backend.ursina_import import ursina

    return len(ursina.scene.entities), ursina.scene.find_all_matches("**").get_num_paths()


def test_a_scene_is_still_an_ursina_module(play, tmp_path):
    game = play(meadow(tmp_path, URSINA))
    game.session.send(KeyPress("d"))
    game.wait(1)
    game.session.send(KeyPress("d", down=False))
    game.press("left click")
    game.wait(0.5)
    assert game.session.problems == []
    assert game["heard"] == ["d", "invoked", "d up", "left mouse down", "left mouse up"]
    assert game["loose"].x == pytest.approx(1, abs=0.01)
    assert game["cube"].y == pytest.approx(4, abs=0.01)
    assert game["spinner"].rotation_y == pytest.approx(135, abs=0.1)
    assert game["loose"].color[2] > 0.7 > game["loose"].color[0]
    assert game["cube"].color[0] > 0.7 > game["cube"].color[1]


@pytest.mark.parametrize("ending", ["", "    oops", "    Entity(scale='big')"])
def test_ursina_entities_are_cleaned_up_even_after_a_failed_load(ending, play, tmp_path):
    from entities.backend.ursina_import import ursina

    game = play(meadow(tmp_path))
    before = entities()
    meadow(tmp_path, URSINA + ending)
    game.session.reload()
    assert bool(game.session.problems) == bool(ending)
    assert (entities() == before) == bool(ending)
    meadow(tmp_path)
    game.session.reload()
    assert entities() == before
    assert ursina.camera.get_parent() == ursina.scene


def test_a_creature_that_is_tampered_with_does_not_end_the_game(play, tmp_path):
    from entities.box import parts_of

    scene = """
        from ursina import destroy

        class Pig(Mob):
            parts = [Box("pink", size=(8, 8, 8))]

            def think(self):
                self.parts.append("hat")
                destroy(self)

            def remove(self):
                1 / 0

        game.spawn(Pig, (3, 1, 3))
    """
    game = play(meadow(tmp_path, scene))
    game.wait(0.1)
    assert (game.simulation.mobs, len(parts_of(game["Pig"].parts))) == ([], 1)


def test_an_old_world_is_freed_within_two_frames(play, tmp_path):
    game = play(write_scene(tmp_path, MEADOW + "class Pig(Mob): ...\ngame.spawn(Pig, (3, 1, 3))"))
    cells = weakref.ref(game.simulation.grid.cells)
    gc.disable()
    try:
        game.session.reload()
        watch(game, 0.1)
    finally:
        gc.enable()
    assert cells() is None


def test_200_reloads_leave_nothing_behind(tmp_path):
    path = meadow(tmp_path, FULL + URSINA)
    checkout = Path(__file__).parents[3]
    command = [sys.executable, str(Path(__file__).with_name("reload_often.py")), str(path)]
    env = {**os.environ, "PYTHONPATH": str(checkout)}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    early, late = map(json.loads, result.stdout.splitlines()[-2:])
    assert late == early
    assert early["grids"] == 1
    assert min(early.values()) > 0
