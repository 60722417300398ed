"""A scene's own `import`: files beside it load fresh and guarded, however they are asked for."""

import builtins
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec, resolve_name, spec_from_file_location
from itertools import product
from pathlib import Path
from time import perf_counter
from types import ModuleType
from typing import Any
from unicodedata import normalize

from blockyard.scripting.blocking_calls import BUILT_INS, awake, sleepless_time
from blockyard.scripting.explaining import no_effect
from blockyard.scripting.guard import Guard
from blockyard.scripting.instrument import (
    AWAKE,
    CLOCK,
    GUARD,
    NOTING_PRINT,
    OWN_LOADER,
    Planting,
    compile_guarded,
)
from blockyard.scripting.main_program import MainProgram
from blockyard.scripting.packages import NESTED
from blockyard.scripting.printing import Printout
from blockyard.scripting.sources import Sources
from core.mistakes.errors import Mistake
from core.mistakes.notices import SCENE, RunningScene

ALWAYS_REAL = {"blockyard", "ursina", "__future__"}
DESKTOP_ONLY = {"ursina", "panda3d", "direct", "PIL"}
# A checkout has these at its top and an installed copy does not, so no scene may rely on them.
INTERNAL = {*NESTED, "main"}
LIBRARY_FOLDERS = ("site-packages", "dist-packages")
CHECKOUT = Path(__file__).parents[2]


