"""Correct Python is never refused, and leaves nothing behind."""

import re
import sys
from pathlib import Path

import pytest

from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from support.scenes import meadow

TABLE = Path(__file__).with_name("valid_programs.txt").read_text(encoding="utf-8")
PROGRAMS = dict(entry.split("\n", 1) for entry in TABLE.split("\n==== ")[1:])


@pytest.fixture(autouse=True)
def _engine():
    ursina_app.start("none")


def test_there_are_at_least_a_hundred():
    assert len(PROGRAMS) >= 100


@pytest.mark.parametrize("title", PROGRAMS)
def test_a_valid_program_runs(title, tmp_path):
    code, *others = re.split(r"^--- (.*)\n?", PROGRAMS[title] + "\n", flags=re.MULTILINE)
    folder = tmp_path / "game"
    folder.mkdir()
    for name, text in zip(others[::2], others[1::2], strict=True):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    before = sys.modules["__main__"], sys.path[:], sys.argv[:], sys.meta_path[:]

    report = check(meadow(folder, code))

    assert report.problems == []
    assert len(report.notices) == title.endswith("(notice)"), report.notices
    assert (sys.modules["__main__"], sys.path, sys.argv, sys.meta_path) == before
    assert not [m for m in sys.modules.values() if str(tmp_path) in str(vars(m).get("__file__"))]
    assert not list(tmp_path.rglob("__pycache__"))
