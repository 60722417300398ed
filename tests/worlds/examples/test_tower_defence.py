import pytest

from core.mistakes.values import Point
from core.protocol.inputs import PlayerInput
from core.saves.format import decode, encode
from support.playing import title_path
from support.saves import Shelf

TOWER_DEFENCE = title_path("examples/tower_defence")
GOOD_SPOTS = [(3, 4), (10, 5), (10, 3), (5, 4), (12, 6), (3, 6), (8, 3), (10, 7), (12, 3), (5, 3)]
GOOD_SPOTS += [(8, 5), (4, 3), (10, 4), (12, 4), (10, 6), (7, 3), (12, 7), (6, 3), (8, 4), (5, 5)]


@pytest.fixture
def game(play):
    game = play(TOWER_DEFENCE, store=Shelf())
    game.session.start()
    yield game
    assert game.session.problems == []


def click(game, x, z):
    game.session.send(PlayerInput(pointer=Point(x + 0.5, 0.999, z + 0.5)))
    game.press("left click")


def towers(game):
    return sorted(tower.cell for tower in game["game"].mobs(game["Tower"]))


def play_on(game, spots):
    for _ in range(400):
        if spots and game["kept"].coins >= game["PRICE"]:
            click(game, *spots.pop(0))
        game.wait(1)
        if game.hud.card:
            return game.hud.card.kind
    return None


def test_well_placed_towers_win(game):
    assert play_on(game, GOOD_SPOTS[:]) == "win"


def test_with_no_towers_the_cake_is_eaten(game):
    game["kept"].slices = 2
    assert play_on(game, []) == "lose"


def test_towers_go_only_on_free_grass_and_outlast_a_restart(game, play):
    for spot in ((3, 4), (3, 4), (4, 8), (5, 4), (6, 6), (1, 1)):
        click(game, *spot)
    game.wait(8)
    game.session.save()
    again = play(TOWER_DEFENCE, memory=decode(encode(Shelf.latest)))
    assert towers(again) == [(3, 1, 4), (5, 1, 4), (6, 1, 6)]
