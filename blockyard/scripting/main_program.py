"""What makes a scene look like Python's main program, for just as long as its code runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.abc import MetaPathFinder
from pathlib import Path
from types import ModuleType


class MainProgram:
    """A load's own `sys.path`, `sys.argv` and entries in `sys.modules`.

    They change places with Blockyard's on the way in, and change back on the way out. So two
    loads can be alive at once, and neither leaves anything behind.
    """

    def __init__(self, scene: Path, finder: MetaPathFinder) -> None:
        self.is_running = False
        self._finder = finder
        self._usual_path = list(sys.path)
        # These hold whichever side is not in use. None stands for no entry.
        self._path, self._argv = list(sys.path), [str(scene)]
        self._modules: dict[str, ModuleType | None] = {}

    def enter(self) -> None:
        if not self.is_running:
            self._swap()
            sys.meta_path.insert(0, self._finder)

    def leave(self) -> None:
        if self.is_running:
            self._swap()
            sys.meta_path.remove(self._finder)

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """For loading a library, which stays loaded and so must not pick up the scene's files."""
        was_running = self.is_running
        self.leave()
        try:
            yield
        finally:
            if was_running:
                self.enter()

    def added_paths(self) -> list[str]:
        path = sys.path if self.is_running else self._path
        return [str(entry) for entry in path if entry not in self._usual_path]

    def put(self, name: str, module: ModuleType | None) -> None:
        """Make this name in `sys.modules` the scene's."""
        if not self.is_running:
            self._modules[name] = module
            return
        before = sys.modules.pop(name, None)
        self._modules.setdefault(name, None if before is module else before)
        if module is not None:
            sys.modules[name] = module

    def owns(self, name: str) -> bool:
        return name in self._modules

    def close(self) -> None:
        self.leave()
        self._modules.clear()

    def _swap(self) -> None:
        self.is_running = not self.is_running
        sys.path, self._path = self._path, sys.path
        sys.argv, self._argv = self._argv, sys.argv
        for name, module in self._modules.items():
            self._modules[name] = sys.modules.get(name)
            if module is None:
                sys.modules.pop(name, None)
            else:
                sys.modules[name] = module
