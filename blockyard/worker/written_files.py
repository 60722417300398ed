"""The files that a scene writes. The page keeps them, so they are there at the next visit."""

from collections.abc import Mapping
from pathlib import Path

from blockyard.worker.folder import GameFolder

MOST_FILES, MOST_MEGABYTES = 100, 1
TOO_MUCH = (
    f"Only {MOST_FILES} files and {MOST_MEGABYTES} MB of what a game writes can be kept, "
    "so the newest changes to its files will be gone next time."
)


class WrittenFiles:
    """Code is never among them, for only the pupil may change that."""

    def __init__(self, folder: GameFolder, kept: Mapping[str, bytes]) -> None:
        self._folder, self._kept = folder, dict(kept)
        self._seen: dict[Path, tuple[int, int]] = {}
        self.is_too_much = False
        for name, content in kept.items():
            folder.write(name, content)

    def changes(self) -> dict[str, bytes | None]:
        """What the page has yet to be told. None is a file that it need keep no longer."""
        folder = self._folder
        paths = (path for path in folder.path.rglob("*") if path.suffix != ".py" and path.is_file())
        seen = {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in paths}
        if seen == self._seen:
            return {}
        self._seen = seen
        found = {folder.name_of(path): path.read_bytes() for path in seen}
        found = {name: data for name, data in found.items() if data != folder.files.get(name)}
        size = sum(map(len, found.values()))
        self.is_too_much = len(found) > MOST_FILES or size > MOST_MEGABYTES * 10**6
        if self.is_too_much:
            return {}
        before, self._kept = self._kept, found
        return {n: found.get(n) for n in before.keys() | found if found.get(n) != before.get(n)}
