"""The titles and the first six examples, with several players in each."""

import pytest

from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from blockyard.storage.titles import title_paths
from core.protocol.inputs import Answer
from support.lessons import CHECKOUT

SCENES = [*title_paths(), *sorted(CHECKOUT.glob("lessons/*/answer*.py"))]


def answer(pupil, text):
    card = pupil.hud.card
    pupil.guest.send(Answer(card.number, card.choices.index(text) if card.choices else text))
    pupil.room.wait(0.3)


def put(pupil, place):
    pupil.player.position = place
    pupil.room.wait(0.3)


def click(pupil, key, *at):
    pupil.aim_at(*at)
    pupil.room.wait(0.5)
    pupil.press(key)
    pupil.room.wait(0.3)


def until(room, done, seconds=30):
    for _ in range(seconds * 10):
        if done():
            return
        room.wait(0.1)
    raise AssertionError("It never happened.")


@pytest.mark.parametrize("path", SCENES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_scene_passes_a_check_with_two_players(path):
    ursina_app.start("none")
    report = check(path, players=2)
    assert report.problems == []
    assert [each for each in report.notices if "more choices than" not in each] == []


def test_blockbounds_total_is_the_worlds(classroom):
    room, ada, ben = classroom("blockbound", "Ada", "Ben")
    total = room.world.count()
    click(ada, "right click", -2.5, 2, 6.5)
    assert ada.labels() == ben.labels() == [f"Blocks: {total + 1}"]


def test_in_block_valley_each_has_their_own_health_and_blocks(classroom):
    room, ada, ben = classroom("block_valley", "Ada", "Ben")
    room.wait(1)
    click(ada, "left click", ada.feet.x + 1, ada.feet.y - 1, ada.feet.z)
    put(ben, room["game"].mobs(room["Zombie"])[0].position)
    until(room, lambda: ben.labels() == ["Health: 9", "Blocks: 24"], seconds=3)
    assert ada.labels() == ["Health: 10", "Blocks: 25"]


def test_in_paper_blocks_each_has_their_own_mode(classroom):
    room, ada, ben = classroom("paper_blocks", "Ada", "Ben")
    ada.press("e")
    room.wait(0.3)
    assert (ada.labels()[2], ben.labels()[2]) == ("Mode: Place", "Mode: Break")


def test_in_the_playground_more_blocks_changes_nobody_elses_hotbar(classroom):
    room, ada, ben = classroom("playground", "Ada", "Ben")
    slots = ben.hud.slots
    ada.press("e")
    room.wait(0.3)
    click(ada, "right click", 0.5, 0, 3.5)
    click(ben, "right click", 3.5, 0, -0.5)
    assert ben.block_at(0, 0, 3) == ada.hud.slots[0].name != "Grass" == ada.block_at(3, 0, -1)
    assert ben.hud.slots == slots


def test_in_obby_a_restart_or_a_finish_is_one_players_alone(classroom):
    room, ada, ben, cy = classroom("examples/obby", "Ada", "Ben", "Cy")
    for pupil in (ada, ben, cy):
        put(pupil, (22, 5, 0))
    room.wait(1)
    ada.press("r")
    room.wait(0.3)
    answer(ada, "Yes")
    put(ben, (97, 18, 0))
    assert cy.hud.announcement.startswith("Ben reached the cup in 2.")
    assert [each.feet.cell.x for each in (ada, ben, cy)] == [-3, -3, 22]
    assert [each.labels()[1] == "Time 0.0" for each in (ada, ben, cy)] == [True, True, False]
    assert cy.hud.card is None and cy.labels()[2] != "Best -"


def test_in_coin_hop_lives_are_your_own_and_coins_come_back_for_the_next_player(classroom):
    room, ada, ben = classroom("examples/coin_hop", "Ada", "Ben")
    for pupil in (ada, ben):
        put(pupil, (7, 7))
        put(pupil, (2, 7))
        room.wait(4)
    assert ada.labels()[0] == ben.labels()[0] == "Coins: 1"
    for _ in range(5):
        put(ada, (24, 4))
    assert ada.hud.status.startswith("Out of lives!")
    assert (ada.labels()[0], ben.labels()[0], ben.hud.card) == ("Coins: 0", "Coins: 1", None)
    assert [each.hud.hearts[0].full for each in (ada, ben)] == [5, 5]


def test_in_coin_hop_the_level_ends_when_most_have_reached_the_flag(classroom):
    room, ada, ben, _, dee = classroom("examples/coin_hop", "Ada", "Ben", "Cy", "Dee")
    put(ada, (83, 8))
    put(ben, (83, 8))
    assert ada.labels()[1] == "Level 1 of 3: wait for 1 more to reach the flag"
    dee.drop()
    room.wait(6)
    assert ada.labels()[1] == "Level 2 of 3: run right, to the flag"


def test_in_robot_builder_one_has_the_remote_and_most_must_reach_the_star(classroom):
    room, ada, ben = classroom("examples/robot_builder", "Ada", "Ben")
    ben.press("q")
    room.wait(0.3)
    assert ben.hud.card is None and ben.hud.status.startswith("Ada has the remote")
    until(room, lambda: not room.world.count(room["Outline"]))
    for pupil, words in [(ada, "Wait for 1 more"), (ben, "star 2 of 4")]:
        put(pupil, (0, 9, 9))
        answer(pupil, "Carry on")
        assert words in ada.labels()[0]


def test_night_watch_is_lost_only_when_everyone_has_been_caught(classroom):
    room, ada, ben = classroom("examples/night_watch", "Ada", "Ben")
    room["game"].hour = 19
    put(ada, (0, 3, -9))
    ben.player.flying = True
    put(ben, (20, 19, 20))
    until(room, lambda: ada.hud.status.startswith("Caught!"))
    assert (ben.hud.card, ben.hud.hearts[0].full) == (None, 5)
    assert ben.labels()[0] == "Night 1 of 3: last until 5:00"
    room["game"].hour = 19
    ben.player.flying = False
    put(ben, (0, 3, 9))
    until(room, lambda: ada.hud.card, seconds=37)
    assert ada.hud.card.kind == "lose"


def test_in_night_watch_two_can_chop_one_tree_each_into_their_own_bag(classroom):
    room, ada, ben = classroom("examples/night_watch", "Ada", "Ben")
    x, y, z = min(room.world.find(room["Wood"]), key=lambda cell: (cell.y, abs(cell.x), cell.z))
    for pupil in (ada, ben, ben):
        put(pupil, (x + 2, y, z))
        click(pupil, "left click", x + 0.5, y + 0.5, z + 0.5)
        room.wait(1)
    assert [each.hud.slots[1].amount for each in (ada, ben)] == [1, 2]


def test_a_snowball_fight_grows_with_the_class_and_outlasts_one_who_freezes(classroom):
    room, *pupils = classroom("examples/snowball_fight", "Ada", "Ben", "Cy")
    assert pupils[0].labels()[0] == "Topple them all: 12 left"
    assert len({each.feet for each in pupils}) == 3
    until(room, lambda: room["kept"].frozen, seconds=60)
    assert pupils[0].hud.card is None
    for mob in room["game"].mobs():
        mob.remove()
    until(room, lambda: room["kept"].round == 2)
    assert (len(room["game"].mobs()), room["kept"].frozen) == (5 + 6, set())


def test_in_village_quest_each_has_a_quest_and_it_ends_with_the_last_bell(classroom):
    room, ada, ben = classroom("examples/village_quest", "Ada", "Ben")
    game, mine = room["game"], room["mine"]
    assert len(game.mobs(room["Hen"])) == 10
    for pupil in (ada, ben):
        put(pupil, (-1, 1, -5))
        click(pupil, "e", -0.5, 2, -2.5)
        answer(pupil, f"{pupil.guest.name}'s secret")
        assert pupil.labels() == ["Catch the hens: 0 of 5"] and ada.hud.card is None
        while mine[pupil.player].hens:
            put(pupil, game.mobs(room["Hen"])[0].position)
        room.world[0, 1, 20] = None
        put(pupil, (0, 1, 20))
        click(pupil, "e", 0.5, 2.6, 21.5)
    assert ada.hud.card.text == "The village is saved! Three cheers for you all."


@pytest.mark.parametrize(
    ("name", "goal"),
    [
        ("obby", "Reach the golden cup"),
        ("night_watch", "Day 1 of 3: put up torches"),
        ("snowball_fight", "Topple them all: 3 left"),
        ("coin_hop", "Level 1 of 3: run right"),
        ("village_quest", "Talk to the Mayor"),
        ("robot_builder", "road to star 1 of 4"),
    ],
)
def test_each_example_shows_its_goal_at_once(start, name, goal):
    assert goal in " ".join(start(f"examples/{name}").labels())
