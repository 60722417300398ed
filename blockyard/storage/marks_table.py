"""A class's marks as a CSV file, which a spreadsheet opens."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from core.mistakes.report import harmless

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
    firsts = ["Name", "Game", "Lesson", "Steps done", "Steps in all"]
    table.writerow(map(_as_text, [*firsts, *headings, "Mistake", "Note"]))
    for row in rows:
        ticks = ["yes" if done else "no" for _, done in row.steps]
        counts = [str(ticks.count("yes")), str(len(ticks))] if ticks else ["", ""]
        ticks += [""] * (len(headings) - len(ticks))
        cells = [row.name, row.game, row.lesson, *counts, *ticks, row.mistake, row.note]
        table.writerow(map(_as_text, cells))
    return text.getvalue().encode("utf-8-sig", "replace")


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
