import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from core.mistakes.errors import Mistake
from textures_gen.png import read_png


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def by_hand(width, height, color_type, data):
    header = struct.pack(">IIBBBBB", width, height, 8, color_type, 0, 0, 0)
    packed = zlib.compress(data)
    chunks = [b"IHDR" + header, b"IDAT" + packed[:9], b"IDAT" + packed[9:], b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def with_pillow(content):
    return np.asarray(Image.open(io.BytesIO(content)).convert("RGBA"))


@pytest.mark.parametrize(("color_type", "channels"), [(2, 3), (6, 4)])
@pytest.mark.parametrize(("width", "height"), [(1, 1), (40, 15), (3, 60)])
def test_every_filter_is_read_as_pillow_reads_it(color_type, channels, width, height):
    rows = np.random.default_rng(1).choice([0, 1, 2, 128, 255], (height, 1 + width * channels))
    rows[:, 0] = np.arange(height) % 5
    content = by_hand(width, height, color_type, rows.astype(np.uint8).tobytes())
    assert np.array_equal(read_png("a.png", content), with_pillow(content))


def test_a_colour_can_stand_for_a_hole():
    content = saved(Image.frombytes("RGB", (2, 1), b"abcabd"), transparency=tuple(b"abc"))
    assert read_png("a.png", content)[0, :, 3].tolist() == [0, 255]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (saved(Image.new("P", (2, 2))), "Add the file again"),
        (saved(Image.new("RGB", (2, 2)), "JPEG"), "Add the file again"),
        (saved(Image.linear_gradient("L").convert("RGB"))[:90], "damaged"),
        (by_hand(1, 1, 2, b"\x09abc"), "damaged"),
        (by_hand(0, 0, 2, b""), "damaged"),
        (by_hand(90_000, 90_000, 6, b""), "the limit is 4096"),
    ],
    ids=range(6),
)
def test_any_other_file_is_explained(content, said):
    with pytest.raises(Mistake) as caught:
        read_png("a.png", content)
    assert said in f"{caught.value.message} {caught.value.hint}"
