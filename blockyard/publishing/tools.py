"""What a build needs from elsewhere: Node, the page's npm packages, and Python's wheels."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from blockyard.publishing.archives import Files, write_folder
from blockyard.publishing.cache import cached
from blockyard.storage.folders import titles_folder
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

PAGE = titles_folder().with_name("page")
OLDEST_NODE = 18
PYODIDE_WHEELS = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
INSTALL_NODE = (
    f"Install Node.js {OLDEST_NODE} or newer from nodejs.org (on Debian or Ubuntu: sudo apt "
    "install nodejs npm), then run this again. Only this computer needs it: players do not."
)
CHECK_CONNECTION = "The lines above say why. The first build needs the internet, npm and pip."


def npm_packages() -> Path:
    """A node_modules folder with exactly what the lock file names."""
    recipe = page_sources("package.json", "package-lock.json", ".npmrc")

    def install(folder: Path) -> None:
        npm = _find("npm")
        print_message("Downloading Pyodide and the page's libraries. This happens once.")
        write_folder(folder, recipe)
        command = [npm, "ci", "--omit=dev", "--ignore-scripts"]
        _run(command, folder, "The page's libraries could not be downloaded.", CHECK_CONNECTION)

    return cached("npm", recipe, install) / "node_modules"


def wheels() -> list[Path]:
    def download(folder: Path) -> None:
        print_message("Downloading numpy for the browser. This happens once.")
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += [*PYODIDE_WHEELS, "--require-hashes", "--requirement", str(PAGE / "wheels.txt")]
        _run(command, folder, "numpy could not be downloaded.", CHECK_CONNECTION)

    return sorted(cached("wheels", page_sources("wheels.txt"), download).glob("*.whl"))


def run_node(script: Path, *arguments: str, folder: Path) -> None:
    command = [_find("node"), str(script), *arguments]
    hint = f"The lines above say why. It needs Node.js {OLDEST_NODE} or newer."
    _run(command, folder, "The site could not be built.", hint, NODE_PATH=str(npm_packages()))


def page_sources(*names: str) -> Files:
    return {name: (PAGE / name).read_bytes() for name in names}


def _find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise Mistake(f"Building the site needs Node.js, and {program} was not found.", INSTALL_NODE)


def _run(command: list[str], folder: Path, failure: str, hint: str, **variables: str) -> None:
    result = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if result.returncode:
        print_message(result.stdout.decode(errors="replace").strip())
        raise Mistake(failure, hint)
