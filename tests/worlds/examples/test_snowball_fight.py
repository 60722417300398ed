from math import hypot

import pytest

from support.pilot import Pilot


@pytest.fixture
def pilot(start):
    return Pilot(start("examples/snowball_fight"))


def throw_at(pilot, x, y, z):
    """Aim high, by as much as the snowball will drop."""
    game, ball = pilot.game, pilot.game["Snowball"]
    here = game.player.position
    seconds = hypot(x - here.x, z - here.z) / ball.speed
    pilot.look_at(x, y + ball.gravity * seconds**2 / 2, z)
    pilot.step()
    game.press("left click")


def win_round(pilot):
    game, number = pilot.game, pilot.game["kept"].round
    for throws in range(400):
        if pilot.card or game["kept"].round > number:
            return
        if mobs := game["game"].mobs():
            mob = min(mobs, key=lambda each: each.distance_to(game.player))
            throw_at(pilot, mob.x, mob.y + 1.3, mob.z)
        is_by_the_pines = hypot(game.player.position.x, game.player.position.z) > 9
        game.wait(0.35, forward=int(is_by_the_pines), right=1 if throws % 12 < 6 else -1)
    raise AssertionError(f"round {number} never ended")


def test_dodging_and_throwing_wins_every_round(pilot):
    for _ in pilot.game["ROUNDS"]:
        win_round(pilot)
    assert "Snow champion" in pilot.card.text


def test_standing_still_loses(pilot):
    start = pilot.game.player.position
    pilot.until(lambda: pilot.card, seconds=60)
    assert "Frozen solid in round 1" in pilot.card.text
    assert pilot.game.player.position.z < start.z - 2  # Each hit knocks you back.


def test_a_present_sets_off_the_next_and_topples_the_snowman_between(pilot):
    game = pilot.game
    throw_at(pilot, 2.5, 1.5, 4.5)
    game.wait(0.5)
    assert game.world.count(game["Present"]) == 0
    assert len(game["game"].mobs()) == 2


def test_a_reload_leaves_a_later_round_as_it_stands(pilot):
    game = pilot.game
    win_round(pilot)
    game["game"].mobs()[0].remove()
    game.session.reload()
    assert (game["kept"].round, len(game["game"].mobs())) == (2, 4)
