"""Imports run one way: from scenes, through the game, down to the grid."""

import ast
import sys

import pytest

from support.desktop import CHECKOUT

ENGINE = {"ursina", "panda3d", "direct"}
LIBRARIES = {"numpy", "PIL", "platformdirs"}
BELOW_BLOCKYARD = {"ui", "entities", "textures_gen", "sounds_gen", "core"}

# Each place may also import the standard library.
MAY_IMPORT = {
    "main.py": {"blockyard"},
    "blockyard/first_run.py": set(),
    "worlds": {"blockyard.scene"},
    "blockyard": {"blockyard", *BELOW_BLOCKYARD, *ENGINE, *LIBRARIES},
    "ui": {"ui", "textures_gen", "core", "numpy", "PIL", *ENGINE},
    "entities": {"blockyard.desktop", "entities", "textures_gen", "sounds_gen", "core", "numpy", "PIL", *ENGINE},
    "textures_gen": {"textures_gen", "core", "numpy", "PIL"},
    "sounds_gen": {"sounds_gen", "core", "numpy"},
    "core": {"core", "numpy", "textures_gen"},
}
THREADS_AND_SIGNALS = {"threading", "_thread", "concurrent", "multiprocessing", "signal"}


def imports_in(place):
    """The file, line and full name of everything imported, inside functions too."""
    path = CHECKOUT / place
    files = [path] if path.is_file() else sorted(path.rglob("*.py"))
    assert files, f"{place} holds no Python"
    for file in files:
        name = file.relative_to(CHECKOUT).as_posix()
        for node in ast.walk(ast.parse(file.read_bytes(), name)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((name, node.lineno, start + alias.name) for alias in node.names)


def is_within(name, modules):
    return any(f"{name}.".startswith(f"{module}.") for module in modules)


@pytest.mark.parametrize("place", MAY_IMPORT)
def test_each_place_imports_only_what_is_below_it(place):
    allowed = MAY_IMPORT[place] | sys.stdlib_module_names
    assert [found for found in imports_in(place) if not is_within(found[2], allowed)] == []


@pytest.mark.parametrize("place", ["core", "blockyard/scripting"])
def test_the_core_and_the_loader_use_no_threads_or_signals(place):
    """A browser has neither, and these parts must be able to run in one."""
    assert [found for found in imports_in(place) if is_within(found[2], THREADS_AND_SIGNALS)] == []


def test_only_the_command_line_knows_the_minecraft_pi_server():
    importers = {
        file
        for place in MAY_IMPORT
        for file, _, name in imports_in(place)
        if is_within(name, ["blockyard.mcpi"]) and not file.startswith("blockyard/mcpi/")
    }
    assert importers <= {"blockyard/cli/__init__.py"}
