import pytest

from support.pilot import Pilot
from support.playing import title_path

COIN_HOP = title_path("examples/coin_hop")


@pytest.fixture
def game(play, tmp_path):
    path = tmp_path / COIN_HOP.name
    path.write_bytes(COIN_HOP.read_bytes())
    yield (game := play(path))
    assert game.session.problems == []


def hop_along(pilot, done):
    """Run right. Jump at walls, over gaps and onto slimes."""
    game, goal = pilot.game, None
    for _ in range(6000):
        if done():
            return
        body, world = game.avatar.body, game.world
        near = [
            slime
            for slime in game["game"].mobs()
            if abs(slime.x - body.x) < 3 and -0.5 < body.y - slime.y < (1 if body.on_ground else 5)
        ]
        jump = False
        if body.on_ground:
            ahead = world[body.x + 0.7, body.y + 0.1]
            goal = body.x + 1.2 if ahead and ahead.solid else None
            jump = bool(near or goal)
            if body.x < 87 and world.top(body.x + 0.1) < 6:
                goal = next(x for x in range(int(body.x) + 1, 88) if world.top(x) >= 6) + 0.5
                jump = True
        x = goal or (near[0].x if near else 88 if body.on_ground else body.x)
        if near and not goal and body.rising > 0 and body.y < near[0].y + 1.8:
            x = body.x  # Get above it first.
        pilot.step(right=(x > body.x + 0.1) - (x < body.x - 0.1), jump=jump)
    raise AssertionError(f"stuck at {game.player.position}")


def test_all_three_levels_can_be_won(game):
    pilot = Pilot(game)
    for level in ("canyon", "castle"):
        hop_along(pilot, lambda level=level: pilot.card or game.simulation.levels.current == level)
        assert pilot.card is None
    assert game.labels()[1] == "Level 3 of 3: stomp the Slime King ♥♥♥♥"
    hop_along(pilot, lambda: game.labels()[1].endswith(" ♥♥♥"))
    assert game.status == "Stomp!"
    hop_along(pilot, lambda: pilot.card)
    assert game["mine"].coins > 20
    assert pilot.card.text == f"You toppled the Slime King, with {game['mine'].coins} coins!"


def test_never_jumping_loses_every_life_and_playing_again_puts_the_coins_back(game):
    pilot = Pilot(game)
    coins = game.world.count(game["Coin"])
    pilot.until(lambda: pilot.card, seconds=60, right=1)
    assert pilot.card.text == "Out of lives, with 3 coins."

    pilot.answer("Play again")
    game.wait(0.1)
    assert (game["mine"].lives, game.world.count(game["Coin"])) == (5, coins)


def test_an_edit_keeps_the_level_and_the_coins_that_were_taken(game):
    pilot = Pilot(game)
    hop_along(pilot, lambda: game.simulation.levels.current == "canyon" and game.player.cell.x > 18)
    before = game["mine"].coins, game.world.count(game["Coin"]), game.player.position
    game.edit("JUMP_HEIGHT = 3.4", "JUMP_HEIGHT = 8")
    assert (game["mine"].coins, game.world.count(game["Coin"]), game.player.position) == before
