"""Indents that Python only objects to on a later line, which is often a correct one."""

import re
from collections import Counter
from itertools import pairwise

from blockyard.scripting.explaining.failure import Advice
from blockyard.scripting.sources import Location, Source

METHOD = re.compile(r"\s*def \w+\(\s*self\b")


def explain_indent(error: SyntaxError, source: Source, number: int) -> Advice | None:
    if not isinstance(error, IndentationError):
        return None
    above = [n for n in range(number - 1, 0, -1) if source.line(n).strip()[:1] not in ("", "#")]
    return (
        _stray_tab(source, [number, *above])
        or _wrong_step(source, number, above)
        or _lost_indent(source, number, above)
    )


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _stray_tab(source: Source, upwards: list[int]) -> Advice | None:
    indents = [_indent(line) for line in source.lines if line.strip()]
    if sum("\t" in indent for indent in indents) > sum(" " in indent for indent in indents):
        return None  # This file is written with tabs.
    for number in upwards:
        indent = _indent(source.line(number))
        if "\t" in indent:
            return Advice(
                "This line is indented with a tab, but other lines use spaces.",
                "They look alike, but not to Python. Delete the indent and type it again "
                "with the space bar: four spaces for each step.",
                Location(source.file, number),
            )
        if not indent:
            break
    return None


def _wrong_step(source: Source, number: int, above: list[int]) -> Advice | None:
    """A block's first line sets its indent, so if that one is wrong Python blames the next."""
    steps = [
        (n, len(_indent(source.line(n))) - len(_indent(source.line(header))))
        for n, header in pairwise(above)
        if source.line(header).partition("#")[0].rstrip().endswith(":")
        and (_indent(source.line(header)) or not METHOD.match(source.line(header)))
    ]
    usual = Counter([4, *(step for _, step in steps[1:])]).most_common(1)[0][0]
    for suspect, step in [each for each in steps if each[1] != usual][:3]:
        width = len(_indent(line := source.line(suspect))) - step + usual
        if source.is_cured(suspect, " " * width + line.lstrip(), number):
            return Advice(
                f"This line is {'indented too far' if step > usual else 'not indented enough'}.",
                f"Start it with {width} spaces.",
                Location(source.file, suspect),
            )
    return None


def _lost_indent(source: Source, number: int, above: list[int]) -> Advice | None:
    """A line that sticks out to the left of those on both sides of it."""
    indent = _indent(source.line(number))
    suspect = next((n for n in above if len(_indent(source.line(n))) < len(indent)), None)
    if suspect is None or len(indent) % 4:
        return None
    line = source.line(suspect)
    if not source.is_cured(suspect, indent + line.lstrip(), number):
        return None
    if source.line(suspect - 1).strip() or METHOD.match(line):
        return Advice(
            "This line seems to have lost its indent.",
            f"Add spaces to line it up with line {number}. "
            f"If it is where you want it, move line {number} to the left.",
            Location(source.file, suspect),
        )
    # After a gap, the suspect may well be the start of something new.
    return Advice(
        f"This line does not line up with line {suspect}.",
        f"If line {suspect} belongs to the part above it, indent it to match this one. "
        "If not, move this line to the left.",
        Location(source.file, number),
    )
