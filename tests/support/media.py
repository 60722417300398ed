"""Ordinary pictures and sounds. Each picture is light above and dark below. Each sound is an A."""

import struct
from functools import cache, partial
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image

from support.desktop import CHECKOUT


def saved(image, kind, **options):
    stream = BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def plain(kind, mode, **options):
    greys = np.array([255, 0], np.uint8).repeat(40 * 50).reshape(80, 50)
    image = Image.fromarray(greys.astype(np.uint16) * 257 if mode == "I;16" else greys)
    return saved(image.convert(mode), kind, **options)


def photo():
    """Twelve million pixels and several megabytes, stored on its side as a phone would."""
    grain = np.random.default_rng(1).integers(0, 24, (3000, 4000), np.uint8)
    grain[:, :2000] += 230
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6
    return saved(Image.fromarray(grain).convert("RGB"), "JPEG", exif=notes, quality=90)


def wav(sample="<i2", channels=1, rate=22050, seconds=0.5):
    """`sample` is a numpy type, or "24" for three bytes."""
    wave = np.sin(np.arange(round(rate * seconds)) * 2 * np.pi * 440 / rate).repeat(channels) / 2
    if sample == "24":
        data = (wave * 2**31).astype("<i4").view(np.uint8).reshape(-1, 4)[:, 1:].tobytes()
    else:
        scaled = {"u1": wave * 128 + 128, "<i2": wave * 2**15, "<i4": wave * 2**31}
        data = scaled.get(sample, wave).astype(sample).tobytes()
    width, kind = 3 if sample == "24" else int(sample[-1]), 3 if "f" in sample else 1
    step = width * channels
    layout = struct.pack("<IHHIIHH", 16, kind, channels, rate, rate * step, step, 8 * width)
    body = b"WAVEfmt " + layout + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def sample(name):
    return (CHECKOUT / "tests/samples" / name).read_bytes()


PICTURES = {
    **{f"mode_{m}.png": partial(plain, "PNG", m) for m in ("1", "L", "LA", "P", "RGB", "RGBA")},
    "deep.png": partial(plain, "PNG", "I;16"),
    "progressive.jpg": partial(plain, "JPEG", "RGB", progressive=True),
    "plain.gif": partial(plain, "GIF", "P"),
    "plain.webp": partial(plain, "WEBP", "RGB"),
    "plain.bmp": partial(plain, "BMP", "RGB"),
    "photo.jpg": cache(photo),
}
SOUNDS = {
    "8.wav": partial(wav, "u1", 1, 8000),
    "16.wav": partial(wav, "<i2", 2, 44100),
    "24.wav": partial(wav, "24", 2, 96000),
    "float.wav": partial(wav, "<f4", 2, 48000),
    **{name: partial(sample, name) for name in ("note.mp3", "note.ogg", "note.m4a")},
    "song.mp3": lambda: sample("note.mp3") * 329,  # An MP3 is only its pieces in a row.
}

SEES_EVERY_FILE = f"""
import numpy
from blockyard.scene import picture, sounds
for name in {list(PICTURES)}:
    tile = picture(name).side.tile
    print(name, min(tile[:128]) > 215, max(tile[-128::4]) < 40)
for name in {list(SOUNDS)}:
    samples = sounds.file(name).samples
    pitch = abs(numpy.fft.rfft(samples[:22050], 44100)).argmax()
    print(name, int(round(pitch, -1)), len(samples) // 441000 * 10)
game.music(sounds.file("song.mp3"))
"""


def every_file():
    return {name: make() for name, make in (PICTURES | SOUNDS).items()}


def expected_lines():
    """What SEES_EVERY_FILE prints. A sound's length is in whole tens of seconds."""
    sounds = [f"{name} 440 {180 if 'song' in name else 0}" for name in SOUNDS]
    return [f"{name} True True" for name in PICTURES] + sounds
