"""On the desktop a creature is an Ursina entity: each of its attributes works, or says so."""

import pytest
from pytest import approx

from support.scenes import meadow

STATUE = """
    from ursina import Entity, Vec3

    class Statue(Mob):
        thoughts = 0

        def think(self):
            self.thoughts += 1

    statue = game.spawn(Statue, (5, 1, 5))
    hat = Entity(parent=statue, y=2)
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, STATUE))


def test_what_hangs_on_a_creature_goes_with_it_even_when_nothing_draws(game):
    game["statue"].position = 8, 1, 9
    game.wait(0.1)
    assert tuple(game["hat"].world_position) == approx((8.5, 3, 9.5))


@pytest.mark.parametrize(
    "turn",
    [
        lambda statue: setattr(statue, "rotation_y", 90),
        lambda statue: setattr(statue, "rotation", (0, 90, 0)),
        lambda statue: statue.look_at_xz(statue.world_position + (9, 0, 0)),  # noqa: RUF005
    ],
)
def test_turning_the_entity_turns_the_creature(game, turn):
    turn(game["statue"])
    game.wait(0.5)
    assert game.session.frame().poses[0].heading == approx(90, abs=0.01)
    assert game["statue"].rotation_y == approx(90, abs=0.01)


def test_a_creature_that_is_not_enabled_is_not_seen_and_does_not_think(game):
    statue = game["statue"]
    statue.enabled = False
    game.wait(0.1)
    assert (statue.thoughts, game.session.frame().poses) == (0, [])
    statue.enabled = True
    game.wait(0.1)
    assert (statue.thoughts, len(game.session.frame().poses)) == (6, 1)


@pytest.mark.parametrize(
    ("line", "advice"),
    [("statue.world_y = 4", "Set its position"), ("statue.color = 'red'", "new parts")],
)
def test_an_attribute_that_does_nothing_says_so(play, tmp_path, line, advice):
    session = play(meadow(tmp_path, f"{STATUE}    {line}\n")).session
    [notice] = session.notices()
    assert "line 24" in notice and advice in notice and not session.problems


@pytest.mark.parametrize("use", ["statue.rotation_y", "statue.scale = 2", "hat.world_position"])
def test_using_the_entity_of_a_creature_that_has_gone_is_explained(play, tmp_path, use):
    game = play(meadow(tmp_path, f"{STATUE}    @game.on('q')\n    def use(): {use}\n"))
    game["statue"].remove()
    game.wait(0.1)
    game.press("q")
    [problem] = game.session.problems
    assert "has gone from the game" in problem.message and problem.line == 25


WALKER = """
    class Walker(Mob):
        def think(self): ...

    walker = game.spawn(Walker, (5, 1, 5))
    walker.turn(90)
    walker.walk(2)
"""


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("tuple(walker.world_position)", (7.5, 1, 5.5)),
        ("tuple(walker.get_pos())", (7.5, 1, 5.5)),
        ("tuple(walker.forward)", (1, 0, 0)),
        ("walker.rotation_y", 90),
        ("ursina.distance(walker, (7.5, 4, 5.5))", 3),
        ("tuple(ursina.Entity().get_position(relative_to=walker))", (5.5, -1, -7.5)),
        ("tuple(ursina.Entity(parent=walker, y=2).world_position)", (7.5, 3, 5.5)),
    ],
)
def test_an_entity_that_was_never_used_is_right_at_its_first_use(play, tmp_path, line, answer):
    ask = f"    import ursina\n    answers = []\n    game.on('q')(lambda: answers.append({line}))"
    game = play(meadow(tmp_path, WALKER + ask))
    game.wait(3)
    assert game["walker"].parent is game["ursina"].scene  # Ursina asks this at every resize.
    assert not game.simulation.creatures.spawned[0].seen.is_awake
    game.press("q")
    assert game["answers"] == [approx(answer, abs=1e-3)]


@pytest.mark.parametrize(
    "line",
    [
        "walker.visible = False",
        "walker.enabled = False",
        "walker.hide()",
        "walker.disable()",
        "ursina.destroy(walker)",
    ],
)
def test_a_first_use_can_put_a_creature_out_of_sight(play, tmp_path, line):
    rule = f"    import ursina\n    @game.on('q')\n    def vanish(): {line}"
    game = play(meadow(tmp_path, WALKER + rule))
    game.wait(0.1)
    assert len(game.session.frame().poses) == 1
    game.press("q")
    game.wait(0.1)
    assert not game.session.frame().poses and not game.session.problems


@pytest.mark.parametrize(
    "line", ["super().__init__(scale=2)", "super().__init__(); self.scale = 2"]
)
def test_a_creature_may_use_its_entity_as_it_is_made(play, tmp_path, line):
    giant = f"    class Giant(Mob):\n        def __init__(self): {line}\n"
    game = play(meadow(tmp_path, giant + "    game.spawn(Giant, (5, 1, 5))"))
    assert game.session.frame().poses[0].scale == (2, 2, 2)


def test_a_second_parent_may_replace_one_of_ursinas_methods(play, tmp_path):
    shy = """
    from ursina import Entity

    class Shy(Entity):
        def look_at(self, target):
            return "No."

    class Mouse(Mob, Shy):
        pass

    mouse = game.spawn(Mouse, (5, 1, 5))
    """
    assert play(meadow(tmp_path, shy))["mouse"].look_at((0, 0, 0)) == "No."
