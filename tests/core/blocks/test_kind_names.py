import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.blocks import kind_names
from core.blocks.kind_names import KindNames, KindRecord

# A capital is another shade of the same colour.
COLORS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "y": (255, 255, 0), "k": (0, 0, 0)}


def wool(letter):
    return KindRecord("Wool", letter, COLORS[letter.lower()])


def after(*loads):
    names = KindNames({})
    for letters in loads:
        names = KindNames(names.records)
        given = names.name_all([wool(letter) for letter in letters])
    return names, "".join(name[5:] or "1" for name in given)


@pytest.mark.parametrize(
    ("loads", "numbers"),
    [
        ("rgb", "123"),
        ("r gr", "21"),
        ("rgb yrgb", "4123"),
        ("rgb gb", "23"),
        ("rgb brg", "312"),
        ("r y", "1"),
        ("rgb ryb", "123"),
        ("rgb RGB", "123"),
        ("rgb ggb", "123"),
        ("kkk rkk", "123"),
        ("rgb byr", "321"),
        ("rgb krYb", "4123"),
        ("rgb ryGb", "1423"),
        ("rgb Gb", "23"),
        ("rgb yRGB", "4123"),
        ("rgb gby", "234"),
        ("rgb gb ygb", "423"),
        ("rgb gb ygb ygbr", "4231"),
        ("rgb Rgb gbR", "231"),
        ("rgb  RGB", "123"),
    ],
)
def test_a_name_stays_with_its_kind(loads, numbers):
    assert after(*loads.split(" "))[1] == numbers


@given(st.permutations("rgbyk"), st.lists(st.permutations("rgbyk"), max_size=4), st.data())
def test_no_inserting_removing_or_reordering_moves_a_name(first, orders, choices):
    numbers = dict(zip(first, "12345", strict=True))
    loads = [first, *(order[: choices.draw(st.integers(0, 5))] for order in orders)]
    assert after(*loads)[1] == "".join(numbers[letter] for letter in loads[-1])


def test_kinds_made_in_play_are_known_by_their_looks():
    names, _ = after("rg", "")
    assert [names.name_one(wool(letter)) for letter in "bgrr"] == [
        "Wool 3", "Wool 2", "Wool", "Wool 4",
    ]  # fmt: skip
    assert after("r", "")[0].name_one(wool("y")) == "Wool"


def test_a_class_that_is_really_called_wool_2_has_its_own_name():
    kinds = [wool("r"), wool("g"), KindRecord("Wool 2", "b", COLORS["b"])]
    assert KindNames({}).name_all(kinds) == ["Wool", "Wool 2", "Wool 2 2"]


def test_only_so_many_absent_kinds_are_remembered(monkeypatch):
    monkeypatch.setattr(kind_names, "MOST_ABSENT", 2)
    assert len(after("rgbyk", "k")[0].records) == 3
