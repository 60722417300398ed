import shutil
from itertools import pairwise

import pytest

from blockyard.storage.folders import examples_folder
from support.pilot import Pilot

GAPS = [(0.5, 12.4), (4.5, 14.5), (-4.5, 16.5), (2.5, 18.5), (-0.5, 20.5)]  # Through the hedges.


@pytest.fixture
def game(play, tmp_path):
    game = play(shutil.copyfile(examples_folder() / "village_quest.py", tmp_path / "quest.py"))
    yield game
    assert game.session.problems == []


def mobs(game, name):
    return game["game"].mobs(game[name])


def use(pilot, x, y, z):
    pilot.look_at(x, y, z)
    pilot.step()
    pilot.game.press("e")
    pilot.step()


def run_to(pilot, target, within):
    """Go after something that moves, sliding along any wall in the way."""
    game, before, sliding = pilot.game, None, 0
    for _ in range(3600):
        if not target.alive or target.distance_to(game.player) < within:
            return
        here = game.player.position
        is_stuck = before and abs(here.x - before.x) + abs(here.z - before.z) < 0.02
        sliding, before = 50 if is_stuck and not sliding else max(sliding - 1, 0), here
        pilot.look_at(target.x, game.avatar.eye.y, target.z)
        pilot.step(**{"right": 1} if sliding else {"forward": 1})
    raise AssertionError(f"never got from {game.player.position} to {target.position}")


def talk(pilot):
    mayor = pilot.game["mayor"]
    run_to(pilot, mayor, within=2)
    use(pilot, mayor.x, mayor.y + 1, mayor.z)


def sneak(pilot, start, end):
    """Follow a ghost down its lane, as soon as it has gone by."""
    lane = end[1] - 1
    ghost = min(mobs(pilot.game, "Ghost"), key=lambda each: abs(each.z - lane))
    way = 1 if end[0] > start[0] else -1
    pilot.until(lambda: (ghost.x - start[0]) * way < 0)
    pilot.until(lambda: (ghost.x - start[0]) * way > 3)
    pilot.walk_to(start[0], lane, within=0.1)
    pilot.walk_to(end[0], lane, within=0.1)
    pilot.walk_to(*end, within=0.1)


def test_the_quest_can_be_won_with_saves_on_the_way(game):
    pilot = Pilot(game)
    assert game.labels() == ["Talk to the Mayor"]
    talk(pilot)
    pilot.answer("Pip")
    for left in reversed(range(5)):
        if len(mobs(game, "Hen")) > left:
            run_to(pilot, min(mobs(game, "Hen"), key=lambda hen: hen.distance_to(game.player)), 0)
        if left == 2:
            assert (game.labels(), game.status) == (["Catch the hens: 3 of 5"], "Got one!")
            game.edit("Add some more", "Add a few more")
            assert len(mobs(game, "Hen")) <= 2
    assert game["mine"].hens == []
    talk(pilot)
    pilot.answer("pancake")
    assert game["Key"] not in game["bag"]
    talk(pilot)
    pilot.answer("Moon cake")
    talk(pilot)
    assert (pilot.card, game.labels()) == (None, ["Unlock the door in the hedge"])
    game.edit("Add a few more", "Add some more")
    assert game["Key"] in game["bag"]
    pilot.walk_to(0.5, 0)
    pilot.walk_to(0.5, 11)
    use(pilot, 0.5, 2, 12.5)
    pilot.walk_to(*GAPS[0], within=0.1)
    for start, end in pairwise(GAPS):
        sneak(pilot, start, end)
    use(pilot, 0.5, 2.6, 21.5)
    pilot.until(lambda: pilot.card)
    assert pilot.card.kind == "win"
    assert "Pip" in pilot.card.text

    pilot.answer("Play again")
    game.wait(0.1)
    assert len(mobs(game, "Hen")) == 5


def test_the_mayor_cannot_be_pushed(game):
    pilot, mayor = Pilot(game), game["mayor"]
    place = mayor.position
    for _ in range(600):
        pilot.look_at(mayor.x, 2, mayor.z)
        pilot.step(forward=1)
    assert mayor.position == pytest.approx(place, abs=0.01)


def test_the_door_needs_the_key_and_the_hedge_cannot_be_jumped(game):
    pilot = Pilot(game)
    pilot.walk_to(0.5, 11)
    use(pilot, 0.5, 2, 12.5)
    assert game.world[0, 1, 12] is game["Door"]
    pilot.look_at(6, 2, 14)
    game.wait(2, forward=1, jump=True)
    assert game.player.position.z < 12
