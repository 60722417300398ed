"""Run the real command line with no display, and write scenes for it."""

import os
import shutil
import subprocess
import sys

from blockyard.scripting.packages import NESTED
from support.desktop import CHECKOUT

STARTER = (CHECKOUT / "blockyard/cli/starter.py").read_text(encoding="utf-8")
LINE_AFTER_STARTER = STARTER.count("\n") + 1
TITLES = ("blockbound", "block_valley", "paper_blocks")

# The loader stops Python's own loops. It cannot reach these.
HANG_IN_C = "import re; re.match('(a+)+$', 'a' * 99 + 'b')"
CRASH = "import faulthandler; faulthandler._sigsegv()"


def run(*arguments, cwd, env=None, main=CHECKOUT / "main.py"):
    variables = {**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})}
    variables.pop("DISPLAY", None)
    result = subprocess.run(
        [sys.executable, main, *arguments],
        cwd=cwd,
        env=variables,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def write_game(path, ending=""):
    """The starter, with `ending` after it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{STARTER}{ending}\n", encoding="utf-8")
    return path


def copy_checkout(folder):
    """A Blockyard with the three titles alone, whose folders a test may change."""
    for name in {"blockyard", *NESTED} - {"worlds"}:
        shutil.copytree(CHECKOUT / name, folder / name)
    (folder / "worlds").mkdir()
    for name in ("main.py", "requirements.txt", *(f"worlds/{title}.py" for title in TITLES)):
        shutil.copy(CHECKOUT / name, folder / name)
    return folder


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
