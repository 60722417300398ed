import io
import struct
import wave
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from core.mistakes.errors import Mistake
from sounds_gen.synth import RATE
from sounds_gen.wav_files import PEAK, read_wav


def note(width=2, channels=1, rate=22050, seconds=0.5):
    """440 hertz."""
    heights = np.sin(np.arange(round(rate * seconds)) * 2 * np.pi * 440 / rate) * 2**30
    data = heights.repeat(channels).astype("<i4").view(np.uint8).reshape(-1, 4)[:, 4 - width :]
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes((data ^ 128 if width == 1 else data).tobytes())
    return content.getvalue()


@pytest.mark.parametrize("width", [1, 2, 3, 4])
@pytest.mark.parametrize(("channels", "rate"), [(1, 8000), (2, 44100), (2, 48000)])
def test_keeps_its_pitch_and_length(width, channels, rate):
    samples = read_wav("a.wav", note(width, channels, rate)).samples
    power = np.abs(np.fft.rfft(samples, RATE)) ** 2
    assert power[430:450].sum() > 0.95 * power.sum()
    assert len(samples) / RATE == pytest.approx(0.5, abs=0.03)
    assert np.abs(samples).max() == pytest.approx(PEAK)


def test_an_extended_header_sounds_the_same():
    plain = note(width=3)
    extension = struct.pack("<HHI", 22, 24, 4) + bytes.fromhex("0100000000001000800000aa00389b71")
    body = b"WAVEfmt \x28\0\0\0\xfe\xff" + plain[22:36] + extension + plain[36:]
    extended = b"RIFF" + struct.pack("<I", len(body)) + body
    assert np.array_equal(read_wav("a", extended).samples, read_wav("a", plain).samples)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a plain WAV"),
        (b"ID3" + bytes(99), "not a plain WAV"),
        (note(seconds=0), "no sound in it"),
        (note(rate=100, seconds=31), "the limit is 30 seconds"),
    ],
    ids=range(4),
)
def test_explains_a_file_that_cannot_play(content, said):
    with pytest.raises(Mistake, match=said):
        read_wav("a.wav", content)


def test_a_damaged_file_plays_or_is_explained():
    dice = Random(1)
    for _ in range(500):
        content = bytearray(note(seconds=0.002))
        content[dice.randrange(44)] = dice.choice([0, 1, 3, 255])
        with suppress(Mistake):
            sound = read_wav("a.wav", bytes(content[: dice.randrange(30, 200)]))
            assert np.isfinite(sound.samples).all()
