"""One load of a learner's scene, and the guard around every call into it."""

import ast
import inspect
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from traceback import walk_tb
from typing import Any, NoReturn

from blockyard.scripting.guard import Guard, Stopped
from blockyard.scripting.importer import Importer
from blockyard.scripting.instrument import Planting
from blockyard.scripting.sources import Location, Sources, parse
from core.mistakes.errors import Problem

SEED = 1  # "Random" terrain must come out the same on every load, or builds lose their ground.
ABOUT_TO_RUN = "blockyard.run_scene"  # An audit event, at which any confinement begins.


class ScriptError(Exception):
    """A scene failed. `problem` says where and why."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class Script:
    """A scene file and the helper files it imports. Make a new one for every load."""

    # A little under the promised five seconds and one second, to leave time for the report.
    load_seconds = 4.5
    call_seconds = 0.9
    memory_bytes = 750_000_000  # How much a load, or all the play after it, may add to the program.

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.notices: list[Problem] = []  # Harmless things that the player has not been told yet.
        self._noticed: set[str] = set()
        self._is_in_a_row = False
        self.sources = Sources(self.path)
        self._guard = Guard(self.sources)
        self._importer = Importer(self.sources, self._guard, self.notice)
        self.namespaces: list[dict[str, Any]] = self._importer.namespaces
        self.printout = self._importer.printout
        # Every file read, with the bytes that were run, or looked for and missing, with None.
        self.files: dict[Path, bytes | None] = self.sources.files

    def instrument(self, planting: Planting, built_ins: dict[str, object]) -> None:
        """Before `run`: plant more calls in each file, and give the names that they use."""
        self._importer.instrument(planting, built_ins)

    def run(self) -> dict[str, object]:
        """Run the scene from its source in a fresh namespace, and return that namespace."""
        sys.audit(ABOUT_TO_RUN)
        random.seed(SEED)
        namespace: dict[str, object] = self._load(self._importer.run_scene)
        return namespace

    def lay(self, level: Callable[[], object], seed: int) -> None:
        """Call a function that lays terrain: with a load's time, and the same dice each time."""
        dice = random.getstate()
        random.seed(SEED + seed)
        try:
            self._load(level)
        finally:
            random.setstate(dice)

    def call(self, function: Callable[..., Any], *args: object) -> Any:
        """Call into the scene. A call made inside another shares its deadline."""
        guard = self._guard
        if guard.running:
            return self._attempt(function, args, nested=True)
        guard.start(self.call_seconds, self.memory_bytes)
        self._importer.enter()
        try:
            return self._attempt(function, args)
        finally:
            if not self._is_in_a_row:
                self._importer.leave()
            guard.finish()

    @contextmanager
    def in_a_row(self) -> Iterator[None]:
        """For many uses of `call_next`: the scene becomes the main program once for them all."""
        self._importer.enter()
        self._is_in_a_row = True
        try:
            yield
        finally:
            self._is_in_a_row = False
            self._importer.leave()

    def call_next(self, function: Callable[[], Any]) -> Any:
        """A cheaper `call`, under `in_a_row`. It still has a deadline of its own."""
        guard = self._guard
        guard.start(self.call_seconds, self.memory_bytes)
        try:
            result = function()
            if guard.stopped:
                raise guard.stopped
        except BaseException as error:
            self._raise_explained(error, function)
        finally:
            guard.finish()
        return result

    def notice(self, message: str, hint: str) -> None:
        """Mention something harmless, once, at the line that is running now."""
        if message not in self._noticed:
            self.mention(self.problem_here(message, hint))

    def mention(self, notice: Problem) -> None:
        """Likewise, for a notice that already has its place."""
        if notice.message not in self._noticed:
            self._noticed.add(notice.message)
            self.notices.append(notice)

    @property
    def call_began(self) -> float | None:
        """When the last call began, or None while it is still running."""
        return None if self._guard.running else self._guard.began

    def problem_here(self, message: str, hint: str = "") -> Problem:
        """A problem at the line of the scene, or of a helper, that is running now."""
        return self.sources.problem(self.sources.running(inspect.currentframe()), message, hint)

    def top_level_call(self) -> tuple[ast.Call, dict[str, Any]] | None:
        """The call that is running, with the names it can see, unless it is inside a function."""
        frame = next(self.sources.frames(inspect.currentframe()), None)
        if frame is None or frame.f_code.co_name != "<module>":
            return None
        code = frame.f_code
        first, last, start, end = next(islice(code.co_positions(), frame.f_lasti // 2, None))
        if first is None or start is None:
            return None
        text = "\n".join(self.sources.by_file[code.co_filename].lines[first - 1 : last]).encode()
        stop = text.rfind(b"\n") + 1 + (end or 0)  # Python counts columns in bytes.
        try:
            [statement] = parse(text[start:stop].decode()).body
        except (SyntaxError, ValueError):
            return None
        call = getattr(statement, "value", None)
        return (call, frame.f_globals) if isinstance(call, ast.Call) else None

    def problem_at(self, function: object, message: str, hint: str = "") -> Problem:
        """A problem at the line that defines a function, a generator or a class."""
        return self.sources.problem(self._definition(function), message, hint)

    def close(self) -> None:
        """Let go of everything the scene made. None of its functions will work afterwards."""
        self._importer.close()

    def _load(self, function: Callable[[], object]) -> Any:
        self._guard.start(self.load_seconds, self.memory_bytes)
        self._importer.enter()
        try:
            return self._attempt(function, ())
        finally:
            self._importer.leave()
            self._guard.finish()

    def _attempt(
        self, function: Callable[..., Any], args: tuple[object, ...], nested: bool = False
    ) -> Any:
        guard = self._guard
        try:
            result = function(*args)
            if guard.stopped:  # The scene caught the stop and went on. It counts all the same.
                raise guard.stopped
        except BaseException as error:
            if nested and _belongs_to_outer_call(guard.stopped or error, error):
                raise
            self._raise_explained(error, function, *args)
        return result

    def _raise_explained(self, error: BaseException, *suspects: object) -> NoReturn:
        if isinstance(error, KeyboardInterrupt | ScriptError):
            raise error
        cause = self._guard.stopped or error
        with self._guard.overtime():  # Explaining may run the scene's own __str__ or __dir__.
            from blockyard.scripting.explaining.errors import explain  # Kept out of start-up.

            problem = explain(cause, self.sources, self._definition(*suspects))
        raise ScriptError(problem) from error

    def _definition(self, *candidates: object) -> Location:
        places = (self.sources.definition(candidate) for candidate in candidates)
        return next(filter(None, places), Location(str(self.path), None))


def _belongs_to_outer_call(cause: BaseException, error: BaseException) -> bool:
    if isinstance(cause, Stopped):
        # An inner call is not at fault just because time ran out while a loop was calling it.
        return all(frame.f_code is not cause.code for frame, _ in walk_tb(error.__traceback__))
    return isinstance(cause, RecursionError)  # So deep, there is no room left to explain it.
