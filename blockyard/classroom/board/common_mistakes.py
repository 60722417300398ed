"""The mistakes that most of the class has met, for the teacher to explain once to everyone."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from blockyard.classroom.board.board import Board

LATELY = 45 * 60  # Seconds.
MOST_SHOWN = 5
FEWEST_WORDS, MOST_WORDS = 4, 40  # Other messages are counted together only if they are the same.
BLANK = "…"

Names = defaultdict[str, set[str]]  # By message.


class Common(NamedTuple):
    message: str
    pupils: int  # Who have met it lately.
    now: int  # Who have it at present.


def common_mistakes(board: Board) -> list[Common]:
    """Messages that differ in one word, such as a misspelt name, are the same mistake."""
    lately, now = _who_has_met(board)
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for message in lately:
        for pattern in _patterns(message):
            alike[pattern].append(message)
    groups = {message: [message] for message in lately}
    groups |= {pattern: messages for pattern, messages in alike.items() if len(messages) > 1}

    def count(messages: list[str]) -> tuple[int, int]:
        ever = {name for message in messages for name in lately[message]}
        return len(ever), len({name for message in messages for name in now[message]})

    found: list[Common] = []
    counted: set[str] = set()
    for pattern in sorted(
        groups, key=lambda it: (count(groups[it]), len(groups[it])), reverse=True
    ):
        if messages := [message for message in groups[pattern] if message not in counted]:
            found.append(Common(pattern if len(messages) > 1 else messages[0], *count(messages)))
            counted.update(messages)
    return sorted(found, key=lambda each: (-each.pupils, -each.now))[:MOST_SHOWN]


def _who_has_met(board: Board) -> tuple[Names, Names]:
    """Those who have had each message lately, and those who have it now."""
    lately: Names = defaultdict(set)
    now: Names = defaultdict(set)
    for name in board.roster.passes:
        desk = board.desk(name)
        if (game := desk.open_game) and (mistake := game.summary.mistake) and board.is_here(name):
            lately[mistake.message].add(name)
            now[mistake.message].add(name)
        for message, time in desk.mistakes.items():
            if board.clock() - time < LATELY:
                lately[message].add(name)
    return lately, now


@lru_cache(maxsize=2000)
def _patterns(message: str) -> list[str]:
    """The message with each of its words left out in turn."""
    words = message.split()
    left_out = dict.fromkeys(words) if FEWEST_WORDS <= len(words) <= MOST_WORDS else {}
    return [" ".join(BLANK if each == word else each for each in words) for word in left_out]
