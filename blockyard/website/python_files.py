"""The Python that the site carries: Pyodide, two libraries, and the portable part of Blockyard."""

import re
from pathlib import Path

from blockyard.scripting.packages import NESTED
from blockyard.website.archives import Files, read_folder, unzipped, write_folder, zipped
from blockyard.website.cache import cached
from blockyard.website.tools import npm_packages, web_files, wheels

PACKAGE = Path(__file__).resolve().parents[1]
PYODIDE = ("pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# Once installed, the other packages are inside `blockyard`.
DESKTOP_ONLY = re.compile(
    r"(blockyard/)?(cli|desktop|mcpi|website|web|lessons|examples|entities/backend|ui/toolkit)/"
)
NEVER_RUN = re.compile(
    r"/(tests|f2py|include|_pyinstaller|_examples|pkgconfig)/|\.dist-info/|_tests\.|\.(pyi|pxd|a)$"
)


def python_files() -> Files:
    ours = _portable_sources()
    inputs = ours | web_files("wheels.txt", "package-lock.json")
    inputs["recipe"] = Path(__file__).read_bytes()

    def gather(folder: Path) -> None:
        pyodide = npm_packages() / "pyodide"
        write_folder(folder / "pyodide", {name: (pyodide / name).read_bytes() for name in PYODIDE})
        write_folder(folder, {"python.zip": zipped(_libraries() | ours)})

    return read_folder(cached("python", inputs, gather))


def _portable_sources() -> Files:
    files = read_folder(PACKAGE.parent, "blockyard/**/*.py")
    if not (PACKAGE / "core").is_dir():
        for name in NESTED:
            files |= read_folder(PACKAGE.parent, f"{name}/**/*.py")
    return {name: content for name, content in files.items() if not DESKTOP_ONLY.match(name)}


def _libraries() -> Files:
    contents = (unzipped(wheel.read_bytes()) for wheel in wheels())
    return {name: each[name] for each in contents for name in each if not NEVER_RUN.search(name)}
