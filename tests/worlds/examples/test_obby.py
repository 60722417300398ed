from math import hypot

import pytest

from support.pilot import Pilot
from support.playing import title_path

OBBY = title_path("examples/obby")


@pytest.fixture
def game(play, tmp_path):
    path = tmp_path / OBBY.name
    path.write_bytes(OBBY.read_bytes())
    yield (game := play(path))
    assert game.session.problems == []


def leap(pilot, goal, run_to=None):
    """Run to the edge, jump, and steer until landing. `goal` is an (x, z), or a creature."""
    body = pilot.game.avatar.body
    if run_to:
        pilot.walk_to(*run_to, within=0.1)
    for step in range(240):
        x, z = goal if isinstance(goal, tuple) else (goal.x, goal.z)
        pilot.look_at(x, pilot.game.avatar.eye.y, z)
        pilot.step(forward=int(hypot(x - body.x, z - body.z) > 0.1), jump=step == 0)
        if body.on_ground or pilot.card:
            return


def reach_the_first_checkpoint(pilot):
    leap(pilot, (2.5, 0.5), run_to=(-1.3, -0.5))
    leap(pilot, (8.5, 0.5), run_to=(5.8, 0.5))
    leap(pilot, (13.5, 1.5), run_to=(10.9, 1.5))
    leap(pilot, (17.5, 1.5), run_to=(14.8, 1.5))
    leap(pilot, (21.5, 0.5), run_to=(18.8, 0.5))


def run_the_course(pilot):
    game = pilot.game
    ferry, *sliders = sorted((m for m in game["game"].mobs(game["Cloud"]) if m.solid), key=by_x)
    ember = game["game"].mobs(game["Ember"])[0]
    reach_the_first_checkpoint(pilot)
    leap(pilot, (26.5, 0.5), run_to=(23.9, 0.5))
    for edge in (27.8, 31.8):
        pilot.walk_to(edge, 0.5, within=0.1)
        pilot.until(lambda: ember.z > 0.5)
        pilot.until(lambda: ember.z < -1)
        leap(pilot, (edge + 2.7, 0.5))
    leap(pilot, (38.5, 0.5), run_to=(35.9, 0.5))
    pilot.until(lambda: ferry.x > 43)
    pilot.until(lambda: ferry.x < 42)
    leap(pilot, ferry)
    pilot.until(lambda: ferry.x > 50.4)
    leap(pilot, (52.5, 0.5))
    leap(pilot, (56.5, 0.5), run_to=(53.8, 0.5))
    leap(pilot, (60.5, 0.5), run_to=(57.9, 0.5))
    leap(pilot, (64.5, -0.5), run_to=(61.8, -0.5))
    leap(pilot, (68.5, 0.5), run_to=(65.8, -0.5))
    leap(pilot, (72.3, 0.5), run_to=(69.1, 0.5))
    pilot.walk_to(73.8, 0.5, within=0.1)
    pilot.until(lambda: abs(sliders[0].z - 0.5) < 0.3)
    leap(pilot, sliders[0])
    leap(pilot, sliders[1])
    pilot.until(lambda: sliders[1].z > 2.4)
    leap(pilot, (84.5, 0.5), run_to=(81.7, 1.6))
    leap(pilot, (88.0, 0.5), run_to=(84.8, 0.5))
    leap(pilot, (97.5, 0.5))
    pilot.walk_to(97.5, 0.5)


def by_x(mob):
    return mob.x


def test_the_course_can_be_won_and_the_best_time_outlasts_playing_again(game):
    pilot = Pilot(game)
    run_the_course(pilot)
    time = game["mine"].time
    assert 15 < time < 60
    assert f"in {time} seconds! Your best is {time}." in pilot.card.text

    pilot.answer("Play again")
    game.wait(1)
    assert game.labels()[1:] == ["Time 0.0", f"Best {time}"]
    assert game.player.position.x < 0


def test_lava_sends_you_to_your_checkpoint_even_after_an_edit(game):
    pilot = Pilot(game)
    reach_the_first_checkpoint(pilot)
    game.edit("CLOUD_SPEED = 2.5", "CLOUD_SPEED = 6")
    pilot.look_at(21.5, 6, -20)
    pilot.until(lambda: game.player.position.y < 3, forward=1)
    pilot.until(lambda: game.player.position.y > 3)
    assert game.player.cell == (21, 5, 0)
    assert game["mine"].time > 2


def test_restarting_forgets_the_checkpoint_and_the_clock(game):
    reach_the_first_checkpoint(pilot := Pilot(game))
    assert game.status.startswith("Checkpoint!")
    game.press("r")
    pilot.answer("No")
    assert game.player.position.x > 20
    game.press("r")
    pilot.answer("Yes")
    game.wait(0.5)
    assert game.player.start.x < 0
    assert game.labels()[1:] == ["Time 0.0", "Best -"]
