"""Pupils' work in the teacher's folder, through the real routes."""

import asyncio
import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from blockyard.classroom.work import quotas, routes
from blockyard.classroom.work.file_names import file_name
from blockyard.cli.hand_ins import find_hand_ins
from blockyard.storage.pack_file import read_pack
from core.mistakes.errors import Mistake
from support.class_work import Sender, as_text, room_in, serving_work

SAMPLES = Path(__file__).parents[3] / "samples"
IN_THE_BIN = {"deleted": {"at": 1e12, "id": "moon"}}


@pytest.fixture
def served(tmp_path):
    (tmp_path / "8b").mkdir()
    with serving_work(tmp_path / "8b") as room_and_port:
        yield room_and_port


@pytest.fixture
def room(served):
    return served[0]


@pytest.fixture
def join(served, room):
    return lambda name: Sender(served[1], room.roster.code, name).sign_in()


@pytest.fixture
def ada(join):
    return join("Ada")


def packs_in(room):
    top = room.folder.path
    return sorted(path.relative_to(top).as_posix() for path in top.rglob("*.zip"))


def script_in(room, path):
    return read_pack(room.folder.path / path).files["a.py"]


def test_work_is_an_ordinary_pack_and_comes_back_with_its_progress(room, ada):
    save, marks = (SAMPLES / "version_3.save").read_bytes(), [{"title": "A tower", "done": True}]
    notes = {"lesson": "lesson2", "step": 3, "marks": marks}
    assert ada.send("lesson2", "r1", notes=notes, save=as_text(save))[0] == 200
    assert find_hand_ins(room.folder.path).games == [room.folder.path / "Ada" / "Moon.zip"]
    pack = read_pack(room.folder.path / "Ada" / "Moon.zip")
    assert (pack.files, pack.save, pack.label) == ({"a.py": b"# r1"}, save, ("Ada", "lesson2", 3))
    parcel = ada.ask("GET", "games/lesson2")[1]["parcel"]
    assert (parcel["save"], parcel["notes"]["marks"][0]["done"]) == (as_text(save), True)
    (game,) = room_in(room.folder.path).folder.games("Ada")
    assert (game.id, game.step, game.marks[0].title) == ("lesson2", 3, "A tower")


def test_a_released_class_folder_opens(tmp_path):
    room = room_in(shutil.copytree(SAMPLES / "class_1", tmp_path / "8b"))
    (game,) = room.folder.games("Ada")
    assert (game.id, game.step, game.marks[0].done, bool(game.handed_in)) == ("lesson2", 3, 1, 1)
    assert read_pack(game.path).label.pupil == "Ada"
    assert room.roster.let_in("ada", "red fox")[0] == "Ada"


def test_only_work_that_follows_the_kept_revision_replaces_it(ada):
    assert ada.send("moon", "")[0] == ada.send("moon", "r1")[0] == 200
    assert ada.send("moon", "r2", ["r0", "r1"])[0] == ada.send("moon", "r2", ["r1"])[0] == 200
    assert ada.send("moon", "other", ["r1"])[0] == ada.send("moon", "")[0] == 409
    assert ada.script_of("moon") == "# r2"


def test_nobody_can_open_or_overwrite_anothers_work(room, ada, join):
    ada.send("moon", "r1")
    ben = join("Ben")
    for game in ("moon", "..%2FAda%2FMoon.zip"):
        assert ben.ask("GET", f"games/{game}")[0] == 400
        ben.ask("DELETE", f"games/{game}", query=[("revision", "r1")])
    ben.send("../Ada/moon", "r2", ["r1"], title="../Ada/Moon", moved_from="moon")
    for name, password in (("Ada", ben.password), ("Ada", ""), ("Cy", ""), ("Teacher", "")):
        assert Sender(ada.port, ada.code, name, password).send("moon", "r3", ["r1"])[0] == 403
    assert Sender(ada.port, "QQQQQQ", "Ada", ada.password).ask("GET", "games")[0] == 404
    assert packs_in(room) == ["Ada/Moon.zip", "Ben/Ada Moon.zip"]
    assert (ada.script_of("moon"), [*room.roster.passes]) == ("# r1", ["Ada", "Ben"])


