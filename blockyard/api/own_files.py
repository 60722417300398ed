"""A pupil's own pictures and sounds: files beside the scene, which reload it when they change."""

import os
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from blockyard.api.current_load import current
from blockyard.scripting.guard import Guard
from blockyard.scripting.reading import SWALLOWED_BACKSLASH, Unreadable, as_on_disk, read_bytes
from blockyard.scripting.waits import deadline
from core.mistakes.errors import Mistake, nearest
from core.mistakes.limits import MAX_FILE_BYTES
from core.mistakes.values import show
from core.saves.accents import with_accents_as_on_disk
from sounds_gen import library
from sounds_gen.sound_files import read_sound
from sounds_gen.synth import Sound
from textures_gen import paints
from textures_gen.paints import Paint
from textures_gen.picture_files import read_picture

Decoded = TypeVar("Decoded")


def picture(image: object) -> Paint:
    """A picture file beside the scene, stretched over each face: `picture("tile.png")`."""
    if isinstance(image, str | Path):
        return _open(image, read_picture, "Make the picture smaller: a block shows 32 by 32.")
    return paints.picture(image)


class Sounds(library.Sounds):
    """Ready-made sounds, and three ways to make your own."""

    __slots__ = ()

    def file(self, name: str | Path) -> Sound:
        """A WAV, MP3 or OGG file beside the scene: `sounds.file("beep.wav")`."""
        if not isinstance(name, str | Path):
            raise Mistake(f"{show(name)} is not a file's name.", 'Try sounds.file("beep.wav").')
        return _open(name, read_sound, "Make the sound shorter, or save it as an MP3.")


sounds = Sounds()


def _open(name: str | Path, decode: Callable[[str, bytes], Decoded], to_shrink: str) -> Decoded:
    """What is in the file. From now on it is watched, even if it is missing."""
    script = current().script
    path = with_accents_as_on_disk(_beside(script.path, str(name)))
    content = script.files.setdefault(path, None)
    if content is None:
        # Capitals matter on every computer, or the game would break when it is shared.
        if not os.path.isfile(path) or str(as_on_disk(path, script.path.parent)) != str(path):
            raise Mistake(f"There is no file called {show(str(name))}.", _how_to_find(path))
        try:
            content = script.files[path] = read_bytes(path)
        except Unreadable as error:  # The line to mark is the scene's, not one in this file.
            raise Mistake(error.message, error.hint) from None
    if len(content) > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 1_000_000
        raise Mistake(f"{path.name} is too big: the limit is {megabytes} MB.", to_shrink)
    guard = deadline.get()  # A photo or a song can take longer to decode than a rule is allowed.
    with guard.paused() if isinstance(guard, Guard) else nullcontext():
        return decode(path.name, content)


def _beside(scene: Path, name: str) -> Path:
    if SWALLOWED_BACKSLASH.search(name):
        raise Mistake(
            "This file's name has a \\ in it, which Python reads as a special character.",
            'Use / between a folder and a file, like "art/tile.png".',
        )
    folder = Path(os.path.normpath(scene.parent))
    path = Path(os.path.normpath(folder / name.strip().replace("\\", "/")))
    if not path.is_relative_to(folder):
        raise Mistake(
            f"{path.name} is outside the game's folder, so it would be left behind when you share.",
            f'Put it beside {scene.name}, and write just its name: "{path.name}".',
        )
    return path


def _how_to_find(path: Path) -> str:
    with suppress(OSError):
        names = [each.name for each in path.parent.iterdir() if each.suffix not in ("", ".py")]
        if match := nearest(path.name, names, cutoff=0.65):
            return f'Did you mean "{match}"?'
    return "Put the file beside your script, and it will load by itself."
