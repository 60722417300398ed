"""A sound, and the parts that sounds are built from.

A wave is an array with one number for each 1/44100 of a second: how far out the loudspeaker is.
Adding waves mixes them, and multiplying a wave by a contour makes it swell and fade.
"""

import hashlib
import io
import wave as wave_file
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from core.mistakes.errors import Mistake
from core.mistakes.values import show

RATE = 44100
FADE_IN = 0.002  # seconds; a wave that starts or stops suddenly makes a click
FADE_OUT = 0.008

Wave = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Sound:
    """Something to play. Its `recipe` is not run until the samples are first needed."""

    name: str
    recipe: Callable[[], Wave] = field(repr=False)
    peak: float = 0.3
    """The height of the tallest sample. Well under 1, so several sounds can play at once."""

    RATE: ClassVar[int] = RATE

    @cached_property
    def samples(self) -> NDArray[np.float32]:
        wave = self.recipe()
        ends = np.minimum(clock(wave) / FADE_IN, clock(wave)[::-1] / FADE_OUT).clip(0, 1)
        fade = np.sin(ends * np.pi / 2) ** 2
        wave = (wave - np.average(wave, weights=fade)) * fade  # centred, and silent at both ends
        samples = (self.peak * full_height(wave)).astype(np.float32)
        samples.flags.writeable = False
        return samples


def to_wav(samples: NDArray[np.float32], rate: int) -> bytes:
    """A mono, 16-bit WAV file."""
    buffer = io.BytesIO()
    with wave_file.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.rint(samples * 32767).astype(np.int16).tobytes())
    return buffer.getvalue()


def content_key(samples: NDArray[np.float32]) -> str:
    """A name that is the same for two sounds only when they sound the same."""
    return hashlib.sha256(samples.tobytes()).hexdigest()[:16]


def check_sound(sound: object) -> Sound:
    if isinstance(sound, Sound):
        return sound
    is_file = isinstance(sound, str) and sound.lower().endswith((".wav", ".mp3", ".ogg"))
    offer = f'sounds.file("{sound}")' if is_file else "sounds.chime or sounds.tone(440)"
    raise Mistake(
        f"{show(sound)} is not a sound.",
        f"Try {offer}. Import it at the top: from blockyard.scene import sounds",
    )


def clock(wave: Wave) -> Wave:
    """The time of each sample, in seconds."""
    return np.arange(len(wave), dtype=np.float64) / RATE


def full_height(wave: Wave) -> Wave:
    """The same wave, with its tallest sample at 1."""
    return wave / (float(np.abs(wave).max()) or 1.0)


def contour(seconds: float, *values: float) -> Wave:
    """A line that passes through evenly spaced values: a pitch or a loudness that changes."""
    along = np.linspace(0, len(values) - 1, round(seconds * RATE))
    return np.asarray(np.interp(along, np.arange(len(values)), values), np.float64)


def hum(pitch: Wave, harmonics: Sequence[float] = (1.0,)) -> Wave:
    """A note that follows `pitch`, in hertz. `harmonics` is the strength of 1, 2, 3... times it."""
    # One cycle is drawn once and then replayed, faster or slower.
    cycle = np.linspace(0, 1, 2049)
    shape = np.zeros_like(cycle)
    for multiple, strength in enumerate(harmonics, 1):
        shape += strength * np.sin(2 * np.pi * multiple * cycle)
    return full_height(np.interp(np.cumsum(pitch) / RATE % 1, cycle, shape))


def noise(seconds: float, seed: int) -> Wave:
    """A hiss. It has dice of its own, so it never disturbs a scene's `random`."""
    data = Random(seed).randbytes(2 * round(seconds * RATE))
    return np.frombuffer(data, "<i2").astype(np.float64) / 32768


def band(wave: Wave, *centres: float, octaves: float = 1.0) -> Wave:
    """Keep the pitches in a band `octaves` wide round each centre, as a mouth or a box does."""
    size = 1 << (len(wave) + 1024).bit_length()  # with room, so the end cannot wrap to the start
    spectrum = np.fft.rfft(wave, size)
    spectrum *= _gain(np.fft.rfftfreq(size, 1 / RATE).clip(1, None), centres, octaves)
    return full_height(np.fft.irfft(spectrum)[: len(wave)])


def _gain(pitches: Wave, centres: Sequence[float], octaves: float) -> Wave:
    gain = np.zeros_like(pitches)
    for centre in centres:
        gain += 1 / (1 + (np.abs(np.log2(pitches / centre)) * 2 / octaves) ** 4)
    return gain


def struck(wave: Wave, half_life: float) -> Wave:
    """Start at once and die away, halving in loudness every `half_life` seconds."""
    time = clock(wave)
    edges = np.minimum(time / FADE_IN, time[::-1] / FADE_OUT).clip(0, 1)
    return np.asarray(wave * edges * 0.5 ** (time / half_life), np.float64)


def morph(*waves: Wave) -> Wave:
    """Blend from each wave into the next. They must be equally long."""
    along = np.linspace(0, len(waves) - 1, len(waves[0]))
    mixed = np.zeros_like(along)
    for turn, wave in enumerate(waves):
        mixed += wave * (1 - np.abs(along - turn)).clip(0, 1)
    return mixed


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves together. Each part is (seconds until it starts, wave)."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed
