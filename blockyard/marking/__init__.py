"""Lessons, and marking a pupil's game against a lesson's checks.

`marker.mark` is left out of this list, because it loads Ursina, and the site is built without it.
"""

from blockyard.marking.lessons import Lesson, all_lessons, find_lesson
from blockyard.marking.likeness import is_copy_of_answer
from blockyard.scripting.lesson_label import lesson_named_in
from core.protocol.marks import Mark

__all__ = [
    "Lesson",
    "Mark",
    "all_lessons",
    "find_lesson",
    "is_copy_of_answer",
    "lesson_named_in",
]
