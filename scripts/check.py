"""Run every check: ruff, mypy, the TypeScript's checks and pytest. It sets up its own tools.

python scripts/check.py                      everything
python scripts/check.py --quick              in a few minutes: ruff, mypy and a broad set of tests
python scripts/check.py --no-browser         without the TypeScript and the browser tests
python scripts/check.py --windows            instead, try Blockyard as a Windows program, under Wine
python scripts/check.py tests/core -k ray    extra arguments go to pytest

--quick is for use between edits. It plays the titles and lessons, but opens no window or browser,
and leaves out the TypeScript, the examples, the docs and most commands. Run everything before you
share a change. The first run takes longer, because mypy has yet to fill its cache.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("The checks need Python 3.11 or newer: run this again with a newer Python.")

CHECKOUT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(CHECKOUT))

from blockyard.first_run import Environment, SetUpError, say  # noqa: E402
from blockyard.hand_over import own_packages_only  # noqa: E402
from scripts.windows.checks import windows_checks  # noqa: E402

# A virtual desktop for the window tests, and Mesa's OpenGL with and without a window.
DESKTOP_PACKAGES = ["xvfb", "xdotool", "openbox", "x11-xkb-utils"]
MESA_PACKAGES = ["libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libegl1", "libegl-mesa0"]
# Debian's package for each program that the browser tests run. Node often comes from elsewhere.
BROWSER_PACKAGES = {"chromium": "chromium", "node": "nodejs", "npm": "npm"}
QUICK, NO_BROWSER, WINDOWS = "--quick", "--no-browser", "--windows"
# These take about two minutes of processor time, which two cores share.
QUICK_TESTS = [
    *("tests/core", "tests/entities", "tests/textures_gen", "tests/sounds_gen", "tests/lessons"),
    *(f"tests/blockyard/{name}" for name in ("scripting", "simulation", "storage", "worker")),
    *("tests/blockyard/session", "--ignore=tests/blockyard/session/test_no_engine.py"),
    *(f"tests/worlds/test_{name}.py" for name in ("blockbound", "block_valley", "paper_blocks")),
    *("tests/worlds/test_pinned_terrain.py", "tests/test_imports.py", "tests/ui/test_kit_hud.py"),
    *("tests/blockyard/cli/test_history.py", "tests/blockyard/mcpi/test_protocol.py"),
    "tests/blockyard/drawing/test_game_picture.py",
]


def main(arguments: list[str]) -> int:
    ours = {QUICK, NO_BROWSER, WINDOWS}
    browser = not ours & {*arguments}
    for_pytest = [word for word in arguments if word not in ours]
    try:
        python = set_up_tools()
        if QUICK in arguments:  # The last -m is the one that counts.
            for_pytest = ["-m", "not browser and not window", *QUICK_TESTS, *for_pytest]
        else:
            set_up_system(browser)
        if WINDOWS in arguments:
            checks = windows_checks(python, for_pytest)
        else:
            checks = usual_checks(python, for_pytest, browser)
    except SetUpError as error:
        say(str(error))
        return 1
    failed = []
    for name, check in checks.items():  # All run, so that one pass shows everything to fix.
        print(f"== {name}", flush=True)
        if check():
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def usual_checks(
    python: Path, for_pytest: list[str], browser: bool
) -> dict[str, Callable[[], int]]:
    module = [str(python), "-m"]
    pytest = [*module, "pytest", "-q", "-n", "2", *([] if browser else ["-m", "not browser"])]
    commands = {
        "ruff check": [*module, "ruff", "check", "."],
        "ruff format": [*module, "ruff", "format", "--check", "."],
        "mypy": [*module, "mypy"],
        **(typescript_checks() if browser else {}),
        "pytest": [*pytest, *for_pytest],
    }
    # The tests start the game hundreds of times, and each start would compile all of it again.
    variables = own_packages_only() | {"PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.call, cwd=CHECKOUT, env=variables)
    return {name: partial(run, command) for name, command in commands.items()}


def typescript_checks() -> dict[str, list[str]]:
    """Without npm there are none, and the browser tests say that it is missing."""
    if not (npm := shutil.which("npm")):
        say("The TypeScript is not checked until you install Node.js, with npm.")
        return {}
    in_page = [npm, "--prefix", "page"]
    return {"npm ci": [*in_page, "ci"], "TypeScript": [*in_page, "run", "--silent", "check"]}


def set_up_tools() -> Path:
    """Each Python gets its own environment, because each gets its own version of Ursina."""
    major, minor = sys.version_info[:2]
    environment = Environment(CHECKOUT / f".venv-check-{major}.{minor}")
    requirements = [CHECKOUT / "requirements.txt", CHECKOUT / "requirements-dev.txt"]
    if not environment.has(requirements):
        environment.install(requirements)
    return environment.python


def set_up_system(browser: bool) -> None:
    """Install Debian's packages when root. Otherwise say how, and let their tests skip."""
    if not shutil.which("apt-get"):
        return
    needed = [name for name in DESKTOP_PACKAGES + MESA_PACKAGES if not is_installed(name)]
    if browser:
        needed += [name for program, name in BROWSER_PACKAGES.items() if not shutil.which(program)]
    if not needed:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *needed]
    if sys.platform == "linux" and os.geteuid() == 0:
        say(f"Installing {', '.join(needed)} for the tests.")
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"], env=unattended)
        if subprocess.call([*install, "-qq"], env=unattended, stdout=subprocess.DEVNULL) == 0:
            return
    say(f"Some tests cannot run until you do this:\n    sudo {' '.join(install)}")


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${Status}", package]
    return b"install ok installed" in subprocess.run(query, capture_output=True).stdout


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
