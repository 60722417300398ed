"""Undo and redo, one action at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.blocks.edits import Clipping, Edits

Action = list[Clipping]

MOST_ACTIONS = 500
MOST_CELLS = 16_000_000
CLIPPING_CELLS = 150  # A clipping of one cell takes as much memory as this many more would.


class UndoHistory:
    def __init__(self) -> None:
        self._done: list[Action] = []
        self._undone: list[Action] = []
        self._cells = 0

    @contextmanager
    def record(self, edits: Edits, action: Action) -> Iterator[None]:
        """Add the edits made inside the `with` to `action`, which may have been begun earlier."""
        earlier = len(action)
        outer, edits.recording = edits.recording, action
        try:
            yield
        finally:
            edits.recording = outer
            if len(action) > earlier:
                if earlier == 0:
                    self._done.append(action)
                self._undone.clear()
                self._cells += _size(action[earlier:])
                self._forget_oldest()

    def undo(self, edits: Edits) -> bool:
        return self._reverse(edits, self._done, self._undone)

    def redo(self, edits: Edits) -> bool:
        return self._reverse(edits, self._undone, self._done)

    def is_latest(self, action: Action) -> bool:
        """Whether this is what `undo` would take back."""
        return bool(self._done) and self._done[-1] is action

    def _reverse(self, edits: Edits, source: list[Action], target: list[Action]) -> bool:
        if not source:
            return False
        action = source.pop()
        replaced = (edits.paste(clipping) for clipping in reversed(action))
        target.append([clipping for clipping in replaced if clipping])
        action.clear()  # If it is still building, what comes next is a new action.
        self._cells = sum(map(_size, self._done))
        return True

    def _forget_oldest(self) -> None:
        while len(self._done) > MOST_ACTIONS or (self._cells > MOST_CELLS and self._done):
            action = self._done.pop(0)
            self._cells -= _size(action)
            action.clear()


def _size(action: Action) -> int:
    return sum(clipping.ids.size + CLIPPING_CELLS for clipping in action)
