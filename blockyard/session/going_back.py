"""Listing a game's past moments, and putting one back."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from blockyard.scripting.reading import Unreadable, decode, snapshot
from blockyard.session.resuming import without_ending
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_FILE_BYTES
from core.saves.format import SaveData
from core.saves.history import History
from core.saves.moments import SCRIPT, Moment, Snapshot

MOST_CHANGES = 40  # Lines that are listed for one moment.

Result = TypeVar("Result")


class HistoryStore(Protocol):
    """What a session needs of the place where its history is kept."""

    wants_picture: bool  # Whether the newest moment is still without one.

    def illustrate(self, make_jpeg: Callable[[], bytes]) -> None:
        """Give the newest moment its picture, which may be made later, on another thread."""

    def record(self, snapshot: Snapshot, reason: str) -> None:
        """Add a moment soon, without making play wait."""

    def use(self, work: Callable[[History], Result]) -> Result:
        """Do something with the history now. Raises a Mistake if it cannot be reached."""

    def replacing_code(self, files: Mapping[Path, bytes]) -> AbstractContextManager[None]:
        """Replace all of these files, or raise a Mistake. An error in the block undoes it."""

    def notices(self) -> list[str]: ...

    def close(self) -> None: ...


class PastMoment(NamedTuple):
    """`changes` are the lines of code that changed next, such as "+ 12: speed = 9"."""

    number: int
    time: float
    reason: str
    blocks: int
    changes: list[str]
    picture: bytes | None


def code_in(scene: Path, files: Mapping[Path, bytes | None]) -> dict[str, bytes]:
    """Files as a moment names them. Those outside the scene's folder are not the game's own."""
    folder, code = _folder_of(scene), {}
    for path, content in files.items():
        plain = Path(os.path.normpath(path))
        if content is not None and _is_whole(content) and plain.is_relative_to(folder):
            code[SCRIPT if path == scene.absolute() else plain.relative_to(folder).as_posix()] = (
                content
            )
    return code


def code_on_disk(scene: Path, names: Iterable[str]) -> dict[str, bytes]:
    found = {name: snapshot(_path_of(scene, name)) for name in {SCRIPT, *names}}
    return {name: content for name, content in found.items() if content is not None}


def past_moments(store: HistoryStore, scene: Path) -> list[PastMoment]:
    """Newest first."""

    def describe(history: History) -> list[PastMoment]:
        listed = []
        later = code_on_disk(scene, history.moments[-1].files if history.moments else ())
        later_files = None
        for moment in reversed(history.moments):
            code = later
            if moment.files != later_files:  # Most moments have the same code as the next.
                with suppress(Mistake):  # Going back to it will say that it is damaged.
                    code, later_files = history.code_of(moment), moment.files
            number, when, reason, *_ = moment
            changes, picture = _changes(code, later), history.picture_of(moment)
            listed.append(PastMoment(number, when, reason, moment.blocks, changes, picture))
            later = code
        return listed

    return store.use(describe)


def put_back(
    store: HistoryStore,
    scene: Path,
    present: Snapshot,
    number: int,
    *,
    code: bool,
    save_now: Callable[[SaveData], None] | None = None,
) -> tuple[SaveData, Moment]:
    """Record the present, then restore a moment's files with `code` and its save with `save_now`.

    Either all of that is restored, or a Mistake is raised and none of it is. Returns that moment's
    save, and the moment that takes all this back.
    """

    def swap(history: History) -> tuple[Snapshot, Snapshot, Moment]:
        wanted = history.find(number)
        past = history.open(wanted)
        names = {*present.files, *past.files, *history.moments[-1].files}
        files = code_on_disk(scene, names)
        for name in [name for name, content in files.items() if not _is_whole(content)]:
            del files[name]
            if code and name in past.files:
                raise Mistake(
                    f"{name or scene.name} is too big for the history, so it would be lost.",
                    "Move it out of the game's folder, and try again.",
                )
        now, reason = Snapshot(files, present.data), "Before going back"
        # If going back fails, the moment must still be there for a second try.
        return past, now, history.record(now, reason, time.time(), sparing=[wanted])

    past, now, undo = store.use(swap)
    data = without_ending(replace(past.data, scene=present.data.scene))
    changed = {
        _path_of(scene, name): content
        for name, content in past.files.items()
        if code and now.files.get(name) != content
    }
    with store.replacing_code(changed):
        if save_now:  # The save goes last, because it is the one write that needs no undoing.
            save_now(data)
    return data, undo


def _is_whole(content: bytes) -> bool:
    """A file is read only up to one byte past the limit."""
    return len(content) <= MAX_FILE_BYTES


def _folder_of(scene: Path) -> Path:
    return Path(os.path.normpath(scene.absolute().parent))


def _path_of(scene: Path, name: str) -> Path:
    path = Path(os.path.normpath(_folder_of(scene) / name))
    if not path.is_relative_to(_folder_of(scene)):
        raise Mistake(
            f"The history names {name}, outside the game's folder.", "Try another moment."
        )
    return scene.absolute() if name == SCRIPT else path


def _changes(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> list[str]:
    changes = []
    for name in sorted(before.keys() & after.keys()):
        if before[name] == after[name]:
            continue
        old, new, start = _lines(name, before[name]), _lines(name, after[name]), f"{name} ".lstrip()
        if old is None or new is None:
            changes.append(f"{name} changed")
            continue
        for kind, i, i_end, j, j_end in SequenceMatcher(None, old, new).get_opcodes():
            if kind != "equal":
                lines = [("-", n, old[n]) for n in range(i, i_end)]
                lines += [("+", n, new[n]) for n in range(j, j_end)]
                changes += [
                    f"{sign} {start}{n + 1}: {t.strip()}" for sign, n, t in lines if t.strip()
                ]
    return changes[:MOST_CHANGES]


def _lines(name: str, content: bytes) -> list[str] | None:
    try:
        is_code = name == SCRIPT or name.endswith(".py")
        return decode(Path(name), content).split("\n") if is_code else None
    except Unreadable:
        return None
