"""The fixed step: the game plays the same at any frame rate."""

STEPS_PER_SECOND = 60
STEP = 1 / STEPS_PER_SECOND
LONGEST_CATCH_UP = 0.2  # Seconds. After a longer stall the game skips the time, not the walls.


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0

    def steps_for(self, seconds: float) -> int:
        """How many steps to simulate now that `seconds` more have passed."""
        self._owed += min(seconds, LONGEST_CATCH_UP)
        steps = int(self._owed * STEPS_PER_SECOND + 1e-9)
        self._owed -= steps * STEP
        return steps

    @property
    def blend(self) -> float:
        """How far the picture is from the last step but one (0) to the last (1)."""
        return max(0.0, self._owed * STEPS_PER_SECOND)


def steps_in(seconds: float) -> int:
    """A wait as a whole number of steps, at least one."""
    return max(1, round(seconds * STEPS_PER_SECOND))


class Pending:
    """Something that takes time. A rule that yields it goes on, with `answer`, once it is done."""

    done = False
    answer: object = None

    def on_yield(self) -> None:
        """A rule has begun to wait for it."""

    def abandon(self) -> None:
        """The rule that was waiting for it has been ended."""
