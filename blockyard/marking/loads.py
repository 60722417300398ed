"""The private loads of a game that checks look at. Each has a folder of its own, and no save."""

import ast
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import monotonic

from blockyard.marking.code_parts import Code, recording
from blockyard.marking.game_files import copy_files_beside
from blockyard.scripting.reading import decode, read_bytes
from blockyard.scripting.sources import parse
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.session import REPEATABLE, Session
from core.mistakes.errors import Mistake

Changes = tuple[tuple[str, str], ...]  # Variables, each with the text of its other value.


class GameFailed(BaseException):
    """The pupil's code has a mistake. Not an Exception, so that no check catches it by chance."""


class OutOfTime(BaseException):
    """Likewise, for a game that is too slow to check."""


class Load:
    def __init__(self, scene: Path, changes: Changes, folder: Path, loads: "Loads") -> None:
        self.folder, self.is_played, self._loads = folder, False, loads
        self.code = Code(loads.watch_the_clock)
        folder.mkdir()
        try:
            self.source = decode(scene, read_bytes(scene))
            tree = _with_changes(parse(self.source), changes)
            self.code.write(tree, folder / scene.name)
        except (Mistake, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise GameFailed from error
        copy_files_beside(scene, self.source, folder, self.code)
        self.session = Session(folder / scene.name, seed=REPEATABLE, load=False)
        with self.running():
            self.session.reload()
            self.session.start()
        self._as_loaded = self._state()

    @property
    def scene(self) -> LoadedScene:
        assert self.session.scene
        return self.session.scene

    @property
    def is_fresh(self) -> bool:
        return not self.is_played and self._state() == self._as_loaded

    @contextmanager
    def running(self) -> Iterator[None]:
        """All that may run the pupil's code goes inside this."""
        self._loads.watch_the_clock()
        os.chdir(self.folder)
        token = recording.set(self.code)
        try:
            yield
        finally:
            recording.reset(token)

    def _state(self) -> object:
        """What a check could change without playing, by reaching into the game."""
        game = self.session.simulation
        return game and (game.grid.version, [body.position for body in game.bodies()])


class Loads:
    """Loading is slow, so a check is given an earlier check's load if that was only looked at."""

    def __init__(self, scratch: Path, seconds: float, seconds_a_check: float) -> None:
        self._scratch, self._numbers, self._seconds_a_check = scratch, count(), seconds_a_check
        self._end = self._deadline = monotonic() + seconds
        self._spare: dict[tuple[Path, Changes], Load] = {}
        self._lent: list[tuple[tuple[Path, Changes], Load]] = []

    def lend(self, scene: Path, changes: Changes) -> Load:
        self.watch_the_clock()
        folder = self._scratch / str(next(self._numbers))
        load = self._spare.pop((scene, changes), None) or Load(scene, changes, folder, self)
        self._lent.append(((scene, changes), load))
        if not load.session.scene:
            raise GameFailed
        return load

    @contextmanager
    def one_check(self) -> Iterator[None]:
        self._deadline = min(self._end, monotonic() + self._seconds_a_check)
        try:
            yield
        finally:
            for (scene, changes), load in self._lent:
                if load.is_fresh and not changes and (scene, ()) not in self._spare:
                    self._spare[scene, ()] = load
                else:
                    load.session.close()
            self._lent.clear()

    def watch_the_clock(self) -> None:
        if monotonic() > self._deadline:
            raise OutOfTime

    def close(self) -> None:
        for load in self._spare.values():
            load.session.close()


def _with_changes(tree: ast.Module, changes: Changes) -> ast.Module:
    """Each variable is set again after every outermost line that sets or imports it."""
    for name, value in changes:
        for line in tree.body[:]:
            if {name, "*"} & _names_set_by(line):
                tree.body.insert(tree.body.index(line) + 1, parse(f"{name} = {value}").body[0])
    return tree


def _names_set_by(line: ast.stmt) -> set[str]:
    if isinstance(line, ast.ImportFrom):
        return {each.asname or each.name for each in line.names}
    if not isinstance(line, ast.Assign | ast.AnnAssign):
        return set()
    targets = line.targets if isinstance(line, ast.Assign) else [line.target]
    return {getattr(node, "id", "") for each in targets for node in ast.walk(each)}
