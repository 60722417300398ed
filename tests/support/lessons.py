"""Read the code blocks of a page, and follow a lesson's steps as a pupil would."""

import re
from pathlib import Path
from typing import NamedTuple

from blockyard.marking import find_lesson

CHECKOUT = Path(__file__).parents[2]
LESSONS = sorted(path.parent for path in CHECKOUT.glob("lessons/*/README.md"))
SCRIPTS = sorted([*CHECKOUT.glob("lessons/*/starter*.py"), *CHECKOUT.glob("lessons/*/answer*.py")])

_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    language: str
    code: str
    line: int
    heading: str
    lead: str  # The last line of text before it.
    is_hidden: bool  # Whether it is in a hint, or in a prediction's answer.


class Version(NamedTuple):
    """A starter as it stands after one block of its lesson."""

    file: str
    block: Block
    text: str


def blocks_in(page):
    text, heading, position = page.read_text(encoding="utf-8"), "", 0
    for fence in _FENCE.finditer(text):
        indent, language, code = fence.groups()
        prose, position = text[position : fence.start()], fence.end()
        heading = [heading, *re.findall(r"^#+ (.*)", prose, re.MULTILINE)][-1]
        code = "".join(line.removeprefix(indent) for line in code.splitlines(keepends=True))
        line = text.count("\n", 0, fence.start()) + 1
        before = text[: fence.start()]
        is_hidden = before.count("<details>") > before.count("</details>")
        yield Block(language, code, line, heading, prose.strip().rpartition("\n")[2], is_hidden)


def blocks_to_follow(lesson):
    """Under each heading, the README's code and then the "Your turn" code of teacher.md."""
    readme, teacher = lesson / "README.md", lesson / "teacher.md"
    blocks = [*blocks_in(readme), *(blocks_in(teacher) if teacher.exists() else ())]
    for heading in re.findall(r"(?m)^## (.*)", readme.read_text(encoding="utf-8")):
        yield from (block for block in blocks if block.heading == heading and not block.is_hidden)


def follow(lesson):
    """Every version that a pupil saves. Each challenge starts from the last step."""
    file = text = old = None
    for block in blocks_to_follow(lesson):
        if block.language == "sh":
            file = find_lesson(block.code.split()[-1]).starter.name
            text = (lesson / file).read_text(encoding="utf-8")
        elif block.heading == "Challenges":
            yield Version(file, block, f"{text}\n\n{block.code}")
        elif block.lead == "**Change** this:":
            old = block.code.removesuffix("\n")
        elif block.lead.startswith(("**Add", "**Change", "to this")):  # Other code is to read.
            text, old = _edited(text, block, old), None
            yield Version(file, block, text)


def write_the_manuals_lesson(folder):
    """The example in docs/writing-lessons.md, as a teacher would copy it."""
    folder.mkdir(parents=True)
    blocks = blocks_in(CHECKOUT / "docs/writing-lessons.md")
    for name, block in zip(("starter.py", "README.md", "checks.py"), blocks, strict=False):
        (folder / name).write_text(block.code, encoding="utf-8")
    return folder


def after_step(lesson, number):
    return [v.text for v in follow(lesson) if v.block.heading.startswith(f"{number}. ")][-1]


def _edited(text, block, old):
    where = f"line {block.line} of the lesson"
    if block.lead == "to this:":
        assert text.count(old) == 1, f"{where}: {old!r} must be in the file once"
        return text.replace(old, block.code.removesuffix("\n"))
    if block.lead == "**Add** at the end:":
        return f"{text}\n\n{block.code}"
    pattern = r"\*\*Add\*\* (above the line that starts|below the line that ends) `(.+)`:"
    match = re.fullmatch(pattern, block.lead)
    assert match, f"{where}: {block.lead!r} does not say where the code goes"
    below = match[1].startswith("below")
    fits = str.endswith if below else str.startswith
    lines = text.split("\n")
    found = [index for index, line in enumerate(lines) if fits(line, match[2])]
    assert len(found) == 1, f"{where}: {len(found)} lines fit {match[2]!r}"
    lines.insert(found[0] + below, block.code.removesuffix("\n") if below else block.code)
    return "\n".join(lines)
