"""The shape of page/src. These tests need no browser."""

import re
from graphlib import TopologicalSorter

from blockyard.publishing.shared_values import shared_values
from scripts import write_hud_shapes
from support.desktop import CHECKOUT

SOURCES = {path: path.read_text(encoding="utf-8") for path in CHECKOUT.glob("page/src/**/*.ts")}


def imports_of(path):
    names = re.findall(r'(?:from |import ?\(?)"(\.[^"]*)(?<!\.css)"', SOURCES[path])
    return {(path.parent / f"{name}.ts").resolve() for name in names}


def test_no_files_import_each_other_however_indirectly():
    needs = {path: imports_of(path) for path in SOURCES}
    assert needs[CHECKOUT / "page/src/main.ts"]
    assert set(TopologicalSorter(needs).static_order()) == set(SOURCES)


def test_the_page_declares_and_uses_each_value_that_python_shares():
    declared = re.findall(r"(?m)^  ([A-Z_]+):", SOURCES[CHECKOUT / "page/src/shared.ts"])
    used = re.findall(r"\bshared\.([A-Z_]+)", "".join(SOURCES.values()))
    assert set(declared) == set(used) == set(shared_values())


def test_the_page_keeps_no_copy_of_a_shared_value():
    constants = re.findall(r"\bconst ([A-Z_]+) = (?!shared\.)", "".join(SOURCES.values()))
    assert set(constants) & set(shared_values()) == set()


def test_the_pages_hud_is_the_one_that_python_declares():
    written = SOURCES[write_hud_shapes.FILE]
    assert written == write_hud_shapes.hud_shapes(), "Run scripts/write_hud_shapes.py."
