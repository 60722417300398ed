"""Play or check a pack as if it were a folder: its files are at hand, and messages name it."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr
from pathlib import Path
from typing import Any, TextIO, cast

from blockyard.storage.pack_file import Unpacked, unpacked
from core.mistakes.errors import Mistake


@contextmanager
def inside_pack(path: Path) -> Iterator[Unpacked]:
    with unpacked(path) as copy:
        in_the_way = copy.scene.with_name("screenshots")
        if not in_the_way.exists():  # So that F2 saves to the data folder, which is kept.
            in_the_way.touch()
        with chdir(copy.scene.parent), redirect_stderr(cast(TextIO, _Naming(sys.stderr, copy))):
            try:
                yield copy
            except Mistake as mistake:
                raise Mistake(*map(copy.as_named, (mistake.message, mistake.hint))) from mistake


def naming_the_pack(result: Any, copy: Unpacked | None) -> Any:
    """A report, as text or as JSON's lists and dictionaries, with no temporary path in it."""
    if isinstance(result, dict):
        return {key: naming_the_pack(value, copy) for key, value in result.items()}
    if isinstance(result, list):
        return [naming_the_pack(value, copy) for value in result]
    return copy.as_named(result) if copy and isinstance(result, str) else result


class _Naming:
    """A stream that does the same for all that is printed."""

    def __init__(self, stream: TextIO, copy: Unpacked) -> None:
        self._stream, self._copy = stream, copy

    def write(self, text: str) -> int:
        return self._stream.write(self._copy.as_named(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
