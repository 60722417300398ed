"""Run a lesson's checks on a copy of a pupil's game."""

import random
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from blockyard.marking.checks import Check, Checks
from blockyard.marking.lessons import Lesson
from blockyard.marking.loads import GameFailed, Loads, OutOfTime
from blockyard.marking.work import Work
from blockyard.scripting.script import ScriptError
from core.mistakes.errors import Problem
from core.protocol.marks import Mark

SECONDS = 30  # For all the steps together. Ours take a second or two.
SECONDS_A_STEP = 10
BROKEN_CHECK = "This step's check has a mistake, so tell your teacher."
TOO_SLOW = "Your game took too long to check. Look for a loop that has a lot to do."


def mark(
    lesson: Lesson, scene_path: Path, only: str | None = None, patience: float = 1
) -> list[Mark]:
    """A mark for each step, or `only` for one. A game that does not load has no step done.

    `patience` multiplies the time that it may take.

    Where Ursina is installed, it must have been started. While this runs it has the program's
    working folder and printed output to itself, so call it from the main thread.
    """
    scene_path = scene_path.absolute()
    with _apart() as scratch, closing(Checks(lesson.checks)) as checks:
        if checks.problem:
            return [Mark(lesson.name, False, _broken(checks.problem))]
        seconds = SECONDS_A_STEP * patience
        checks.script.call_seconds = 2 * seconds  # So that a slow game runs out of time first.
        with closing(Loads(scratch, SECONDS * patience, seconds)) as loads:
            return [
                _mark_one(check, checks, loads, partial(Work, loads, scene_path, lesson.starter))
                for check in checks.steps
                if only in (None, check.title)
            ]


def _mark_one(check: Check, checks: Checks, loads: Loads, new_work: Callable[[], Work]) -> Mark:
    try:
        with loads.one_check():
            answer = checks.script.call(_verdict, check, new_work)
    except ScriptError as error:
        return Mark(check.title, False, _broken(error.problem))
    return Mark(check.title, answer is True, answer if isinstance(answer, str) else "")


def _verdict(check: Check, new_work: Callable[[], Work]) -> bool | str:
    try:
        answer = check.function(new_work())
    except GameFailed:
        return False
    except OutOfTime:
        return TOO_SLOW
    return answer if isinstance(answer, str) else bool(answer)


def _broken(problem: Problem) -> str:
    path = Path(problem.file)
    line = f", line {problem.line}" if problem.line else ""
    return f"{BROKEN_CHECK} {path.parent.name}/{path.name}{line}: {problem.message}"


@contextmanager
def _apart() -> Iterator[Path]:
    """Keep what the copy writes, prints and throws with its dice away from the real game."""
    dice, unseen = random.getstate(), _Unseen()
    try:
        with (
            TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True) as scratch,
            chdir(scratch),
            redirect_stdout(unseen),
            redirect_stderr(unseen),
        ):
            yield Path(scratch)
    finally:
        random.setstate(dice)


class _Unseen(StringIO):
    def write(self, text: str) -> int:
        return len(text)
