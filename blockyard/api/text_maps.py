"""Read the map that a scene typed for `world.draw`."""

from collections.abc import Iterator, Mapping
from textwrap import dedent

from core.mistakes.errors import Mistake
from core.mistakes.values import Cell, show
from entities.kinds import check_kind
from entities.mob import Mob
from entities.player import Player
from entities.voxel import Voxel

BLANKS = " ."  # These leave a cell alone, unless they are given a kind.
MOST_LETTERS = 1_000_000

Drawn = type[Voxel] | type[Mob] | None


def read_map(rows: object, kinds: object, at: Cell, is_2d: bool) -> Iterator[tuple[Cell, Drawn]]:
    """`at` is the cell of the last row's first letter. All is checked before anything is given."""
    lines, legend = _lines(rows), _legend(kinds)
    for number, line in enumerate(lines, start=1):
        if unknown := [letter for letter in line if letter not in legend and letter not in BLANKS]:
            raise Mistake(
                f"Row {number} of this map has {show(unknown[0])}, which stands for nothing.",
                f"Add it to the kinds, as in {{{unknown[0]!r}: Stone}}, or use a space for air.",
            )
    for up, line in enumerate(reversed(lines)):
        y, z = (at.y + up, at.z) if is_2d else (at.y, at.z + up)
        for across, letter in enumerate(line):
            if letter in legend:
                yield Cell(at.x + across, y, z), legend[letter]


def _lines(rows: object) -> list[str]:
    if isinstance(rows, str):  # Between triple quotes.
        rows = dedent(rows).strip("\n").splitlines()
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        raise Mistake(
            f"A map is a list of rows of text, not {show(rows)}.",
            'Try world.draw(["# #", "###"], {"#": Stone}).',
        )
    if sum(map(len, rows)) > MOST_LETTERS:
        raise Mistake(f"A map can have {MOST_LETTERS:,} letters.", "Use world.fill for big areas.")
    return list(rows)


def _legend(kinds: object) -> Mapping[str, Drawn]:
    if not isinstance(kinds, Mapping):
        raise Mistake(
            f"A map's kinds are a dictionary, not {show(kinds)}.", 'Try {"#": Stone, "p": Pig}.'
        )
    for letter, kind in kinds.items():
        if not isinstance(letter, str) or len(letter) != 1:
            raise Mistake(
                f"One letter in quotes stands for each kind, and {show(letter)} is not that.",
                'Put the letter first: {"#": Stone}',
            )
        if isinstance(kind, Player):
            raise Mistake("A map cannot place the player.", "Set player.start to a place.")
        if kind is not None:
            check_kind(kind, Voxel, Mob)
    return kinds
