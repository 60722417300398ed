import hashlib
import json
import math
import struct
import zlib
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.blocks.kind_names import KindRecord
from core.blocks.patches import Patch
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SAVE_BYTES
from core.mistakes.values import Cell, Point
from core.saves import patch_table
from core.saves.format import (
    FORMAT_VERSION,
    DamagedSave,
    KeptValue,
    NewerSave,
    OversizedSave,
    PlayerState,
    SaveData,
    decode,
    encode,
)
from core.saves.progress import all_patches
from support.saves import any_text, blocks_in, game, kept_values, patch_of, typed

SAMPLES = Path(__file__).parents[2] / "samples"
OLD_SAMPLE = (SAMPLES / "version_1.save").read_bytes()
SAMPLE = (SAMPLES / "version_2.save").read_bytes()

numbers = st.floats(-1e9, 1e9)
triples = st.tuples(numbers, numbers, numbers)
patches = st.dictionaries(st.tuples(*[st.integers(0, 15)] * 3), any_text, max_size=4).map(patch_of)
layers = st.dictionaries(st.tuples(*[st.integers(-6250, 6250)] * 3), patches, max_size=3)
colors = st.tuples(*[st.integers(0, 255)] * 3)
kinds = st.builds(KindRecord, any_text, any_text, colors, st.booleans())
games = st.builds(
    SaveData,
    any_text,
    layers,
    st.none() | st.builds(PlayerState, triples, numbers, numbers, st.booleans(), triples),
    st.dictionaries(any_text, st.builds(KeptValue, kept_values, kept_values), max_size=2),
    st.none() | any_text,
    st.dictionaries(any_text.filter(bool), kinds, max_size=2),
    st.dictionaries(any_text, layers, max_size=2),
    st.dictionaries(any_text, kept_values, max_size=2),
)


def sealed(body, version=2):
    """A file with a correct checksum, made the way docs/save-format.md says."""
    checksum = hashlib.sha256(body).hexdigest().encode()
    return b"Blockyard save %d\nsha256 %s\n%s" % (version, checksum, body)


def handmade(table=bytes(8), version=2, **changes):
    header = {"scene": "castle", "player": None, "selected": None, "names": ["Stone"], "kept": {}}
    if version == 2:
        header |= {"kinds": {}, "levels": [], "state": {}}
    return sealed(json.dumps(header | changes).encode() + b"\n" + table, version)


def table(name=0, data=None, places=((0, 0, 0, 0),)):
    data = data or zlib.compress(b"\1\0" + bytes(8190))
    rows = b"".join(struct.pack("<iiiI", *place) for place in places)
    return struct.pack("<5I", 1, len(places), 1, len(data), name) + data + rows


def keeping(value):
    return handmade(kept={"bag": {"value": value, "default": 0}})


def with_kind(name="Wool", **changes):
    kind = {"family": "Wool", "look": "0", "color": [1, 2, 3], "removed": False}
    return handmade(kinds={name: kind | changes})


def playing(**changes):
    player = {"position": [0, 1, 2], "yaw": 0, "pitch": 0, "flying": False, "start": [0, 0, 0]}
    return handmade(player=player | changes)


@pytest.mark.parametrize("sample", [OLD_SAMPLE, encode(decode(OLD_SAMPLE)), SAMPLE], ids=range(3))
def test_all_that_version_1_held_opens_whole(sample):
    """If this fails, players' saves have stopped opening. Change the code, never the sample."""
    data = decode(sample)
    assert (data.scene, data.selected) == ("castle", "Brique é ⬆ 山田")
    assert data.player == PlayerState((1.5, 12.0, -3.25), 270.0, -15.5, True, (0.5, 9.0, 0.5))
    floor = {(x, 0, z): "Stone" for x in range(16) for z in range(16)}
    assert {key: blocks_in(patch) for key, patch in data.patches.items()} == {
        (-1, 2, -3): {(1, 2, 3): "Brique é ⬆ 山田", (15, 0, 7): "", (0, 15, 0): "Stone"},
        (0, 0, 0): floor,
        (1, 0, 0): floor,
    }
    assert typed({name: [kept.value, kept.default] for name, kept in data.kept.items()}) == typed(
        {
            "health": [7, 10],
            "best": [12.5, math.inf],
            "home": [Cell(1, -2, 3), Point(0.5, 1.0, -2.5)],
            "bag": [{"axe": True, 3: None, (1, 2): [1.0, "two", {4, 5}]}, {}],
            "grains": [2**64, -math.inf],
        }
    )


