"""What has changed lately, so that it can be lit."""

from core.physics.clock import steps_in

LIT_STEPS = steps_in(0.5)


class Changes:
    """Time is counted in the game's steps, so whatever is lit in a frozen game stays lit."""

    def __init__(self) -> None:
        self._before: dict[object, str | int] = {}
        self._now: dict[object, str | int] = {}
        self._changed_at: dict[object, int] = {}
        self._step = 0
        self._lit_from = 0

    def begin_look(self, step: int) -> None:
        self._before, self._now, self._step = self._now, {}, step
        self._lit_from = max(self._lit_from, step - LIT_STEPS)
        self._changed_at = {key: at for key, at in self._changed_at.items() if key in self._before}

    def put_out(self) -> None:
        """Only what changes in a later step will be lit."""
        self._lit_from = self._step + 1

    def is_lit(self, key: object, state: str | int) -> bool:
        """Note how one thing is at this look."""
        self._now[key] = state
        if self._before.get(key, state) != state:
            self._changed_at[key] = self._step
        return self._changed_at.get(key, -1) >= self._lit_from

    def has_changed(self, key: object) -> bool:
        return key in self._changed_at
