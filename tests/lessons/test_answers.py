"""Each answer does what its lesson says, when played with the keys on simulated time."""

from itertools import pairwise
from math import hypot

import pytest

from blockyard.storage.save_options import SaveOptions
from core.physics.clock import STEP
from core.physics.creatures.walker import heading_of, turn_between
from support.lessons import LESSONS, after_step, follow
from support.pilot import Pilot
from support.playing import write_scene

LAVA_ROUTE = [(0, 6), (3, 10), (3, 15), (-1, 19), (-1, 24), (-1, 29), (4, 33), (4, 39)]


@pytest.fixture
def lesson(play, tmp_path):
    """`lesson(4)` plays the answer to lesson 4, and `lesson(4, step=1)` plays it half done."""

    def open_lesson(number, step=None, file="answer.py"):
        folder = LESSONS[number - 1]
        text = after_step(folder, step) if step else (folder / file).read_text(encoding="utf-8")
        game = play(write_scene(tmp_path, text, f"lesson_{number}_{step}_{file}"))
        assert game.session.problems == []
        return game

    return open_lesson


def go_to(game, x, z):
    """Head for the middle of a column, jumping at an edge as a person does.

    True on arriving: on the ground, or on something that throws the player back up.
    """
    player = game.player
    for _ in range(round(8 / STEP)):
        here = player.position
        far = hypot(x + 0.5 - here.x, z + 0.5 - here.z)
        if far < 0.4 and abs(here.y - 1 - game.world.top(x, z)) < 0.01:
            return True
        game.aim_at(x + 0.5, here.y, z + 0.5)
        at_edge = game.world[here.x, here.y - 0.5, here.z] is None
        game.wait(STEP, forward=far > 0.3, jump=at_edge)
    return False


def heard(game):
    return [sound.name for sound, _ in game.seat.sounds]


def ending(game):
    card = game.seat.cards.showing
    return card and (card.kind, card.text)


def climb_the_rocks(game):
    """The height of each rock that the player gets onto."""
    reached = []
    assert go_to(game, -14, 8)
    game.wait(3)
    game.wait(0.35, jump=True)
    for x in (-14, 0, 14):
        if not go_to(game, x, 14):
            break
        reached.append(game.player.cell.y)
    return reached


def test_1_the_gold_needs_both_the_jump_and_the_low_gravity(lesson):
    assert climb_the_rocks(lesson(1, step=2)) == []
    assert climb_the_rocks(lesson(1, step=3)) == [7]
    game = lesson(1)
    assert climb_the_rocks(game)[:2] == [7, 11]
    assert ending(game) == ("win", "You found the gold!")
    assert game.labels() == ["Gravity: 5   Jump: 5"]
    game.edit("PLANET_SIZE = 10", "PLANET_SIZE = 12")
    game.wait(1)
    assert ending(game) is None  # Nothing hides what the next step makes.


def test_1_the_hardest_settings_that_earn_a_tick_can_be_played(lesson):
    game = lesson(1, step=3)
    game.edit("JUMP_HEIGHT = 5", "JUMP_HEIGHT = 4.2")
    assert go_to(game, -14, 10)
    game.wait(0.4, jump=True)
    assert go_to(game, -14, 14) and game.player.cell.y == 7
    game = lesson(1)
    game.edit("GRAVITY = 5", "GRAVITY = 12")
    climb_the_rocks(game)
    assert ending(game) == ("win", "You found the gold!")


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("JUMP_HEIGHT = 5", 'JUMP_HEIGHT = "5"', "Leave out the quotes."),
        ("JUMP_HEIGHT = 5", "JUMP_HEIGHT = 2,5", "Use a decimal point, not a comma: 2.5"),
        ("GRAVITY = 5", "GRAVITY = -5", "Use "),
        ('GROUND = "mediumpurple"', "GROUND = (300, 120, 200)", "Use 255 or less."),
        ('SKY = "midnightblue"', 'SKY = "midnite blue"', "Did you mean"),
        ('NAME = "Moon Zorp"', "NAME = 7", "Write game ="),
        ('NAME = "Moon Zorp"', "NAME = Moon Zorp", 'Write it like this: "Moon Zorp"'),
        ('NAME = "Moon Zorp"', "NAME = Rock World", 'Write it like this: "Rock World"'),
    ],
)
def test_1_a_bad_value_is_shown_where_it_was_typed(lesson, old, new, hint):
    game = lesson(1)
    game.edit(old, new)
    [problem] = game.session.problems
    assert problem.line_text.startswith(new)
    assert problem.hint.startswith(hint)