def test_version_1_has_nothing_that_came_later_and_is_saved_again_in_the_newest():
    data = decode(OLD_SAMPLE)
    assert data.kinds == data.levels == data.state == {}
    assert encode(data).startswith(b"Blockyard save %d\n" % FORMAT_VERSION)


def test_the_sample_of_version_2_opens_whole():
    data = decode(SAMPLE)
    assert list(data.kinds.items()) == [
        ("Wool 2", KindRecord("Wool", "0badf00d", (0, 0, 255))),
        ("Wool", KindRecord("Wool", "12345678", (255, 0, 0), removed=True)),
    ]
    assert {
        name: {key: blocks_in(patch) for key, patch in patches.items()}
        for name, patches in data.levels.items()
    } == {"cave": {(0, -1, 0): {(4, 5, 6): "Wool 2", (0, 0, 0): "Wool"}}, "château": {}}
    assert typed(data.state) == typed(
        {"level": "cave", "bag": {"Wool 2": 3}, "checkpoint": Point(0.5, 2.0, 1.5), "hour": 18.25}
    )


def test_a_state_that_cannot_be_saved_is_named():
    with pytest.raises(Mistake, match='"bag" cannot be saved'):
        encode(SaveData("castle", state={"bag": object()}))


def test_the_limit_on_places_counts_every_level(monkeypatch):
    data = replace(game(1), levels={"cave": game(2).patches})
    raw = encode(data)
    monkeypatch.setattr(patch_table, "MAX_PLACES", 1)
    with pytest.raises(Mistake, match="too many to save"):
        encode(data)
    with pytest.raises(DamagedSave, match="too many patches"):
        decode(raw)


def test_a_huge_size_is_damage_where_sizes_have_32_bits(monkeypatch):
    class Narrow(BytesIO):
        def read(self, size):
            if size >= 2**31:
                raise OverflowError
            return super().read(size)

    monkeypatch.setattr(patch_table, "BytesIO", Narrow)
    monkeypatch.setattr(patch_table, "sys", SimpleNamespace(maxsize=2**31 - 1))
    with pytest.raises(DamagedSave, match="ends too soon"):
        decode(MALFORMED["ends too soon"])


def test_every_version_has_a_sample_that_opens():
    for version in range(1, FORMAT_VERSION + 1):
        raw = (SAMPLES / f"version_{version}.save").read_bytes()
        assert raw.startswith(b"Blockyard save %d\n" % version)
        assert all_patches(decode(raw))


def test_a_file_made_from_the_documentation_opens():
    data = decode(handmade(table(places=[(4, -5, 6, 0)])))
    assert blocks_in(data.patches[4, -5, 6]) == {(0, 0, 0): "Stone"}
    assert decode(handmade(table(places=[(4, -5, 6, 0)]), version=1)) == data
    assert decode(handmade(bytes(8) + table(), levels=["cave"])).levels["cave"].keys() == {
        (0, 0, 0)
    }
    assert decode(playing()).player.position == (0, 1, 2)
    assert decode(keeping({"cell": [1, 2, 3]})).kept["bag"].value.z == 3


@given(games)
def test_any_game_comes_back_the_same(data):
    back = decode(encode(data))
    assert back == data
    assert typed(back.state) == typed(data.state)
    for name, kept in data.kept.items():
        assert typed(vars(back.kept[name])) == typed(vars(kept))


def test_the_deepest_and_longest_kept_values_come_back():
    value = math.inf
    for _ in range(50):
        value = {0: value}
    data = SaveData("castle", kept={"deep": KeptValue(value, -(10**5000))})
    assert decode(encode(data)) == data


def test_a_million_cell_fill_is_small():
    codes = np.zeros((112, 112, 112), np.uint16)
    codes[5:105, 5:105, 5:105] = 1
    cubes = codes.reshape(7, 16, 7, 16, 7, 16)
    filled = {
        (x, y, z): Patch.pack(cubes[x, :, y, :, z], ["Stone"])
        for x, y, z in product(range(7), repeat=3)
    }
    raw = encode(SaveData("castle", filled))
    assert len(raw) < 12_000
    assert sum(int(patch.unpack().sum()) for patch in decode(raw).patches.values()) == 1_000_000


@pytest.mark.parametrize("lost", [math.nan, math.inf, 1e300])
def test_a_lost_player_does_not_cost_the_builds(lost):
    player = PlayerState((0, lost, 0), 0, 0, False, (0, 0, 0))
    assert decode(encode(replace(game(1), player=player))) == game(1)