def test_guessing_a_pass_is_slowed_and_a_new_pass_ends_the_old(room, ada, join):
    guesser = Sender(ada.port, ada.code, "Ada", "not it")
    assert [guesser.ask("GET", "games")[0] for _ in range(7)] == [403] * 5 + [429] * 2
    ben = join("Ben")
    room.roster.passes["Ben"] = "another one"
    assert ben.ask("GET", "games")[0] == 403


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Con", "Con 2"),
        ("com¹", "com1 2"),
        ("Ada B.", "Ada B"),
        ('a<b>:"c"/d\\e|f?*', "a b c d e f"),
        ("..", "Game"),
        ("_hidden\u202e\0", "hidden"),
        ("--trust", "trust"),
        ("ZOË", "ZOË 2"),
        ("अनन्या", "अनन्या"),
        ("x" * 200, "x" * 40),
    ],
)
def test_a_file_name_is_safe_on_any_computer(text, name):
    assert file_name(text, ["zoe\u0308"]) == name


def test_names_that_look_alike_on_disk_get_folders_of_their_own(room, join):
    for name in ("Al", "Al.", "Lessons", "Handed in"):
        pupil = join(name)
        pupil.send("one", "r1")
    pupil.send("two", "r2", title="moon?")
    folders = ["Al 2", "Al", "Handed in 2"]
    expected = [*(f"{each}/Moon.zip" for each in folders), "Handed in 2/moon 2.zip"]
    assert packs_in(room) == [*expected, "Lessons 2/Moon.zip"]


def test_a_rename_keeps_the_work_and_frees_the_name(room, ada, join):
    ada.send("moon", "r1")
    asyncio.run(room.folder.hand_in("Ada", "moon"))
    room.roster.rename("Ada", "Eve")
    asyncio.run(room.folder.follow_names())
    assert packs_in(room) == ["Eve/Moon.zip", "Handed in/Eve/Moon.zip"]
    assert {read_pack(room.folder.path / each).label.pupil for each in packs_in(room)} == {"Eve"}
    assert (join("Ada").revisions(), ada.revisions()) == ({}, {"moon": "r1"})


def test_a_deleted_game_is_kept_aside_until_it_is_erased(room, ada):
    ada.send("moon", "r1")
    ada.send("bin", "r1", ["r1"], notes=IN_THE_BIN, moved_from="moon")
    assert (packs_in(room), room.folder.games("Ada")) == (["Ada/Deleted/Moon.zip"], [])
    assert [*ada.ask("GET", "games")[1]["gone"]] == ["moon"]
    ada.ask("DELETE", "games/bin", query=[("revision", "r0")])
    assert ada.revisions() == {"bin": "r1"}
    ada.ask("DELETE", "games/bin", query=[("revision", "r1")])
    assert packs_in(room) == []


def test_deleting_an_old_version_leaves_newer_work(ada):
    ada.send("moon", "r2")
    ada.send("bin", "r1", ["r1"], notes=IN_THE_BIN, moved_from="moon")
    assert ada.revisions() == {"moon": "r2", "bin": "r1"}


def test_later_work_changes_no_hand_in(room, ada):
    for revision in ("r1", "r2"):
        ada.send("moon", revision, ["r1"])
        for _ in range(2):
            asyncio.run(room.folder.hand_in("Ada", "moon"))
    ada.send("moon", "r3", ["r2"])
    assert [script_in(room, each) for each in packs_in(room)] == [b"# r3", b"# r1", b"# r2"]
    handed_in = room.folder.path / "Handed in"
    assert find_hand_ins(handed_in).games == [handed_in / "Ada" / "Moon.zip"]
    with pytest.raises(Mistake, match="not in the teacher's folder"):
        asyncio.run(room.folder.hand_in("Ada", "sun"))