def test_1_the_mistake_is_explained_and_the_game_goes_on(lesson):
    game = lesson(1, step=1)
    before = game.simulation
    game.edit("turquoise", "turquose")
    [problem] = game.session.problems
    assert problem.line_text == 'ROCK = "turquose"'
    assert problem.hint.startswith('Did you mean "turquoise"? (ROCK is used on line ')
    assert game.simulation is before


@pytest.mark.parametrize(("size", "grows"), [(3, False), (15, True)])
def test_1_one_number_sizes_the_planet_and_its_moon(lesson, size, grows):
    game = lesson(1)
    before = [game.world.count(game[kind]) for kind in ("Planet", "Gold")]
    game.edit("PLANET_SIZE = 10", f"PLANET_SIZE = {size}")
    after = [game.world.count(game[kind]) for kind in ("Planet", "Gold")]
    assert [new > old for old, new in zip(before, after, strict=True)] == [grows, grows]
    assert game.session.notices() == []


def test_2_eight_striped_towers_lead_to_a_pyramid_that_can_be_climbed(lesson):
    game = lesson(2)
    for x in (-6, 6):
        for z in (-4, 0, 4, 8):
            tower = [game.world[x, y, z] for y in range(1, 8)]
            assert tower == [game["Jade"], game["Ruby"]] * 3 + [None]
    assert [game.world.top(x, 26) for x in range(-12, -1)] == list(range(11))
    assert f"`{game.labels()[0]}`" in (LESSONS[1] / "README.md").read_text(encoding="utf-8")
    game.wait(8, forward=1)
    assert game.player.cell.y >= 10


def test_2_the_beam_grows_to_rising_notes_and_then_crumbles(lesson):
    game = lesson(2)
    game.press("b")
    tops = []
    for _ in range(7):
        tops.append(game.world.top(0, 26))
        game.wait(0.25)
    assert all(low < high for low, high in pairwise(tops))
    pitches = [int(name.split()[1]) for name in heard(game)]
    assert len(pitches) > 10
    assert pitches == sorted(set(pitches))
    game.wait(3)
    assert game.world.top(0, 26) == 14


def test_3_each_house_has_windows_a_roof_and_a_way_in(lesson):
    assert lesson(3, step=1).world.count() == lesson(3, file="starter.py").world.count()
    game = lesson(3)
    red, blue = [(0, 14), (-11, 9), (11, 9)], [(-20, 21), (20, 21), (-8, 28)]
    for x, z in red + blue:
        assert game.world[x, 8, z] is game["Tiles" if (x, z) in red else "Slate"]
        assert game.world[x - 2, 2, z - 3] is game.world[x + 2, 2, z - 3] is game["Window"]
        assert game.world[x, 0, z - 4] is game["Path"]
        game.player.position = x, 1, z - 4
        game.aim_at(x + 0.5, 2, z)
        game.wait(2, forward=1)
        assert game.player.cell == (x, 1, z + 2)  # Against the back wall.
        assert game.world.has_roof(game.player.cell)


def test_3_the_magic_key_builds_a_house_that_lasts_and_can_be_undone(lesson):
    game = lesson(3)
    blocks = game.world.count()
    game.aim_at(12.5, 1, -12.5)
    game.press("h")
    game.session.reload()
    assert game.world[12, 8, -13] is game["Leaves"]
    game.press("ctrl+z")
    assert game.world.count() == blocks


