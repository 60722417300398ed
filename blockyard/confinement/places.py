"""Which files a confined process may read, and which it may change."""

import mimetypes
import os
import sys
import sysconfig
import zoneinfo
from collections.abc import Iterable, Iterator
from inspect import currentframe
from pathlib import Path
from traceback import walk_stack

from blockyard.confinement.refusal import Refusal
from blockyard.scripting.importer import CHECKOUT, LIBRARY_FOLDERS
from blockyard.scripting.packages import NESTED
from blockyard.storage.folders import titles_folder
from core.mistakes.notices import SCENE
from core.saves.pack_contents import CONTENTS
from textures_gen.letters.system_fonts import font_folders

AnyPath = str | bytes | os.PathLike[str]


class Places:
    """`own` is the game's to change. `readable` is not, and only Blockyard may use `saves`."""

    def __init__(
        self, own: Iterable[Path], readable: Iterable[Path] = (), saves: Iterable[Path] = ()
    ) -> None:
        self.own = [*map(_real, own)]
        self.fonts = [*map(_real, font_folders())]
        self._libraries = [*map(_real, _libraries())]
        self._readable = [*self.own, *self.fonts, *map(_real, readable), *map(_real, _tables())]
        self._import_folders = [*map(_real, sys.path)]
        # Once Blockyard is installed, the lessons' answers lie among the libraries.
        self._lessons = [_real(titles_folder().with_name("lessons"))]
        self._saves = [*map(_real, saves)]

    def read(self, path: AnyPath) -> None:
        real = _real(path)
        if not (_is_in(real, self._readable) or self.is_library(real) or self._is_saving(real)):
            raise Refusal(f"read {os.fsdecode(path)}")

    def list_names(self, path: AnyPath) -> None:
        if _real(path) not in self._import_folders:
            self.read(path)

    def change(self, path: AnyPath) -> None:
        real = _real(path)
        if not (_is_in(real, self.own) or self._is_saving(real)):
            raise Refusal(f"change {os.fsdecode(path)}")

    def change_name(self, path: AnyPath) -> None:
        """Moving or deleting a link acts on the link itself, wherever it leads."""
        self.change(path)
        keep_the_packs_list(_real(path))
        if _real(path) in self.own:
            raise Refusal(f"change {os.fsdecode(path)}")
        if os.path.islink(path):
            self.change(os.path.dirname(os.fsdecode(path)))

    def make_folder(self, path: AnyPath) -> None:
        leads_to_a_save = any(save.is_relative_to(_real(path)) for save in self._saves)
        if not (leads_to_a_save and _is_blockyards_storage()):
            self.change(path)

    def is_library(self, path: AnyPath) -> bool:
        real = _real(path)
        return _is_in(real, self._libraries) and not _is_in(real, self._lessons)

    def _is_saving(self, real: Path) -> bool:
        return _is_in(real, self._saves) and _is_blockyards_storage()


def keep_the_packs_list(path: AnyPath) -> None:
    """Without that file, an unzipped pack would not be confined the next time."""
    if os.path.basename(os.fsdecode(path)).casefold() == CONTENTS:
        raise Refusal(f"take away {CONTENTS}")


def _is_blockyards_storage() -> bool:
    """Whether that is what is asking, with no scene behind it."""
    frames = [frame for frame, _ in walk_stack(currentframe())]
    modules = (frame.f_globals.get("__package__") for frame in frames)
    return "blockyard.storage" in modules and not any(SCENE in f.f_builtins for f in frames)


def _libraries() -> Iterator[AnyPath]:
    """Not the whole of a checkout or of `sys.path`, where people keep their own work too."""
    yield from (sysconfig.get_path("stdlib"), Path(sys.base_exec_prefix, "DLLs"))
    yield from (each for each in sys.path if each.endswith((*LIBRARY_FOLDERS, "lib-dynload")))
    yield from (CHECKOUT / name for name in ("blockyard", *NESTED) if name != "worlds")


def _tables() -> Iterator[AnyPath]:
    """What the standard library looks things up in, and where Linux tells a program its size."""
    yield from (*zoneinfo.TZPATH, *mimetypes.knownfiles, "/dev/urandom")
    yield from ("/proc/self/stat", "/proc/self/statm", "/proc/stat")


def _real(path: AnyPath) -> Path:
    """The place itself, whatever links, `..` or current folder the name goes through."""
    return Path(os.path.realpath(os.fsdecode(path)))


def _is_in(real: Path, places: list[Path]) -> bool:
    return any(real.is_relative_to(place) for place in places)
