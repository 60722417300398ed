"""The player's edits, one compressed cube at a time, with blocks known by name."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.blocks.regions import CHUNK

_SHAPE = (CHUNK, CHUNK, CHUNK)
_CODE = np.dtype("<u2")  # Little-endian on every computer, because saves hold these bytes.
_UNPACKED_BYTES = CHUNK**3 * _CODE.itemsize


@dataclass(frozen=True)
class Patch:
    """The edits in one cube of the world.

    Code 0 is a cell nobody edited and code n is a block called `names[n - 1]`.
    The name "" is air: a block that was taken away.
    """

    names: tuple[str, ...]
    data: bytes

    @classmethod
    def pack(cls, codes: NDArray[np.uint16], names: Sequence[str]) -> "Patch":
        """Compress codes indexed [x, y, z]. The same edits always make an equal patch."""
        if codes.shape != _SHAPE:
            raise ValueError(f"a patch has the shape {_SHAPE}, not {codes.shape}")
        counts = np.bincount(codes.ravel())
        used = (np.flatnonzero(counts[1:]) + 1).tolist()
        used_names = sorted({names[code - 1] for code in used})
        new_codes = {name: code for code, name in enumerate(used_names, start=1)}
        renumber = np.zeros(len(counts), _CODE)
        renumber[used] = [new_codes[names[code - 1]] for code in used]
        return cls(tuple(used_names), zlib.compress(renumber.take(codes).tobytes(), 1))

    def unpack(self) -> NDArray[np.uint16]:
        """The codes, in a new array. Raises ValueError if `data` is not one whole cube."""
        stream = zlib.decompressobj()
        try:
            raw = stream.decompress(self.data, _UNPACKED_BYTES + 1)
        except zlib.error as error:
            raise ValueError("a patch cannot be unpacked") from error
        if len(raw) != _UNPACKED_BYTES or not stream.eof or stream.unused_data:
            raise ValueError("a patch is the wrong size")
        codes = np.frombuffer(raw, _CODE).astype(np.uint16).reshape(_SHAPE)
        if int(codes.max()) > len(self.names):
            raise ValueError("a patch holds a block with no name")
        return codes
