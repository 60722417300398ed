"""Scripts are moved, renamed and copied as pupils do it, and then opened."""

import json
import os
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from blockyard.cli.new_game import STARTER
from blockyard.storage import script_record
from blockyard.storage.folders import default_save, saves_folder, titles_folder
from blockyard.storage.save_options import SaveOptions, Unanswered
from core.mistakes.errors import Mistake
from core.saves.format import encode
from support.saves import game

CASTLE = "".join(f"world.fill(Stone, ({x}, 1, 0), ({x}, 9, 0))\n" for x in range(6))
FARM = "".join(f"world[{x}, 1, 7] = Grass\n" for x in range(6))
NEW_GAME = -1
_clock = count(1_700_000_000, 10)


def write(path, own=CASTLE):
    """The starter, with a pupil's own lines. No two files are written at the same time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(STARTER.read_text() + own)
    os.utime(path, (now := next(_clock), now))
    return path


def edit(path):
    """As many editors save: a new file takes the name."""
    text = path.read_text().removeprefix(STARTER.read_text()) + f"print({next(_clock)})\n"
    write(path.with_suffix(".new"), text).replace(path)
    return path


def move(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    return source.rename(target)


def carry(source, target):
    """To another drive: times are kept, but the disk's ids are new."""
    shutil.copytree(source, target)
    source.rename(source.with_name(f".gone-{next(_clock)}"))


class Visit:
    """Open a script, perhaps build something, and close it. No question is expected by default."""

    def __init__(self, script, build=None, answer=None, **options):
        self.choices = []

        def ask(title, text, choices):
            assert answer is not None, choices
            self.choices = choices
            return answer % len(choices)

        data, saver = SaveOptions(**options).open(script, ask)
        saver.write(game(build, script.stem) if build else data)
        saver.close()
        assert data.scene == script.stem
        assert bool(self.choices) == (answer is not None)
        self.found = data.kept["number"].value if data.kept else None
        self.notices, self.save = saver.notices(), saver.path


def everything_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def released_save(script, number):
    saves_folder().mkdir(exist_ok=True)
    default_save(script).write_bytes(encode(game(number, script.stem)))


@pytest.fixture
def castle(tmp_path):
    script = write(tmp_path / "stick" / "games" / "castle.py")
    assert Visit(script, build=1).notices == []
    return script


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("to", ["stick/games/fort.py", "desk/castle.py", "desk/Ch\u00e2teau 2.py"])
def test_a_moved_or_renamed_script_finds_its_builds(castle, tmp_path, to, edited):
    moved = move(castle, tmp_path / to)
    visit = Visit(edit(moved) if edited else moved, build=2)
    assert (visit.found, visit.notices) == (1, [f"Found your builds from {castle}."])
    assert visit.save == default_save(castle)
    again = Visit(moved)
    assert (again.found, again.notices) == (2, [])
    assert Visit(move(moved, castle)).found == 2


@pytest.mark.parametrize("edited", [False, True])
def test_a_moved_folder_keeps_each_scripts_builds(castle, tmp_path, edited):
    Visit(write(castle.with_name("farm.py"), FARM), build=2)
    Visit(write(castle.with_name("plain.py"), ""), build=3)
    folder = move(castle.parent, tmp_path / "year 8")
    if edited:
        edit(folder / "castle.py")
    assert [Visit(folder / f"{name}.py").found for name in ("plain", "farm", "castle")] == [3, 2, 1]


def test_a_stick_is_followed_from_place_to_place_without_piling_up_saves(castle, tmp_path):
    Path(f"{default_save(castle)}.history").mkdir()
    Path(f"{default_save(castle)}.history/moment").write_text("yesterday")
    was = "stick"
    for number, now in enumerate(["F", "stick", "F", "stick", "F"], start=1):
        carry(tmp_path / was, tmp_path / now)
        visit = Visit(tmp_path / now / "games/castle.py", build=number + 1)
        assert visit.found == number
        assert Path(f"{visit.save}.history/moment").read_text() == "yesterday"
        was = now
    assert len(list(saves_folder().glob("*.save"))) == 2


