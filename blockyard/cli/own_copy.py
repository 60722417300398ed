"""Copy one hand-in away from the others, so that it can be given a folder to itself."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from blockyard.cli.used_files import used_files
from blockyard.storage.marks_table import is_marks_table
from blockyard.storage.pack_file import Unpacked, is_pack, unpacked
from core.mistakes.errors import Mistake
from core.saves.pack import MAX_PACK_BYTES, MAX_PACK_FILES


@contextmanager
def own_copy(game: Path, folder: Path, games: list[Path]) -> Iterator[Unpacked]:
    """`games` are all those in `folder`. The whole copy lies in the folder of its `save`."""
    if is_pack(game):
        with unpacked(game) as copy:
            yield copy
        return
    with TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True) as temporary:
        top, save = Path(os.path.realpath(temporary)), game.with_suffix(".save")
        copy = Unpacked(game.parent, top / "game" / game.name, top / save.name)
        try:
            _copy(game, copy.scene)
        except OSError as error:
            raise Mistake(
                f"{game.name} cannot be read: {error.strerror or error}.",
                "Check that it is there, and that you are allowed to open it.",
            ) from error
        others = _in_shared_folder(game, games) if game.parent == folder else _all_beside(game)
        places = {path: copy.scene.parent / path.relative_to(game.parent) for path in others}
        room = MAX_PACK_BYTES
        for path, place in (places | {save: copy.save}).items():
            with suppress(OSError):  # The game will say so, if it needs that file.
                is_a_way_out = not path.resolve().is_relative_to(game.parent.resolve())
                if not is_a_way_out and path.is_file() and (size := path.stat().st_size) <= room:
                    room -= size
                    _copy(path, place)
        yield copy


def _in_shared_folder(game: Path, games: list[Path]) -> list[Path]:
    """Only what the script names, and nothing that is a classmate's or tells of their marks."""
    others = [each for each in games if each != game]
    theirs = {*others, *(each.with_suffix(".save") for each in others)}
    theirs |= {above for each in others for above in each.parents} - {*game.parents}
    named = (path for path in used_files(game).inside if not is_marks_table(path))
    return [path for path in named if theirs.isdisjoint([path, *path.parents])]


def _all_beside(game: Path) -> list[Path]:
    """The whole of a pupil's own folder, but for hidden folders and virtual environments."""
    found: list[Path] = []
    for place, folders, names in os.walk(game.parent):
        if "pyvenv.cfg" in names or len(found) > MAX_PACK_FILES:
            folders.clear()
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            found += [Path(place, name) for name in names]
    return found


def _copy(path: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, place)
