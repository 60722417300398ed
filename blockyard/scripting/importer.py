"""A scene's own `import`: files beside it load fresh and guarded, and stay out of sys.modules."""

import builtins
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec, resolve_name
from pathlib import Path
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any

from blockyard.scripting import no_effect
from blockyard.scripting.blocking_calls import BUILT_INS, awake, sleepless_time
from blockyard.scripting.guard import Guard
from blockyard.scripting.instrument import AWAKE, CLOCK, GUARD, compile_guarded
from blockyard.scripting.packages import NESTED
from blockyard.scripting.sources import Sources
from core.mistakes.errors import Mistake
from core.mistakes.spelling import SCENE_CODE

ALWAYS_REAL = {"blockyard", "ursina", "__future__"}
DESKTOP_ONLY = {"ursina", "panda3d", "direct", "PIL"}
# A checkout has these at its top and an installed copy does not, so no scene may rely on them.
INTERNAL = {*NESTED, "main"}
CHECKOUT = Path(__file__).parents[2]


class Importer:
    def __init__(
        self,
        sources: Sources,
        guard: Guard,
        notice: Callable[[str, str], None] = lambda message, hint: None,
    ) -> None:
        self._notice = notice
        self.namespaces: list[dict[str, Any]] = []
        self._sources = sources
        self._guard = guard
        self._folder = sources.scene.parent
        self._modules: dict[str, ModuleType] = {}
        self._code: list[CodeType] = []
        self._builtins = {
            **vars(builtins),
            **BUILT_INS,
            **no_effect.BUILT_INS,
            "__import__": self._import,
            CLOCK: perf_counter,
            GUARD: guard,
            AWAKE: awake,
            SCENE_CODE: self._code,
        }

    def run_scene(self) -> dict[str, Any]:
        self._modules.clear()
        return vars(self._run("__main__", self._sources.scene))

    def enter(self) -> None:
        """The scene is about to run."""

    def leave(self) -> None:
        """The scene has stopped running."""

    def close(self) -> None:
        for namespace in self.namespaces:
            namespace.clear()
        self.namespaces.clear()
        self._modules.clear()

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
            if _is_installed(name, self._folder):  # A scene called random.py may use random.
                return False
            self._modules[name] = self._modules["__main__"]
        if importer.get("__name__") == name and "__path__" not in importer:
            return not _is_installed(name, self._folder)  # And so may a helper called random.py.
        if name in self._modules:
            return True
        found = self._find(name)
        if found and os.path.isdir(found):  # As in Python, a plain folder is the last choice.
            return not _is_installed(name, self._folder)
        return found is not None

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
        if name in sys.modules:
            return builtins.__import__(name, fromlist=fromlist)
        # A library loads only once, so it must not use up the scene's time or its random numbers.
        dice = random.getstate()
        with self._guard.paused():
            module = builtins.__import__(name, fromlist=fromlist)
        random.setstate(dice)
        return module

    def _helper(self, name: str) -> ModuleType:
        if name in self._modules:
            return self._modules[name]
        package_name, _, last = name.rpartition(".")
        package = self._helper(package_name) if package_name else None
        if name in self._modules:  # Its package has just imported it.
            return self._modules[name]
        path = self._find(name)
        if path is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = self._run(name, path)
        if package:
            setattr(package, last, module)
        return module

    def _find(self, name: str) -> Path | None:
        """The file or plain folder for a module. Misses are noted, to be watched for."""
        folder = self._folder.joinpath(*name.split("."))
        is_ours = name in INTERNAL and self._folder.resolve() == CHECKOUT.resolve()
        file = folder.with_suffix(".py")
        if is_ours and name == "main":
            return None
        for path in [file] if is_ours else [folder / "__init__.py", file]:
            if os.path.isfile(path):
                return path
            self._sources.files.setdefault(path, None)
        return folder if os.path.isdir(folder) and not is_ours else None

    def _run(self, name: str, path: Path) -> ModuleType:
        module = ModuleType(name)
        namespace = vars(module)
        namespace.update(__builtins__=self._builtins, __package__=name.rpartition(".")[0])
        is_plain_folder = name != "__main__" and os.path.isdir(path)
        if is_plain_folder or (name != "__main__" and path.name == "__init__.py"):
            folder = path if is_plain_folder else path.parent
            namespace.update(__package__=name, __path__=[str(folder)])
        self._modules[name] = module  # Before it runs, so that two files can import each other.
        self.namespaces.append(namespace)
        if not is_plain_folder:
            namespace["__file__"] = str(path)
            try:
                self._code.append(compile_guarded(self._sources.read(path), name == "__main__"))
                exec(self._code[-1], namespace)
            except BaseException:
                del self._modules[name]
                raise
        return module


def _absolute(name: str, level: int, package: str | None) -> str:
    try:
        return resolve_name("." * level + name, package)
    except ImportError:
        raise Mistake(
            "An import that starts with a dot only works inside a package folder.",
            "Leave the dot out. To use shapes.py from the same folder, write: import shapes",
        ) from None


def _is_installed(name: str, scene_folder: Path) -> bool:
    """Whether Python has a module of this name that is not just a file beside the scene."""
    if name in sys.stdlib_module_names:
        return True
    if name in INTERNAL or name == "__main__":
        return False
    try:
        spec = find_spec(name)
    except ValueError:  # It is loaded, but does not say from where.
        return True
    if spec is None or spec.origin is None:
        return False
    return Path(spec.origin).parent.resolve() != scene_folder.resolve()
