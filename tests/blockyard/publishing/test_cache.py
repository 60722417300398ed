"""A step of the build runs again only when what goes into it has changed."""

import pytest

from blockyard.publishing import cache


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)


def test_a_step_runs_once_for_each_input():
    runs = []
    results = [cache.cached("step", {"a": text}, runs.append) for text in (b"1", b"2", b"1")]
    assert len(runs) == 2 and results[0] == results[2] != results[1]


def test_an_interrupted_step_leaves_nothing_for_the_next_build():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("step", {}, interrupted)
    result = cache.cached("step", {}, lambda folder: (folder / "whole").touch())
    assert [path.name for path in result.iterdir()] == ["whole"]


def test_old_results_are_cleared_away(tmp_path):
    for number in range(cache.KEPT + 3):
        newest = cache.cached("step", {"a": bytes([number])}, lambda folder: None)
    assert len(list((tmp_path / "step").iterdir())) == cache.KEPT and newest.is_dir()
