"""Mark a game in a worker of its own, so that the one that is playing never waits."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blockyard.marking import Lesson
from blockyard.marking.marker import mark
from blockyard.scripting.explaining.page_words import for_a_page
from blockyard.scripting.script import Script
from blockyard.worker.folder import GameFolder

PATIENCE = 3  # Python is slower in a browser, and slower again while it counts what runs.
LOAD_SECONDS = PATIENCE * Script.load_seconds


def marks_for(game: Mapping[str, Any], entry: Mapping[str, Any]) -> list[dict[str, object]]:
    """`entry` is the lesson as the site's catalogue has it."""
    Script.load_seconds = LOAD_SECONDS
    with TemporaryDirectory() as scratch:
        pupil = GameFolder(Path(scratch, "my game"))
        checks = GameFolder(Path(scratch, entry["name"]))
        pupil.fill(game["files"])
        lesson_files = {**entry["checks"], entry["script"]: entry["code"]}
        checks.fill({name: text.encode() for name, text in lesson_files.items()})
        ending = Path(entry["script"]).stem.removeprefix("starter")
        lesson = Lesson(entry["name"], checks.path, ending)
        marks = mark(lesson, pupil.path_of(game["script"]), patience=PATIENCE)
    return [each._replace(nudge=for_a_page(each.nudge))._asdict() for each in marks]
