"""The licences of the other people's work that the site carries."""

import json

from blockyard.publishing.archives import Files, unzipped
from blockyard.publishing.tools import PAGE, npm_packages, wheels

LICENCES = "licences.txt"
HEADING = b"This Blockyard site carries the work below, under these licences.\n\n\n"
# Pyodide's package has no licence file.
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its source code is at https://github.com/pyodide/pyodide

It contains Python, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under
the Python Software Foundation License Version 2: https://docs.python.org/3.14/license.html
Python's library is carried here in compiled form, and is otherwise unchanged."""
NOT_CARRIED = ("esbuild", "@esbuild/", "@types/", "ws")


def licence_files() -> Files:
    texts = {"Pyodide and Python": PYODIDE.encode()} | _of_npm_packages() | _of_wheels()
    parts = (f"==== {name} ====\n\n".encode() + text.strip() for name, text in texts.items())
    return {LICENCES: HEADING + b"\n\n\n".join(parts) + b"\n"}


def _of_npm_packages() -> Files:
    installed = npm_packages()
    locked = json.loads((PAGE / "package-lock.json").read_bytes())["packages"]
    names = [place.removeprefix("node_modules/") for place in locked if place]
    return {
        name: path.read_bytes()
        for name in names
        if not name.startswith(NOT_CARRIED)
        for path in sorted((installed / name).glob("LICENSE*"))
    }


def _of_wheels() -> Files:
    contents = (unzipped(wheel.read_bytes()) for wheel in wheels())
    return {name: each[name] for each in contents for name in each if "/licenses/" in name}
