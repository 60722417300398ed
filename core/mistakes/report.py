"""A problem as text for the terminal."""

import unicodedata
from pathlib import Path

from core.mistakes.errors import Problem

LINE_BREAKS_AND_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
DIRECTION_CHANGES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def describe(problem: Problem) -> str:
    """The file, the line and its text, what went wrong and what to try."""
    place = problem.file if problem.line is None else f"{problem.file}, line {problem.line}"
    lines = [f"Problem in {place}"]
    if problem.line_text:
        lines.append(f"    {problem.line_text}")
    for paragraph in filter(None, (problem.message, problem.hint)):
        lines.extend(f"  {line}" for line in paragraph.split("\n"))
    return "\n".join(harmless(line) for line in lines)


def summary(problem: Problem) -> str:
    """The same on one line, for a notice."""
    place = Path(problem.file).name + ("" if problem.line is None else f", line {problem.line}")
    return f"{place}: {problem.message} {problem.hint}"


def harmless(line: str) -> str:
    """One line with anything that a terminal would obey spelt out, such as \\x1b."""
    return "".join(ascii(c)[1:-1] if _is_control(c) else c for c in line.replace("\t", "    "))


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in LINE_BREAKS_AND_CONTROLS
        or unicodedata.bidirectional(character) in DIRECTION_CHANGES
    )
