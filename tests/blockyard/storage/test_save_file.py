import os
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockyard.storage.save_file import SaveFile
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SAVE_BYTES
from core.saves.format import decode, encode
from support.saves import files_in, game


def save_games(path, *numbers):
    file = SaveFile(path, "castle", print)
    file.load()
    for number in numbers:
        file.write(encode(game(number)))
    return file


def load(path, scene="castle"):
    return SaveFile(path, scene, print).load()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "castle.save"


def test_the_save_before_becomes_the_backup(path):
    save_games(path, 1, 2, 3, 3)
    assert files_in(path.parent) == {
        "castle.save": encode(game(3)),
        "castle.save.backup": encode(game(2)),
    }


@given(st.integers(0, 200), st.integers(1, 300), st.binary(max_size=20))
def test_a_damaged_save_is_kept_and_the_backup_used(tmp_path_factory, start, length, junk):
    path = tmp_path_factory.mktemp("damage") / "castle.save"
    save_games(path, 1, 2)
    whole = path.read_bytes()
    damaged = whole[:start] + b"\0" + junk + whole[start + length :] + b"\xff"
    path.write_bytes(damaged)
    told = []
    file = SaveFile(path, "castle", told.append)
    assert file.load() == game(1)
    file.repair()
    assert decode(path.read_bytes()) == game(1)
    file.write(encode(game(3)))
    file.write(encode(game(4)))
    [kept] = path.parent.glob("castle-damaged-*.save")
    assert kept.read_bytes() == damaged
    assert "is damaged, so its backup was opened" in told[0]
    assert str(kept) in told[1]


def test_damaged_files_never_replace_each_other(path):
    junk = [b"Blockyard save 1\n%d" % number for number in range(4)]
    for first, second in (junk[:2], junk[2:]):
        path.write_bytes(first)
        path.with_suffix(".save.backup").write_bytes(second)
        assert load(path) is None
        save_games(path, 1, 2)
    assert set(junk) < set(files_in(path.parent).values())


@pytest.mark.parametrize("damaged", [b"", b"Block", bytes(500), b"X" + encode(game(1))[1:]])
def test_a_lone_save_with_a_ruined_first_line_is_still_known(path, damaged):
    path.write_bytes(damaged)
    save_games(path, 2)
    assert [kept.read_bytes() for kept in path.parent.glob("*-damaged-*")] == [damaged]


def test_a_missing_save_comes_back_from_its_backup(path):
    save_games(path, 1, 2)
    path.unlink()
    assert load(path) == game(1)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("castle.save", b"Blockyard save 99\n???", "newer Blockyard"),
        ("castle.save.backup", b"Blockyard save 99\n???", "newer Blockyard"),
        ("farm.save", encode(game(1, "farm")), 'a save of "farm", not of "castle"'),
        ("castle.save", b"Dear diary", "not a Blockyard save"),
        ("castle.py", b"world = World()\n", "not a Blockyard save"),
        ("castle.py", b"", "not a Blockyard save"),
    ],
    ids=range(6),
)
def test_other_files_are_refused_untouched(tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(Mistake, match=reason) as refusal:
        load(tmp_path / name.removesuffix(".backup"))
    assert name in refusal.value.message
    assert files_in(tmp_path) == {name: content}


def test_a_folder_is_refused(tmp_path):
    for folder in (tmp_path, tmp_path.parents[-1]):
        with pytest.raises(Mistake, match="not a Blockyard save"):
            load(folder)


def test_an_oversized_save_is_refused(path):
    save_games(path, 1)
    os.truncate(path, MAX_SAVE_BYTES + 10)
    with pytest.raises(Mistake, match="64 MB"):
        load(path)


def test_capitals_and_the_spelling_of_accents_do_not_make_another_scene(path):
    path.write_bytes(encode(game(1, "Ch\u00e2teau")))
    assert load(path, "cha\u0302TEAU").patches == game(1).patches


def test_a_file_copied_over_the_save_during_play_is_kept(path):
    file = save_games(path, 1)
    path.write_bytes(encode(game(99)))
    file.write(encode(game(2)))
    [kept] = path.parent.glob("castle-other-*.save")
    assert (load(kept), load(path)) == (game(99), game(2))


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("damaged", [False, True])
def test_a_power_cut_at_each_step_leaves_a_whole_save(tmp_path, monkeypatch, damaged):
    def cut_before(call):
        def step(*arguments):
            if next(steps) == cut_at:
                raise PowerCut
            return call(*arguments)

        return step

    for cut_at in count():
        path = tmp_path / f"{cut_at}.save"
        save_games(path, 1, 2)
        if damaged:
            os.truncate(path, 100)
        steps = count()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", cut_before(os.fsync))
            patch.setattr(os, "replace", cut_before(os.replace))
            try:
                save_games(path, 3)
                break
            except PowerCut:
                assert load(path) in (game(1 if damaged else 2), game(3))
    assert cut_at >= 4
    assert load(path) == game(3)
