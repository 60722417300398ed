"""Builds can always be had back: record a moment before any are lost, and say so after a loss."""

from collections.abc import Callable
from math import inf

from blockyard.session.going_back import HistoryStore
from blockyard.simulation.simulation import Simulation
from core.physics.clock import steps_in
from core.saves.moments import BlockCounter, Snapshot

REASON = "Before blocks were lost"
GAP, GAP_FOR_A_BIG_LOSS = 30, 5  # Seconds between two of its moments, at the least.
BIG_LOSS, AT_ONCE = 20, steps_in(2)  # This many blocks, within this many steps.

HOW_TO_GO_BACK = 'To get them back, open the pause menu and choose "Go back…".'


class SafetyNet:
    """A moment that comes too soon after another is held. Of two, the fuller one is held."""

    def __init__(self, history: HistoryStore | None, present: Callable[[], Snapshot]) -> None:
        self._history, self._present = history, present
        self._held: Snapshot | None = None
        self._counter = BlockCounter()
        self._now, self._recorded_at, self._big_loss_at = 0.0, -inf, -inf
        self._simulation: Simulation | None = None
        self._may_catch = True
        self._notices: list[str] = []

    def watch(self, simulation: Simulation, *, was_still: bool = False) -> None:
        """For each load and level. `was_still` is whether nothing was flowing before an edit."""
        if not self._history:
            return
        self._simulation, self._handiwork = simulation, simulation.blocks.edits.handiwork
        self._handiwork.before_loss = self._catch_once
        self._counted_at, self._counted = simulation.steps, 0
        self._expects_stillness, self._has_told = was_still, False

    def stop_watching(self) -> None:
        if self._simulation:
            self._handiwork.before_loss, self._simulation = lambda: None, None

    def catch(self) -> None:
        """Make sure that every block built so far will be in a moment."""
        if self._simulation and self._handiwork.has_unrecorded:
            self._handiwork.count_as_recorded()
            candidates = filter(None, (self._present(), self._held))
            self._held = max(candidates, key=lambda each: self._counter.built(each.data))
            self.tidy(self._now)

    def before_a_moment(self) -> None:
        """The session is about to record the present for a reason of its own."""
        self.record_held()
        if self._simulation:
            self._handiwork.count_as_recorded()

    def record_held(self) -> None:
        if self._history and self._held:
            self._history.record(self._held, REASON)
            self._held, self._recorded_at = None, self._now

    def tidy(self, now: float) -> None:
        self._now = now
        if now >= self._recorded_at + GAP:
            self.record_held()

    def after_play(self) -> None:
        """After each input and each frame's steps."""
        self._may_catch = True
        if not (simulation := self._simulation):
            return
        lost = self._handiwork.taken - self._counted
        if lost >= BIG_LOSS and simulation.blocks.has_handiwork:
            self._tell(f"{lost:,} blocks that you built have just gone.")
            if self._held and self._now >= self._big_loss_at + GAP_FOR_A_BIG_LOSS:
                self._big_loss_at = self._now
                self.record_held()
        if self._expects_stillness and simulation.flowed_first:
            self._tell("That edit made some of your builds fall or flow.")
        if lost >= BIG_LOSS or simulation.steps >= self._counted_at + AT_ONCE:
            self._counted_at, self._counted = simulation.steps, self._handiwork.taken

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _catch_once(self) -> None:
        """A script may build and clear one cell thousands of times in a frame."""
        if self._may_catch:
            self._may_catch = False
            self.catch()

    def _tell(self, what_happened: str) -> None:
        if not self._has_told:
            self._has_told = True
            self._notices.append(f"{what_happened} {HOW_TO_GO_BACK}")
