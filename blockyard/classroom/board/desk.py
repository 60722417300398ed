"""What the board knows of one pupil. Times are in seconds since 1970, by the server's clock."""

from msgspec import Struct
from msgspec.structs import replace

from blockyard.classroom.board.messages import Report, Summary

NEW_SITTING = 15 * 60  # Seconds. A pupil who was away for longer starts with no wait behind them.
MOST_GAMES, MOST_MISTAKES = 10, 20
NETWORK_SLACK = 2  # Seconds.


class Heard(Struct):
    """The latest word of one game."""

    summary: Summary
    time: float
    ticked_at: float  # When it last had more ticks than ever, or else when work on it began.
    most_ticks: int = 0
    broken_at: float | None = None  # When it last went from working to having a mistake.


class Desk(Struct):
    games: dict[str, Heard] = {}  # By id. The one that was open most lately is last.
    has_game_open: bool = False
    hand_raised_at: float | None = None
    mistakes: dict[str, float] = {}  # When each message was last on their screen.
    used_at: float = 0  # When they last pressed or typed anything.
    seen_at: float = 0  # When they were last connected.

    @property
    def open_game(self) -> Heard | None:
        return next(reversed(self.games.values())) if self.has_game_open else None

    def see(self, now: float) -> None:
        """Note that the pupil is connected."""
        if now - self.seen_at > NEW_SITTING:
            self.hand_raised_at = None
            for game in self.games.values():
                game.ticked_at, game.broken_at = now, game.broken_at and now
        self.seen_at = now

    def set_hand(self, is_up: bool, now: float) -> None:
        self.hand_raised_at = (self.hand_raised_at or now) if is_up else None

    def is_stale(self, report: Report, now: float) -> bool:
        """Whether it is from a tab or a device that the pupil has since left for another."""
        return now - report.idle < min(self.used_at, now) - NETWORK_SLACK

    def take(self, report: Report, now: float) -> None:
        left = self.open_game
        self.used_at, self.has_game_open = now - report.idle, report.game is not None
        if left and left.summary.mistake:
            self.mistakes[left.summary.mistake.message] = now
        if summary := report.game:
            game = self.games.pop(summary.id, None) or Heard(summary, now, now)
            if now - game.time > NEW_SITTING and game is not left:
                game.ticked_at, game.broken_at = now, None
            self.games[summary.id] = game
            _bring_up_to_date(game, summary, now)
        self.games = dict(list(self.games.items())[-MOST_GAMES:])
        self.mistakes = dict(sorted(self.mistakes.items(), key=lambda it: it[1])[-MOST_MISTAKES:])


def _bring_up_to_date(game: Heard, summary: Summary, now: float) -> None:
    if not summary.has_run:  # A page that is loading again has mended nothing.
        summary = replace(summary, mistake=game.summary.mistake)
    game.summary, game.time = summary, now
    game.broken_at = (game.broken_at or now) if summary.mistake else None
    if (ticks := sum(tick.done for tick in summary.ticks)) > game.most_ticks:
        game.most_ticks, game.ticked_at = ticks, now
