"""The first-person player, as frames of any length drive it."""

from math import hypot, radians, tan
from random import Random

import pytest
from pytest import approx

from blockyard.drawing import first_person_view
from core.physics.avatar import EYE_HEIGHT
from core.physics.player_motion import Intent
from support.arenas import level, stand
from support.playing import title_path


@pytest.fixture
def game(play):
    game = play(title_path("block_valley"))
    game.session.start()
    level(game, top=4)
    stand(game, 0, 5, 0)
    return game


def test_a_jump_is_the_same_at_15_and_240_frames_a_second(game):
    def heights(fps):
        """Fifteen a second, after a tap that lasts one frame."""
        found = []
        for frame in range(fps):
            game.advance(1 / fps, Intent(jump=frame == 0))
            if (frame + 1) % (fps // 15) == 0:
                found.append(game.player.position.y - 5)
        return found

    slow, fast = heights(15), heights(240)
    assert slow == fast and max(slow) == approx(1.25, abs=0.02) and slow[-1] == 0


def test_a_two_second_stall_does_not_carry_the_player_through_a_wall(game):
    game.world.fill(game["Stone"], (-3, 5, 2), (3, 7, 2))
    game.player.speed = 1000
    game.advance(2, Intent(forward=1))
    assert game.player.position == approx((0.5, 5, 1.7))


@pytest.mark.parametrize("seed", range(3))
def test_no_block_ever_comes_nearer_to_the_eye_than_the_view_begins(game, seed):
    """In rubble, with steps eased and frames between steps, whichever way the player looks."""
    random, body, grid = Random(seed), game.avatar.body, game.simulation.grid
    corner = first_person_view.NEAREST * hypot(1, tan(radians(first_person_view.WIDEST / 2)), 2)
    game.world.fill(game["Stone"], (-5, 4, -5), (5, 11, 5), hollow=True)
    for _ in range(110):
        cell = random.randint(-4, 4), random.randint(5, 10), random.randint(-4, 4)
        if game["game"].has_room(cell):
            game.world[cell] = game["Stone"]
    intent, closest = Intent(), 1.0
    for frame in range(5000):
        if frame % 50 == 0:
            game.avatar.yaw = random.uniform(0, 360)
            intent = Intent(forward=1, jump=random.random() < 0.4)
        game.advance(1 / 97, intent)
        x, y, z = body.drawn_at(game.session.scene.clock.blend)
        eye = x, y + EYE_HEIGHT, z
        xs, ys, zs = ({int((part + way) // 1) for way in (-0.4, 0, 0.4)} for part in eye)
        for cell in [(a, b, c) for a in xs for b in ys for c in zs if grid.is_solid(a, b, c)]:
            gaps = (max(low - at, 0, at - low - 1) for low, at in zip(cell, eye, strict=True))
            closest = min(closest, hypot(*gaps))
    assert corner < closest < 0.31
