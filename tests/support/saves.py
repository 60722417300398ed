"""Saved games to test with."""

import numpy as np
from hypothesis import strategies as st

from core.blocks.patches import Patch
from core.mistakes.values import Cell, Point
from core.saves.format import KeptValue, SaveData

any_text = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from(
    ["", '"', "\\", '\\"', "[" * 200, "a\nb", "é ⬆ 山田", "\ud83d\ude00"]
)
_whole = st.integers(-1000, 1000)
_keys = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-(10**30), 10**30)
    | st.floats(allow_nan=False)
    | any_text
    | st.builds(Cell, _whole, _whole, _whole)
    | st.builds(Point, *[st.floats(allow_nan=False)] * 3),
    lambda inner: st.lists(inner, max_size=3).map(tuple),
    max_leaves=4,
)
kept_values = st.recursive(
    _keys | st.sets(_keys, max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(_keys, inner, max_size=3)
    ),
    max_leaves=6,
)


def typed(value):
    """A value with its types spelt out, since == takes 1 for True and a Cell for a tuple."""
    if isinstance(value, dict):
        return dict, [(typed(key), typed(item)) for key, item in value.items()]
    if isinstance(value, set):
        return set, sorted(repr(typed(item)) for item in value)
    if isinstance(value, list | tuple):
        return type(value), [typed(item) for item in value]
    return type(value), repr(value)


def patch_of(blocks):
    """A patch from {cell in the cube: name}."""
    codes = np.zeros((16, 16, 16), np.uint16)
    for code, cell in enumerate(blocks, start=1):
        codes[cell] = code
    return Patch.pack(codes, list(blocks.values()))


def blocks_in(patch):
    codes = patch.unpack()
    return {
        tuple(cell): patch.names[codes[tuple(cell)] - 1] for cell in np.argwhere(codes).tolist()
    }


def game(number, scene="castle"):
    """A small game that differs for every number."""
    patches = {(0, 0, 0): patch_of({(1, 2, 3): f"Block{number}"})}
    return SaveData(scene, patches, kept={"number": KeptValue(number, 0)})


def files_in(folder):
    """Every file but the hidden locks, as {name: bytes}."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


class Shelf:
    """A `SaveStore` that only holds the latest save of any game."""

    latest = None

    def write(self, data):
        Shelf.latest = data

    def notices(self):
        return []

    def close(self):
        pass