@pytest.mark.parametrize("first_stays", [False, True])
def test_a_stick_that_holds_the_data_folder_needs_no_guessing(tmp_path, monkeypatch, first_stays):
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "E/data"))
    for number in (1, 2):
        Visit(write(tmp_path / f"E/{number}/my_game.py", ""), build=number)
    (shutil.copytree if first_stays else carry)(tmp_path / "E", tmp_path / "media/F")
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "media/F/data"))
    for number in (2, 1):
        visit = Visit(write(tmp_path / f"media/F/{number}/my_game.py", FARM))
        assert visit.found == number and "Found your builds" in visit.notices[0]


def test_edits_made_during_play_are_followed(castle, tmp_path):
    _, saver = SaveOptions().open(castle)
    write(castle, FARM * 2)
    saver.write(game(2))
    saver.close()
    assert Visit(move(castle, tmp_path / "farm.py")).found == 2


@pytest.mark.parametrize("copy", [shutil.copy, shutil.copy2])
@pytest.mark.parametrize("original", ["castle.py", "renamed.py"])
def test_a_copy_starts_empty(castle, copy, original):
    second = copy(castle, castle.with_name("second.py"))
    castle = move(castle, castle.with_name(original))
    assert Visit(second, build=2).found is None
    assert (Visit(castle).found, Visit(second).found) == (1, 2)


@pytest.mark.parametrize(("answer", "found"), [(0, 1), (NEW_GAME, None)])
@pytest.mark.parametrize("leaves_empty_folder", [False, True])
def test_the_original_on_an_unplugged_stick_keeps_its_save(
    castle, tmp_path, answer, found, leaves_empty_folder
):
    copy = write(tmp_path / "desk" / "castle.py")
    move(castle.parent, tmp_path / ".pocket")
    if leaves_empty_folder:
        castle.parent.mkdir()
    assert Visit(copy, build=2, answer=answer).found == found
    if leaves_empty_folder:
        castle.parent.rmdir()  # Windows will not rename onto it.
    move(tmp_path / ".pocket", castle.parent)
    assert (Visit(castle).found, Visit(copy).found) == (1, 2)


def test_a_copy_that_kept_its_time_is_asked_about_if_it_came_off_a_stick(castle, tmp_path):
    record = replace(script_record.look_at(castle), on_home_drive=False)
    script_record.write_record(default_save(castle), record, None)
    carry(castle.parent, tmp_path / "desk" / "games")
    assert Visit(tmp_path / "desk/games/castle.py", answer=NEW_GAME).found is None


def test_untouched_starters_are_told_apart(tmp_path):
    first, second = (write(tmp_path / pupil / "my_game.py", "") for pupil in "ab")
    assert (Visit(first, build=1).found, Visit(second, build=2).found) == (None, None)
    first, second = move(first, tmp_path / "x.py"), move(second, tmp_path / "y.py")
    assert Visit(write(tmp_path / "other.py", "")).found is None
    assert Visit(write(tmp_path / "farm.py", FARM)).found is None
    assert (Visit(second).found, Visit(first).found) == (2, 1)


def test_a_new_starter_is_never_given_a_lost_ones_builds_unasked(tmp_path):
    Visit(first := write(tmp_path / "a/my_game.py", ""), build=1)
    first.unlink()
    assert Visit(write(tmp_path / "b/my_game.py", ""), answer=NEW_GAME).found is None


