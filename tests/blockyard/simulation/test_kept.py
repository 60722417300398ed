import pytest

from blockyard.simulation.kept import KeptStore
from core.saves.format import KeptValue
from support.saves import typed

EDITS = {  # The old default, what play made of it, the new default, and the result.
    "added": ({"a": 0}, {"a": 5}, {"b": 1, "a": 0}, {"b": 1, "a": 5}),
    "changed": ({"a": 0, "b": 0}, {"a": 5, "b": 6}, {"a": 0, "b": 9}, {"a": 5, "b": 9}),
    "retyped": ({"a": 0, "b": 0}, {"a": 5, "b": 6}, {"a": 0, "b": False}, {"a": 5, "b": False}),
    "removed": ({"a": 0, "b": 0}, {"a": 5, "b": 6}, {"a": 0}, {"a": 5}),
    "nested": ({"a": {"x": 0}}, {"a": {"x": 5}}, {"a": {"x": 0, "y": 1}}, {"a": {"x": 5, "y": 1}}),
    "gained in play": ({}, {"a": 5}, {"b": 0}, {"b": 0, "a": 5}),
    "gained, then added": ({}, {"a": 5}, {"a": 9}, {"a": 9}),
    "lost in play": ({"a": 0}, {}, {"a": 0, "b": 0}, {"b": 0}),
    "lost, then changed": ({"a": 0}, {}, {"a": 9}, {"a": 9}),
    "reordered": ({"a": 0, "b": 0}, {"a": 5, "b": 6}, {"b": 0, "a": 0}, {"a": 5, "b": 6}),
    "no longer one": ({"a": 0}, {"a": 5}, [], []),
    "spoilt in play": ({"a": 0}, 7, {"a": 0, "b": 0}, {"a": 0, "b": 0}),
    "a list": ([1], [1, 5], [1, 2], [1, 2]),
}


@pytest.mark.parametrize(("old", "played", "new", "result"), EDITS.values(), ids=EDITS)
def test_a_dictionary_follows_its_default_key_by_key(old, played, new, result):
    store = KeptStore({"bag": KeptValue(played, old)})
    store.keep(bag=new)
    assert typed(store.values.bag) == typed(result)
    assert store.snapshot()[0]["bag"].value == result


def test_play_changes_neither_the_default_nor_what_was_remembered():
    remembered = {"bag": KeptValue({"a": [5]}, {"a": []})}
    store = KeptStore(remembered)
    store.keep(bag={"a": [], "b": []})
    store.values.bag["a"].append(6)
    store.values.bag["b"].append(7)
    store.keep(bag={"a": [], "b": [], "c": []})
    assert store.snapshot()[0] == {
        "bag": KeptValue({"a": [5, 6], "b": [7], "c": []}, {"a": [], "b": [], "c": []})
    }
    assert remembered == {"bag": KeptValue({"a": [5]}, {"a": []})}
