from collections import deque

import pytest

from support.playing import title_path

MAZE_MUNCH = title_path("examples/maze_munch")
WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@pytest.fixture
def game(play, tmp_path):
    path = tmp_path / MAZE_MUNCH.name
    path.write_bytes(MAZE_MUNCH.read_bytes())
    game = play(path)
    game.session.start()
    yield game
    assert game.session.problems == []


def way_to_food(game):
    """The first step towards the nearest food that no ghost is near the way to."""
    world, ghosts = game.world, [] if game["kept"].chillies else game["game"].mobs()
    here = game.player.cell[:2]
    seen, paths = {here}, deque([(here, None)])
    while paths:
        (x, y), first = paths.popleft()
        if first and world[x, y]:
            return first
        for way in WAYS:
            there = x + way[0], y + way[1]
            is_safe = all(ghost.distance_to(there) > 1.6 for ghost in ghosts)
            if there not in seen and world[there] is not game["Wall"] and is_safe:
                seen.add(there)
                paths.append((there, first or way))
    steps = {way: (here[0] + way[0], here[1] + way[1]) for way in WAYS}
    free = [way for way, there in steps.items() if world[there] is not game["Wall"]]
    return max(free, key=lambda way: min(ghost.distance_to(steps[way]) for ghost in ghosts))


def test_every_crumb_can_be_eaten_with_the_keys(game):
    for _ in range(1500):
        right, forward = way_to_food(game)
        game.wait(0.1, right=right, forward=forward)
        if game.hud.card:
            break
    assert game.hud.card.kind == "win"
    assert game.world.count(game["Crumb"]) == 0


def test_a_chilli_outlasts_an_edit_and_then_the_ghosts_bite_again(game):
    game.player.position = 2, 1
    game.wait(0.4, right=-1)
    game.edit("LIVES = 3", "LIVES = 3 ")
    game["game"].mobs()[0].position = game.player.position
    game.wait(0.1)
    assert (game["mine"].score, game["mine"].lives) == (210, 3)
    game.wait(game["BRAVE_FOR"])
    for lives in (2, 1, 0):
        game["game"].mobs()[0].position = game.player.position
        game.wait(0.1)
        assert game["mine"].lives == lives
    assert game.hud.card.kind == "lose"
