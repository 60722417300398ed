import sys
from importlib import import_module

import pytest

from core.stand_ins import standing_in_for


@pytest.fixture
def library(tmp_path, monkeypatch):
    (tmp_path / "a_library.py").write_text("import its_heavy_part")
    (tmp_path / "its_heavy_part.py").write_text("answer = 42")
    monkeypatch.syspath_prepend(tmp_path)
    with standing_in_for("its_heavy_part"):
        library = import_module("a_library")
    yield library
    del sys.modules["a_library"]
    sys.modules.pop("its_heavy_part", None)


def test_a_part_is_imported_when_the_library_first_uses_it(library):
    assert "its_heavy_part" not in sys.modules
    assert library.its_heavy_part.answer == 42
    assert "its_heavy_part" in sys.modules


def test_a_later_import_gets_the_real_module_and_shares_it_with_the_library(library):
    real = import_module("its_heavy_part")
    real.answer = 7
    assert vars(real)["__file__"].endswith("its_heavy_part.py")
    assert library.its_heavy_part.answer == 7


def test_a_module_that_is_loaded_already_stays():
    with standing_in_for("pytest"):
        assert import_module("pytest") is pytest
    assert sys.modules["pytest"] is pytest
