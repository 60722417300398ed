"""Levels and the game's own state, in each place that keeps a game."""

from contextlib import closing
from dataclasses import replace

import pytest

from blockyard.cli import main
from blockyard.desktop import ursina_app
from blockyard.session.session import Session
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.save_options import SaveOptions
from blockyard.worker.stores import MemoryShelf, PageSave
from core.protocol.inputs import KeyPress
from core.saves import format as save_format
from core.saves.format import KeptValue, SaveData, decode
from core.saves.history import History
from core.saves.moments import SCRIPT, Snapshot
from core.saves.progress import achieved, has_been_played
from support.command import write_game
from support.saves import patch_of

ONE = {(0, 0, 0): patch_of({(1, 2, 3): "Brick"})}
TWO = {(0, 0, 0): patch_of({(1, 2, 3): "Brick", (2, 2, 3): "Stone"})}
GAME = SaveData("castle", levels={"cave": ONE, "sky": TWO}, state={"level": "sky", "hour": 9.5})


def with_state(**changes):
    return replace(GAME, state={**GAME.state, **changes})


@pytest.fixture(params=["disk", "page"])
def save(request, tmp_path):
    """Writes a game, and gives back what a later visit would open."""
    page = PageSave(None, lambda changes: None)
    with closing(BackgroundSaver(tmp_path / "castle.save", "castle")) as saver:
        saver.open()

        def write(data):
            if request.param == "page":
                page.write(data)
                return decode(page.raw)
            saver.write(data)
            saver.flush()
            return decode(saver.path.read_bytes())

        yield write


def test_a_change_to_a_level_or_the_state_alone_is_saved(save):
    levels = {"cave": dict(ONE)}
    for game in (GAME, with_state(hour=10), replace(GAME, levels=levels)):
        assert save(game) == game
    levels["cave"].update(TWO)
    assert save(replace(GAME, levels=levels)).levels == {"cave": TWO}
    save(with_state(ending=1))
    assert save(with_state(ending=True)).state["ending"] is True


@pytest.mark.parametrize(("big_kept", "big_state"), [(True, False), (False, True), (True, True)])
def test_values_that_are_too_big_cost_nothing_else(save, monkeypatch, big_kept, big_state):
    monkeypatch.setattr(save_format, "MAX_HEADER_BYTES", 1000)
    save(replace(GAME, kept={"note": KeptValue("old", "")}))
    later = with_state(level="cave", records="x" * 1000 * big_state)
    note = KeptValue("x" * 1000 if big_kept else "new", "")
    saved = save(replace(later, levels={"cave": TWO}, kept={"note": note}))
    assert saved.levels == {"cave": TWO}
    assert saved.kept["note"].value == ("old" if big_kept else "new")
    assert saved.state["level"] == ("sky" if big_state else "cave")


def test_progress_makes_a_moment_and_the_passing_hour_does_not():
    history = History(MemoryShelf({}))

    def record(data):
        return history.record(Snapshot({}, data), "Played", 0)

    assert record(GAME).blocks == 3
    assert record(with_state(hour=23)).number == 1
    assert record(replace(GAME, levels={**GAME.levels, "unbuilt": {}})).number == 1
    assert record(with_state(level="cave")).number == 2
    assert record(with_state(level="cave", bag={"Key": 1})).number == 3
    assert record(replace(GAME, levels={"cave": ONE})).blocks == 1
    assert [moment.lost for moment in history.moments] == [0, 0, 2, 0]


QUEST = """
game.daylight(day=60)
bag, best = game.inventory({Stone: 1}), game.keep_forever(score=0)
@game.level
def cave():
    world[5, 1, 5] = Stone
@game.level
def sky():
    world[6, 1, 6] = Stone
@game.on("e")
def act():
    %s
"""


@pytest.mark.parametrize(
    "deed",
    [
        "world[3, 3, 3] = Stone",
        "bag.take(Stone)",
        "best.score = 5",
        "game.next_level()",
        "game.win('Yes')",
    ],
)
def test_a_game_has_been_played_once_something_is_done_in_it(tmp_path, deed):
    ursina_app.start("none")
    store = PageSave(None, lambda changes: None)
    with closing(Session(write_game(tmp_path / "a.py", QUEST % deed), store=store)) as session:

        def a_little_later():
            session.advance(0.2)
            session.save()
            assert not session.problems
            return decode(store.raw)

        session.start()
        first, second = a_little_later(), a_little_later()
        assert first.state != second.state and achieved(first) == achieved(second)
        assert not has_been_played(second)
        session.send(KeyPress("e"))
        assert has_been_played(a_little_later())


def test_restore_puts_back_the_levels_and_the_state(tmp_path):
    scene, file = write_game(tmp_path / "castle.py"), tmp_path / "castle.save"
    file.write_bytes(save_format.encode(SaveData("castle", state={"level": "cave"})))
    with closing(HistoryFolder(lambda: file)) as history:
        history.record(Snapshot({SCRIPT: scene.read_bytes()}, GAME), "Played")
    assert main(["--game", str(scene), "--save", str(file), "--restore", "1"]) == 0
    assert SaveOptions(file).peek(scene) == GAME
