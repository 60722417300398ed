"""A lesson's README as steps to follow in the page, where there is no terminal."""

import re
from typing import NamedTuple, TypedDict

from blockyard.publishing.markdown_tree import Element, find_all, parse, sections, text_of
from blockyard.publishing.touch_words import add_touch_words

IN_THE_PAGE = "Your code is under **{starter}**. To save it, press **Run** or Ctrl+S."
_STARTING = re.compile(r"(?m)(?:^.+\n)+\n```sh\nblockyard --new \S+ --from lesson\d+(\S*)\n```")
_OWN_EDITOR = re.compile(r"Open `\S+` in your editor and press .*\n")


class Step(TypedDict):
    title: str
    body: list[Element]


class Part(NamedTuple):
    """The steps that change one starter."""

    starter: str
    steps: list[Step]


class LessonPage(NamedTuple):
    title: str
    goal: str
    parts: list[Part]


def read_lesson(readme: str) -> LessonPage:
    starters = [_starter(found) for found in _STARTING.finditer(readme)]
    worded = _STARTING.sub(lambda found: IN_THE_PAGE.format(starter=_starter(found)), readme)
    (title, opening), *rest = sections(parse(_OWN_EDITOR.sub("", worded)))
    parts = [Part(starters[0], [Step(title=title, body=opening)])]
    for heading, body in rest:
        for named in map(text_of, find_all(body, "strong")):
            if named in starters and named != parts[-1].starter:
                parts.append(Part(named, []))
        for block in body:
            add_touch_words(block)
        parts[-1].steps.append(Step(title=heading, body=body))
    goal = text_of(opening[0]).removeprefix("Goal: ").partition(". ")[0]
    return LessonPage(title, f"{goal[:1].upper()}{goal[1:]}.", parts)


def _starter(command: re.Match[str]) -> str:
    return f"starter{command[1]}.py"
