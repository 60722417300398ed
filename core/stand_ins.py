"""Import a library without the parts of it that a game seldom uses, so that it starts sooner."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any


class StandIn(ModuleType):
    """It takes a module's place, and imports the real one when anything is asked of it."""

    def __getattr__(self, name: str) -> Any:
        if name == "__file__":  # `inspect` asks every module for this, whatever it is looking for.
            raise AttributeError(name)
        self.step_aside()
        return getattr(import_module(self.__name__), name)

    def step_aside(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


@contextmanager
def standing_in_for(*names: str) -> Iterator[None]:
    """Whatever imports these modules inside the `with` gets a stand-in. Later imports do not."""
    stand_ins = {name: StandIn(name) for name in names if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for each in stand_ins.values():
            each.step_aside()
