"""Play sounds and music. With no sound device, or when muted, it is simply silent."""

from typing import Any

import numpy as np
from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from core.protocol.assets import Recording
from entities.backend.ursina_import import quietly
from sounds_gen.library import all_sounds
from sounds_gen.synth import content_key, to_wav

FOLDER = "/blockyard-sounds"
MOST_VOICES = 12
MOST_FILES = 64
HEADROOM = 0.95  # Sounds that would add up to more than this are played more quietly.
MUSIC_VOLUME = 0.35


class Music:
    """A looping voice that carries on from where it was stopped."""

    def __init__(self, voice: Any) -> None:
        self.playing = False
        self._voice, self._stopped_at = voice, 0.0
        voice.set_loop(True)
        voice.set_volume(MUSIC_VOLUME)

    def set_playing(self, playing: bool) -> None:
        if playing and not self.playing:
            self._voice.set_time(self._stopped_at)
            self._voice.play()
        elif self.playing and not playing:
            self._stopped_at = self._voice.get_time()
            self._voice.stop()
        self.playing = playing


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._manager: Any = None
        self._files: dict[str, Filename] = {}
        self._voices: list[tuple[Any, float]] = []
        self._tune: Recording | None = None
        self._music: Music | None = None  # Made when the tune is first heard.
        self._unprepared = list(all_sounds().values())

    @property
    def works(self) -> bool:
        """Opens the device, the first time that it is needed."""
        if self._manager is None:
            with quietly():
                self._manager = AudioManager.create_AudioManager()
            VirtualFileSystem.get_global_ptr().mount(VirtualFileMountRamdisk(), FOLDER, 0)
        return bool(self._manager.is_valid())

    def prepare(self) -> None:
        """Use an idle frame to synthesise one more sound, so that none causes a hitch in play."""
        if self._unprepared:
            sound = self._unprepared.pop()
            recording = Recording(sound.samples, sound.RATE, sound.peak)
            if not self.muted and self.works:
                self._file(recording)

    def play(self, sound: Recording, volume: float) -> None:
        if self.muted or len(self._voices) >= MOST_VOICES or not self.works:
            return
        used = sum(peak for _, peak in self._voices)
        used += MUSIC_VOLUME * self._tune.peak if self._tune else 0
        volume = min(volume, (HEADROOM - used) / sound.peak) if sound.peak else 0
        if volume > 0.01:
            voice = self._voice(sound)
            voice.set_volume(volume)
            voice.play()
            self._voices.append((voice, volume * sound.peak))

    def loop(self, tune: Recording | None, paused: bool = False) -> None:
        """Call this every frame. A reload makes a new recording, so tunes are told by sound."""
        old, self._tune = self._tune, tune
        if self._music and tune is not old and not (tune and old and _alike(tune, old)):
            self._music.set_playing(False)
            self._music = None
        heard = not (paused or self.muted)
        if tune and heard and not self._music and self.works:
            self._music = Music(self._voice(tune))
        if self._music:
            self._music.set_playing(heard)

    def update(self) -> None:
        if self.muted:
            for voice, _ in self._voices:
                voice.stop()
        if self._voices or self._music:
            self._manager.update()
            self._voices = [v for v in self._voices if v[0].status() == AudioSound.PLAYING]

    def close(self) -> None:
        if self._manager:
            self.loop(None)
            self._voices.clear()
            with quietly():
                self._manager.shutdown()

    def _voice(self, sound: Recording) -> Any:
        return self._manager.get_sound(self._file(sound), False, AudioManager.SM_sample)

    def _file(self, sound: Recording) -> Filename:
        """Panda3D caches a sound by its file's name, so the name is made from the content."""
        key = content_key(sound.samples)
        if key not in self._files:
            memory = VirtualFileSystem.get_global_ptr()
            if len(self._files) >= MOST_FILES:
                memory.delete_file(self._files.pop(next(iter(self._files))))
            self._files[key] = Filename(f"{FOLDER}/{key}.wav")
            memory.write_file(self._files[key], to_wav(sound.samples, sound.rate), False)
        return self._files[key]


def _alike(one: Recording, other: Recording) -> bool:
    return one.rate == other.rate and np.array_equal(one.samples, other.samples)
