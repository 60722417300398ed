from pathlib import Path

import pytest

from blockyard.scripting.script import Script
from core.mistakes.limits import MAX_SCENE_BYTES

TEXT = "# coding: ascii\nword = '''caf\u00e9\n\u20ac'''\n\f\n1 / 0\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_way_of_saving_loads_alike(script, problem_of, encoding, newline):
    scene = script(TEXT.replace("\n", newline).encode(encoding))
    problem = problem_of(scene.run)
    assert scene.namespaces[0]["word"] == "caf\u00e9\n\u20ac"
    assert (problem.line, problem.line_text) == (5, "1 / 0")


@pytest.mark.parametrize(
    ("data", "line", "message"),
    [
        (b"x = 1\ny = 2\0\nz = 3\n", 2, "NUL"),
        (bytes(100), 1, "NUL"),
        ("x = 1".encode("utf-16")[:-1], None, "damaged"),
        (b"{\\rtf1 x = 1}", None, "not plain text"),
        (b"#" * (MAX_SCENE_BYTES + 1), None, "the limit is 1 MB"),
    ],
    ids=["one NUL", "all NUL", "cut short", "rich text", "too big"],
)
def test_a_file_that_is_not_a_script(script, problem_of, data, line, message):
    scene = script(data)
    problem = problem_of(scene.run)
    assert message in problem.message
    assert (problem.file, problem.line) == (str(scene.path), line)
    assert scene.files[scene.path] == data


def test_a_file_at_the_limit_loads(script):
    assert script(b"x = 1 ".ljust(MAX_SCENE_BYTES, b"#")).run()["x"] == 1


def test_a_missing_file_and_a_folder(problem_of, tmp_path):
    scene = Script(tmp_path / "gone.py")
    assert problem_of(scene.run).message == "The file gone.py is missing."
    assert scene.files == {tmp_path / "gone.py": None}
    assert "is a folder" in problem_of(Script(tmp_path).run).message


def test_a_locked_file(script, problem_of, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    scene = script("x = 1")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert "cannot be read (Permission denied)" in problem_of(scene.run).message
