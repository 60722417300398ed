"""See inside: what it says of a running game, and that looking changes nothing."""

import random
from itertools import count

import numpy as np
import pytest

from blockyard.simulation import origins
from core.physics.clock import STEP
from core.physics.player_motion import Intent
from core.protocol.inputs import KeyPress
from core.protocol.inside import LONGEST_VALUE, MOST_VALUES, Line
from support.playing import title_path, write_scene
from support.scenes import meadow

SECONDS = count()


def look(game):
    game.session.ask_inside("open")
    assert game.session.problems == []
    return game.session.see_inside(next(SECONDS))


def line_of(game, text):
    lines = game.path.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def texts(rows):
    return {row.name: row.text for row in rows}


def clues_at(game, x, y, z):
    """Seen from straight above."""
    game.avatar.body.place((x + 0.5, y + 3, z + 0.5))
    game.aim_at(x + 0.5, y + 0.5, z + 0.5)
    return [clue.text for clue in look(game).aimed.clues]


def test_values_are_live_and_a_change_is_marked_for_a_while(play, tmp_path):
    code = """
        LIMIT = 5
        state = game.keep(score=0, lives=3)
        bag = game.inventory()
        name, tries, chosen = "Ada", 0.1, Stone

        @game.on("e")
        def win():
            global tries
            state.score += 1
            tries += 0.2
            bag.give(Stone, 2)
    """
    game = play(meadow(tmp_path, code))
    before = look(game)
    assert texts(before.variables) == {
        "name": '"Ada"',
        "tries": "0.1",
        "chosen": "Stone",
        "LIMIT": "5",
    }
    assert before.variables[-1].name == "LIMIT" and texts(before.bags) == {"bag": "nothing"}
    game.press("e")
    after = look(game)
    assert after.kept == (("score", "1", True), ("lives", "3", False))
    assert after.bags == (("bag", "2 Stone", True),)
    assert after.variables[0] == ("tries", "about 0.3", True)
    game.wait(1)
    assert not look(game).kept[0].changed


def test_rules_have_true_counts_though_the_panel_opens_late(play, tmp_path):
    code = """
        class Pig(Mob):
            def think(self):
                pass
            def on_defeat(self):
                pass

        def pause():
            yield 100

        @game.on("e")
        def slow():
            yield from pause()

        @game.every(0.25)
        def tick():
            pass

        @game.on_touch(Stone)
        def ouch():
            pass

        def grow():
            pass

        @game.on("b")
        def broken():
            1 / 0

        game.later(3, grow)
        game.spawn(Pig, (3, 1, 3))
        game.spawn(Pig, (6, 1, 3))
    """
    game = play(meadow(tmp_path, code))
    game.wait(1)
    game.press("e")
    rules = look(game).rules
    assert [(rule.name, rule.cause, rule.text) for rule in rules] == [
        ("Pig.think", "every tick", "ran 120 times"),
        ("Pig.on_defeat", "defeat", "never ran"),
        ("slow", 'on "e"', f"ran once, waiting at line {line_of(game, 'yield 100')} for 100 s"),
        ("tick", "every 0.25 s", "ran 4 times"),
        ("ouch", "touch Stone", "never ran"),
        ("grow", "later, in 2.0 s", "never ran"),
        ("broken", 'on "b"', "never ran"),
    ]
    assert rules[2].line == Line("my_game.py", line_of(game, "def slow"))
    game.wait(2)
    assert [rule.name for rule in look(game).rules if rule.lit] == ["Pig.think", "tick", "grow"]
    game.press("b")
    game.session.ask_inside("open")
    assert game.session.see_inside(0).rules[-1].state == "stopped"


def test_printed_lines_know_their_source_and_still_reach_the_terminal(play, tmp_path, capsys):
    write_scene(tmp_path, 'print("from", "afar", sep="-")', "helper.py")
    code = """
        import helper
        for n in range(100):
            print(n)
        for n in range(3):
            print("same")
        print("a", end="")
        print("b" * 10_000)
    """
    game = play(meadow(tmp_path, code))
    *_, same, long = look(game).printed
    assert same == ("same", ("my_game.py", line_of(game, '"same"')), 3)
    assert long.text == "a" + "b" * 199
    assert capsys.readouterr().out.startswith("from-afar\n0\n1\n")
    game.edit("range(100)", "range(0)")
    assert look(game).printed[0] == ("from-afar", ("helper.py", 1), 1)


