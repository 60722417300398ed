"""The board's tiles, in the order in which the teacher should visit their pupils."""

import zlib
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.hidden_names import HiddenNames
from blockyard.classroom.board.messages import Slip, Tick
from blockyard.classroom.board.progress import present_game, work_for_today
from core.protocol.wording import day_and_time

STALLED_MINUTES = 10
CHANGING_PAGE = 10  # Seconds. A pupil who is away for less keeps their place.
RULE = (
    "Raised hands come first, then mistakes, then anyone with no new tick for "
    f"{STALLED_MINUTES} minutes. The longest wait leads."
)

Need = Literal["hand", "mistake", "stalled", "working", "away"]
ORDER: tuple[Need, ...] = ("hand", "mistake", "stalled", "working", "away")


class Tile(Struct):
    name: str
    label: str  # What is shown in place of the name.
    is_here: bool
    need: Need = "away"
    waits: dict[str, int] = {}  # In seconds, by Need.
    game: str = ""  # Its id.
    title: str = ""
    page: str = ""
    ticks: tuple[Tick, ...] = ()
    mistake: Slip | None = None
    picture: int | None = None  # It changes when the picture does.
    is_elsewhere: bool = False  # Whether today's lesson is another game than this.
    handed_in: str = ""  # When today's work was.
    can_open: bool = False
    to_show: str = ""  # The id of the game that the projector shows for this pupil.


def tiles(board: Board, hidden: HiddenNames | None = None) -> list[Tile]:
    names = [name for name in board.roster.passes if name not in board.roster.removed]
    made = [_tile(board, name) for name in sorted(names, key=str.casefold)]
    if hidden:
        made = [_nameless(tile, board, hidden) for tile in made]
        made.sort(key=lambda tile: hidden.number(tile.name))
    return sorted(made, key=lambda tile: (ORDER.index(tile.need), -tile.waits.get(tile.need, 0)))


def _tile(board: Board, name: str) -> Tile:
    tile, now = Tile(name, name, board.is_here(name)), board.clock()
    if tile.is_here or now - board.desk(name).seen_at < CHANGING_PAGE:
        since = _waiting_since(board, name)
        tile.waits = {need: max(0, int(now - time)) for need, time in since.items()}
        tile.need = next(iter(since), "working")
    if present := present_game(board, name):
        game, today = present.summary, board.today.task
        tile.game, tile.title, tile.page, tile.ticks = game.id, game.title, game.page, game.ticks
        tile.mistake, tile.can_open = game.mistake, present.is_kept
        tile.is_elsewhere = today is not None and today.id not in (game.id, game.lesson)
        if jpeg := board.picture(name, game.id):
            tile.picture = zlib.crc32(jpeg)
    if work := work_for_today(board, name):
        tile.handed_in = day_and_time(work.handed_in) if work.handed_in else ""
        tile.to_show = work.summary.id if work.is_kept else ""
    return tile


def _waiting_since(board: Board, name: str) -> dict[Need, float]:
    """The most pressing is first."""
    desk = board.desk(name)
    since: dict[Need, float] = {"hand": desk.hand_raised_at} if desk.hand_raised_at else {}
    if game := desk.open_game:
        if game.broken_at:
            since["mistake"] = game.broken_at
        has_more_to_do = not all(tick.done for tick in game.summary.ticks)
        if has_more_to_do and board.clock() - game.ticked_at >= 60 * STALLED_MINUTES:
            since["stalled"] = game.ticked_at
    return since


def _nameless(tile: Tile, board: Board, hidden: HiddenNames) -> Tile:
    """No title that a pupil chose is shown, for a name can be worked into one in any way."""
    title = board.today.title_of(tile.game) or (tile.game and "Their own game")
    mistake = tile.mistake and Slip(hidden.mask(tile.mistake.message), tile.mistake.line)
    return replace(tile, label=f"Pupil {hidden.number(tile.name)}", title=title, mistake=mistake)
