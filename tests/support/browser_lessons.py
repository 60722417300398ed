"""Follow a lesson in the page, key by key, making and mending a typo at each step.

`follow_in_page` takes the pupil's hands: a `Keyboard`, or anything else with its four methods.
"""

import ast
import re
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from math import ceil

from playwright.sync_api import expect

from support.browser_editor import column_of, text_of
from support.lessons import LESSONS, follow

# Each starter, by the name that the site gives it, such as lesson6_3d.
PARTS = {
    f"lesson{lesson.name.partition('_')[0]}{starter.stem.removeprefix('starter')}": starter
    for lesson in LESSONS
    for starter in sorted(lesson.glob("starter*.py"))
}
# Following one takes half a minute, so each is followed once.
BY_TOUCH = ["lesson1", "lesson4", "lesson5", "lesson6_3d"]
BY_KEYBOARD = [name for name in PARTS if name not in BY_TOUCH]


class Keyboard:
    """A pupil who never touches the mouse."""

    def __init__(self, page):
        self.page = page

    def turn_to(self, step):
        self.page.locator(".lesson select").focus()
        while step != self.page.locator(".lesson select").input_value():
            assert self.page.get_by_role("button", name="Next").is_enabled(), f"no step {step}"
            self.page.keyboard.press("ArrowDown")

    def place_cursor(self, line, column):
        """Lines count from 1, and columns from 0."""
        self.page.locator(".editor-work .cm-content").press("Control+Alt+g")
        self.page.keyboard.insert_text(f"{line}:{column}")
        self.page.keyboard.press("Enter")

    def type(self, text):
        """In `text`, a line break is Enter and \\b is Backspace."""
        for keys in filter(None, re.split("(\b)", text)):
            if keys == "\b":
                self.page.keyboard.press("Backspace")
            else:
                self.page.keyboard.type(keys)

    def run(self):
        self.page.keyboard.press("Control+s")


def follow_in_page(page, hands, name):
    """The page shows the lesson of this name, as yet unedited."""
    starter, marks = PARTS[name], page.locator(".editor-faulty")
    versions = [each for each in follow(starter.parent) if each.file == starter.name]
    description = re.compile(r'(?s)""".*?"""')  # The site shortens it.
    opening = description.match(text_of(page))[0]
    for step, edits in groupby(versions, lambda version: version.block.heading):
        if step == "Challenges":
            continue
        *_, last = edits
        right = opening + last.text[description.match(last.text).end() :]
        hands.turn_to(step)
        retype(page, hands, with_a_typo(right, last.block.code))
        hands.run()
        expect(marks).to_have_count(1)
        retype(page, hands, right)
        hands.run()
        expect(marks).to_have_count(0)
    expect(page.locator(".lesson-count")).to_have_text("Every step done!")


def with_a_typo(text, block):
    """The last bracket, quote or sign that Python would miss is left out, up to the block's end."""
    end = text.rindex(block.strip("\n")) + len(block.strip("\n"))
    for at in reversed(range(end)):
        wrong = text[:at] + text[at + 1 :]
        try:
            if text[at] in ']):"=/':
                ast.parse(wrong)
        except SyntaxError:
            return wrong
    raise AssertionError("There is nothing to leave out.")


def retype(page, hands, wanted):
    """Type only what differs. The editor must then hold exactly what is `wanted`."""
    old, new = text_of(page).split("\n"), wanted.split("\n")
    for kind, start, end, new_start, new_end in reversed(
        SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ):
        if kind == "equal":
            continue
        # Each line is taken with the break before it, so that new ones start from a line's end.
        gone = "".join(f"\n{line}" for line in old[start:end])
        typed = "".join(f"\n{line}" for line in new[new_start:new_end])
        same = _alike(gone, typed)
        backspaces = _backspaces(gone) - _backspaces(gone[:same])
        gone, typed = gone[same:], typed[same:]
        kept = 0 if "\n" in gone + typed else _alike(gone[::-1], typed[::-1])
        hands.place_cursor(end, len(old[end - 1]) - kept)
        hands.type("\b" * (backspaces - kept))
        _type_lines(page, hands, typed[: len(typed) - kept])
    assert text_of(page) == wanted


def _alike(one, other):
    """How many characters the two begin with."""
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _backspaces(text):
    """How many it takes to delete `text`. One takes a whole step of an indent."""
    return len(re.sub("(?<=\n) +", lambda indent: " " * ceil(len(indent[0]) / 4), text))


def _type_lines(page, hands, text):
    """The editor offers an indent after Enter, which the pupil makes deeper or takes back."""
    first, *others = text.split("\n")
    hands.type(first)
    for line in others:
        hands.type("\n")
        depth, offered = len(line) - len(line.lstrip()), column_of(page)
        if offered > depth:
            hands.type("\b" * (ceil(offered / 4) - depth // 4))
            offered = depth // 4 * 4
        hands.type(line[offered:])