def test_two_saves_that_could_be_meant_are_asked_about_once(castle, tmp_path, blockyard_home):
    Visit(write(tmp_path / "school/castle.py"), build=2)
    for folder in ("stick", "school"):
        move(tmp_path / folder, tmp_path / f".{folder}")
    script = write(tmp_path / "mail/castle.py")
    before = everything_in(blockyard_home)
    with pytest.raises(Unanswered):
        SaveOptions().open(script, lambda *_: None)
    assert SaveOptions().peek(script) is None
    assert everything_in(blockyard_home) == before
    visit = Visit(script, answer=1)
    names = [Path(choice.partition(",")[0]).as_posix() for choice in visit.choices]
    assert names == ["school/castle.py", "games/castle.py", "Start a new game"]
    assert visit.found == Visit(script).found == 1


def test_a_new_script_under_the_old_name_does_not_share_the_save(castle):
    fort = move(castle, castle.with_name("fort.py"))
    assert Visit(write(castle, ""), build=2, answer=NEW_GAME).found is None
    assert Visit(fort, answer=0).found == 1
    assert (Visit(castle).found, Visit(fort).found) == (2, 1)


def test_the_old_name_is_free_once_the_save_has_followed(castle):
    Visit(fort := move(castle, castle.with_name("fort.py")))
    assert Visit(write(castle), build=2).found is None
    assert (Visit(castle).found, Visit(fort).found) == (2, 1)


def test_looking_changes_nothing(castle, tmp_path, blockyard_home):
    moved, before = move(castle, tmp_path / "fort.py"), everything_in(blockyard_home)
    assert SaveOptions().path_for(moved) == default_save(castle)
    assert SaveOptions().peek(moved) == game(1, "fort")
    assert SaveOptions(off=True).path_for(moved) is None
    assert SaveOptions(tmp_path / "a.save").path_for(moved) == tmp_path / "a.save"
    assert everything_in(blockyard_home) == before


def test_a_copy_of_a_title_leaves_the_titles_save(tmp_path):
    Visit(title := titles_folder() / "blockbound.py", build=1)
    assert Visit(Path(shutil.copy2(title, tmp_path)), build=2).found is None
    assert Visit(title).found == 1


def test_a_script_and_its_save_renamed_together_open(castle, tmp_path):
    Visit(castle, build=5, file=tmp_path / "castle.save")
    fort = move(castle, tmp_path / "fort.py")
    with pytest.raises(Mistake, match="castle") as refusal:
        Visit(fort, file=tmp_path / "castle.save")
    assert "rename the save to fort.save" in refusal.value.hint
    assert Visit(fort, file=move(tmp_path / "castle.save", tmp_path / "fort.save")).found == 5


@pytest.mark.parametrize(
    ("was", "now", "answer"),
    [
        ("desk/castle.py", "desk/castle.py", None),
        ("desk/castle.py", "desk/games/castle.py", None),
        ("desk/castle.py", "documents/castle.py", None),
        ("desk/castle.py", "desk/fort.py", 0),
        ("far/away/castle.py", "desk/castle.py", 0),
    ],
)
def test_a_save_from_the_first_release_is_found(tmp_path, was, now, answer):
    released_save(write(tmp_path / was), 7)
    script = move(tmp_path / was, tmp_path / now)
    assert Visit(script, answer=answer).found == 7
    assert Visit(move(script, tmp_path / "later.py")).found == 7


@pytest.mark.parametrize("name", ["desk/second.py", "documents/castle.py"])
def test_a_copy_leaves_a_save_from_the_first_release(tmp_path, name):
    released_save(original := write(tmp_path / "desk/castle.py"), 7)
    assert Visit(write(tmp_path / name), build=2).found is None
    assert Visit(original).found == 7


@pytest.mark.parametrize(
    "damage",
    [b"", b"[]", b"[" * 9999, {"path": 3}, {"path": "a\0"}, {"lines": [[]]}, {"played": 1e99}],
    ids=range(7),
)
def test_a_damaged_record_costs_nothing(castle, damage):
    record = Path(f"{default_save(castle)}.script")
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(record.read_bytes()) | damage).encode()
    record.write_bytes(damage)
    assert Visit(castle).found == 1
    assert script_record.read_record(default_save(castle)).path == str(castle)