def test_a_block_says_where_it_came_from(play, tmp_path):
    code = """
        class Sand(Voxel):
            paint = flat("yellow")
            falls = True

        def tower(x):
            world.fill(Stone, (x, 1, 0), (x, 2, 0))

        tower(5)
        world.ball(Stone, (10, 1, 10), 3)
        game.allow_undo()

        @game.on("e")
        def build():
            world[2, 1, 2] = Stone
            world[4, 3, 4] = Sand

        @game.on("q")
        def swap():
            world[2, 1, 2] = Grass
    """
    game = play(meadow(tmp_path, code))
    tower = [
        f"Laid by line {line_of(game, '(x, 1')}",
        f"called from line {line_of(game, 'tower(5')}",
    ]
    assert clues_at(game, 5, 2, 0) == tower and look(game).aimed.title == "Stone at (5, 2, 0)"
    assert clues_at(game, 10, 4, 10) == [f"Laid by line {line_of(game, 'ball')}"]
    assert clues_at(game, 13, 0, 13) == [f"Laid by line {line_of(game, 'fill(Grass')}"]
    for key in ("e", "q", "ctrl+z"):
        game.press(key)
    game.wait(1)
    assert clues_at(game, 2, 1, 2) == [f"Laid in play by line {line_of(game, '2] = Stone')}"]
    assert "fell or flowed" in clues_at(game, 4, 1, 4)[0]
    game.session.reload()
    assert "kept in your save" in clues_at(game, 2, 1, 2)[0]
    assert clues_at(game, 5, 2, 0) == tower


def test_each_level_has_its_own_lines(play, tmp_path):
    code = """
        @game.level
        def one():
            world[3, 0, 3] = Stone

        @game.level
        def two():
            world[4, 0, 4] = Stone

        @game.on("e")
        def go():
            game.next_level()
    """
    game = play(meadow(tmp_path, code))
    replaced = f"It replaced Grass from line {line_of(game, 'fill(Grass')}"
    assert clues_at(game, 3, 0, 3) == [f"Laid by line {line_of(game, '[3, 0')}", replaced]
    game.press("e")
    assert clues_at(game, 3, 0, 3) == [f"Laid by line {line_of(game, 'fill(Grass')}"]
    assert clues_at(game, 4, 0, 4) == [f"Laid by line {line_of(game, '[4, 0')}", replaced]


def test_a_mouse_that_goes_to_the_panel_aims_where_it_last_rested(play):
    game = play(title_path("paper_blocks"))
    for x in (3.5, 3.5, 6.5, 9.5):
        game.aim_at(x, 20.5)
        assert look(game).aimed.title.endswith(f"({int(x)}, 20)")
    game.avatar.pointer = None
    assert look(game).aimed.title.endswith("(3, 20)")


def test_the_oldest_strokes_are_forgotten():
    strokes = origins.Strokes(most=10)
    for x in range(11):
        strokes.add([x, 0, 0, x, 0, 0, 1, x], None)
    assert (strokes.forgotten, [each.origin for each in strokes]) == (5, [5, 6, 7, 8, 9, 10])


def test_a_creature_shows_its_values_and_its_box(play, tmp_path):
    code = """
        class Pig(Mob):
            hunger, size = 3, (1, 1)
            def think(self):
                self.angry = True

        game.spawn(Pig, (0.5, 1, 12.5))
    """
    game = play(meadow(tmp_path, code))
    game.wait(0.1)
    game.aim_at(0.5, 1.5, 12.5)
    aimed = look(game).aimed
    assert aimed.title == "Pig at (0.5, 1.0, 12.5)" and aimed.line.number == line_of(game, "Pig(")
    wanted = {"health": "10", "angry": "True", "hunger": "3", "size": "(1, 1)", "speed": "1.5"}
    assert texts(aimed.values) == wanted
    assert not game.session.frame().boxes
    game.session.ask_inside("boxes")
    assert game.session.frame().boxes == [pytest.approx((0, 1, 12, 1, 2, 13), abs=0.01)]


def test_a_frozen_game_moves_one_tick_at_a_time_and_hears_only_held_keys(play, tmp_path):
    code = """
        state = game.keep(presses=0)

        @game.on("e")
        def press():
            state.presses += 1
    """
    game = play(meadow(tmp_path, code))
    session = game.session
    session.ask_inside("freeze")
    game.wait(0.1)
    assert look(game).tick == 6  # It was closed, so it did not freeze.
    session.ask_inside("freeze")
    game.press("e")
    game.wait(1)
    session.ask_inside("step")
    assert (look(game).tick, look(game).kept) == (7, (("presses", "0", False),))
    session.send(KeyPress("e"))
    session.ask_inside("step")
    assert (look(game).tick, look(game).kept) == (8, (("presses", "1", True),))
    session.ask_inside("step")
    assert not (look(game).kept[0].changed or look(game).rules[0].lit)
    game.edit("+= 1", "+= 2")
    game.wait(1)
    assert look(game).tick == 0
    session.ask_inside("close")
    game.wait(1)
    assert game.simulation.steps == 60 and session.see_inside(0) is None


