"""Which of a scene's files was saved last, and which of its lines that changed."""

from difflib import SequenceMatcher
from pathlib import Path

from blockyard.scripting.reading import Unreadable, decode
from blockyard.scripting.sources import name_beside
from core.mistakes.errors import Problem
from core.protocol.inside import Line
from core.protocol.listing import Listing

Files = dict[Path, bytes | None]

MOST_COMPARED = 500  # Lines. Matching more of them up in order could hold up a frame.


class LastSave:
    def __init__(self, scene: Path) -> None:
        self._scene = self._saved = scene.absolute()
        self._sought: Line | None = None
        self._files: Files = {}  # Of the latest load.
        self._known: Files = {}  # A load that fails may stop before it reads the helpers.
        self._before: Files = {}
        self._made: tuple[Problem | None, Listing] | None = None

    def note(self, files: Files) -> None:
        """Take in what a load has read. Nothing is compared until a `listing` is wanted."""
        known = self._known | self._files  # A rule may have imported a helper since.
        saved = [
            path
            for path, content in files.items()
            if path.suffix == ".py" and known.get(path, content) != content
        ]
        if saved:
            self._saved, self._before = saved[0], {path: known[path] for path in saved}
        self._files, self._known = files, known | files
        self.seek(None)

    def seek(self, line: Line | None) -> None:
        """Until the next load, the listing is of this line's file, with the line marked."""
        self._sought, self._made = line, None

    def listing(self, problem: Problem | None) -> Listing:
        """The file that is sought, or else that has the problem, or else that was saved last."""
        if not self._made or self._made[0] != problem:
            known, path = self._known | self._files, self._saved
            if problem and Path(problem.file) in known:
                path = Path(problem.file)
            sought = None
            if self._sought:
                names = {name_beside(self._scene, each): each for each in known}
                path, sought = names.get(self._sought.file, path), self._sought.number
            text = _text(path, known.get(path))
            old = _text(path, self._before[path]) if path in self._before else text
            marks = _differences(old.split("\n"), text.split("\n"))
            here = problem if problem and (not sought or Path(problem.file) == path) else None
            name = name_beside(self._scene, path)
            self._made = problem, Listing(name, text, *marks, here, sought)
        return self._made[1]


def _text(path: Path, content: bytes | None) -> str:
    try:
        return decode(path, content).removesuffix("\n") if content else ""
    except Unreadable:  # The load's problem says why.
        return ""


def _differences(old: list[str], new: list[str]) -> tuple[frozenset[int], frozenset[int]]:
    """A listing's `changed` and `cuts`."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    changed: set[int] = set()
    cuts: set[int] = set()
    if max(len(old), len(new)) > MOST_COMPARED:
        seen = set(old)
        changed = {number for number, line in enumerate(new, start + 1) if line not in seen}
        return frozenset(changed), frozenset(() if changed else [start + 1])
    for kind, _, _, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "delete":
            cuts.add(start + first + 1)
        elif kind != "equal":
            changed.update(range(start + first + 1, start + last + 1))
    return frozenset(changed), frozenset(cuts)


def _shared_start(old: list[str], new: list[str]) -> int:
    differing = (n for n, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))
