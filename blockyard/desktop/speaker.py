"""Play generated sounds. With no sound device, or when muted, it is simply silent."""

from typing import Any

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


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._manager: Any = None
        self._files: dict[str, Filename] = {}
        self._voices: list[tuple[Any, float]] = []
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
        volume = min(volume, (HEADROOM - sum(peak for _, peak in self._voices)) / sound.peak)
        if volume > 0.01:
            voice = self._manager.get_sound(self._file(sound), False, AudioManager.SM_sample)
            voice.set_volume(volume)
            voice.play()
            self._voices.append((voice, volume * sound.peak))

    def update(self) -> None:
        if self._voices:
            if self.muted:
                self._manager.stop_all_sounds()
            self._manager.update()
            self._voices = [v for v in self._voices if v[0].status() == AudioSound.PLAYING]

    def close(self) -> None:
        if self._manager:
            self._voices.clear()
            with quietly():
                self._manager.shutdown()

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
