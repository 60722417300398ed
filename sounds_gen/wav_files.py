"""Sounds from WAV files."""

import wave as wave_file
from functools import lru_cache
from io import BytesIO

import numpy as np

from core.mistakes.errors import Mistake
from sounds_gen.synth import RATE, Sound, Wave

LONGEST = 30  # seconds
PEAK = 0.3  # every recording is made as loud as the ready-made sounds
SILENCE = 0.01  # seconds added at each end, so that fading in and out takes nothing from it

_SAVE_AGAIN = "Open it in a sound editor such as Audacity, and export it as a 16-bit WAV file."
_PLAIN, _EXTENDED = b"\x01\x00", b"\xfe\xff"  # Two kinds of header, for the same samples.


@lru_cache(maxsize=32)
def read_wav(name: str, content: bytes) -> Sound:
    """Stereo is mixed into one channel."""
    if content[20:22] == _EXTENDED and content[44:46] == _PLAIN:  # Python 3.11 reads only one.
        content = content[:20] + _PLAIN + content[22:]
    try:
        with wave_file.open(BytesIO(content)) as file:
            channels, width, rate, *_ = file.getparams()
            data = file.readframes(len(content) // (channels * width))
    except (wave_file.Error, EOFError, RuntimeError):  # The last is how it says "cut short".
        raise Mistake(f"{name} is damaged, or is not a plain WAV file.", _SAVE_AGAIN) from None
    count = len(data) // (channels * width)
    if not count or not rate:
        raise Mistake(f"{name} has no sound in it.", _SAVE_AGAIN)
    if count > LONGEST * rate:
        raise Mistake(
            f"{name} is too long: the limit is {LONGEST} seconds.",
            "Cut it down in a sound editor such as Audacity.",
        )
    samples = _samples(data[: count * channels * width], width).reshape(count, -1).mean(axis=1)
    wave = np.interp(np.arange(0, count, rate / RATE), np.arange(count), samples - samples.mean())
    return Sound(name, lambda: np.pad(wave, round(SILENCE * RATE)), PEAK)


def _samples(data: bytes, width: int) -> Wave:
    """Each is `width` bytes, lowest first. The highest has a sign, unless it is the only one."""
    parts = np.frombuffer(data, np.uint8).reshape(-1, width).astype(np.float64)
    if width == 1:
        return parts[:, 0]
    return np.asarray(parts[:, -1] - 256 * (parts[:, -1] >= 128) + parts[:, -2] / 256, np.float64)
