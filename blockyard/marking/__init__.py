"""Lessons, and marking a pupil's game against a lesson's checks."""

from blockyard.marking.lessons import Lesson, all_lessons, find_lesson, lesson_named_in
from blockyard.marking.likeness import is_copy_of_answer
from blockyard.marking.marker import Mark, mark

__all__ = [
    "Lesson",
    "Mark",
    "all_lessons",
    "find_lesson",
    "is_copy_of_answer",
    "lesson_named_in",
    "mark",
]
