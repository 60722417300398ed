"""A game's pictures and sounds, as the browser decoded them in page/src/runtime/decoding.ts.

A browser decodes in its own time, and a scene cannot wait for it. So before each load the page
asks which of the files are new, and hands over what it finds in those.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

import numpy as np

from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_FILE_BYTES, MAX_SOUND_SECONDS
from sounds_gen import sound_files
from sounds_gen.synth import RATE
from textures_gen import picture_files
from textures_gen.surface.measures import Pixels
from textures_gen.tiles import TILE

LONGEST_SIDE = 4 * TILE  # The page shrinks a picture to this, so that a photo crosses quickly.

Found = Mapping[str, Any]  # It is empty for a file that is neither a picture nor a sound.


class DecodedFiles:
    """Files are known by their content, because going back can give a name other content."""

    def __init__(self) -> None:
        self._found: dict[bytes, Found] = {}

    def wanted(self, contents: Sequence[bytes]) -> dict[str, object]:
        """Which of these files the page is to decode, and how. All other files are forgotten."""
        files = {_key(each): each for each in contents if len(each) <= MAX_FILE_BYTES}
        self._found = {key: found for key, found in self._found.items() if key in files}
        return {
            "files": [content for key, content in files.items() if key not in self._found],
            "longestSide": LONGEST_SIDE,
            "mostSeconds": MAX_SOUND_SECONDS,
            "rate": RATE,
        }

    def keep(self, content: bytes, found: Found) -> None:
        self._found[_key(content)] = found

    def picture(self, name: str, content: bytes) -> Pixels:
        found = self._find(name, content)
        if "pixels" not in found:
            raise picture_files.damaged(name)
        picture_files.check_size(name, *found["fullSize"])
        return np.frombuffer(found["pixels"], np.uint8).reshape(-1, found["width"], 4)

    def sound(self, name: str, content: bytes) -> sound_files.Samples:
        found = self._find(name, content)
        if "samples" not in found:
            raise sound_files.damaged(name)
        sound_files.check_size(name, found["seconds"], found["channels"])
        return np.frombuffer(found["samples"], np.float32)

    def _find(self, name: str, content: bytes) -> Found:
        if (found := self._found.get(_key(content))) is None:
            raise Mistake(
                f"{name} is not one of the game's own files, so a browser cannot read it.",
                "Add it with + Files. To make one in code, use pixels() or sounds.tone().",
            )
        return found


decoded = DecodedFiles()


def _key(content: bytes) -> bytes:
    return sha256(content).digest()
