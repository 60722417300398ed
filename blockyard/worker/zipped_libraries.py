"""A worker imports straight from a zip, but Python can load compiled code only from a real file."""

from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from types import ModuleType
from zipfile import ZipFile

UNPACKED = "/lib/compiled"


class ZippedLibraries:
    """A finder for `sys.meta_path`, which unpacks each compiled module when it is first wanted."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        with ZipFile(archive) as files:
            self._names = {name for name in files.namelist() if name.endswith(".so")}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        file = name.replace(".", "/") + EXTENSION_SUFFIXES[0]
        if file not in self._names:
            return None
        with ZipFile(self._archive) as files:
            return spec_from_file_location(name, files.extract(file, UNPACKED))