def test_4_lava_is_harmless_until_it_has_a_rule(lesson):
    starter, answer = lesson(4, file="starter.py"), lesson(4)
    for game in (starter, answer):
        game.wait(1, right=1)
        game.wait(0.5)
    assert starter.player.cell.y == 2
    assert answer.player.cell.y == 3
    assert answer.seat.flash
    assert "sweep 600 to 100" in heard(answer)


def test_4_the_high_stone_needs_the_jelly(lesson):
    game = lesson(4, step=1)
    assert [go_to(game, *stone) for stone in LAVA_ROUTE[:6]] == [True] * 5 + [False]


def race(game):
    assert all(go_to(game, *stone) for stone in LAVA_ROUTE[:-1])
    go_to(game, *LAVA_ROUTE[-1])  # The card stops it at the goal's edge.
    seconds = game["kept"].seconds
    assert ending(game) == ("win", f"Every coin! Your time: {seconds}")
    return seconds


def test_4_the_course_can_be_won_and_played_again_and_the_best_time_stays(lesson):
    game = lesson(4)
    times = []
    for dawdle in (3, 0, 5):
        game.wait(dawdle)
        times.append(race(game))
        assert "sweep 400 to 1600" in heard(game)
        game.wait(2)
        assert game.labels() == [f"Coins: 3   Time: {times[-1]}", f"Time to beat: {min(times)}"]
        Pilot(game).answer("Play again")
        game.wait(STEP)
        assert game.labels() == ["Coins: 0   Time: 0", f"Time to beat: {min(times)}"]
        assert game.world.count(game["Coin"]) == 3
    assert 5 < times[1] < min(15, times[0])  # The challenge's gold medal can be won.


def test_4_r_starts_the_race_again(lesson):
    game = lesson(4, step=4)
    assert all(go_to(game, *stone) for stone in LAVA_ROUTE[:2])
    assert game.world.count(game["Coin"]) == 2
    game.press("r")
    game.wait(STEP)
    assert game.labels() == ["Coins: 0   Time: 0"]
    assert (game.world.count(game["Coin"]), game.player.cell) == (3, (0, 3, -1))


@pytest.mark.parametrize("interruption", ["none", "edit", "close"])
@pytest.mark.parametrize("seconds", [0.2, 1], ids=["cracking", "melted"])
def test_4_the_crumbling_ice_always_comes_back(play, tmp_path, interruption, seconds):
    path, ice = write_scene(tmp_path, list(follow(LESSONS[3]))[-1].text), (0, 2, 3)

    def launch():
        memory, store = SaveOptions().open(path)
        return play(path, memory=memory, store=store)

    game = launch()
    assert go_to(game, 0, 3)
    game.wait(seconds)
    assert game.world[ice] is (game["Ice"] if seconds < 0.5 else None)
    if interruption == "edit":
        game.edit("lightcyan", "white")
    elif interruption == "close":
        before = game.player.cell, game["kept"].seconds
        game.session.close()
        game = launch()
        assert (game.player.cell, game["kept"].seconds) == before  # Not a fresh game.
    game.wait(4)
    assert game.world[ice] is game["Ice"]
    assert game.session.problems == []


def test_4_the_goal_wants_every_coin_and_a_save_keeps_the_score(lesson):
    game = lesson(4)
    assert all(go_to(game, *stone) for stone in LAVA_ROUTE[:2])
    game.session.reload()
    game.player.position = 4, 9, 39
    game.wait(0.1)
    assert game.status == "Coins still to find: 2"
    assert ending(game) is None
    assert game.world.count(game["Coin"]) == 2


def feed(game, dragon):
    x, y, z = dragon.position
    game.player.position = x, y, z - 1.5
    game.aim_at(x, y + 0.7, z)
    game.press("e")