def test_a_pack_that_was_taken_or_damaged_can_be_sent_again(room, ada):
    ada.send("moon", "r1")
    (room.folder.path / "Ada/Moon.zip").unlink()
    assert ada.revisions() == {}
    ada.send("moon", "r1")
    (room.folder.path / "Ada/Moon.zip").write_text("notes")
    assert "damaged" in ada.ask("GET", "games/moon")[1]
    ada.send("moon", "r1")
    assert packs_in(room) == ["Ada/Moon 2.zip", "Ada/Moon.zip"]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"files": {"../b.py": b""}}, "leads out of its folder"),
        ({"files": {"b.png": bytes(quotas.GAME_BYTES)}}, "the most is 20 MB"),
        ({"files": {f"{n}.py": b"" for n in range(300)}}, "in 300 files"),
        ({"save": as_text(bytes(quotas.BUILDS_BYTES + 1))}, "too much built"),
        ({"save": as_text(b"nonsense")}, "The save is damaged"),
        ({"script": "b.py"}, "script is missing"),
        ({"title": "x" * 999}, "not understood"),
        ({"title": "\ud800"}, "not understood"),
    ],
)
def test_a_bad_game_is_refused_in_words_and_replaces_nothing(ada, parts, words):
    ada.send("moon", "r1")
    status, text = ada.send("moon", "r2", ["r1"], **parts)
    assert (status, words in text, ada.script_of("moon")) == (400, True, "# r1"), text


def test_what_is_too_long_or_squeezed_is_refused_unread(ada):
    too_long = {"Content-Length": str(routes.LARGEST_PARCEL + 1)}
    assert "the most is 20 MB" in ada.ask("PUT", "games/moon", **too_long)[1]
    assert ada.ask("PUT", "games/moon", b"", **{"Content-Encoding": "gzip"})[0] == 411
    assert ada.ask("PUT", "games/moon", json.dumps([1]))[0] == 400


def test_a_pupil_at_a_quota_can_still_make_room(room, ada, join, monkeypatch):
    monkeypatch.setattr(quotas, "GAMES", 2)
    monkeypatch.setattr(quotas, "PUPIL_BYTES", 10_000)
    monkeypatch.setattr(quotas, "HAND_INS", 1)
    picture = {"a.png": os.urandom(6_000)}
    assert ada.send("moon", "r1", files=picture)[0] == 200
    assert "are full" in ada.send("sun", "r1", files=picture)[1]
    assert ada.send("sun", "r1", title="Sun")[0] == join("Ben").send("a", "r1", files=picture)[0]
    assert "holds 2 of your games" in ada.send("star", "r1")[1]
    asyncio.run(room.folder.hand_in("Ada", "sun"))
    with pytest.raises(Mistake, match="handed in 1 times"):
        asyncio.run(room.folder.hand_in("Ada", "moon"))
    ada.ask("DELETE", "games/moon", query=[("revision", "r1")])
    assert ada.send("star", "r1", files=picture)[0] == 200


def test_a_flood_from_one_pupil_is_refused_and_others_carry_on(join, monkeypatch):
    monkeypatch.setattr(quotas, "COPIES_AT_ONCE", 3)
    monkeypatch.setattr(quotas, "COPIES_A_SECOND", 0)
    ada = join("Ada")
    assert [ada.send("moon", "r1")[0] for _ in range(4)] == [200, 200, 200, 429]
    assert join("Ben").send("moon", "r1")[0] == 200


def test_a_full_disk_is_told_to_both_and_loses_nothing(room, ada, monkeypatch, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    ada.send("moon", "r1")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        status, text = ada.send("moon", "r2", ["r1"])
    assert (status, ada.script_of("moon")) == (507, "# r1")
    for told in (text, room.folder.trouble, capsys.readouterr().err):
        assert "the disk is full" in told
    assert (ada.send("moon", "r2", ["r1"])[0], room.folder.trouble) == (200, "")
