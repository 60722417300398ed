"""The binary part of a save: a table for each layer of edits, one after another.

A table has each different patch once, then the places where it is used. A big fill repeats one
patch hundreds of times, so it costs little more than a list of places.
"""

import struct
import sys
from collections.abc import Mapping, Sequence
from io import BytesIO

from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey
from core.mistakes.errors import Mistake

MAX_PLACES = 1_000_000  # The biggest world, if it is one block thick, has half as many cubes.

_COUNTS = struct.Struct("<II")
_PLACE = struct.Struct("<iiiI")  # The cube's x, y and z, and the number of its patch.


def write_tables(layers: Sequence[Mapping[ChunkKey, Patch]]) -> tuple[list[str], bytes]:
    """Every block name in use, and tables that refer to the names by their position."""
    if sum(map(len, layers)) > MAX_PLACES:
        raise Mistake(
            f"The builds are spread over more than {MAX_PLACES:,} chunks, too many to save.",
            "Clear away some of what was built.",
        )
    name_numbers: dict[str, int] = {}
    tables = b"".join(_write_table(patches, name_numbers) for patches in layers)
    return list(name_numbers), tables


def _write_table(patches: Mapping[ChunkKey, Patch], name_numbers: dict[str, int]) -> bytes:
    patch_numbers: dict[Patch, int] = {}
    places = [
        _PLACE.pack(*key, patch_numbers.setdefault(patches[key], len(patch_numbers)))
        for key in sorted(patches)
    ]
    parts = [_COUNTS.pack(len(patch_numbers), len(places))]
    for patch in patch_numbers:
        numbers = [name_numbers.setdefault(name, len(name_numbers)) for name in patch.names]
        parts.append(_COUNTS.pack(len(numbers), len(patch.data)))
        parts.append(struct.pack(f"<{len(numbers)}I", *numbers))
        parts.append(patch.data)
    return b"".join(parts + places)


def read_tables(names: Sequence[str], tables: bytes, count: int) -> list[dict[ChunkKey, Patch]]:
    """Undo `write_tables`. Raises ValueError unless every patch is sound."""
    stream, layers, room = BytesIO(tables), [], MAX_PLACES
    for _ in range(count):
        layers.append(_read_table(names, stream, room))
        room -= len(layers[-1])
    if stream.read(1):
        raise ValueError("it goes on after its end")
    return layers


def _read_table(names: Sequence[str], stream: BytesIO, room: int) -> dict[ChunkKey, Patch]:
    patch_count, place_count = _COUNTS.unpack(_take(stream, _COUNTS.size))
    if not patch_count <= place_count <= room:
        raise ValueError("it counts too many patches")
    different = [_read_patch(names, stream) for _ in range(patch_count)]
    patches: dict[ChunkKey, Patch] = {}
    for x, y, z, number in _PLACE.iter_unpack(_take(stream, place_count * _PLACE.size)):
        if number >= patch_count or (x, y, z) in patches:
            raise ValueError("its list of edited places is muddled")
        patches[x, y, z] = different[number]
    return patches


def _read_patch(names: Sequence[str], stream: BytesIO) -> Patch:
    name_count, size = _COUNTS.unpack(_take(stream, _COUNTS.size))
    if name_count > CHUNK**3:
        raise ValueError("a patch has more names than cells")
    numbers = struct.unpack(f"<{name_count}I", _take(stream, name_count * 4))
    if any(number >= len(names) for number in numbers):
        raise ValueError("a patch holds a block with no name")
    patch = Patch(tuple(names[number] for number in numbers), _take(stream, size))
    patch.unpack()  # Better to find damage now, while the backup can still be used.
    return patch


def _take(stream: BytesIO, size: int) -> bytes:
    taken = stream.read(min(size, sys.maxsize))  # In a browser, sizes have only 31 bits.
    if len(taken) != size:
        raise ValueError("it ends too soon")
    return taken
