"""Write pictures and animations small enough to keep in the repository."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image


class Frame(NamedTuple):
    picture: Image.Image
    seconds: float


def write(result: Image.Image | list[Frame], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(result, Image.Image):
        _with_palette(result).save(path, optimize=True)
        return
    # With one palette, whatever stays still is the same in each frame, and is stored once.
    width, height = result[0].picture.size
    strip = Image.new("RGB", (width, height * len(result)))
    for index, frame in enumerate(result):
        strip.paste(frame.picture, (0, height * index))
    strip = _with_palette(strip)
    first, *rest = (strip.crop((0, y, width, y + height)) for y in range(0, strip.height, height))
    durations = [round(frame.seconds * 1000) for frame in result]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def _with_palette(picture: Image.Image) -> Image.Image:
    """Common colours keep a sky smooth, and far-flung ones keep small things such as flames."""
    picture = picture.convert("RGB")
    sample = picture.resize((picture.width // 3, picture.height // 3), Image.Resampling.NEAREST)
    palette: list[int] = []
    for method, count in ((Image.Quantize.MEDIANCUT, 150), (Image.Quantize.MAXCOVERAGE, 105)):
        palette += sample.quantize(count, method).getpalette() or []
    # Pillow's own matching to a palette is approximate, which shows as bands.
    packed = np.asarray(picture, np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
    nearest = np.zeros(1 << 24, np.uint8)  # For each possible colour, its place in the palette.
    nearest[packed] = 1
    used = np.flatnonzero(nearest)
    colors = np.stack([used >> 16, (used >> 8) & 255, used & 255], axis=1).astype(np.float32)
    choices = np.array(palette, np.float32).reshape(-1, 3)
    nearest[used] = ((choices**2).sum(axis=1) - 2 * colors @ choices.T).argmin(axis=1)
    result = Image.frombytes("P", picture.size, nearest[packed].tobytes())
    result.putpalette(palette)
    return result
