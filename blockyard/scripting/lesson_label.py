"""The comment that ties a file to a lesson. Reading it needs none of the marking code."""

import re

_LABEL = re.compile(r"(?im)^[ \t]*#[ \t]*Lesson:[ \t]*(\S.*?)\s*$")


def lesson_named_in(source: str) -> str | None:
    """From a line such as `# Lesson: lesson2`. The code need not be good Python."""
    label = _LABEL.search(source.removeprefix("\ufeff").replace("\r", "\n"))
    return label[1] if label else None
