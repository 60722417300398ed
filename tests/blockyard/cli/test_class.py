"""What `--class` refuses, before it builds the site."""

import pytest

from blockyard.storage.file_safety import FileLock
from support.command import run


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--class=", "Name a folder"),
        ("--class 8b --web", "add --host PORT"),
        ("--class 8b --game blockbound", "add --host"),
        ("--class 8b --check", "cannot go with --check"),
        ("--class 8b --fullscreen", "cannot go with --fullscreen"),
    ],
)
def test_wrong_usage_is_explained(arguments, words, tmp_path):
    result = run(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, words in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "8b").exists()


def test_two_servers_cannot_use_one_folder(tmp_path):
    first = FileLock(tmp_path / ".class")
    assert first.acquire()
    result = run("--class", ".", cwd=tmp_path)
    first.release()
    assert (result.returncode, "Another Blockyard is serving" in result.stderr) == (1, True)


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "8b").touch()
    assert "it is a file" in run("--class", "8b", cwd=tmp_path).stderr
