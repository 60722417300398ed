"""The import table of docs/architecture.md, and the shape of the tree."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from blockyard.scripting.packages import NESTED
from support.desktop import CHECKOUT

ENGINE = {"ursina", "panda3d", "direct"}
GENERATORS = {"textures_gen", "sounds_gen"}
UTILITIES = {
    "blockyard.terminal",
    "blockyard.hand_over",
    "blockyard.isolated_job",
    "blockyard.__version__",
}
LIBRARIES = {"numpy", "PIL"}


def ours(*names):
    return {f"blockyard.{name}" for name in names}


# The longest name that fits a module rules it. A place may also import itself and the standard
# library.
MAY_IMPORT = {
    "main": ours("first_run", "cli"),
    "worlds": ours("scene"),
    "blockyard": set(),
    "blockyard.__main__": ours("cli"),
    "blockyard.first_run": ours("hand_over"),
    "blockyard.hand_over": set(),
    "blockyard.run_button": ours("first_run", "hand_over"),
    "blockyard.terminal": {"core"},
    "blockyard.isolated_job": {"blockyard.terminal", "core", "PIL"},
    "blockyard.cli": {
        *ours("checking", "desktop", "publishing", "mcpi", "storage", "session", "scripting"),
        *ours("marking", "confinement", "classroom", "multiplayer"),
        *(*UTILITIES, "textures_gen.letters", "core", "PIL"),
    },
    "blockyard.classroom": {
        *ours("marking", "multiplayer", "publishing", "storage", "session"),
        *(*UTILITIES, "textures_gen.colors", "core", "PIL", "aiohttp", "msgspec", "segno"),
    },
    "blockyard.confinement": {
        *ours("storage", "scripting"),
        *("textures_gen.letters", "core", "platformdirs", "panda3d"),
    },
    "blockyard.cli.starter": ours("scene"),
    "blockyard.desktop": {
        *ours("marking", "drawing", "storage", "session", "scripting"),
        *(*UTILITIES, "ui", "entities.backend", *GENERATORS, "core", *LIBRARIES, *ENGINE),
    },
    "blockyard.drawing": {*GENERATORS, "core", "numpy"},
    "blockyard.worker": {
        *ours("marking", "drawing", "session", "scripting", "multiplayer", "__version__"),
        *(*GENERATORS, "core", "numpy", "pyodide", "pyodide_js", "js"),
    },
    "blockyard.publishing": {
        *ours("marking", "storage", "scripting", "scene"),
        *(*UTILITIES, "textures_gen", "core", "PIL", "platformdirs", "filelock", "markdown_it"),
    },
    "blockyard.mcpi": {*ours("session", "simulation"), *UTILITIES, "core", "numpy"},
    "blockyard.storage": {
        *ours("scripting"),
        *UTILITIES,
        "core",
        "PIL",
        "platformdirs",
        "filelock",
    },
    "blockyard.scene": {*ours("api", "run_button"), "entities", *GENERATORS, "core"},
    "blockyard.lesson": ours("marking"),
    "blockyard.marking": {*ours("session", "simulation", "scripting"), "entities", "core", "numpy"},
    "blockyard.checking": {*ours("session", "api", "simulation", "scripting"), "entities", "core"},
    "blockyard.multiplayer": {"blockyard.__version__", "core", "numpy", "msgspec"},
    "blockyard.multiplayer.joining": {*ours("multiplayer", "session"), "core", "numpy", "msgspec"},
    "blockyard.multiplayer.hosting": {
        *ours("multiplayer", "session", "simulation"),
        *("entities", *GENERATORS, "core", "numpy", "msgspec"),
    },
    "blockyard.inside": {
        *ours("simulation", "scripting"),
        "entities",
        "textures_gen.colors",
        "core",
        "numpy",
    },
    "blockyard.session": {*ours("inside", "api", "simulation", "scripting"), "entities", "core"},
    "blockyard.api": {
        *ours("simulation", "scripting", "terminal"),
        *("entities", *GENERATORS, "core", "numpy"),
    },
    "blockyard.simulation": {*ours("scripting"), "entities", *GENERATORS, "core", "numpy"},
    "blockyard.scripting": {"core.mistakes", "core.saves", "charset_normalizer", "psutil"},
    "ui": {"entities.backend", "textures_gen", "core", *LIBRARIES},
    "ui.toolkit": {
        *("ui.theme", "ui.events", "entities.backend"),
        *("textures_gen", "core", *LIBRARIES, *ENGINE),
    },
    "entities": {*GENERATORS, "core"},
    "entities.backend": {*GENERATORS, "core", *LIBRARIES, *ENGINE},
    "textures_gen": {"core.mistakes", "fontTools", "js", *LIBRARIES},
    "sounds_gen": {"core.mistakes", "numpy", "panda3d"},
    "core": set(),
    "core.protocol": {"core.physics", "core.blocks", "core.mistakes", "numpy"},
    "core.meshing": {"core.blocks", "core.mistakes", "numpy"},
    "core.saves": {"core.blocks", "core.mistakes", "numpy"},
    "core.physics": {"core.blocks", "core.mistakes", "numpy"},
    "core.blocks": {"core.mistakes", "numpy"},
    "core.mistakes": set(),
}
NO_THREADS_IN = {
    "core",
    "entities",
    *GENERATORS,
    *ours("scripting", "simulation", "api", "session", "drawing", "worker", "multiplayer"),
    *ours("inside"),
}
THREADS_AND_SIGNALS = {"threading", "_thread", "concurrent", "multiprocessing", "signal"}
MOST_PRIVATE_ACCESSES = 20

FILES = {
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("blockyard", *NESTED)
    for path in sorted((CHECKOUT / top).rglob("*.py"))
} | {"main": CHECKOUT / "main.py"}
SCENES = {CHECKOUT / "worlds", CHECKOUT / "worlds/examples"}
FOLDERS = sorted({path.parent for path in FILES.values()} - {CHECKOUT, *SCENES})


def imports_of(module):
    """The full name of everything imported, inside functions and `if TYPE_CHECKING` too."""
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (start + alias.name for alias in node.names)


def is_within(name, places):
    return any(f"{name}.".startswith(f"{place}.") for place in places)


def longest_fit(name, places):
    return max((place for place in places if is_within(name, [place])), key=len, default=None)


def test_each_place_imports_only_what_is_below_it():
    wrong = []
    for module in FILES:
        place = longest_fit(module, MAY_IMPORT)
        itself = set() if place in ("blockyard", "core") else {place}
        allowed = MAY_IMPORT[place] | itself | sys.stdlib_module_names
        wrong += [(module, name) for name in imports_of(module) if not is_within(name, allowed)]
    assert wrong == []


def test_no_modules_import_each_other_however_indirectly():
    needs = {
        module: {longest_fit(name, FILES) for name in imports_of(module)} - {None}
        for module in FILES
    }
    assert set(TopologicalSorter(needs).static_order()) == set(FILES)


def test_ursina_is_imported_in_one_place_so_that_no_order_of_imports_matters():
    importers = [m for m in FILES if any(is_within(name, ["ursina"]) for name in imports_of(m))]
    assert importers == ["entities.backend.ursina_import"]


def test_what_runs_in_a_browser_uses_no_threads_or_signals():
    portable = [module for module in FILES if is_within(module, NO_THREADS_IN)]
    used = [(m, name) for m in portable for name in imports_of(m)]
    assert [each for each in used if is_within(each[1], THREADS_AND_SIGNALS)] == []


def test_a_front_end_never_reaches_past_its_session():
    for module in (module for module in FILES if is_within(module, ["blockyard.desktop", "ui"])):
        text = FILES[module].read_text(encoding="utf-8")
        assert not re.search(r"\.simulation\b|session\.scene\b", text), module


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.relative_to(CHECKOUT).as_posix())
def test_a_folder_says_its_job(folder):
    assert ast.get_docstring(ast.parse((folder / "__init__.py").read_bytes()))


def test_few_places_are_let_off_the_rule_against_private_names():
    others = [
        path
        for top in ("tests", "scripts", "benchmarks")
        for path in CHECKOUT.glob(f"{top}/**/*.py")
    ]
    texts = [path.read_text(encoding="utf-8") for path in [*FILES.values(), *others]]
    assert sum(len(re.findall(r"noqa:.*SLF0+1", text)) for text in texts) <= MOST_PRIVATE_ACCESSES


def test_what_most_games_never_use_waits_until_it_is_wanted():
    code = "import sys, blockyard.cli, blockyard.drawing.game_picture; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True).split()
    assert not {"core.saves.pack", *ours("cli.new_game", "drawing.above_views")} & set(loaded)
