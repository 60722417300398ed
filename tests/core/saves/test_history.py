"""Moments share what has not changed, thin out with age, and survive damage to one another."""

import numpy as np
import pytest

from core.blocks.patches import Patch
from core.mistakes.errors import Mistake
from core.saves.format import PlayerState, SaveData
from core.saves.history import History
from core.saves.moments import DAY, SCRIPT, Snapshot

NOW = 20_000 * DAY + 40_000


class Shelf(dict):
    read, write, delete = dict.__getitem__, dict.__setitem__, dict.__delitem__

    def sizes(self):
        return {name: len(content) for name, content in self.items()}


def game(code, blocks, name="Stone", x=0):
    codes = (np.arange(4096) < blocks).astype(np.uint16).reshape(16, 16, 16)
    player = PlayerState((x, 0, 0), 0, 0, False, (0, 0, 0))
    data = SaveData("castle", {(0, 0, 0): Patch.pack(codes, [name])}, player)
    return Snapshot({SCRIPT: str(code).encode(), "shapes.py": b"# helper\n" * 500}, data)


def test_what_has_not_changed_is_stored_once_and_walking_makes_no_moment():
    history = History(shelf := Shelf())
    history.record(game("a", 50), "Opened", NOW)
    size = sum(shelf.sizes().values())
    assert history.record(game("a", 50, x=9), "While playing", NOW + 1).number == 1
    assert history.record(game("b", 50), "Before an edit", NOW + 2).number == 2
    assert sum(shelf.sizes().values()) - size < 400 < 4000 < size


@pytest.mark.parametrize("trouble", ["", "Lava"])
def test_a_burst_pushes_out_neither_yesterday_nor_the_moment_before_the_trouble(trouble):
    history = History(shelf := Shelf())
    yesterday = history.record(game("yesterday", 10), "Closed", NOW - DAY)
    for number in range(30):
        castle = history.record(game(number, 100 + number), "Before an edit", NOW + number)
    for number in range(400):
        history.record(
            game(-number, 900 + number, trouble), "Before an edit", NOW + 30 + number / 4
        )
    history.record(game("later", 900, trouble), "Opened", NOW + 9 * DAY)
    again = History(shelf)
    assert len(again.moments) < 40
    assert again.open(again.find(yesterday.number)) == game("yesterday", 10)
    assert again.open(again.find(castle.number)) == game(29, 129)
    assert again.find(castle.number).blocks == again.find(castle.number).lost == 129


def build_and_lose(history, sizes, start):
    """Record a castle of each size, and its loss a second later. Returns the castles' moments."""
    castles = []
    for count, size in enumerate(sizes):
        castles.append(history.record(game("a", size), "While playing", start + 2 * count))
        history.record(game("a", 0), "While playing", start + 2 * count + 1)
    return castles


@pytest.mark.parametrize("age", [120, 2 * 3600, 7 * DAY, 400 * DAY])
def test_every_moment_before_a_loss_is_kept_at_any_age(age):
    history = History(shelf := Shelf())
    build_and_lose(history, [10, 200, 150, 1, 120], NOW)
    for number in range(25):
        history.record(game(number, 0), "Before an edit", NOW + age + number)
    assert [each.blocks for each in History(shelf).moments if each.blocks] == [10, 200, 150, 1, 120]


def test_of_very_many_losses_the_smallest_go_but_another_day_keeps_its_own(monkeypatch):
    monkeypatch.setattr("core.saves.moments.MOST_LOSSES", 30)
    history = History(Shelf())
    [hut] = build_and_lose(history, [2], NOW - 3 * DAY)
    build_and_lose(history, range(200, 100, -1), NOW)
    history.record(game("later", 0), "Opened", NOW + 9 * DAY)
    assert len(history.moments) < 60
    assert {hut.blocks, *range(171, 201)} <= {moment.blocks for moment in history.moments}


def test_a_spared_moment_outlasts_the_thinning():
    history = History(Shelf(), most_bytes=1)
    first = history.record(game("a", 1), "Opened", NOW)
    history.record(game("b", 2), "Before going back to 1", NOW + 1, sparing=[first])
    assert history.open(history.find(1)) == game("a", 1)


def test_it_stays_under_its_size_and_never_uses_a_number_twice():
    history = History(shelf := Shelf(), most_bytes=30_000)
    for number in range(1, 60):
        moment = history.record(game(f"{number}" * 2000, number), "Before an edit", NOW + number)
        assert moment.number == number and history.moments[-1] == moment
        assert sum(shelf.sizes().values()) <= 30_000


def test_damage_to_one_moment_is_named_and_costs_no_other():
    history = History(shelf := Shelf())
    first, second, _ = (history.record(game(n, n), "Opened", NOW + n) for n in (1, 2, 3))
    shelf[first.files[SCRIPT]], shelf["moment-3.json"] = b"rot", b'{"number": '
    again = History(shelf)
    with pytest.raises(Mistake, match="Moment 1 is damaged"):
        again.open(again.find(1))
    assert again.open(second) == game(2, 2)
    assert again.record(game(4, 4), "Opened", NOW + 4).number == 4