class Importer(MetaPathFinder, Loader):
    """Import statements come to `_import`. Anything else, such as importlib, to `find_spec`."""

    def __init__(
        self,
        sources: Sources,
        guard: Guard,
        notice: Callable[[str, str], None] = lambda message, hint: None,
    ) -> None:
        self._notice = notice
        self._planting: Planting | None = None
        self.namespaces: list[dict[str, Any]] = []
        self.printout = Printout(sources)
        self._sources = sources
        self._guard = guard
        self._folder = sources.scene.parent
        self._modules: dict[str, ModuleType] = {}
        self._program = MainProgram(sources.scene, self)
        self._scene = RunningScene(self._notice_at)
        self._builtins = {
            **vars(builtins),
            **BUILT_INS,
            **no_effect.BUILT_INS,
            "__import__": self._import,
            CLOCK: perf_counter,
            GUARD: guard,
            AWAKE: awake,
            OWN_LOADER: self._own_loader,
            NOTING_PRINT: self.printout.noting,
            SCENE: self._scene,
        }

    def instrument(self, planting: Planting, built_ins: Mapping[str, object]) -> None:
        self._planting = planting
        self._builtins.update(built_ins)

    def run_scene(self) -> dict[str, Any]:
        self._modules.clear()
        for name in INTERNAL:  # Or importlib would hand over Blockyard's folder of that name.
            if os.path.isfile(self._folder / f"{name}.py") and self._find(name):
                self._program.put(name, None)
        main = ModuleType("__main__")
        main.__file__ = str(self._sources.scene)
        self.exec_module(main)
        return vars(main)

    def enter(self) -> None:
        """The scene is about to run."""
        self._program.enter()

    def leave(self) -> None:
        """The scene has stopped running."""
        self._program.leave()

    def close(self) -> None:
        for namespace in self.namespaces:
            namespace.clear()
        self.namespaces.clear()
        self._modules.clear()
        self._program.close()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """A library may be the one that is asking, so here no helper hides a real module."""
        top = name.partition(".")[0]
        is_helper = self._program.owns(top) or (
            top == name and top not in ALWAYS_REAL | INTERNAL and not self._is_installed(top)
        )
        return self._spec(name) if is_helper else None

    def exec_module(self, module: ModuleType) -> None:
        name, namespace = module.__name__, vars(module)
        namespace["__builtins__"] = self._builtins
        if not any(each is namespace for each in self.namespaces):
            self.namespaces.append(namespace)
        self._register(name, module)  # Before it runs, so that two files can import each other.
        if file := namespace.get("__file__"):  # A plain folder has none.
            try:
                source = self._sources.read(Path(file))
                code = compile_guarded(source, name == "__main__", self._planting)
                self._scene.code.append(code)
                exec(code, namespace)
            except BaseException:  # So that the next import tries again.
                self._modules.pop(name, None)
                if self._program.owns(name):
                    self._program.put(name, None)
                raise

    def get_resource_reader(self, name: str) -> object:
        """How `importlib.resources` finds the other files in a package."""
        return SourceFileLoader(name, str(self._find(name))).get_resource_reader(name)

    def _register(self, name: str, module: ModuleType) -> None:
        """A helper such as random.py hides the real module from the scene, not from libraries."""
        self._modules[name] = module
        top = name.partition(".")[0]
        is_free = top not in sys.modules or sys.modules.get(name) is module
        if is_free or top in ("__main__", *INTERNAL) or self._program.owns(top):
            self._program.put(name, module)

    def _own_loader(self, method: object) -> object:
        """For a file that a scene loads by its path, with `spec.loader.exec_module(module)`."""
        is_plain = type(getattr(method, "__self__", None)) is SourceFileLoader
        return self.exec_module if is_plain else method

    def _notice_at(self, message: str, hint: str, member: str) -> None:
        with self._sources.pointing_at(member):
            self._notice(message, hint)

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if fromlist == []:  # No import statement passes a list: this is a library's C code.
            return builtins.__import__(name)
        importer = globals or {}
        if level:
            name = _absolute(name, level, importer.get("__package__"))
        top = name.partition(".")[0]
        if not self._is_own(top, importer) and not level:
            return self._real(name, fromlist or ())
        module = self._helper(name)
        if not fromlist:
            return self._helper(top)
        if "__path__" in vars(module):  # `from package import file`
            for part in vars(module).get("__all__", ()) if "*" in fromlist else fromlist:
                if not hasattr(module, part) and self._find(f"{name}.{part}"):
                    self._helper(f"{name}.{part}")
        return module

    def _is_own(self, name: str, importer: Mapping[str, Any]) -> bool:
        """Whether a top-level name means one of the learner's files."""
        if name in ALWAYS_REAL:
            return False
        if name.casefold() == self._sources.scene.stem.casefold():
            if self._is_installed(name):  # A scene called random.py may use random.
                return False
            self._modules[name] = self._modules["__main__"]
        if importer.get("__name__") == name and "__path__" not in importer:
            return not self._is_installed(name)  # And so may a helper called random.py.
        if name in self._modules:
            return True
        found = self._find(name)
        if found is None:
            return False
        # As in Python, a plain folder is the last choice. So is a file on an added path.
        is_beside = found in (self._folder / f"{name}.py", self._folder / name / "__init__.py")
        return is_beside or not self._is_installed(name)

    def _is_installed(self, name: str) -> bool:
        """Whether Python has a module of this name that is not just a file beside the scene."""
        if name in sys.stdlib_module_names:
            return True
        if name in INTERNAL or name == "__main__":
            return False
        try:
            with self._program.set_aside():
                spec = find_spec(name)
        except ValueError:  # It is loaded, but does not say from where.
            return True
        if spec is None or spec.origin is None:
            return False
        home = Path(spec.origin).parents[1 if spec.submodule_search_locations else 0]
        return home.resolve() != self._folder.resolve()

    def _real(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        if name.partition(".")[0] in INTERNAL:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name.partition(".")[0])
        if (top := name.partition(".")[0]) in DESKTOP_ONLY and find_spec(top) is None:
            raise Mistake(
                f"A scene that imports {top} plays only on the desktop.",
                "Take out the lines that use it, or open this game in Blockyard on a computer.",
            )
        if name in ALWAYS_REAL:
            namesake = self._folder / f"{name}.py"
            if namesake != self._sources.scene and os.path.isfile(namesake):
                self._sources.read(namesake)  # So that renaming it counts as a change.
                raise Mistake(
                    f"Your file {name}.py has the same name as {name} itself, so it cannot load.",
                    f"Rename it, for example to my_{name}.py, and import it by that name.",
                )
        if name == "time" and fromlist:
            return sleepless_time()
        if name in sys.modules and not self._program.owns(top):
            return builtins.__import__(name, fromlist=fromlist)
        # A library loads only once, so it must not use up the scene's time or its random numbers.
        dice, added = random.getstate(), self._program.added_paths()
        with self._guard.paused(), self._program.set_aside():
            sys.path += added
            try:
                module = builtins.__import__(name, fromlist=fromlist)
            finally:
                sys.path[:] = [entry for entry in sys.path if entry not in added]
        random.setstate(dice)
        return module

    def _helper(self, name: str) -> ModuleType:
        if name in self._modules:
            return self._modules[name]
        package_name, _, last = name.rpartition(".")
        package = self._helper(package_name) if package_name else None
        if name in self._modules:  # Its package has just imported it.
            return self._modules[name]
        spec = self._spec(name)
        if spec is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = module_from_spec(spec)
        self.exec_module(module)
        if package:
            setattr(package, last, module)
        return module

    def _spec(self, name: str) -> ModuleSpec | None:
        path = self._find(name)
        if path is None:
            return None
        if os.path.isdir(path):
            spec = ModuleSpec(name, self)
            spec.submodule_search_locations = [str(path)]
            return spec
        inside = [str(path.parent)] if path.name == "__init__.py" else None
        return spec_from_file_location(name, path, loader=self, submodule_search_locations=inside)

    def _find(self, name: str) -> Path | None:
        """The file or plain folder for a module. Misses are noted, to be watched for."""
        plain_folders = []
        package, _, last = name.rpartition(".")
        spellings = dict.fromkeys([last, normalize("NFD", last)])  # A Mac stores é as e and ´.
        for home, spelling in product(self._homes(package), spellings):
            folder: Path = home / spelling
            is_ours = name in INTERNAL and home.resolve() == CHECKOUT.resolve()
            file = folder.with_suffix(".py")
            if is_ours and name == "main":
                continue
            for path in [file] if is_ours else [folder / "__init__.py", file]:
                if os.path.isfile(path):
                    return path
                self._sources.files.setdefault(path, None)
            if os.path.isdir(folder) and not is_ours:
                plain_folders.append(folder)
        return plain_folders[0] if plain_folders else None

    def _homes(self, package: str) -> list[Path]:
        """The folders to look in. A short entry in `sys.path` may be counted from the scene's."""
        if package:
            return [Path(each) for each in getattr(self._modules.get(package), "__path__", ())]
        added = [each for each in self._program.added_paths() if not each.endswith(LIBRARY_FOLDERS)]
        starts = (self._folder, Path.cwd()) if added else ()
        return [self._folder, *(Path(os.path.normpath(s / each)) for each in added for s in starts)]


def _absolute(name: str, level: int, package: str | None) -> str:
    try:
        return resolve_name("." * level + name, package)
    except ImportError:
        raise Mistake(
            "An import that starts with a dot only works inside a package folder.",
            "Leave the dot out. To use shapes.py from the same folder, write: import shapes",
        ) from None
