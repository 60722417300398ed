"""The mistakes that most of the class has met, for the teacher to explain once to everyone."""

from collections import defaultdict
from typing import NamedTuple

from blockyard.classroom.board.board import Board

LATELY = 45 * 60  # Seconds.
MOST_SHOWN = 5
FEWEST_WORDS, MOST_WORDS = 4, 40  # Other messages are counted together only if they are the same.
BLANK = "…"


class Common(NamedTuple):
    message: str
    pupils: int  # Who have met it lately.
    now: int  # Who have it at present.


class _Meeting(NamedTuple):
    pupil: str
    message: str
    is_present: bool


def common_mistakes(board: Board) -> list[Common]:
    """Messages that differ in one word, such as a misspelt name, are the same mistake."""
    alike: defaultdict[str, set[_Meeting]] = defaultdict(set)
    for meeting in _meetings(board):
        for pattern in _patterns(meeting.message):
            alike[pattern].add(meeting)
    found: list[Common] = []
    while alike and len(found) < MOST_SHOWN:
        # Of two patterns that are otherwise as good, `max` takes the first, which has no blank.
        pattern = max(alike, key=lambda each: (*_counts(alike[each]), len(alike[each])))
        counted = alike[pattern]
        found.append(Common(pattern, *_counts(counted)))
        alike = defaultdict(set, {k: rest for k, met in alike.items() if (rest := met - counted)})
    return found


def _meetings(board: Board) -> list[_Meeting]:
    meetings, now = [], board.clock()
    for name in board.roster.passes:
        desk = board.desk(name)
        if (game := desk.open_game) and game.summary.mistake and board.is_here(name):
            meetings.append(_Meeting(name, game.summary.mistake.message, True))
        past = [message for message, time in desk.mistakes.items() if now - time < LATELY]
        meetings += [_Meeting(name, message, False) for message in past]
    return meetings


def _patterns(message: str) -> list[str]:
    """The message itself, and then the message with each of its words left out in turn."""
    words = message.split()
    left_out = dict.fromkeys(words) if FEWEST_WORDS <= len(words) <= MOST_WORDS else {}
    return [message, *(" ".join(BLANK if w == word else w for w in words) for word in left_out)]


def _counts(meetings: set[_Meeting]) -> tuple[int, int]:
    present = {each.pupil for each in meetings if each.is_present}
    return len({each.pupil for each in meetings}), len(present)
