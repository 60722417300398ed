"""Packs on disk. One is only ever opened as a copy, in a folder that is thrown away."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from blockyard.storage.file_safety import require_writable, write_atomically
from core.mistakes.errors import Mistake
from core.saves import format as save_format
from core.saves.pack import MAX_PACK_BYTES, Pack, check_zip_size, decode, encode, is_pack_of


class Unpacked(NamedTuple):
    pack: Path
    scene: Path
    save: Path  # There is no such file if the pack has no builds.

    def as_named(self, text: str) -> str:
        """The text, with the pack in place of the temporary folder: ada.zip/castle.py."""
        return text.replace(str(self.scene.parent), str(self.pack))


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def read_pack(path: Path) -> Pack:
    try:
        check_zip_size(path.name, path.stat().st_size)
        return decode(path.read_bytes(), path.name)
    except OSError as error:
        raise Mistake(
            f"{path.name} cannot be read: {error.strerror or error}.",
            "Check that it is there, and that you are allowed to open it.",
        ) from error


def refuse_to_replace(path: Path, scene: Path) -> None:
    """Only an earlier pack of the same script may be written over."""
    try:
        small_file = path.is_file() and path.stat().st_size <= MAX_PACK_BYTES
        if not path.exists() or (small_file and is_pack_of(scene.name, path.read_bytes())):
            return
    except OSError as error:
        raise _unwritable(path, error) from error
    raise Mistake(
        f"{path} already exists and is not a pack of {scene.name}, so it was left as it is.",
        "Choose another name after --pack.",
    )


def write_pack(pack: Pack, path: Path) -> None:
    raw = encode(pack, path.name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        require_writable(path)
        write_atomically(path, raw)
    except OSError as error:
        raise _unwritable(path, error) from error


@contextmanager
def unpacked(path: Path) -> Iterator[Unpacked]:
    pack = read_pack(path)
    with TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True) as temporary:
        top = Path(os.path.realpath(temporary))
        copy = Unpacked(path.absolute(), top / path.name / pack.scene, top / "builds.save")
        files = {copy.scene.parent / name: content for name, content in pack.files.items()}
        if pack.save is not None:  # Its script may have been renamed since.
            saved = replace(save_format.decode(pack.save), scene=copy.scene.stem)
            files[copy.save] = save_format.encode(saved)
        for place, content in files.items():
            try:
                place.parent.mkdir(parents=True, exist_ok=True)
                with place.open("xb") as file:
                    file.write(content)
            except OSError as error:
                raise Mistake(
                    f"{place.name} in {path.name} could not be unpacked: {error.strerror}.",
                    "Check that the disk has room, or rename that file and pack again.",
                ) from error
        yield copy


def _unwritable(path: Path, error: OSError) -> Mistake:
    return Mistake(
        f"{path} could not be written: {error.strerror or error}.",
        "Choose a folder that you can write to, such as Documents.",
    )