def test_numpy_numbers_are_saved_as_plain_ones():
    place = tuple(np.array([1, 2, 3], np.float32))
    player = PlayerState(place, np.float32(4), 5, np.True_, place)
    data = SaveData("castle", {tuple(np.arange(3)): patch_of({})}, player)
    assert decode(encode(data)) == data


def test_a_save_cut_short_anywhere_is_damaged():
    for length in range(len(SAMPLE)):
        with pytest.raises(DamagedSave):
            decode(SAMPLE[:length])


@given(st.integers(0, len(SAMPLE) - 1), st.integers(1, 255))
def test_any_changed_byte_is_noticed(place, flip):
    raw = bytearray(SAMPLE)
    raw[place] ^= flip
    with pytest.raises(NewerSave if raw[15:16] in b"3456789" and place == 15 else DamagedSave):
        decode(bytes(raw))


@given(st.data())
def test_damage_behind_a_correct_checksum_is_refused_or_harmless(choices):
    body = bytearray(SAMPLE.split(b"\n", 2)[2])
    start = choices.draw(st.integers(0, len(body)))
    body[start : start + choices.draw(st.integers(0, 4))] = choices.draw(st.binary(max_size=4))
    with suppress(DamagedSave):
        data = decode(sealed(bytes(body)))
        assert decode(encode(data)) == data


MALFORMED = {
    "header cannot be read": sealed(b"\xff\n"),
    "header is too long": handmade(scene="a" * 8_000_000),
    "header is nested too deeply": sealed(b'["\\\\",' + b"[" * 100_000 + b"\n"),
    "exactly scene": handmade(extra=1),
    "names, kept\\.": handmade(version=1, levels=[]),
    "two of its levels": handmade(bytes(24), levels=["cave", "cave"]),
    "NoneType where str": handmade(bytes(16), levels=[None]),
    "it ends too soon": handmade(levels=["cave"]),
    "int where dict": handmade(state=1),
    "an unknown form": handmade(state={"bag": {"pickle": []}}),
    "0 to 255": with_kind(color=[0, 0, 10**400]),
    "kind of block has no name": with_kind(""),
    "list where str": with_kind(family=[]),
    "int where str": handmade(names=[1]),
    "list where dict": handmade(kept=[]),
    "str where bool": playing(flying="yes"),
    "three numbers": playing(position=[1, 2]),
    "not a usable number": playing(yaw=math.nan),
    "usable number": playing(pitch=10**400),
    "unknown form": keeping({"pickle": []}),
    "kept set": keeping({"set": [[]]}),
    "kept dict": keeping({"dict": [[], 1]}),
    "kept cell": keeping({"cell": [1]}),
    "value is nested too deeply": keeping(json.loads("[" * 60 + "]" * 60)),
    "too many patches": handmade(b"\xff" * 8),
    "more names than cells": handmade(struct.pack("<4I", 1, 1, 2**32 - 1, 0)),
    "ends too soon": handmade(struct.pack("<4I", 1, 1, 0, 2**32 - 1)),
    "after its end": handmade(table() + b"!"),
    "no name": handmade(table(name=1)),
    "wrong size": handmade(table(data=zlib.compress(bytes(1_000_000)))),
    "muddled": handmade(table(places=[(0, 0, 0, 1)])),
    "is muddled": handmade(table(places=[(0, 0, 0, 0)] * 2)),
}


@pytest.mark.parametrize("reason", MALFORMED)
def test_a_malformed_save_is_refused_with_its_reason(reason):
    with pytest.raises(DamagedSave, match=reason):
        decode(MALFORMED[reason])


def test_only_the_first_line_of_a_newer_save_is_read():
    with pytest.raises(NewerSave, match="format 12"):
        decode(b"Blockyard save 12\nanything at all")


def test_the_size_limit_holds_both_ways():
    with pytest.raises(OversizedSave, match="64 MB"):
        decode(SAMPLE + bytes(MAX_SAVE_BYTES))
    with pytest.raises(OversizedSave, match="64 MB"):
        encode(SaveData("castle", {(0, 0, 0): Patch((), bytes(MAX_SAVE_BYTES))}))
    kept = {str(number): KeptValue("a" * 450_000, "") for number in range(20)}
    with pytest.raises(OversizedSave, match="8 MB"):
        encode(SaveData("castle", kept=kept))