@pytest.mark.parametrize("version", [{"file": "starter.py"}, {"step": 2}, {}], ids=str)
@pytest.mark.parametrize("spot", [(0, -5), (8, -2), (-4, 9)], ids=str)
def test_5_after_a_save_each_dragon_faces_the_pupil(lesson, version, spot):
    game = lesson(5, **version)
    game.player.position = spot[0], 1, spot[1]
    game.edit("#ffb3d1", "pink")
    for seconds in (0.5, 1.5):
        game.wait(seconds)
        here = game.player.position
        for dragon in game["game"].mobs():
            wanted = heading_of(here.x - dragon.x, here.z - dragon.z)
            assert abs(turn_between(game.creature(dragon).heading, wanted)) < 1


def test_5_wild_dragons_go_their_own_ways(lesson):
    game = lesson(5)
    dragons = game["game"].mobs(game["Dragon"])
    homes = [dragon.position for dragon in dragons]
    game.wait(6)
    moves = {
        (round(d.x - h.x, 1), round(d.z - h.z, 1)) for d, h in zip(dragons, homes, strict=True)
    }
    assert len(moves - {(0, 0)}) == 5
    assert game.labels() == ["Friends: 0"]


def test_5_only_the_dragon_that_is_fed_follows(lesson):
    game = lesson(5)
    friend, *wild = game["game"].mobs()
    game.press("e")
    assert game.labels() == ["Friends: 0"]
    feed(game, friend)
    assert game.status == "Yum! You have a new friend."
    assert game.labels() == ["Friends: 1"]
    assert go_to(game, 5, -12)
    game.wait(7)
    assert friend.distance_to(game.player) <= 3.1
    assert all(dragon.distance_to(game.player) > 4 for dragon in wild)
    assert not friend.burning


def test_5_the_king_lights_up_and_runs_twice_as_fast(lesson):
    game = lesson(5)
    dragon, *others, king = game["game"].mobs()
    for other in others:  # Out of the way of the race.
        other.remove()
    feed(game, dragon)
    feed(game, king)
    assert king.burning
    assert game.labels() == ["Friends: 2"]
    dragon.position, king.position, game.player.position = (-6, 1, 4), (6, 1, 4), (0, 1, -13)
    game.wait(1)
    before = [mob.distance_to(game.player) for mob in (dragon, king)]
    game.wait(1)
    after = [mob.distance_to(game.player) for mob in (dragon, king)]
    assert [a - b for a, b in zip(before, after, strict=True)] == pytest.approx([2, 4], abs=0.1)


def skyline(game):
    return [game.world.top(x) for x in range(120)]


def test_6_the_ground_is_the_graph_of_the_function(lesson):
    assert set(skyline(lesson(6, file="starter.py"))) == {20}
    slope = lesson(6, step=1)
    assert skyline(slope) == [10 + x // 2 for x in range(120)]
    assert slope.world[0, 15] is slope["Water"]
    waves, game = skyline(lesson(6, step=2)), lesson(6)
    assert (min(waves), max(waves)) == (13, 22)
    assert max(skyline(game)) > max(waves)
    assert game.world.count(game["Water"]) > 50
    rugged = skyline(game)
    game.edit("seed=1", "seed=12")
    assert skyline(game) != rugged


def test_6_the_2d_world_can_be_crossed(lesson):
    game = lesson(6)
    for _ in range(400):
        game.wait(0.1, right=1, jump=game.world[game.player.cell] is game["Water"])
    assert game.player.cell.x == 119


def test_6_the_island_has_sea_sand_grass_rock_and_snow(lesson):
    game = lesson(6, file="answer_3d.py")
    world = game.world
    coast_to_peak = [world[0, max(world.top(0, z), 6), z].__name__ for z in range(-60, 1)]
    assert list(dict.fromkeys(coast_to_peak)) == ["Water", "Sand", "Grass", "Stone", "Snow"]
    assert all(world[x, 6, z] is game["Water"] for x, z in world.columns() if hypot(x, z) > 50)
    game.player.position = 0, 50, 0
    game.press("f")
    game.wait(3)
    assert world[0, game.player.cell.y - 1, 0] is game["Snow"]
