"""How far a pupil has got in one game, from what their browser said and what the folder holds."""

from datetime import datetime
from typing import NamedTuple

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.messages import Summary, Tick
from blockyard.classroom.work.class_folder import KeptGame
from blockyard.storage.marks_table import PupilRow


class Progress(NamedTuple):
    summary: Summary
    is_kept: bool  # Whether the folder has a copy of the game.
    handed_in: float | None


def present_game(board: Board, name: str) -> Progress | None:
    """The game that the pupil has open, or else their `work_for_today`."""
    game = board.desk(name).open_game
    if game and board.is_here(name):
        return _progress(board, name, game.summary.id)
    return work_for_today(board, name)


def work_for_today(board: Board, name: str) -> Progress | None:
    """The pupil's latest copy of today's lesson. With no lesson set, it is their latest work."""
    today = board.today.task
    heard = [game.summary for game in reversed(board.desk(name).games.values())]
    games: list[KeptGame | Summary] = [*board.folder.games(name), *heard]
    for game in games:
        if not today or today.id in (game.id, game.lesson):
            return _progress(board, name, game.id)
    return None


def class_rows(board: Board) -> list[PupilRow]:
    """One for each name in the class, whether or not they came."""
    return [_row(board, name) for name in sorted(board.roster.passes, key=str.casefold)]


def _row(board: Board, name: str) -> PupilRow:
    progress, today = work_for_today(board, name), board.today.task
    if not progress:
        return PupilRow(name, note=f"Has not opened {today.title}." if today else "No work yet.")
    game, handed_in = progress.summary, progress.handed_in
    mistake = game.mistake.message if game.mistake else ""
    if game.mistake and game.mistake.line:
        mistake = f"line {game.mistake.line}: {mistake}"
    note = f"Handed in {datetime.fromtimestamp(handed_in):%Y-%m-%d %H:%M}." if handed_in else ""
    steps = [(tick.title, tick.done) for tick in game.ticks]
    return PupilRow(name, game.title, game.lesson, steps, mistake, note or "Not handed in.")


def _progress(board: Board, name: str, game: str) -> Progress | None:
    desk = board.desk(name)
    heard = desk.games.get(game)
    kept = next((each for each in board.folder.games(name) if each.id == game), None)
    if not kept:
        return Progress(heard.summary, False, None) if heard else None
    ticks = tuple(Tick(mark.title, mark.done) for mark in kept.marks)
    summary = Summary(game, kept.title, kept.lesson, ticks=ticks)
    if heard:
        # Work that was done with the server away reaches the folder with no word to the board.
        is_live = heard is desk.open_game and board.is_here(name)
        is_latest = is_live or not ticks or ticks == heard.summary.ticks or heard.time > kept.time
        summary = heard.summary if is_latest else summary
    return Progress(summary, True, kept.handed_in)
