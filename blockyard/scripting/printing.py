"""The last lines that a scene printed, each with the line of code that printed it."""

import sys
from collections import deque
from dataclasses import dataclass
from functools import partial
from inspect import currentframe

from blockyard.scripting.sources import Location, Sources

MOST_LINES = 30
LONGEST_LINE = 200  # Letters.


@dataclass
class Printed:
    text: str
    place: Location
    times: int = 1  # In a row.


class Printout:
    """A file for `print` to write to. All of it still reaches the terminal, or the page."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._lines: deque[Printed] = deque(maxlen=MOST_LINES)
        self._unfinished: Printed | None = None

    @property
    def lines(self) -> list[Printed]:
        return [*self._lines, *filter(None, [self._unfinished])][-MOST_LINES:]

    def noting(self, function: object) -> object:
        """Each `print(...)` in a scene passes through here, so `print` itself stays real."""
        return partial(print, file=self) if function is print else function

    def write(self, text: str) -> None:
        *finished, rest = text.rsplit("\n", MOST_LINES + 1)
        for piece in finished:
            self._finish(self._add(piece))
        if rest:
            self._add(rest)
        if sys.stdout:  # A program that was started with no terminal has none.
            sys.stdout.write(text)

    def flush(self) -> None:
        if sys.stdout:
            sys.stdout.flush()

    def _add(self, piece: str) -> Printed:
        line = self._unfinished or Printed("", self._sources.running(currentframe()))
        line.text += piece[: LONGEST_LINE - len(line.text)]
        self._unfinished = line
        return line

    def _finish(self, line: Printed) -> None:
        self._unfinished = None
        if self._lines and (self._lines[-1].text, self._lines[-1].place) == (line.text, line.place):
            self._lines[-1].times += 1
        else:
            self._lines.append(line)
