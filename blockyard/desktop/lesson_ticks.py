"""Keep a lesson's ticks up to date. Marking plays the game, so a second Python does it."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.scripting.lesson_label import lesson_named_in
from blockyard.scripting.reading import decode, snapshot
from blockyard.session.session import Session
from core.mistakes.errors import Mistake
from core.protocol.assets import Recording
from core.protocol.marks import Mark
from sounds_gen.library import sounds

if TYPE_CHECKING:
    from blockyard.isolated_job import IsolatedJob

JOB = "blockyard.desktop.lesson_ticks:mark_gently"
NICENESS = 5  # The game, and the pupil's editor, get the processor first.
SECONDS = 60
CHIME_VOLUME = 0.6
NO_SUCH_LESSON = (
    "There is no lesson called {}, so there are no ticks. Check the # Lesson: line. "
    "A teacher's own lesson needs --lessons and its folder."
)


class LessonTicks:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self._app, self._session = app, session
        self._code: dict[Path, bytes | None] = {}  # Of the latest load.
        self._lesson: str | None = None
        self._marks: list[Mark] | None = None  # None until this lesson is first marked.
        self._job: IsolatedJob | None = None

    def follow(self) -> None:
        """Call this every frame. It never waits."""
        if self._session.code is not self._code:
            self._code = self._session.code
            self._stop()
            if self._session.is_current:  # A mistake leaves the last ticks standing.
                self._start()
        elif self._job and self._job.done():
            result = self._job.result()
            self._stop()
            # A file that was saved meanwhile may have been marked in part. Its own turn is next.
            if result and all(snapshot(path) == held for path, held in self._code.items()):
                self._show([Mark(*each) for each in result["marks"]])

    def close(self) -> None:
        self._stop()
        self._app.interface.show_marks(())

    def _start(self) -> None:
        scene = self._session.path.absolute()
        lesson = lesson_named_in(decode(scene, self._code.get(scene) or b""))
        if lesson != self._lesson:
            self._lesson, self._marks = lesson, None
            self._app.interface.show_marks(())
        if lesson:
            from blockyard.isolated_job import IsolatedJob  # Other games start sooner without it.

            folders = self._app.options.lessons
            with suppress(Mistake):  # A confined game may start no program, and does without.
                self._job = IsolatedJob(
                    JOB, SECONDS, scene=str(scene), name=lesson, folders=folders
                )

    def _stop(self) -> None:
        if self._job:
            self._job.close()
            self._job = None

    def _show(self, marks: list[Mark]) -> None:
        before, self._marks = self._marks, marks
        if not marks and before is None:
            self._app.notice(NO_SUCH_LESSON.format(self._lesson))
        # The steps that were done on opening are not news.
        undone = {mark.title for mark in before or () if not mark.done}
        newly_done = [mark for mark in marks if mark.done and mark.title in undone]
        self._app.interface.show_marks(marks, newly_done)
        if newly_done:
            chime = sounds.chime
            self._app.speaker.play(Recording(chime.samples, chime.RATE, chime.peak), CHIME_VOLUME)


def mark_gently(picture: Path, scene: str, name: str, folders: list[str]) -> dict[str, Any]:
    """The job. A lesson that cannot be found has no marks."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    tempfile.tempdir = str(picture.parent)  # So that a job that is stopped leaves no copies.
    from blockyard.marking import find_lesson
    from blockyard.marking.marker import mark

    lesson = find_lesson(name, map(Path, folders))
    ursina_app.start("none")
    return {"marks": mark(lesson, Path(scene)) if lesson else []}
