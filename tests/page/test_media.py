"""A browser draws tiles and icons as Pillow does, and reads the same picture and sound files."""

import zlib
from base64 import b64decode, b64encode

import numpy as np
import pytest
from PIL import Image

from support.media import SEES_EVERY_FILE, every_file, expected_lines, plain, saved, wav
from support.paint_samples import ICON_SAMPLES
from support.runtime_page import serving_runtime, tick
from support.scenes import MEADOW
from textures_gen.paints import face_pixels
from textures_gen.picture_files import read_picture

# A canvas smooths the edges of slanted shapes and Pillow does not, so icons differ a little there.
ICON_TOLERANCE = 2  # The mean difference, out of 255. Tiles and atlases have no tolerance.
PICTURE_TOLERANCE = 3  # Each shrinks a picture file in its own way.

SHOW = """
import base64, zlib
def show(pixels):
    print(base64.b64encode(zlib.compress(bytes(pixels))).decode())
"""
CHECKSUMS = "zlib.crc32(ascii([paint.values for paint in paints]).encode()), zlib.crc32(atlas)"


@pytest.fixture(scope="module")
def worker(chromium, site_files):
    with serving_runtime(site_files) as url:
        page = chromium.new_page()
        page.goto(url)
        page.evaluate("files => begin(files)", {"game.py": MEADOW})
        yield page
        page.close()


def run(page, code, files=()):
    sent = {name: {"base64": b64encode(data).decode()} for name, data in dict(files).items()}
    page.evaluate("files => run(files)", {"game.py": MEADOW + code, **sent})
    return play(page)


def play(page):
    return page.evaluate("ticks => play(ticks)", [tick(), tick()])


def shown(seen, size):
    assert seen["problems"] == []
    data = zlib.decompress(b64decode(seen["printed"]))
    return np.frombuffer(data, np.uint8).reshape(size, size, 4)


def difference(one, other):
    """As they are seen: the colour of a clear pixel does not count."""
    one, other = (np.dstack([p[..., :3] * (p[..., 3:] / 255), p[..., 3]]) for p in (one, other))
    return np.abs(one - other).mean()


def test_tiles_and_atlases_are_pillows_exactly_and_icons_nearly(worker):
    here = {"zlib": zlib}
    exec(ICON_SAMPLES, here)
    seen = run(worker, f"{ICON_SAMPLES}{SHOW}print(*({CHECKSUMS}))")
    assert tuple(map(int, seen["printed"].split())) == eval(CHECKSUMS, here), seen
    for index, icon in enumerate(here["icons"]):
        seen = run(worker, f"{ICON_SAMPLES}{SHOW}show(icons[{index}].tobytes())")
        assert difference(shown(seen, 64), icon) < ICON_TOLERANCE, index


@pytest.mark.parametrize("size", [(16, 16), (32, 32), (100, 20), (900, 700)])
def test_a_picture_file_looks_as_pillow_has_it(worker, size):
    image = Image.effect_mandelbrot(size, (-2, -1.2, 1, 1.2), 30).convert("RGBA")
    image.putalpha(Image.linear_gradient("L").resize(size))
    content = saved(image, "PNG")
    code = f'{SHOW}from blockyard.scene import picture\nshow(picture("a.png").side.tile)'
    tile = shown(run(worker, code, {"a.png": content}), 32)
    assert difference(tile, face_pixels(read_picture("a", content).side)) < PICTURE_TOLERANCE


def test_every_ordinary_picture_and_sound_is_read(worker):
    seen = run(worker, SEES_EVERY_FILE, every_file())
    assert (seen["problems"], seen["printed"].splitlines()) == ([], expected_lines())


@pytest.mark.parametrize(
    ("call", "content", "said"),
    [
        ("picture", lambda: b"no", "a.file is damaged, or is not a picture."),
        ("picture", lambda: saved(Image.new("1", (8000, 8000)), "PNG"), "60 million pixels"),
        ("sounds.file", lambda: plain("PNG", "L"), "a.file is damaged, or is not a sound"),
        ("sounds.file", lambda: wav("u1", rate=8000, seconds=301), "the limit is 5 minutes"),
    ],
)
def test_a_bad_file_is_explained_at_the_line_of_the_scene(worker, call, content, said):
    code = f'from blockyard.scene import picture, sounds\n{call}("a.file")'
    [problem] = run(worker, code, {"a.file": content()})["problems"]
    assert said in problem["message"]
    assert problem["line"] == MEADOW.count("\n") + 2


def test_going_back_brings_back_a_picture_that_was_replaced(worker):
    code = 'from blockyard.scene import picture\nprint(picture("a.png").average[:3])'
    for color in ("red", "blue", "lime", "white"):
        run(worker, code, {"a.png": saved(Image.new("RGB", (4, 4), color), "PNG")})
    oldest_of_four = worker.evaluate("async () => (await session.moments())[3].number")
    worker.evaluate("number => session.goBack(number, 'code')", oldest_of_four)
    seen = play(worker)
    assert (seen["problems"], seen["printed"]) == ([], "(1.0, 0.0, 0.0)\n")
