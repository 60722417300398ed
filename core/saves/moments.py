"""A moment in a game's history, and which moments are worth keeping as they grow old."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.patches import Patch
from core.saves.format import SaveData
from core.saves.progress import all_patches

SCRIPT = ""  # The scene's own name among a moment's files, which still holds after a rename.

MINUTE, HOUR, DAY = 60, 3600, 86_400
ALWAYS_KEPT = 20  # The newest.
MOST_LOSSES = 500  # Of the moments before blocks were lost, so that the history opens quickly.
# Up to each age, time is cut into slots of this length, and each slot keeps a few moments.
SLOTS = ((HOUR, MINUTE), (2 * DAY, 15 * MINUTE), (60 * DAY, DAY), (float("inf"), 30 * DAY))


class Snapshot(NamedTuple):
    """A game's code and its save. `files` are by their path from the scene's folder."""

    files: Mapping[str, bytes]
    data: SaveData


class Moment(NamedTuple):
    """Its content is held elsewhere, under the digests in `files`, `save` and `picture`."""

    number: int
    time: float
    reason: str
    files: dict[str, str]
    save: list[str]
    picture: str = ""
    blocks: int = 0  # How many were placed in play.
    lost: int = 0  # How many of those the next moment no longer had.

    @property
    def digests(self) -> set[str]:
        return {*self.files.values(), *self.save, self.picture} - {""}


def worth_keeping(moments: Sequence[Moment], now: float) -> list[Moment]:
    """From moments that are oldest first, those to keep, with the most precious first.

    Each slot keeps its first loss and its biggest, however many there are elsewhere, so that no
    burst of saves can push out what came before it.
    """
    worst, ends = [], []
    for _, group in groupby(moments, lambda moment: _slot(moment, now)):
        slot = list(group)
        ends += [slot[0], slot[-1]]
        if losses := [moment for moment in slot if moment.lost]:
            worst += [losses[0], max(losses, key=lambda moment: moment.lost)]
    days = [list(day)[-1] for _, day in groupby(moments, lambda moment: moment.time // DAY)]
    ranked = [
        *days[:-3:-1],
        *_by_loss(moments)[:3],
        *moments[: -ALWAYS_KEPT - 1 : -1],
        *_by_loss(worst),
        *reversed(days[-60:]),
        *_by_loss(moments)[:MOST_LOSSES],
        *reversed(ends),
    ]
    return list({moment.number: moment for moment in ranked}.values())


def _by_loss(moments: Sequence[Moment]) -> list[Moment]:
    """The moments after which blocks were lost: the biggest loss first, and then the newest."""
    losses = (moment for moment in moments if moment.lost)
    return sorted(losses, key=lambda moment: (-moment.lost, -moment.number))


def _slot(moment: Moment, now: float) -> tuple[int, float]:
    length = next(length for age, length in SLOTS if now - moment.time < age)
    return length, moment.time // length


class BlockCounter:
    """Counts built blocks. Few patches differ from one moment to the next, so it remembers."""

    def __init__(self) -> None:
        self._counts: dict[Patch, int] = {}

    def built(self, data: SaveData) -> int:
        patches = list(all_patches(data).values())
        known = self._counts
        self._counts = {
            patch: known[patch] if patch in known else int(_is_built(patch).sum())
            for patch in set(patches)
        }
        return sum(self._counts[patch] for patch in patches)


def blocks_lost(before: SaveData, after: SaveData) -> int:
    """How many built blocks have been taken away or replaced."""
    later, lost = all_patches(after), 0
    for place, patch in all_patches(before).items():
        other = later.get(place)
        if other is None:
            lost += int(_is_built(patch).sum())
        elif other != patch:
            codes = {name: code for code, name in enumerate(other.names, start=1)}
            as_other = np.array([0, *(codes.get(name, -1) for name in patch.names)])
            lost += int((_is_built(patch) & (as_other[patch.unpack()] != other.unpack())).sum())
    return lost


def _is_built(patch: Patch) -> NDArray[np.bool_]:
    built: NDArray[np.bool_] = np.array([False, *map(bool, patch.names)])[patch.unpack()]
    return built
