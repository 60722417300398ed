"""The numbers that stand for kinds of block in one world's grid."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from core.blocks.boxes import Extent, aim_boxes, joining_boxes, solid_boxes
from core.blocks.traits import Traits
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_KINDS

AIR = 0
TAG = "#"  # "Stairs#2" is a Stairs block that also remembers the tag "2".
_IDS = 2**16


def data_of(name: str) -> int:
    """The number that a block's tag ends in: 2 for "Stairs#2" and for "Stairs#53:2"."""
    number = name.partition(TAG)[2].rpartition(":")[2]
    return int(number) if number.isdecimal() and len(number) < 10 else 0


def with_data(name: str, data: int) -> str:
    base, _, tag = name.partition(TAG)
    start, colon, _ = tag.rpartition(":")
    return f"{base}{TAG}{start}{colon}{data}" if data or colon else base


class Palette:
    """Saves know a block by name, so a name with no kind keeps its id and shows as `unknown`."""

    def __init__(self, unknown: Any, traits_of: Callable[[Any, int], Traits] | None = None) -> None:
        """`traits_of` a kind and its data is for a palette whose blocks may differ by data."""
        self.names = [""]
        self.kinds: list[Any] = [None]
        self.traits = [Traits(solid=False, opaque=False)]
        self.version = 0
        # Bytes are quickest to read one at a time; the array is the same memory, for numpy.
        self.solid = bytearray(_IDS)
        self.solid_array = np.frombuffer(self.solid, np.bool_)
        self.opaque_array = np.zeros(_IDS, np.bool_)
        self.light_array = np.zeros(_IDS, np.uint8)
        self.cube = bytearray(_IDS)  # Solid, and with no parts.
        self.solid_shaped_array = np.zeros(_IDS, np.bool_)
        # Only blocks with parts are in these, so in most worlds they are empty.
        self.solid_boxes: dict[int, tuple[Extent, ...]] = {}
        self.aim_boxes: dict[int, tuple[Extent, ...]] = {}
        self.joining: dict[int, dict[Extent, tuple[int, int]]] = {}
        self._unknown, self._traits_of = unknown, traits_of
        self._ids = {"": AIR}
        self._declared = 0

    def declare(self, name: str, kind: Any, traits: Traits) -> int:
        """Add a kind. A second kind of the same name is known as "name 2"."""
        if self._declared >= MAX_KINDS:
            raise Mistake(
                f"A world can have {MAX_KINDS} kinds of block, and {name} is one too many.",
                "Use fewer kinds. Is a class being made inside a loop?",
            )
        self._declared += 1
        unique, copies = name, 1
        while unique in self._ids and self.kinds[self._ids[unique]] is not self._unknown:
            copies += 1
            unique = f"{name} {copies}"
        block = self.id_of(unique)
        self.describe(block, kind, traits)
        return block

    def forget(self, kind: Any) -> None:
        """Its blocks become unknown, until a kind takes their name."""
        self._declared -= 1
        for block, each in enumerate(self.kinds):
            if each is kind:
                self.describe(block, self._unknown, Traits())

    def rename(self, names: Mapping[int, str]) -> None:
        """Give blocks new names all at once. An unknown block that had one gets a left-over one."""
        left_over = [self.names[b] for b in names if self.names[b] not in names.values()]
        for name in names.values():
            if (holder := self._ids.get(name)) is not None and holder not in names:
                self.names[holder] = left_over.pop()
        for block, name in names.items():
            self.names[block] = name
        self._ids = {name: block for block, name in enumerate(self.names)}
        for block, name in enumerate(self.names):
            base = self._ids.get(name.partition(TAG)[0], block)
            if base != AIR and self.kinds[block] is not self.kinds[base]:
                self._describe_variety(block, self.kinds[base], self.traits[base])
        self.version += 1

    def change(self, kind: Any, traits: Traits) -> None:
        for block, each in enumerate(self.kinds):
            if each is kind:
                self._describe_variety(block, kind, traits)

    def id_of(self, name: str) -> int:
        block = self._ids.get(name)
        if block is not None:
            return block
        if len(self.names) == _IDS:
            raise Mistake("This world has too many different blocks.", "Start over with --fresh.")
        block = self._ids[name] = len(self.names)
        self.names.append(name)
        self.kinds.append(None)
        self.traits.append(Traits())
        base = self._ids.get(name.partition(TAG)[0], block)
        if base in (AIR, block):
            self.describe(block, self._unknown, Traits())
        else:
            self._describe_variety(block, self.kinds[base], self.traits[base])
        return block

    def describe(self, block: int, kind: Any, traits: Traits) -> None:
        self.kinds[block], self.traits[block] = kind, traits
        self.solid[block] = traits.solid
        self.opaque_array[block] = traits.opaque
        self.light_array[block] = traits.light
        self.cube[block] = traits.solid and not traits.parts
        self.solid_shaped_array[block] = traits.solid and bool(traits.parts)
        self.solid_boxes.pop(block, None)
        self.aim_boxes.pop(block, None)
        self.joining.pop(block, None)
        if traits.parts:
            if joining := joining_boxes(traits.parts):
                self.joining[block] = joining
            self.aim_boxes[block] = aim_boxes(traits.parts)
            if traits.solid:
                self.solid_boxes[block] = solid_boxes(traits.parts)
        self.version += 1

    def _describe_variety(self, block: int, kind: Any, usual: Traits) -> None:
        data = data_of(self.names[block])
        self.describe(
            block, kind, self._traits_of(kind, data) if data and self._traits_of else usual
        )
