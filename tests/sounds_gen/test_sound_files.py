from contextlib import suppress
from random import Random

import numpy as np
import pytest

from core.mistakes.errors import Mistake
from sounds_gen.sound_files import PEAK, read_sound
from sounds_gen.synth import RATE
from support.media import SOUNDS, wav


@pytest.mark.parametrize("kind", ["u1", "<i2", "24", "<i4", "<f4", "<f8"])
@pytest.mark.parametrize(("channels", "rate"), [(1, 8000), (2, 44100), (2, 48000)])
def test_keeps_its_pitch_and_length(kind, channels, rate):
    samples = read_sound("a.wav", wav(kind, channels, rate)).samples
    power = np.abs(np.fft.rfft(samples, RATE)) ** 2
    assert power[430:450].sum() > 0.95 * power.sum()
    assert len(samples) / RATE == pytest.approx(0.5, abs=0.01)
    assert np.abs(samples).max() == pytest.approx(PEAK)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "is not a sound"),
        (b"ID3" + bytes(99), "is not a sound"),
        (wav(seconds=0), "no sound in it"),
        (wav(rate=100, seconds=301), "the limit is 5 minutes"),
        (wav(channels=6), "has 6 channels"),
    ],
    ids=range(5),
)
def test_explains_a_file_that_cannot_play(content, said):
    with pytest.raises(Mistake, match=said):
        read_sound("a.wav", content)


@pytest.mark.parametrize("name", ["8.wav", "24.wav", "note.mp3", "note.ogg"])
def test_a_damaged_file_plays_or_is_explained(name):
    dice, whole = Random(1), SOUNDS[name]()
    for _ in range(200):
        content = bytearray(whole)
        content[dice.randrange(44)] = dice.choice([0, 1, 3, 255])
        with suppress(Mistake):
            sound = read_sound("a", bytes(content[: dice.randrange(30, len(whole))]))
            assert np.isfinite(sound.samples).all()
