"""Saved things go by name and are never dropped. Where two could be meant, the player is asked."""

from pathlib import Path

import pytest

from core.protocol.inputs import Answer
from core.saves.format import decode, encode
from support.saves import Shelf
from support.scenes import MEADOW, meadow

SAMPLES = Path(__file__).parents[2] / "samples"
BAG = "bag = game.inventory({Stone: 3})\n"


def rewrite(game, lines):
    game.path.write_text(MEADOW + lines)
    game.session.reload()
    assert game.session.problems == []


def choose(game, choice):
    card = game.hud.card
    game.session.send(Answer(card.number, card.choices.index(choice)))


def levels(**marks):
    return "".join(
        f"@game.level\ndef {n}():\n    world[{x}, 1, 9] = Grass\n" for n, x in marks.items()
    )


def in_a_loop(*marks):
    return (
        f"for x in {marks}:\n    game.level(lambda x=x: world.fill(Grass, (x, 1, 9), (x, 1, 9)))\n"
    )


def go_to(game, level):
    game["game"].go_to(level)
    game.wait(1 / 60)


def mark_by_the_tower(game):
    """Of the level that the player is in, if it has the tower."""
    marks = [cell.x for cell in game.world.find(game["Grass"]) if cell.y == 1]
    return marks if game.world[0, 5, 0] is game["Stone"] else None


def with_a_tower(play, tmp_path, lines):
    game = play(meadow(tmp_path, lines), store=Shelf())
    go_to(game, 2)
    game.world[0, 5, 0] = game["Stone"]
    game.player.position = (7, 1, 7)
    return game


@pytest.mark.parametrize(
    "lines",
    [
        "shop = game.inventory({Stone: 99})\n" + BAG,
        "shops = [game.inventory() for _ in range(3)]\n" + BAG + "player.bag = hand = bag\n",
    ],
)
def test_a_bag_goes_by_its_variable(play, tmp_path, lines):
    game = play(meadow(tmp_path, BAG))
    game["bag"].give(game["Stone"], 40)
    for each in (lines, "", BAG):
        rewrite(game, each)
        assert game.hud.card is None and (not each or game["bag"][game["Stone"]] == 43)


def test_listing_a_kind_with_a_count_of_0_takes_none_away(play, tmp_path):
    game = play(meadow(tmp_path, BAG))
    game["bag"].give(game["Grass"], 2)
    for old, new in (("3}", "3, Grass: 0}"), (", Grass: 0", "")):
        game.edit(old, new)
        assert game["bag"][game["Grass"]] == 2


def test_bags_in_a_dictionary_go_by_their_keys(play, tmp_path):
    lines = "bags = {team: game.inventory() for team in TEAMS}\nfor b in bags.values(): b[Grass]\n"
    game = play(meadow(tmp_path, 'TEAMS = "red", "blue"\n' + lines))
    game["bags"]["red"].give(game["Stone"])
    game.edit('"red", "blue"', '"blue", "red"')
    assert {team: repr(bag) for team, bag in game["bags"].items()} == {
        "blue": "nothing",
        "red": "1 Stone",
    }


@pytest.mark.parametrize(("choice", "count"), [("sack", 43), ("No, leave it in the save", 3)])
def test_a_bag_that_may_have_been_renamed_is_asked_about_once(play, tmp_path, choice, count):
    game = play(meadow(tmp_path, BAG))
    game["bag"].give(game["Stone"], 40)
    game.edit("bag =", "sack =")
    game.session.reload()
    assert "no bag called bag now" in game.hud.card.text
    choose(game, choice)
    game.session.reload()
    assert (game.hud.card, game["sack"][game["Stone"]]) == (None, count)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (levels(a=1, cave=2), levels(a=1, intro=9, cavern=2)),
        (levels(a=1, cave=2), levels(cave=2, a=1)),
        (in_a_loop(1, 2), in_a_loop(9, 1, 2)),
        (in_a_loop(1, 2), in_a_loop(2, 1).replace("Grass, (x", "Grass, (+x")),
    ],
)
def test_builds_and_the_player_stay_with_their_levels_function(play, tmp_path, before, after):
    game = with_a_tower(play, tmp_path, before)
    for lines in (after, before):
        rewrite(game, lines)
        assert (mark_by_the_tower(game), game.player.cell, game.hud.card) == ([2], (7, 1, 7), None)


