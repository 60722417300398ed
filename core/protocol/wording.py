"""What the menus and cards say, in a window and in a browser alike."""

from collections.abc import Sequence
from datetime import date, datetime

ENDINGS = {"win": "You win!", "lose": "Game over"}
LEAVE_QUESTION = "Not now"
START_OVER = 'The world goes back to how it began. "Go back…" can bring back what you built.'
RESET_A_VALUE = "The one that you choose starts afresh. Everything else stays as it is."

NO_MOMENTS = "There is nothing to go back to yet."
GO_BACK_CHOICES = {"both": "Builds and code", "builds": "Only builds", "code": "Only code"}
WENT_BACK = {
    part: f'The {what} back. To undo that, choose "Go back…" again.'
    for part, what in {
        "both": "builds and code are",
        "builds": "builds are",
        "code": "code is",
    }.items()
}


def day_and_time(seconds_since_1970: float) -> str:
    time = datetime.fromtimestamp(seconds_since_1970)
    day = {0: "Today", 1: "Yesterday"}.get((date.today() - time.date()).days, f"{time:%a %d %b}")
    return f"{day} {time:%H:%M}"


def moment_heading(when: str, reason: str) -> str:
    return f"{when} · {reason}"


def moment_summary(blocks: int, changes: Sequence[str]) -> str:
    built = f"{blocks:,} block{'' if blocks == 1 else 's'} built"
    return f"{built} · then the code changed" if changes else built


def changes_heading(changes: Sequence[str]) -> str:
    return (
        "What changed in the code next:"
        if changes
        else "No code was changed between this moment and the next."
    )
