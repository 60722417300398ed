"""`--history` and `--restore`."""

import errno
import json
import os
from itertools import count

import pytest

from blockyard.cli import main
from blockyard.desktop import ursina_app
from blockyard.desktop.sessions import open_session
from blockyard.storage.save_options import SaveOptions
from core.mistakes.errors import Mistake
from core.protocol.inputs import KeyPress
from support.command import files_in
from support.scenes import meadow

BUILD = '@game.on("b")\ndef build():\n    world[3, 1, 3] = Stone\n'


@pytest.fixture
def spoilt(tmp_path):
    """Moment 2 has a block, which an edit then made the B key take away."""
    ursina_app.start("none")
    path = meadow(tmp_path, BUILD)
    session = open_session(path, *SaveOptions().open(path))
    session.send(KeyPress("b"))
    path.write_text(path.read_text().replace("= Stone", "= None"))
    session.reload()
    session.send(KeyPress("b"))
    session.close()
    return path


def state(path):
    names = [name for patch in SaveOptions().peek(path).patches.values() for name in patch.names]
    return "= Stone" in path.read_text(), "Stone" in names


def test_the_moments_are_listed_newest_first_with_what_changed_next(spoilt, capsys):
    assert main(["--game", str(spoilt), "--history", "--json"]) == 0
    moments = json.loads(capsys.readouterr().out)["moments"]
    assert [(m["number"], m["reason"], m["blocks"]) for m in moments] == [
        (3, "Closed", 0),
        (2, "Before an edit", 1),
        (1, "Opened", 0),
    ]
    assert moments[1]["changes"] == ["- 15: world[3, 1, 3] = Stone", "+ 15: world[3, 1, 3] = None"]


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ([], (True, True)),
        (["--only", "code"], (True, False)),
        (["--only", "builds"], (False, True)),
    ],
)
def test_a_restore_can_be_taken_back(spoilt, capsys, only, expected):
    assert main(["--game", str(spoilt), "--restore", "2", *only]) == 0
    assert state(spoilt) == expected
    assert main(["--game", str(spoilt), "--restore", capsys.readouterr().out.split()[-1]]) == 0
    assert state(spoilt) == (False, False)


def test_a_missing_moment_and_an_open_game_are_refused(spoilt, capsys):
    assert main(["--game", str(spoilt), "--restore", "9"]) == 1
    assert "no moment 9" in capsys.readouterr().err
    session = open_session(spoilt, *SaveOptions().open(spoilt))
    assert main(["--game", str(spoilt), "--restore", "2"]) == 1
    session.close()
    assert "is open in a window" in capsys.readouterr().err
    assert state(spoilt) == (False, False)


def test_a_file_too_big_to_record_is_not_written_over(spoilt, capsys):
    huge = spoilt.read_bytes() + b"#" * 41_000_000
    spoilt.write_bytes(huge)
    assert main(["--game", str(spoilt), "--restore", "2"]) == 1
    assert "too big for the history" in capsys.readouterr().err
    assert spoilt.read_bytes() == huge


@pytest.fixture
def rewritten(tmp_path):
    """Since moment 2, the script, a helper and the builds have changed, and a folder has gone."""
    ursina_app.start("none")
    (tmp_path / "parts").mkdir()
    for helper in ("sizes.py", "parts/roof.py"):
        (tmp_path / helper).write_text("ROW = 3\n")
    path = meadow(tmp_path, f"import sizes, parts.roof\n{BUILD}")
    session = open_session(path, *SaveOptions().open(path))
    session.send(KeyPress("b"))
    meadow(tmp_path, f"import sizes\n{BUILD}".replace("= Stone", "= None"))
    (tmp_path / "sizes.py").write_text("ROW = 4\n")
    (tmp_path / "parts/roof.py").unlink()
    (tmp_path / "parts").rmdir()
    session.reload()
    session.send(KeyPress("b"))
    session.close()
    return path


def everything(path):
    return files_in(path.parent), set(path.parent.rglob("*")), SaveOptions().peek(path)


@pytest.mark.parametrize("locked", ["my_game.py", "sizes.py", ".save"])
def test_a_read_only_file_stops_the_whole_restore(rewritten, monkeypatch, capsys, locked):
    before = everything(rewritten)
    # The mark is not really set, because it means nothing to an administrator.
    monkeypatch.setattr(os, "access", lambda path, _: not str(path).endswith(locked))
    assert main(["--game", str(rewritten), "--restore", "2"]) == 1
    said = capsys.readouterr().err
    assert "Nothing was changed" in said and locked in said and "read-only" in said
    assert everything(rewritten) == before


def test_wherever_the_disk_fills_a_restore_is_whole_or_does_not_happen(rewritten, monkeypatch):
    before, sync = everything(rewritten), os.fsync
    for room in count():
        writes = count()

        def fill_up(file, room=room, writes=writes):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            sync(file)

        monkeypatch.setattr(os, "fsync", fill_up)
        if main(["--game", str(rewritten), "--restore", "2"]) == 0:
            break
        assert everything(rewritten) == before
    assert room > 4 and state(rewritten) == (True, True)
    helpers = [rewritten.parent / name for name in ("sizes.py", "parts/roof.py")]
    assert [helper.read_text() for helper in helpers] == ["ROW = 3\n"] * 2
    assert set(files_in(rewritten.parent)) == {rewritten, *helpers}


@pytest.mark.parametrize("locked", ["my_game.py", "sizes.py", ".save"])
def test_a_read_only_file_stops_going_back_in_the_game_too(rewritten, monkeypatch, locked):
    session = open_session(rewritten, *SaveOptions().open(rewritten))
    before, scene = files_in(rewritten.parent), session.scene
    with monkeypatch.context() as patch, pytest.raises(Mistake, match="Nothing was changed"):
        patch.setattr(os, "access", lambda path, _: not str(path).endswith(locked))
        session.go_back(2)
    assert session.scene is scene and files_in(rewritten.parent) == before
    session.close()
    assert state(rewritten) == (False, False)