@pytest.mark.parametrize(("choice", "mark"), [("level3", 2), ("level2", 9)])
def test_a_name_and_its_lines_that_part_are_asked_about(play, tmp_path, choice, mark):
    game = with_a_tower(play, tmp_path, levels(level1=1, level2=2))
    rewrite(game, levels(level1=1, level2=9, level3=2))
    choose(game, choice)
    assert (mark_by_the_tower(game), game.hud.card) == ([mark], None)


@pytest.mark.parametrize("others", [{"a": 1}, {}])
def test_a_level_with_a_new_name_and_new_lines_is_asked_about(play, tmp_path, others):
    game = with_a_tower(play, tmp_path, levels(a=1, cave=2))
    rewrite(game, levels(beach=7, mine=8, **others))
    game.session.save()
    game = play(game.path, memory=decode(encode(Shelf.latest)))
    assert mark_by_the_tower(game) is None
    assert game.hud.card.choices == ("beach", "mine", "No, leave it in the save")
    choose(game, "mine")
    assert (mark_by_the_tower(game), game.player.cell, game.hud.card) == ([8], (7, 1, 7), None)


@pytest.mark.parametrize("meanwhile", [levels(a=1), levels(a=1, beach=7), ""])
def test_a_level_that_has_gone_waits_with_its_player(play, tmp_path, meanwhile):
    game = with_a_tower(play, tmp_path, levels(a=1, cave=2))
    rewrite(game, meanwhile)
    assert mark_by_the_tower(game) is None
    assert "no level called cave now" in (game.session.notices() or [game.hud.card.text])[-1]
    game.session.reload()
    rewrite(game, levels(a=1, cave=2))
    assert (mark_by_the_tower(game), game.player.cell, game.hud.card) == ([2], (7, 1, 7), None)


KINDS_IN_LEVELS = """
from blockyard.scene import Item
bag = game.inventory()

def lay(*colours):
    global made, Key
    made = [type("Ice", (Voxel,), {"paint": colour}) for colour in colours]
    Key = type("Key", (Item,), {})
    bag.give(Key)

game.level(lambda: lay("white"))
game.level(lambda: lay("red", "green", "blue"))
"""


def test_a_kind_made_in_a_level_is_the_same_kind_at_each_visit(play, tmp_path):
    game = play(meadow(tmp_path, KINDS_IN_LEVELS), store=Shelf())
    for visit in range(300):
        go_to(game, 1 + visit % 2)
        for x, kind in enumerate(game["made"]):
            assert game.world[x, 1, 5] is (kind if visit > 1 else None)
            game.world[x, 1, 5] = kind
            game.world.set_data((x, 1, 5), 3)
        if visit % 75 == 0:
            game.session.reload()
    assert (game.session.problems, repr(game["bag"])) == ([], "301 Key")


def test_a_namesake_that_is_not_known_by_its_look_is_mentioned(play, tmp_path):
    game = play(meadow(tmp_path, '[type("Wool", (Voxel,), {"paint": c}) for c in ("red", "blue")]'))
    game.edit("[type", "kinds = [type")
    game.session.notices()
    game.edit('"blue"', '"navy"')
    assert "Several kinds are called Wool" in game.session.notices()[0]


@pytest.mark.parametrize(
    ("version", "sample"), [(2, "played_version_2.save"), (3, "version_3.save")]
)
def test_a_game_that_was_played_in_each_format_opens_whole(play, tmp_path, version, sample):
    path = meadow(tmp_path, (SAMPLES / "played_scene.txt").read_text())
    game = play(path, memory=decode((SAMPLES / sample).read_bytes()))
    assert (game.session.problems, game.hud.card) == ([], None)
    assert (repr(game["shop"]), repr(game["bag"])) == ("98 Stone", "14 Stone")
    assert (game.simulation.levels.current, game.world[0, 5, 0]) == ("level 2", game["Stone"])
    assert (game.player.flying, game.player.cell) == (True, (7, 1, 7))
    assert (len(game["game"].mobs()), game.player.speed) == {2: (0, 5), 3: (1, 9)}[version]
    game.wait(3)
    assert game.world[1, 5, 0] is {2: None, 3: game["Grass"]}[version]
