"""A lesson's README as pages to follow in the browser, where there is no terminal."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, NotRequired, TypedDict

from blockyard.marking import Lesson
from blockyard.publishing.markdown_tree import Element, find_all, parse, sections, text_of
from blockyard.publishing.touch_words import add_touch_words
from blockyard.scripting.reading import decode, read_bytes
from core.mistakes.errors import Mistake

IN_THE_PAGE = "Your code is under **{starter}**. To save it, press **Run** or Ctrl+S."
TASKS = {"Predict:": "lesson-predict", "Your turn:": "lesson-your-turn"}
_NEW_GAME = re.compile(r"\A(?:blockyard|python3? main\.py) .*--from (\S+)")
_OWN_EDITOR = re.compile(r"Open `\S+` in your editor and press .*\n")
_NUMBERED = re.compile(r"\d+\. +(.+)")
_FOR_TEACHERS = re.compile(r"answer\w*\.py|teacher\.md")


class Page(TypedDict):
    """A page with a numbered heading is a step, and `check` is the title of its mark."""

    title: str
    body: list[Element]
    check: NotRequired[str]


class Readme(NamedTuple):
    title: str
    goal: str
    pages: dict[Lesson, list[Page]]


def read_lesson(parts: Sequence[Lesson]) -> Readme:
    """`parts` are one folder's starters. Each later one begins at the command that copies it."""
    path = parts[0].folder / "README.md"
    blocks = parse(_OWN_EDITOR.sub("", decode(path, read_bytes(path))))
    if not blocks or blocks[0]["tag"] != "h1":
        raise Mistake("README.md does not start with a title.", "Start it like this: # The bridge")
    (title, opening), *_ = found = sections(blocks)
    pages: dict[Lesson, list[Page]] = {part: [] for part in parts}
    part, by_name = parts[0], {part.name: part for part in parts}
    for heading, body in found:
        for block in body:
            part = by_name.get(_game_copied_by(block), part)
        page = Page(title=heading, body=list(_with_tasks(_for_a_browser(body, part))))
        if numbered := _NUMBERED.fullmatch(heading):
            page["check"] = numbered[1]
        for block in page["body"]:
            add_touch_words(block)
        pages[part] += [page] if body or numbered else []
    goal = text_of(opening[0]).removeprefix("Goal: ").partition(". ")[0] if opening else ""
    return Readme(title, goal and f"{goal[0].upper()}{goal[1:].removesuffix('.')}.", pages)


def _game_copied_by(block: Element) -> str:
    command = _NEW_GAME.match(text_of(block)) if block["tag"] == "pre" else None
    return command[1] if command else ""


def _for_a_browser(body: list[Element], part: Lesson) -> list[Element]:
    """Without the command that makes a copy, the words that lead to it, or links to the answer."""
    kept: list[Element] = []
    for block in body:
        links = [link.get("target", "") for link in find_all([block], "a")]
        if _game_copied_by(block):
            if kept and kept[-1]["tag"] == "p":
                kept.pop()
            kept += parse(IN_THE_PAGE.format(starter=part.starter.name))
        elif not (block["tag"] == "p" and any(map(_FOR_TEACHERS.fullmatch, links))):
            kept.append(block)
    return kept


def _with_tasks(body: list[Element]) -> Iterator[Element]:
    """lesson.css makes these tags stand out, and opens the hints in a row one at a time."""
    for is_hidden, run in groupby(body, lambda block: block["tag"] == "details"):
        if is_hidden:
            yield Element(tag="lesson-hints", children=[*run])
            continue
        for block in run:
            tags = [tag for words, tag in TASKS.items() if text_of(block).startswith(words)]
            yield Element(tag=tags[0], children=[block]) if tags else block
