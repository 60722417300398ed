"""Panda3D is C++, so Python announces nothing that it does with files or the network."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from panda3d import core as panda

from blockyard.confinement.places import Places, keep_the_packs_list
from blockyard.confinement.refusal import COMPUTER, NETWORK, Refusal, refusing

# These go round the virtual file system. Each name is also spelt in_this_way and inThisWay.
REFUSED = {
    NETWORK: "HTTP|Socket|Connection|PStatClient",
    COMPUTER: (
        "File_?Stream|^P?[IO]?Fstream|MultiplexStream|Multifile|Extractor|Patcher|Patchfile"
        "|Decompressor|DownloadDb|TemporaryFile|MountSystem|(crypt|compress|xml_?to)_?file|^TiXml"
    ),
}
FILENAME_CHANGES = "touch|unlink|rename_?to|copy_?to|make_?dir|mkdir|rmdir|open.*"


def confine_engine(places: Places, hidden_variables: Iterable[str]) -> None:
    _mount_only(places)
    _refuse_by_name()
    _guard(panda.Filename, FILENAME_CHANGES, lambda *names: _each_file(names, places.change_name))
    _guard(panda.Filename, "scan_?directory", lambda *names: _each_file(names, places.read))
    _guard(panda.VirtualFileSystem, "mount|mount_?loop", _only_in_memory)
    _guard(
        panda.VirtualFileSystem,
        "delete_?file",
        lambda *names: _each_file(names, keep_the_packs_list),
    )
    _guard(panda.VirtualFileSystem, "rename_?file", refusing(COMPUTER))
    _guard(panda.VirtualFile, "(delete|rename)_?file", refusing(COMPUTER))
    sys._clear_type_cache()  # noqa: SLF001  Python remembers the methods that it has looked up.
    for name in hidden_variables:  # Panda3D took a copy of them.
        panda.ExecutionEnvironment.shadow_environment_variable(name, "")


def _mount_only(places: Places) -> None:
    """Every loader and writer uses the virtual file system, where nothing else will now exist."""
    files = panda.VirtualFileSystem.get_global_ptr()
    specs = filter(None, map(find_spec, ("ursina", "panda3d")))
    libraries = [Path(folder) for spec in specs for folder in spec.submodule_search_locations or ()]
    files.unmount_point("/")
    for folders, flags in (([*libraries, *places.fonts], files.MF_read_only), (places.own, 0)):
        for folder in {
            spell(each) for each in folders for spell in (os.path.abspath, os.path.realpath)
        }:
            name = panda.Filename.from_os_specific(folder)
            files.mount(panda.VirtualFileMountSystem(name), name, flags)
    files.chdir(panda.Filename.from_os_specific(os.getcwd()))  # A pack may have been opened since.


def _refuse_by_name() -> None:
    """Many modules have taken their own copy of every name, with `from panda3d.core import *`."""
    stand_ins = {
        id(value): refusing(deed)
        for deed, pattern in REFUSED.items()
        for name, value in vars(panda).items()
        if callable(value) and re.search(pattern, name, re.IGNORECASE)
    }
    for name, module in list(sys.modules.items()):
        if module and name.partition(".")[0] in ("panda3d", "pandac", "direct", "ursina"):
            names = vars(module)
            names |= {key: stand_ins[id(old)] for key, old in names.items() if id(old) in stand_ins}


def _guard(kind: Any, pattern: str, judge: Callable[..., None]) -> None:
    def guarded(method: Callable[..., object]) -> Callable[..., object]:
        def call(*args: object, **named: object) -> object:
            judge(*args, *named.values())
            return method(*args, **named)

        return call

    methods = kind.DtoolClassDict  # Panda3D's own way to change one of its classes.
    for name in [name for name in methods if re.fullmatch(pattern, name, re.IGNORECASE)]:
        methods[name] = guarded(methods[name])


def _each_file(arguments: Iterable[object], judge: Callable[[str], None]) -> None:
    for each in arguments:
        if isinstance(each, str | bytes | os.PathLike):
            judge(os.path.realpath(panda.Filename(each).to_os_specific()))


def _only_in_memory(files: object, source: object, *_: object) -> None:
    if not isinstance(source, panda.VirtualFileMountRamdisk):
        raise Refusal(COMPUTER)
