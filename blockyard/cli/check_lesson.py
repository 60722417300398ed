"""The part of `--check` that says how far a game has got through its lesson."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from blockyard.cli.hand_ins import text_of
from blockyard.marking import (
    Mark,
    all_lessons,
    find_lesson,
    is_copy_of_answer,
    lesson_named_in,
)
from blockyard.marking.marker import BROKEN_CHECK, TOO_SLOW, mark

# A pupil who followed every step may have typed just this, so it is a fact and no accusation.
SAME_AS_ANSWER = "The code is the same as the lesson's answer."


class LessonCheck:
    """Make this before any scene has run: a confined process can then no longer read the answer."""

    def __init__(self, scene: Path, lesson_folders: Sequence[Path]) -> None:
        source = text_of(scene)
        name = lesson_named_in(source)
        self.lesson = find_lesson(name, lesson_folders)
        self.marks: list[Mark] = []
        self.notices: list[str] = []
        self._scene = scene
        if name and not self.lesson:
            self.notices.append(
                f'There is no lesson called "{name}", so no steps were marked. '
                "If it is your own, name its folder after --lessons."
            )
        if self.lesson and is_copy_of_answer(self.lesson, source):
            self.notices.append(SAME_AS_ANSWER)

    @property
    def is_finished(self) -> bool:
        return all(each.done for each in self.marks)

    def mark(self) -> None:
        self.marks = mark(self.lesson, self._scene) if self.lesson else []
        self.notices += [
            f"{each.title} could not be marked. {each.nudge}"
            for each in self.marks
            if each.nudge.startswith((BROKEN_CHECK, TOO_SLOW))
        ]

    def as_json(self) -> dict[str, Any]:
        steps = [{"title": each.title, "done": each.done} for each in self.marks]
        return {"lesson": self.lesson.name, "steps": steps} if self.lesson else {}

    def as_text(self) -> str:
        if not self.lesson:
            return ""
        done = sum(each.done for each in self.marks)
        lines = [f"{self.lesson.name}: {done} of {len(self.marks)} steps done."]
        for number, each in enumerate(self.marks, 1):
            lines.append(f"  {'done' if each.done else 'not yet':<7}  {number}. {each.title}")
            lines += [f"{'':14}{each.nudge}"] if each.nudge else []
        return "\n".join(lines)


def files_for_marking(lesson_folders: Sequence[Path]) -> list[Path]:
    """All in the lessons' folders that a check may need, and nothing that gives the answers."""
    folders = {lesson.folder for lesson in all_lessons(lesson_folders)}
    paths = (path for folder in folders for path in folder.iterdir())
    return [path for path in paths if not path.match("answer*") and path.suffix not in (".md", "")]
