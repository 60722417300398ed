"""Which letters a font file has, read from its `cmap` table without loading the font."""

import struct
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import BinaryIO

UNICODE_TABLES = ((3, 10), (0, 4), (3, 1), (0, 3))  # Platform and encoding, the fullest first.
MOST_RANGES = 0x20000


class Coverage:
    def __init__(self, ranges: Iterable[tuple[int, int]]) -> None:
        # Each range's first code and the one after its last, so an odd place is inside one.
        self._edges = [edge for first, last in ranges for edge in (first, last + 1)]

    def __contains__(self, letter: str) -> bool:
        return bisect_right(self._edges, ord(letter)) % 2 == 1


@cache
def letters_of(path: Path) -> Coverage:
    """Of a collection's first font. A damaged or unreadable file has none."""
    try:
        with path.open("rb") as file:
            return Coverage(_ranges(file))
    except (OSError, struct.error, KeyError):
        return Coverage(())


def _ranges(file: BinaryIO) -> list[tuple[int, int]]:
    def rows(at: int, layout: str, count: int = 1) -> list[tuple[int, ...]]:
        file.seek(at)
        data = file.read(struct.calcsize(layout) * min(count, MOST_RANGES))
        return list(struct.iter_unpack(layout, data))

    def number(at: int, layout: str) -> int:
        file.seek(at)
        return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])

    font = number(12, ">I") if file.read(4) == b"ttcf" else 0
    tables = {tag: at for tag, _, at, _ in rows(font + 12, ">4I", number(font + 4, ">H"))}
    cmap = tables[int.from_bytes(b"cmap")]
    offered = {row[:2]: cmap + row[2] for row in rows(cmap + 4, ">2HI", number(cmap + 2, ">H"))}
    for table in (offered[kind] for kind in UNICODE_TABLES if kind in offered):
        if number(table, ">H") == 12:
            groups = rows(table + 16, ">3I", number(table + 12, ">I"))
            return [(first, last) for first, last, _ in groups]
        if number(table, ">H") == 4:
            count = number(table + 6, ">H") // 2
            lasts, firsts = (rows(table + at, ">H", count) for at in (14, 16 + 2 * count))
            return [(first, last) for (first,), (last,) in zip(firsts, lasts, strict=False)]
    return []
