"""Undo and redo, one action at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.blocks.changes import Changes
from core.blocks.edits import Edits

Action = list[Changes]  # Holds its one `Changes` while it is in the history, and is else empty.

MOST_ACTIONS = 500
MOST_BYTES = 64_000_000  # Besides the biggest action, so that a runaway pushes no other out.


class UndoHistory:
    def __init__(self) -> None:
        self._done: list[Action] = []
        self._undone: list[Action] = []

    @contextmanager
    def record(self, edits: Edits, action: Action) -> Iterator[None]:
        """Add the edits made inside the `with` to `action`, which may have been begun earlier."""
        changes, version = action[0] if action else Changes(), edits.version
        outer, edits.recording = edits.recording, changes
        try:
            yield
        finally:
            edits.recording = outer
            if changes.chunks and edits.version != version:
                if not action:
                    action.append(changes)
                    self._done.append(action)
                self._undone.clear()
                self._forget_oldest()

    def undo(self, edits: Edits) -> bool:
        return _reverse(edits, self._done, self._undone)

    def redo(self, edits: Edits) -> bool:
        return _reverse(edits, self._undone, self._done)

    def clear(self) -> None:
        for action in (*self._done, *self._undone):
            action.clear()
        self._done, self._undone = [], []

    def is_latest(self, action: Action) -> bool:
        """Whether this is what `undo` would take back."""
        return bool(self._done) and self._done[-1] is action

    def _forget_oldest(self) -> None:
        sizes = [changes.size for [changes] in self._done]
        while len(sizes) > MOST_ACTIONS or sum(sizes) - max(sizes) > MOST_BYTES:
            del sizes[0]
            self._done.pop(0).clear()


def _reverse(edits: Edits, source: list[Action], target: list[Action]) -> bool:
    if not source:
        return False
    changes = source.pop().pop()  # If the action is still building, what comes next is a new one.
    opposite = Changes()
    for key in changes.chunks:
        now = edits.patch_at(key)
        then = changes.taken_back(key, now)
        edits.put(key, then)
        opposite.add(key, now, then)
    target.append([opposite])
    return True
