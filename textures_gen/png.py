"""Reading the plain kind of PNG file, which is the kind that the page's editor stores."""

import struct
import zlib
from collections import defaultdict

import numpy as np

from core.mistakes.errors import Mistake
from textures_gen.resizing import Pixels

LONGEST_SIDE = 4096

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {b"\x08\x02\0\0\0": 3, b"\x08\x06\0\0\0": 4}  # 8-bit RGB and RGBA, not interlaced.


def read_png(name: str, content: bytes) -> Pixels:
    channels = _CHANNELS.get(content[24:29])
    if not content.startswith(_SIGNATURE) or channels is None:
        raise Mistake(
            f"{name} is a kind of picture that has to be converted to play in a browser.",
            "Add the file again in the editor, which converts it. "
            "Or save it as a full-colour PNG that is not interlaced.",
        )
    width, height = struct.unpack_from(">II", content, 16)
    check_size(name, width, height)
    try:
        chunks = _chunks(content)
        data = zlib.decompressobj().decompress(chunks[b"IDAT"], height * (1 + width * channels))
        rows = np.frombuffer(data, np.uint8).reshape(height, 1 + width * channels)
        pixels = _unfiltered(rows[:, :1], rows[:, 1:].reshape(height, width, channels))
    except (zlib.error, ValueError):
        raise damaged(name) from None
    if channels == 4:
        return pixels
    alpha = np.full((height, width), 255, np.uint8)
    if len(hole := chunks[b"tRNS"][1::2]) == 3:  # One colour may stand for "see-through".
        alpha[(pixels == list(hole)).all(axis=2)] = 0
    return np.dstack([pixels, alpha])


def check_size(name: str, width: int, height: int) -> None:
    if not width or not height:
        raise damaged(name)
    if max(width, height) > LONGEST_SIDE:
        raise Mistake(
            f"{name} is {width} by {height} pixels, and the limit is {LONGEST_SIDE} each way.",
            "Make the picture smaller: a block shows 32 by 32.",
        )


def damaged(name: str) -> Mistake:
    return Mistake(
        f"{name} is damaged, or is not a picture.",
        "Open it in a paint program, and save it again as a PNG file.",
    )


def _chunks(content: bytes) -> dict[bytes, bytes]:
    """What the file holds under each four-letter name."""
    parts, at = defaultdict(list), len(_SIGNATURE)
    while at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        parts[kind].append(content[at + 8 : at + 8 + length])
        at += 12 + length
    return defaultdict(bytes, {kind: b"".join(pieces) for kind, pieces in parts.items()})


def _unfiltered(filters: Pixels, differences: Pixels) -> Pixels:
    """The file holds how each pixel differs from a guess, and each row's way of guessing.

    A guess needs the pixels to the left and above, so a whole diagonal can be done at once.
    """
    height, width, channels = differences.shape
    pixels = np.zeros((height + 1, width + 1, channels), np.int16)  # With a border of zeros.
    for diagonal in range(height + width - 1):
        y = np.arange(max(0, diagonal - width + 1), min(height, diagonal + 1))
        x = diagonal - y
        left, above, corner = pixels[y + 1, x], pixels[y, x + 1], pixels[y, x]
        around = np.stack([left, above, corner])
        closest = np.choose(np.abs(left + above - corner - around).argmin(axis=0), around)
        guess = np.choose(filters[y], [0 * left, left, above, (left + above) // 2, closest])
        pixels[y + 1, x + 1] = (guess + differences[y, x]) % 256
    return pixels[1:, 1:].astype(np.uint8)