def test_it_says_what_is_not_on_offer(play, tmp_path):
    shared = play(meadow(tmp_path), shared=True)
    assert "alone" in look(shared).notice and not look(shared).is_on_offer
    shared.session.ask_inside("step")
    assert not shared.session.inside.is_frozen
    game = play(meadow(tmp_path, "size = 3", "other.py"))
    game.session.ask_inside("open")
    game.edit("size = 3", "size = (")
    older = game.session.see_inside(0)
    assert "last game that worked" in older.notice and not older.is_current


def test_looking_runs_none_of_the_pupils_code_and_copes_with_any_value(play, tmp_path):
    code = """
        import enum, numpy
        calls = []

        def spy(name):
            return lambda *_: calls.append(name)

        NOSY = "repr str format eq len iter getattr bool getitem index float".split()
        spies = {f"__{name}__": spy(name) for name in NOSY} | {"items": spy("items")}
        hidden = {name: property(spy(name)) for name in ("__class__", "__dict__", "gold")}
        Meta = type("Meta", (type,), spies | {"__name__": property(spy("name"))})
        every = {"__getattribute__": spy("getattribute"), "__module__": "__main__"}
        things = [Meta("Odd", (base,), spies | hidden | every)() for base in (object, list, dict)]
        things += [Meta("Odd", (base,), spies | hidden | every)() for base in (str, int, float)]
        a, b, c, d, e, f = things

        class Shop:
            def __init__(self):
                self.price, self.me = 3, self

        class Pig(Mob):
            mood = property(spy("mood"))
            __repr__ = spy("pig")
            def think(self):
                pass

        pig, shop = game.spawn(Pig, (0.5, 1, 5.5)), Shop()
        pig.secret = a
        ring = [1]
        ring.append(ring)
        big, long, huge = list(range(10**6)), "x" * 10**7, 10**5000
        numbers = [(n for n in range(3)), numpy.float32(2), enum.Enum("Mode", "EASY").EASY]
        globals().update({f"v{n}": n for n in range(5000)})
    """
    game = play(meadow(tmp_path, code))
    game.aim_at(0.5, 1.3, 5.5)
    game["calls"].clear()
    inside = look(game)
    shown = texts(inside.variables)
    assert game["calls"] == [] and next(game["numbers"][0]) == 0
    assert [shown[name] for name in "abcdef"] == ["an Odd", "[]", "{}", '""', "0", "0.0"]
    assert shown["shop"] == "a Shop with price=3, me=a Shop"
    assert shown["ring"] == "[1, [1, [...]]]" and shown["huge"] == "a huge number"
    assert shown["big"] == "1,000,000 items: [0, 1, 2, 3, 4, 5, 6, 7, ...]"
    assert shown["numbers"] == "[a generator, 2.0, Mode.EASY]"
    assert len(shown["long"]) == LONGEST_VALUE and len(shown) == MOST_VALUES
    assert texts(inside.aimed.values)["secret"] == "an Odd"


@pytest.mark.parametrize("title", ["block_valley", "paper_blocks"])
def test_a_game_is_the_same_with_the_panel_open_and_closed(play, title):
    def outcome(is_open):
        game = play(title_path(title))
        session, simulation = game.session, game.simulation
        session.start()
        if is_open:
            session.ask_inside("open")
            session.ask_inside("boxes")
        for step in range(90):
            if step % 15 == 0:
                x, y, z = game.avatar.body.position
                game.aim_at(x + 1, y - 0.5, z)
                game.press("left click")
            if is_open and step == 40:
                session.ask_inside("step")
                session.advance(1)
                session.ask_inside("freeze")
            else:
                game.advance(STEP, Intent(right=1))
            session.frame()
            assert bool(session.see_inside(step * 0.05)) == is_open
        assert simulation.blocks.edits.version and not session.problems
        places = [body.position for body in simulation.bodies()]
        return simulation.grid.cells.tobytes(), places, random.getstate(), game.labels()

    assert outcome(is_open=True) == outcome(is_open=False)


@pytest.mark.parametrize("title", ["blockbound", "block_valley", "paper_blocks"])
def test_laying_the_strokes_again_makes_the_same_world(play, title):
    blocks = play(title_path(title)).simulation.blocks
    cells = np.zeros_like(blocks.grid.cells)
    for region, block, origin, shape in blocks.origins.at_load:
        cells[region.slices(blocks.grid.bounds)][shape(region) if shape else ...] = block
        assert origin
    assert (cells == blocks.grid.cells).all()
