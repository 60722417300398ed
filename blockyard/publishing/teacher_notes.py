"""Each lesson's teacher.md. It holds the answers, so it is never part of the site."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from blockyard.marking import all_lessons
from blockyard.publishing.lesson_pages import read_lesson
from blockyard.publishing.markdown_tree import Element, parse
from blockyard.scripting.reading import decode, read_bytes


class Notes(TypedDict):
    title: str
    body: list[Element]


def teacher_notes(lessons: Sequence[Path] = ()) -> list[Notes]:
    found = []
    for lesson in all_lessons(lessons):
        if not lesson.ending and (path := lesson.folder / "teacher.md").is_file():
            blocks = parse(decode(path, read_bytes(path)), path.name)
            body = [block for block in blocks if block["tag"] != "h1"]
            found.append(Notes(title=read_lesson([lesson]).title, body=body))
    return found
