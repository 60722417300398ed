"""`check.py --windows`: a fresh copy of the checkout, run as a Windows program under Wine."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from scripts.windows.wine import PYTHON_VERSION, Wine, fetch

CHECKOUT = Path(__file__).resolve().parents[2]
REQUIREMENTS = [CHECKOUT / "requirements.txt", CHECKOUT / "requirements-dev.txt"]
ONLY_ON_WINDOWS = ["colorama"]  # For pytest. Here, pip judges by Linux what a package needs.
NO_WHEEL = "minecraftstuff"  # It is plain Python, so one built here will do.


def windows_checks(python: Path, for_pytest: list[str]) -> dict[str, Callable[[], int]]:
    """Each gives an exit code, and needs the one before. `python` is Linux's, with our tools."""
    wine = Wine()
    wine.set_up()
    copy = copy_in(wine)
    _copy_checkout(copy)
    _download_wheels(python, wine.folder / "wheels")
    shutil.copytree(wine.folder / "wheels", copy / "wheels")

    def first_run() -> int:
        return wine.run(wine.python, "main.py", "--check", "--game", "blockbound", cwd=copy)

    def played() -> int:
        test = "tests/windows/played_in_wine.py"
        return subprocess.call([python, "-m", "pytest", "-q", test], cwd=CHECKOUT)

    def tests() -> int:
        module: list[str | Path] = [copy / ".venv/Scripts/python.exe", "-m"]
        install = ["pip", "install", "--quiet", "--no-compile", "--no-index", "-f", "wheels"]
        pytest = ["pytest", "-q", "-n", "2", "-m", "not window and not browser", *for_pytest]
        if failed := wine.run(*module, *install, "-r", "requirements-dev.txt", cwd=copy):
            return failed
        with wine.with_a_screen():
            return wine.run(*module, *pytest, cwd=copy)

    return {"first run": first_run, "a game in a window": played, "pytest": tests}


def copy_in(wine: Wine) -> Path:
    return wine.drive / "blockyard"


def _copy_checkout(copy: Path) -> None:
    """As it is now, committed or not, but without what git ignores."""
    shutil.rmtree(copy, ignore_errors=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)


def _download_wheels(python: Path, wheels: Path) -> None:
    lines = [line for file in REQUIREMENTS for line in file.read_text("utf-8").splitlines()]
    wanted = [line for line in lines if line and not line.startswith("#")]
    to_build = [line for line in wanted if line.startswith(NO_WHEEL)]
    fetch(python, "-m", "pip", "wheel", "--no-deps", "-f", wheels, "--wheel-dir", wheels, *to_build)
    download = ["download", "--only-binary=:all:", "--platform", "win_amd64"]
    download += ["--python-version", PYTHON_VERSION, *wanted, *ONLY_ON_WINDOWS]
    fetch(python, "-m", "pip", *download, "--find-links", wheels, "--dest", wheels)
