"""Compile for Pyodide's Python ahead of time: it is most of what a browser does at the start."""

from pathlib import Path
from tempfile import TemporaryDirectory

from blockyard.publishing.archives import Files, read_folder, write_folder
from blockyard.publishing.tools import PAGE, npm_packages, run_node

# Where the worker has the files, for tracebacks to name.
STDLIB_PLACE, PACKAGES_PLACE = "/lib/python314.zip", "/lib/python3.14/site-packages"
# With what these import, and what Pyodide does, they are what a game's start needs.
AT_START = "numpy, ast, base64, dataclasses, difflib, hashlib, json, random, traceback, zipfile"

LIST_MODULES = f"""
import sys
sys.dont_write_bytecode = True
import {AT_START}
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
with open("used", "w") as file:
    print(*(spec.origin for spec in specs if spec), file=file)
"""
COMPILE = """
from compileall import compile_dir
from py_compile import PycInvalidationMode
undated = dict(invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
assert compile_dir(".", ddir={place!r}, optimize={level}, legacy=True, quiet=1, **undated)
"""


def as_bytecode(files: Files, stdlib: Path, place: str = PACKAGES_PLACE, level: int = 2) -> Files:
    """In place of the source, to keep the download small. Level 2 drops docstrings too."""
    compiled = _run(COMPILE.format(place=place, level=level), files, stdlib)
    return {name: content for name, content in compiled.items() if not name.endswith(".py")}


def quick_stdlib(files: Files, stdlib: Path, packages: Files) -> Files:
    """Bytecode is twice the size of source, so only the modules used at the start become it."""
    listed = _run(LIST_MODULES, packages, stdlib)["used"].decode().split()
    used = {name: files[name] for name in files if f"{STDLIB_PLACE}/{name}" in listed}
    pyodide = {name: files[name] for name in used if "pyodide/" in name}  # It reads its docstrings.
    python = {name: files[name] for name in used if name not in pyodide}
    rest = {name: files[name] for name in files if name not in used}
    rest |= as_bytecode(pyodide, stdlib, STDLIB_PLACE, level=0)
    return rest | as_bytecode(python, stdlib, STDLIB_PLACE)


def _run(code: str, files: Files, stdlib: Path) -> Files:
    """The files, as they are after the code has run among them."""
    pyodide = npm_packages() / "pyodide"
    with TemporaryDirectory(prefix="blockyard-") as temporary:
        write_folder(Path(temporary), files)
        run_node(PAGE / "run-python.js", str(pyodide), str(stdlib), code, folder=Path(temporary))
        return read_folder(Path(temporary))
