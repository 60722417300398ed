"""Translate between Minecraft's ids and one scene's palette, so that both read back as written.

A block is saved under its kind's name. Where that name alone would read as something else, the
id and data follow as a tag: "StairsWood#53:2", or "Unknown#200:0" for an id with no name.
"""

import re

import numpy as np
from numpy.typing import NDArray

from blockyard.mcpi.block_names import Code, codes_by_name, names_of, plain
from core.blocks.palette import AIR, TAG, Palette, data_of
from core.mistakes.errors import Mistake

LARGEST_NUMBER = 999_999_999
MOST_VARIETIES = 5_000  # Minecraft itself has room for 4,096.
NAMELESS = 1, 0  # A kind that Minecraft has no name for reads as stone.

_TAGGED = re.compile(rf".*{TAG}([0-9]{{1,9}}):([0-9]{{1,9}})")


class BlockIds:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._codes_by_name = codes_by_name()
        self._codes: list[Code] = [(0, 0)]
        self._known: dict[Code, int] = {}
        self._words: NDArray[np.object_] = np.empty(0, object)
        self._kinds: dict[str, str] = {}
        for name, kind in zip(palette.names, palette.kinds, strict=True):
            if kind and kind.__name__ == name:  # Not a stand-in, nor a tagged block.
                self._kinds.setdefault(plain(name), name)

    def from_code(self, code: Code) -> int:
        """The palette's number for an id and its data."""
        block = self._known.get(code)
        if block is None:
            block = self._add(code)
        return block

    def to_code(self, block: int) -> Code:
        if block >= len(self._codes):
            self._codes += map(self._read, self._palette.names[len(self._codes) :])
        return self._codes[block]

    def id_words(self) -> NDArray[np.object_]:
        """Each palette number's id as text, for answering about many cells at once."""
        count = len(self._palette.names)
        if len(self._words) < count:
            self._words = np.array([str(self.to_code(each)[0]) for each in range(count)], object)
        return self._words

    def _add(self, code: Code) -> int:
        if not 0 <= min(code) <= max(code) <= LARGEST_NUMBER:
            raise Mistake(
                f"A block's id and data go from 0 to {LARGEST_NUMBER:,}.",
                "Try block.STONE.id, or block.WOOL.id, 14.",
            )
        if code[0] == 0:
            return AIR
        name = self._name(code)
        if len(self._palette.names) >= MOST_VARIETIES and name not in self._palette.names:
            raise Mistake(
                f"A world can hold {MOST_VARIETIES:,} different ids and data.",
                "Is a coordinate being given as the block?",
            )
        block = self._known[code] = self._palette.id_of(name)
        return block

    def _name(self, code: Code) -> str:
        names = names_of(code) or ["Unknown"]
        name = next((self._kinds[key] for key in map(plain, names) if key in self._kinds), names[0])
        return name if self._read(name) == code else f"{name}{TAG}{code[0]}:{code[1]}"

    def _read(self, name: str) -> Code:
        if tagged := _TAGGED.fullmatch(name):
            return int(tagged[1]), int(tagged[2])
        block, data = self._codes_by_name.get(plain(name.partition(TAG)[0]), NAMELESS)
        return block, data_of(name) or data  # Play gives data too: to a stream, or an open door.
