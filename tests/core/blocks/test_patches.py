import tracemalloc
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.blocks.patches import Patch
from support.saves import any_text, blocks_in, patch_of


@given(st.dictionaries(st.tuples(*[st.integers(0, 15)] * 3), any_text))
def test_every_block_comes_back_in_its_cell(blocks):
    assert blocks_in(patch_of(blocks)) == blocks


def test_unused_names_are_dropped_and_their_order_changes_nothing():
    names = [f"Kind{number}" for number in range(3000)]
    first, second = np.zeros((2, 16, 16, 16), np.uint16)
    first[0, 0, :2] = 3000, 8
    second[0, 0, :2] = 1, 2
    assert Patch.pack(first, names).names == ("Kind2999", "Kind7")
    assert Patch.pack(first, names) == Patch.pack(second, ["Kind2999", "Kind7"])


def test_every_cell_can_have_its_own_name_in_a_slice_of_a_bigger_array():
    codes = np.arange(1, 4097, dtype=np.uint16).reshape(16, 16, 16).T
    blocks = blocks_in(Patch.pack(codes, [str(code) for code in range(1, 4097)]))
    assert blocks == {cell: str(code) for cell, code in np.ndenumerate(codes)}


def test_changing_an_unpacked_array_leaves_the_patch_alone():
    patch = patch_of({(1, 2, 3): ""})
    patch.unpack()[:] = 1
    assert blocks_in(patch) == {(1, 2, 3): ""}


def test_only_a_cube_is_packed():
    with pytest.raises(ValueError, match="shape"):
        Patch.pack(np.zeros((16, 16, 1), np.uint16), [])


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not zlib",
        zlib.compress(bytes(8190)),
        zlib.compress(bytes(8192))[:-1],
        zlib.compress(bytes(8192)) + b"more",
        zlib.compress(b"\2\0" * 4096),
    ],
)
def test_bad_data_is_refused(data):
    with pytest.raises(ValueError, match="a patch"):
        Patch(("Stone",), data).unpack()


def test_data_that_would_unpack_to_megabytes_is_stopped_early():
    patch = Patch((), zlib.compress(bytes(20_000_000)))
    tracemalloc.start()
    with pytest.raises(ValueError, match="wrong size"):
        patch.unpack()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000
