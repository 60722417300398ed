"""What "See inside" has found, as rows of text that share the room in its panel."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.protocol.inside import Aimed, Inside, Line, RuleNote, RuleState, Value
from ui.theme import AMBER, MINT, MUTED, SKY, SOFT, WHITE
from ui.toolkit.painting import Rgba

STATE_COLORS: dict[RuleState, Rgba] = {
    "never ran": AMBER,
    "ran": MINT,
    "waiting": SKY,
    "stopped": (255, 140, 130, 255),
}


class Row(NamedTuple):
    name: str = ""
    aside: str = ""  # This follows the name, more faintly.
    text: str = ""  # This is at the right.
    color: Rgba = WHITE  # Of the text.
    lit: bool = False
    line: Line | None = None  # A click shows it.
    is_heading: bool = False


class Section(NamedTuple):
    heading: str
    rows: Sequence[Row]
    newest_last: bool = False


def rows_for(inside: Inside, room: int, page: int) -> list[Row]:
    """What is aimed at comes last and always has room, so that looking round moves nothing else."""
    values = _values([*inside.kept, *inside.bags, *inside.variables])
    printed = [
        Row(
            each.text,
            f"×{each.times:,}" * (each.times > 1),
            f"line {each.line.number}",
            MUTED,
            line=each.line,
        )
        for each in inside.printed
    ]
    sections = [
        Section("Values", values),
        Section("Rules", [*map(_rule, inside.rules)]),
        Section("Printed", printed, newest_last=True),
    ]
    sections = [section for section in sections if section.rows]
    shares = _shares(
        [len(each.rows) for each in sections], room - max(3, room // 5) - len(sections)
    )
    rows = [row for each in zip(sections, shares, strict=True) for row in _page(*each, page)]
    return [*rows, *_page(_aim(inside.aimed), room - len(rows) - 1, page)][:room]


def _values(values: Iterable[Value]) -> list[Row]:
    return [Row(each.name, text=each.text, lit=each.changed) for each in values]


def _rule(rule: RuleNote) -> Row:
    color = STATE_COLORS[rule.state]
    return Row(rule.name, rule.cause, rule.text, color, rule.lit, rule.waiting_at or rule.line)


def _aim(aimed: Aimed | None) -> Section:
    if not aimed:
        return Section("Aim at a block or a creature", [])
    clues = [
        Row(clue.text, "", "F4 shows it" * bool(clue.line and not index), SOFT, line=clue.line)
        for index, clue in enumerate(aimed.clues)
    ]
    return Section(aimed.title, clues + _values(aimed.values))


def _shares(wanted: list[int], room: int) -> list[int]:
    """The shortest list chooses first, so that what it leaves goes to the others."""
    shares = [0] * len(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        shares[index] = min(wanted[index], max(1, room // (len(wanted) - done)))
        room -= shares[index]
    return shares


def _page(section: Section, room: int, page: int) -> list[Row]:
    """A heading, and as many rows as fit. After its last page, a list starts again."""
    rows, count, room = section.rows, len(section.rows), max(1, room)
    if count <= room:
        return [Row(section.heading, is_heading=True), *rows]
    pages = -(-count // room)
    first = min(page % pages * room, count - room)
    if section.newest_last:
        first = count - room - first
    more = f"{first + 1}-{first + room} of {count} · PgDn"
    return [Row(section.heading, "", more, MUTED, is_heading=True), *rows[first : first + room]]
