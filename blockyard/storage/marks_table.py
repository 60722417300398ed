"""A class's marks as a CSV file, which a spreadsheet opens."""

import csv
import io
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from blockyard.storage.file_safety import require_writable, why_not, write_atomically
from core.mistakes.errors import Mistake
from core.mistakes.report import harmless

FIRST_HEADINGS = ("Name", "Game", "Lesson", "Steps done", "Steps in all")

# Where commas are decimal points, Excel starts a new cell at each semicolon.
_START_OF_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


class PupilRow(NamedTuple):
    name: str
    game: str = ""
    lesson: str = ""  # Empty for a game that is no lesson.
    steps: Sequence[tuple[str, bool]] = ()  # Each step's title, and whether it is done.
    mistake: str = ""
    note: str = ""


def marks_csv(rows: Sequence[PupilRow]) -> bytes:
    """The file's bytes. They start with the mark by which Excel knows UTF-8, and so accents."""
    headings = _step_headings(rows)
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(map(_as_text, [*FIRST_HEADINGS, *headings, "Mistake", "Note"]))
    for row in rows:
        ticks = ["yes" if done else "no" for _, done in row.steps]
        counts = [str(ticks.count("yes")), str(len(ticks))] if ticks else ["", ""]
        ticks += [""] * (len(headings) - len(ticks))
        cells = [row.name, row.game, row.lesson, *counts, *ticks, row.mistake, row.note]
        table.writerow(map(_as_text, cells))
    return text.getvalue().encode("utf-8-sig", "replace")


def is_marks_table(path: Path) -> bool:
    start = ",".join(FIRST_HEADINGS).encode("utf-8-sig")
    try:
        with path.open("rb") as file:
            return file.read(len(start)) == start
    except OSError:
        return False


def refuse_to_replace(path: Path) -> None:
    """Only an earlier table may be written over, and never a teacher's own mark book."""
    if os.path.lexists(path) and not is_marks_table(path):
        raise Mistake(
            f"{path} exists and is not a table that --csv wrote, so it was left as it is.",
            "Choose another name after --csv.",
        )


def write_marks(rows: Sequence[PupilRow], path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        require_writable(path)
        write_atomically(path, marks_csv(rows))
    except OSError as error:
        raise Mistake(
            f"{path} could not be written: {why_not(error)}.",
            "Close it if it is open in a spreadsheet, or choose another folder.",
        ) from error


def _step_headings(rows: Sequence[PupilRow]) -> list[str]:
    """A column has its step's title too, unless different lessons share the column."""
    headings = []
    for index in range(max((len(row.steps) for row in rows), default=0)):
        title, *others = {row.steps[index][0] for row in rows if index < len(row.steps)}
        headings.append(f"Step {index + 1}" if others else f"Step {index + 1}: {title}")
    return headings


def _as_text(cell: str) -> str:
    """One line, with an apostrophe before whatever a spreadsheet would run as a formula."""
    return _START_OF_FORMULA.sub(r"\1'", harmless(" ".join(cell.split())))
