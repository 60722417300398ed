"""What a scene prints, kept for the page. Of a flood, only the end is kept."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import TextIOBase
from typing import TextIO, cast

LONGEST = 10_000  # Letters, between one frame and the next.


class Printed(TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self._text = ""

    @contextmanager
    def capturing(self) -> Iterator[None]:
        with redirect_stdout(cast(TextIO, self)), redirect_stderr(cast(TextIO, self)):
            yield

    def write(self, text: str) -> int:
        self._text = (self._text + text)[-LONGEST:]
        return len(text)

    def take(self) -> str:
        text, self._text = self._text, ""
        return text
