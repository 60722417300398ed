"""Each command ends as it would have, though nothing reads what it prints: `| head -0`."""

import os
import subprocess
import sys

import pytest

from support.command import write_game
from support.desktop import CHECKOUT

COMMANDS = [
    ("--help", 0),
    ("--list", 0),
    ("--new new.py", 0),
    ("--check class/chatty.py", 0),
    ("--check class/chatty.py --json", 0),
    ("--check class --json", 0),
    ("--game class/chatty.py --history --json", 0),
    ("--game class/chatty.py --restore 1", 1),
    ("--no-such-flag", 2),
]


@pytest.mark.parametrize(("arguments", "code"), COMMANDS)
@pytest.mark.parametrize(("errors_too", "unbuffered"), [(False, ""), (True, "1")])
def test_a_closed_pipe_changes_nothing(tmp_path, arguments, code, errors_too, unbuffered):
    chatter = "import sys\nprint('hello ' * 9999)\nprint('oh', file=sys.stderr)\nprint(end='bye')"
    write_game(tmp_path / "class/chatty.py", chatter)
    reader, pipe = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [sys.executable, CHECKOUT / "main.py", *arguments.split()],
        cwd=tmp_path,
        env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
        stdout=pipe,
        stderr=pipe if errors_too else subprocess.PIPE,
        timeout=120,
    )
    os.close(pipe)
    assert result.returncode == code
    assert b"Error" not in (result.stderr or b"")
