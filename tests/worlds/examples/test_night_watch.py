from math import dist

import pytest

from support.pilot import Pilot


@pytest.fixture
def pilot(start):
    return Pilot(start("examples/night_watch"))


def chop(pilot, logs):
    game, home = pilot.game, (0, 3, 0)
    for _ in range(logs):
        cells = ((x, y, z) for x in range(-11, 12) for z in range(-11, 12) for y in (3, 4))
        wood = (cell for cell in cells if game.world[cell] is game["Wood"])
        x, y, z = min(wood, key=lambda cell: dist(cell, home))
        pilot.walk_to(x + 0.5, z + 0.5, within=2)
        pilot.look_at(x + 0.5, y + 0.5, z + 0.5)
        game.wait(0.45)
        game.press("left click")


def light_up(pilot):
    """Turn the wood into torches, and put them round the middle."""
    game = pilot.game
    pilot.walk_to(0.5, 0.5)
    while game["bag"][game["Wood"]] >= 2:
        game.press("c")
    for x, z in [(0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (1, 0), (-1, 0)]:
        if not game.world[x, 3, z]:
            pilot.look_at(x + 0.5, 3, z + 0.5)
            pilot.step()
            game.press("right click")


def fight(pilot):
    game = pilot.game
    if ghosts := game["game"].mobs():
        ghost = min(ghosts, key=lambda each: each.distance_to(game.player))
        pilot.look_at(ghost.x, ghost.y + 1, ghost.z)
        if ghost.distance_to(game.player) < 3.4:
            game.press("left click")
    game.wait(0.1)


def test_torches_and_an_axe_last_three_nights(pilot):
    game = pilot.game
    for night in (1, 2, 3):
        chop(pilot, 4)
        light_up(pilot)
        while game["kept"].night == night and not pilot.card:
            fight(pilot)
    assert "You lasted 3 nights" in pilot.card.text


def test_doing_nothing_loses_on_the_first_night(pilot):
    pilot.until(lambda: pilot.card, seconds=70)
    assert "got you on night 1" in pilot.card.text


def test_a_ghost_in_the_dark_cannot_be_hit(pilot):
    game = pilot.game
    pilot.walk_to(0.5, -9.5, within=1)
    pilot.until(lambda: game["mine"].hearts < 5, seconds=60)
    fight(pilot)
    assert "Too dark" in game.status
    assert {ghost.health for ghost in game["game"].mobs()} == {game["Ghost"].health}


def test_a_reload_at_night_keeps_the_hour_the_bag_and_the_torches(pilot):
    game = pilot.game
    chop(pilot, 3)
    light_up(pilot)
    pilot.until(lambda: game["kept"].dark)
    game.session.reload()
    assert game["game"].is_night
    assert game["bag"][game["Wood"]] == 1
    assert len(game.world.find(game["Torch"])) == 4
