import math
from collections import defaultdict

import pytest
from hypothesis import given

from core.mistakes.errors import Mistake
from core.saves.kept_values import snapshot
from support.saves import kept_values, typed


def nested(depth, copies=1):
    value = 0
    for _ in range(depth):
        value = [value] * copies
    return value


def holding_itself():
    bag = {"inside": []}
    bag["inside"].append(bag)
    return bag


@given(kept_values)
def test_a_snapshot_has_the_same_values_and_types(value):
    assert typed(snapshot("bag", value)) == typed(value)


def test_a_snapshot_does_not_follow_later_changes():
    bag = {"tools": ["axe"], "seen": ({1},)}
    copy = snapshot("bag", bag)
    bag["tools"].append("spade")
    bag["seen"][0].add(2)
    assert copy == {"tools": ["axe"], "seen": ({1},)}


def test_odd_but_honest_values_are_kept():
    row = [1]
    assert snapshot("rows", [row, row]) == [[1], [1]]
    assert snapshot("deep", nested(50)) == nested(50)
    assert math.isnan(snapshot("odd", math.nan))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (object, "type object"),
        (lambda: [1, {"a": print}], "type builtin_function"),
        (lambda: {Mistake: 3}, "class Mistake"),
        (lambda: defaultdict(int), "type defaultdict"),
        (holding_itself, "contains itself"),
        (lambda: nested(51), "more than 50 deep"),
        (lambda: nested(40, copies=2), "more than 500,000"),
        (lambda: "a" * 600_000, "more than 500,000"),
        (lambda: 1 << 3_000_000, "more than 500,000"),
    ],
)
def test_anything_else_is_refused_by_name(make, reason):
    with pytest.raises(Mistake, match=f'"bag" cannot be saved, because .*{reason}') as refusal:
        snapshot("bag", make())
    assert refusal.value.hint
