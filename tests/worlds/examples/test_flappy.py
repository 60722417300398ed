import pytest

from core.meshing.side_camera import SideCamera
from core.protocol.inputs import Answer
from support.playing import title_path


@pytest.fixture
def game(play):
    game = play(title_path("examples/flappy"))
    game.session.start()
    yield game
    assert game.session.problems == []


def floor_of_next_gap(world, x):
    pipe = next(column for column in range(int(x) - 1, 300) if world[column, 14])
    return next((y for y in range(15) if not world[pipe, y]), 5)


def test_taps_alone_win_it_and_the_best_outlasts_a_crash(game):
    while not game.hud.card and game["game"].time < 90:  # No quicker than a person can tap.
        x, y, _ = game.player.position
        if y + game.player.velocity.y * 0.12 < floor_of_next_gap(game.world, x) + 0.8:
            game.press("left click")
        game.wait(0.15)
    assert (game.hud.card.kind, game.labels()) == ("win", ["Pipes: 20 of 20", "Best: 20"])

    game.session.send(Answer(game.hud.card.number, 0))
    game.session.start()
    game.wait(3)
    assert game.hud.card.text == "Pipes: 0 of 20. Best: 20."


def test_in_a_race_a_crash_is_only_your_own(host):
    room = host(title_path("examples/flappy"))
    ada, ben = room.join("Ada", "Ben", delay=0.05)
    for _ in range(4):
        ada.press("space")
        room.wait(0.6)
    assert ada.feet.x > 15 and ben.feet.x < 12 and not ada.hud.card


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_the_whole_height_shows_and_there_is_time_to_see_a_pipe(game, size):
    bird = game.player.position._replace(x=50.0)
    camera = SideCamera.looking_ahead(bird, 1, game.simulation.grid.bounds, size)
    top_right, bottom_left = camera.to_world(size[0] - 1, 0), camera.to_world(0, size[1] - 1)
    assert 14.9 < top_right.y < 15 and bottom_left.y < 0.5
    assert top_right.x > 57 and bottom_left.x < 48
