"""Sounds from files. Panda3D decodes them, except in a browser, which has its own way."""

import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SOUND_SECONDS
from sounds_gen.synth import RATE, Sound

PEAK = 0.3  # Every recording is made as loud as the ready-made sounds.
HIGHEST_RATE = 768_000  # Samples a second. A file that claims more is damaged.

Samples = NDArray[np.float32]  # One channel, with RATE of them to a second.

# A browser cannot read a WAV that is squeezed with ADPCM, and Panda3D makes it crackle.
_SQUEEZED_WAV = re.compile(rb"RIFF.{4}WAVEfmt .{4}[\x02\x11]\x00", re.DOTALL)
_SAVE_AGAIN = "Open it in a sound editor such as Audacity, and export it as a WAV, MP3 or OGG file."


class SoundFile(Sound):
    """A recording is not faded in and out, so that music loops without a gap."""

    def __init__(self, name: str, samples: Samples) -> None:
        super().__init__(name, lambda: samples.astype(np.float64), PEAK)
        self.samples = samples


@lru_cache(maxsize=32)
def read_sound(name: str, content: bytes) -> Sound:
    recorded = decode(name, content)
    if not len(recorded):
        raise Mistake(f"{name} has no sound in it.", _SAVE_AGAIN)
    samples = recorded - recorded.mean()
    samples *= PEAK / (max(samples.max(), -samples.min()) or 1)
    samples.flags.writeable = False
    return SoundFile(name, samples)


def _decode_with_panda(name: str, content: bytes) -> Samples:
    from panda3d.core import Datagram, MovieAudio, VirtualFileMountRamdisk, VirtualFileSystem

    # Panda3D reads only files, so one is made in memory. An ending that it does not know sends it
    # to FFmpeg, which tells the format by what is inside. Its own WAV reader can hang on damage.
    files, folder = VirtualFileSystem.get_global_ptr(), VirtualFileMountRamdisk()
    files.mount(folder, "/blockyard-decoding", 0)
    files.write_file(path := "/blockyard-decoding/any.sound", content, False)
    reader, data = MovieAudio.get(path).open(), Datagram()
    files.unmount(folder)
    rate, channels = (reader.audio_rate(), reader.audio_channels()) if reader else (0, 0)
    if not (0 < rate <= HIGHEST_RATE and channels) or _SQUEEZED_WAV.match(content):
        raise damaged(name)
    check_size(name, reader.length(), channels)
    if (count := round(reader.length() * rate)) <= 0:
        return np.zeros(0, np.float32)
    reader.read_samples(count, data)
    mixed: Samples = np.frombuffer(bytes(data), "<i2").reshape(-1, channels).mean(1, np.float32)
    if rate != RATE:
        places = np.arange(0, count, rate / RATE)
        mixed = np.interp(places, np.arange(count), mixed).astype(np.float32)
    return mixed


decode: Callable[[str, bytes], Samples] = _decode_with_panda  # The browser's worker replaces it.


def check_size(name: str, seconds: float, channels: int) -> None:
    if channels > 2:  # Panda3D turns some surround sound into noise.
        raise Mistake(f"{name} has {channels} channels, and the limit is 2.", _SAVE_AGAIN)
    if seconds > MAX_SOUND_SECONDS:
        raise Mistake(
            f"{name} is too long: the limit is {MAX_SOUND_SECONDS // 60} minutes.",
            "Cut it down in a sound editor such as Audacity.",
        )


def damaged(name: str) -> Mistake:
    return Mistake(f"{name} is damaged, or is not a sound that Blockyard can play.", _SAVE_AGAIN)
