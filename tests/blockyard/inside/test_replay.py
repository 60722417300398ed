"""Watch it build: what each step shows, its limits, and that the real game never notices."""

import random

import numpy as np
import pytest

from blockyard.inside.replay import recorder
from blockyard.scripting.script import Script
from blockyard.session.session import Session
from core.protocol.inputs import KeyPress
from support.playing import title_path, write_scene
from support.scenes import meadow

TOWERS = """
    def tower(x, height=2, kind=Stone):
        for y in range(1, height + 1):
            world[x, y, 5] = kind
        return height * 10

    for x in (3, 4):
        if x == 4:
            tall = tower(x)
"""


class Watching:
    def __init__(self, session):
        self.session = session
        session.ask_replay("open")
        self.replay = session.inside.replay
        self.cells = session.frame().blocks.cells

    def at(self, request):
        self.session.ask_replay(request)
        return self.replay.shown()

    def blocks_at(self, request):
        self.at(request)
        for _ in range(60):  # A long jump takes several frames.
            self.session.frame()
        return self.cells.copy()

    def steps(self):
        return [self.at(number + 1) for number in range(self.replay.shown().steps)]


def watch(folder, code):
    return Watching(Session(meadow(folder, code)))


def told(step):
    return step.heading, step.story, {each.name: each.text for each in step.values}


def test_a_loop_and_a_function_are_told_line_by_line(tmp_path):
    steps = [told(step) for step in watch(tmp_path, TOWERS).steps() if step.line.number > 12]
    inside, given = ", in tower, called from line 21", {"x": "4", "height": "2", "kind": "Stone"}
    assert steps == [
        ("Line 14", "Python learns this function, but does not run it yet.", {}),
        ("Line 19", "The loop goes round.", {"x": "3"}),
        ("Line 20", "This is false, so the lines under it do not run.", {"x": "3"}),
        ("Line 19", "The loop goes round.", {"x": "4"}),
        ("Line 20", "This is true, so the lines under it run.", {"x": "4"}),
        ("Line 21", "This line calls tower.", {"x": "4"}),
        (f"Line 14{inside}", "The function starts.", given),
        (f"Line 15{inside}", "The loop goes round.", given | {"y": "1"}),
        (f"Line 16{inside}", "Laid Stone at (4, 1, 5).", given | {"y": "1"}),
        (f"Line 15{inside}", "The loop goes round.", given | {"y": "2"}),
        (f"Line 16{inside}", "Laid Stone at (4, 2, 5).", given | {"y": "2"}),
        (f"Line 15{inside}", "The loop has finished.", given | {"y": "2"}),
        (f"Line 17{inside}", "The function gives back 20.", given | {"y": "2"}),
        ("Line 21", "", {"x": "4", "tall": "20"}),
        ("Line 19", "The loop has finished.", {"x": "4", "tall": "20"}),
        ("The end", "The game is ready to play.", {}),
    ]


def test_a_step_has_the_same_blocks_from_whichever_side_it_is_reached(tmp_path):
    code = """
        world.landscape(lambda x, z: x // 8 + 3, Grass, Stone)
        for n in range(4):
            world.ball(Stone, (n, 6, 0), radius=3, hollow=n % 2)
            world.fill(None, (n, 2, -1), (n + 2, 7, 1))
            world.line(Grass, (0, 0, 0), (n, 9, 4))
            world.set_data((0, 0, 0), n)
    """
    watching = watch(tmp_path, code)
    forwards = [watching.blocks_at(step.step) for step in watching.steps()]
    assert not forwards[0].any()
    assert np.array_equal(forwards[-1], watching.session.simulation.grid.cells)
    for number in random.Random(1).choices(range(len(forwards)), k=60):
        assert np.array_equal(watching.blocks_at(number + 1), forwards[number])


def test_playing_stops_at_the_end_and_the_camera_holds_still_for_a_whole_loop(tmp_path):
    watching, subjects = watch(tmp_path, TOWERS), set()
    watching.at("speed")
    watching.at("play")
    for _ in range(40):
        watching.session.advance(0.05)
        subjects.add(watching.session.frame().showcase.subject)
    shown = watching.replay.shown()
    assert (shown.step, shown.is_playing) == (shown.steps, False)
    assert subjects == {(-20, 0, -20, 20, 0, 20), (4, 1, 5, 4, 2, 5)}


def test_a_scene_replays_up_to_its_mistake_even_if_no_game_ever_loaded(tmp_path):
    code = """\
        from blockyard.scene import Voxel, World, flat
        class Stone(Voxel):
            paint = flat("gray")
        world = World(x=(0, 9), y=(0, 9))
        for x in range(5):
            world[x, 6 // (3 - x)] = Stone
    """
    watching = Watching(Session(write_scene(tmp_path, code)))
    assert np.count_nonzero(watching.blocks_at("last")) == 3
    last = watching.at("last")
    assert last.is_mistake
    assert told(last) == ("Line 6", watching.session.problems[0].message, {"x": "3"})
    watching.session.ask_replay("close")
    assert watching.session.frame() is None


