"""Keep each slow step's result in the user's cache folder, under a digest of what went into it."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from blockyard.publishing.archives import Files

KEPT = 12  # Results of one step. Several copies of Blockyard may share the cache.


def cache_folder() -> Path:
    return user_cache_path("Blockyard", appauthor=False) / "site"


def cached(step: str, inputs: Files, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` filled, now or on an earlier run with the same inputs."""
    results = cache_folder() / step
    result = results / digest(inputs)
    if not result.is_dir():
        results.mkdir(parents=True, exist_ok=True)
        with FileLock(results.with_suffix(".lock")):
            if not result.is_dir():  # Another build may have made it while this one waited.
                _make(result, fill)
    result.touch()
    # The Microsoft Store's Python keeps its files somewhere else, and Node needs the real place.
    return result.resolve()


def digest(files: Files) -> str:
    summary = hashlib.sha256()
    for name, content in sorted(files.items()):
        summary.update(f"{name} {len(content)}\n".encode() + content)
    return summary.hexdigest()[:16]


def _make(result: Path, fill: Callable[[Path], object]) -> None:
    """A step that is interrupted leaves a draft, and never half a result."""
    draft = result.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    by_last_use = sorted(result.parent.iterdir(), key=lambda each: -each.stat().st_mtime)
    for stale in by_last_use[KEPT - 1 :]:
        shutil.rmtree(stale.rename(draft))
    draft.mkdir()
    fill(draft.resolve())
    draft.rename(result)
