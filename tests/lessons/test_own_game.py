"""Lesson 7 does what it says, when played through inputs alone."""

import pytest

from support.lessons import LESSONS, after_step, follow
from support.pilot import Pilot
from support.playing import write_scene

LESSON = LESSONS[6]
STARTER, ANSWER = ((LESSON / f"{name}.py").read_text("utf-8") for name in ("starter", "answer"))

# Each hop is the x to jump from and the x to come down on.
MEADOW = [(6.5, 9.5), (15.8, 20), (27.3, 30.5), (31.5, 33.5)]
CANYON = [(4.5, 7), (7.8, 11), (12.8, 16), (17.8, 21), (23.8, 27), (28.8, 32), (33.9, 36.4)]
CASTLE = [(6.5, 9), (9.8, 13), (14.8, 18), (19.8, 23)]


@pytest.fixture
def start(play, tmp_path):
    def open_text(text):
        game = play(write_scene(tmp_path, text))
        assert game.session.problems == []
        return Pilot(game)

    return open_text


def hop_along(pilot, hops):
    game = pilot.game
    for take_off, landing in hops:
        pilot.until(lambda x=take_off: game.player.position.x >= x, right=1)
        pilot.until(lambda: game.avatar.body.on_ground)
        pilot.step(right=1, jump=True)
        for _ in range(120):
            if game.avatar.body.on_ground or pilot.card:
                break
            pilot.step(right=game.player.position.x < landing - 0.3)


def run_to_the_flag(pilot):
    pilot.until(lambda: pilot.card or pilot.game.player.cell.x < 5, right=1)


def test_the_cliff_needs_the_bricks_and_they_appear_round_the_pupil(start):
    pilot = start(STARTER)
    game = pilot.game
    game.wait(12, right=1, jump=True)
    game.wait(1)
    foot = game.player.position
    assert foot.cell[:2] == (32, 1)
    game.edit(STARTER, after_step(LESSON, 1))
    assert game.player.position == foot
    assert game.world[29, 2] is game["Brick"]
    pilot.until(lambda: game.player.position.x < 30.5, right=-1, jump=True)
    game.wait(1)
    hop_along(pilot, MEADOW[-1:])
    assert game.player.cell.y == 5


def test_with_one_level_the_flag_wins(start):
    pilot = start(after_step(LESSON, 2))
    hop_along(pilot, MEADOW)
    run_to_the_flag(pilot)
    assert pilot.card.kind == "win"


def test_the_spikes_take_one_life_at_a_time_until_the_game_is_lost(start):
    pilot = start(after_step(LESSON, 3))
    for lives in (2, 1, 0):
        assert pilot.card is None
        hop_along(pilot, MEADOW[:1])
        run_to_the_flag(pilot)
        assert pilot.game["kept"].lives == lives
    assert (pilot.card.kind, pilot.card.text) == ("lose", "Out of lives!")
    pilot.answer("Play again")
    pilot.step()
    assert (pilot.card, pilot.game["kept"].lives) == (None, 3)


def test_the_answer_is_played_to_its_ending(start):
    pilot = start(ANSWER)
    game = pilot.game
    for hops in (MEADOW, CANYON):
        hop_along(pilot, hops)
        run_to_the_flag(pilot)
    hop_along(pilot, CASTLE)
    [slime] = game["game"].mobs()
    pilot.until(lambda: slime.x < 28, seconds=90)
    hop_along(pilot, [(25.9, 30.5), (30.5, 33), (33.5, 35.5)])
    pilot.until(lambda: pilot.card, right=1)
    assert (pilot.card.kind, pilot.card.text) == ("win", "The treasure is yours! Lives left: 3")
    assert game.session.notices() == []


def test_go_to_opens_the_level_in_hand_and_r_is_for_the_partner(start):
    pilot = start(ANSWER)
    game, shortcut = pilot.game, "\ngame.go_to(castle)\n"
    game.edit(ANSWER, ANSWER + shortcut)
    pilot.step()
    game.edit(shortcut, "")
    assert game.world.count(game["Treasure"]) == 1
    game.press("r")
    pilot.step()
    assert (game.world.count(game["Treasure"]), game.world[35, 5]) == (0, game["Flag"])


def test_the_spring_throws_the_hero_up(start):
    pilot = start(list(follow(LESSON))[-1].text)
    hop_along(pilot, [(2, 4.5)])
    pilot.until(lambda: pilot.game.player.cell.y >= 8, seconds=2)