@pytest.mark.parametrize("code", ["for x in", "", "def again():\n    again()\nagain()"])
def test_a_scene_that_gets_nowhere_ends_with_its_mistake(tmp_path, code):
    watching = Watching(Session(write_scene(tmp_path, code)))
    assert watching.at("last").story == watching.session.problems[0].message


def test_an_endless_loop_ends_with_the_limit_and_its_mistake(tmp_path, monkeypatch):
    monkeypatch.setattr(Script, "load_seconds", 0.4)
    steps = watch(tmp_path, "y = 1\nwhile y < 5:\n    world[0, y, 0] = Stone").steps()
    assert "never ends" in steps[-1].story
    assert told(steps[-1])[2] == {"y": "1"}
    assert len(steps) < 3 * recorder.MOST_RUNS


def test_a_good_game_that_is_too_slow_to_record_is_not_blamed(tmp_path, monkeypatch):
    session = Session(meadow(tmp_path, "for n in range(300_000):\n    pass"))
    monkeypatch.setattr(Script, "load_seconds", 0)
    last = Watching(session).at("last")
    assert (last.story, last.is_mistake) == (recorder.TOO_SLOW, False)


def test_a_helpers_lines_and_the_level_are_replayed(tmp_path):
    write_scene(tmp_path, "def post(world, kind):\n    world[0, 1, 3] = kind", "parts.py")
    code = "import parts\n@game.level\ndef cave():\n    parts.post(world, Stone)"
    watching = watch(tmp_path, code)
    [step] = [step for step in watching.steps() if step.story == "Laid Stone at (0, 1, 3)."]
    assert step.heading == "Line 2 of parts.py, in post, called from line 16"
    assert watching.at(step.step).line == (watching.replay.listing().name, 2)


def test_past_the_limits_it_says_so_and_still_ends_with_every_block(tmp_path, monkeypatch):
    code = "for n in range(600):\n    world[n % 20, 1, n // 30] = Stone\nworld[0, 9, 0] = Stone"
    stories = [step.story for step in watch(tmp_path, code).steps()]
    assert sum(recorder.SKIPPING in story for story in stories) == 2
    assert "Laid Stone at (0, 9, 0)." in stories
    monkeypatch.setattr(recorder, "MOST_STEPS", 50)
    watching = watch(tmp_path, code)
    assert (watching.at("last").steps, watching.at("last").notice) == (50, recorder.TOO_LONG)
    assert np.array_equal(watching.blocks_at("last"), watching.session.simulation.grid.cells)


def test_block_valley_is_recorded_to_its_last_block():
    watching = Watching(Session(title_path("block_valley")))
    assert watching.at("last").heading == "The end"
    assert np.array_equal(watching.blocks_at("last"), watching.session.simulation.grid.cells)


def test_looking_runs_none_of_the_pupils_code(tmp_path):
    code = """
        calls = []
        class Sly:
            def __repr__(self): calls.append("repr")
            def __eq__(self, other): calls.append("eq")
            def __bool__(self): calls.append("bool")
            __class__ = size = property(lambda self: calls.append("property"))
        def same(thing):
            return thing
        for sly in [Sly(), [Sly()]]:
            same(sly)
        count = len(calls)
    """
    *_, counted, _ = steps = watch(tmp_path, code).steps()
    assert told(counted)[2] == {"count": "0", "calls": "[]"}
    assert "The function gives back a Sly." in [step.story for step in steps]


def test_the_real_game_goes_on_just_as_if_nobody_had_watched(tmp_path, capsys, play):
    code = f"""
        import random
        state = game.keep(score=0)
        state.score += 1
        print("loaded", random.random())
        class Pig(Mob):
            def think(self):
                self.wander()
        pig = game.spawn(Pig, (3, 1, 3))
        @game.every(0.1)
        def drop():
            world[random.randint(-9, 9), 5, random.randint(-9, 9)] = Stone
            print(random.random())
        @game.on("e")
        def win():
            state.score += 100
        with open({str(tmp_path / "visits.txt")!r}, "a") as file:
            file.write("x")
    """

    def outcome(watches):
        (tmp_path / "visits.txt").write_text("")
        session = play(meadow(tmp_path, code), seed=3).session
        for turn in range(6):
            session.advance(0.2)
            session.frame()
            if watches and turn == 2:
                watching = Watching(session)
                assert "may not change a file" in watching.at("last").notice
                session.send(KeyPress("e"))
                session.advance(0.2)
                session.ask_replay("close")
                session.send(KeyPress("e", down=False))
                assert np.array_equal(session.frame().blocks.cells, session.simulation.grid.cells)
        places = [body.position for body in session.simulation.bodies()]
        left = capsys.readouterr(), (tmp_path / "visits.txt").read_text(), random.random()
        return session.scene.remember(), places, session.simulation.grid.cells.tobytes(), left

    assert outcome(watches=True) == outcome(watches=False)


def test_an_edit_ends_the_replay_and_a_shared_world_has_none(tmp_path):
    session = watch(tmp_path, "").session
    session.reload()
    assert not session.frame().showcase
    session.share("Ada")
    session.ask_replay("open")
    assert not session.inside.replay
