"""What a scene's functions cost together: the time of each frame, and memory over many frames.

The guard stops one call that goes too far. This finds the function whose many calls add up.
Timing each call would cost too much, so calls are sampled: the one that is running when `due`
passes is charged for that tick.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import inf
from time import perf_counter
from typing import Any

from blockyard.scripting.memory import Growth
from blockyard.scripting.script import Script
from core.mistakes.errors import Problem

Rule = Callable[..., Any]

# All in seconds.
TICK = 0.001
FRAME_BUDGET = 0.5  # Far more than a smooth frame, so that a slow computer is never to blame.
PATIENCE = 1.2  # With frames that go over it, one after another.
SLUGGISH_STEP = 0.1  # Slower than this earns a notice, and nothing worse.

LESS_TO_DO = (
    "Give it less to do each time it runs. Work things out once, outside it, "
    "or less often, under @game.every(1)."
)
LESS_TO_KEEP = "Look for a list or some text that it adds to each time, and that nothing empties."


@dataclass
class Account:
    """What one def has cost. It may stand for many rules, if it is inside a loop."""

    cost: float = 0.0
    rules: dict[int, Rule] = field(default_factory=dict)

    @property
    def rule(self) -> Rule:
        return next(iter(self.rules.values()))


class Ledger(dict[int, Account]):
    def add(self, rule: Rule, cost: float) -> Account:
        account = self.setdefault(id(_code_of(rule)), Account())
        account.cost += cost
        account.rules[id(getattr(rule, "__func__", rule))] = rule
        return account

    def take_dearest(self) -> Account:
        return self.pop(max(self, key=lambda key: self[key].cost))


class Budget:
    def __init__(self, script: Script, switch_off: Callable[[Rule, Problem], None]) -> None:
        self.due = inf  # `charge` the first call that ends after this.
        self.spent = False  # Whether the rest of this frame's rules must miss their turn.
        self.steps = 0  # In this frame.
        self._script, self._switch_off = script, switch_off
        self._growth = Growth()
        self._seconds, self._bytes = Ledger(), Ledger()
        self._frame = 0.0  # The scene's time in this frame,
        self._overrun = 0.0  # in the frames just before it that went over the budget,
        self._sluggish = 0.0  # and in those that were merely slow.
        self._longest = 0.0  # The longest call since a frame kept to the budget,
        self._longest_in = Account()  # and whose it was.
        self._is_timing = True
        self._is_drawn = False

    def begin_frame(self) -> None:
        if self._frame > FRAME_BUDGET or self.spent:
            self._overrun += self._frame
        else:
            is_slow = self._frame > SLUGGISH_STEP * max(self.steps, 1)
            self._sluggish = self._sluggish + self._frame if is_slow else 0.0
            if self._sluggish > PATIENCE:
                self._mention_the_slowest()
            self._overrun = self._longest = 0.0
            self._seconds.clear()
        self._frame, self.steps, self.spent, self._is_drawn = 0.0, 0, False, False
        self._resume()

    def begin_drawing(self) -> None:
        """Labels are part of their frame. While the game is paused, they are the whole of it."""
        if self._is_drawn:
            self.begin_frame()
        self._is_drawn = True

    @contextmanager
    def untimed(self) -> Iterator[None]:
        """For a key press: a player who asks for three huge fills in a row is made to wait."""
        self._is_timing = False
        self._resume()
        try:
            yield
        finally:
            self._is_timing = True

    def charge(self, rule: Rule) -> None:
        began = self._script.call_began
        if began is None:  # It was called by another rule, which pays for both.
            return
        now = perf_counter()
        if self._is_timing:
            self._charge_time(rule, now - (began if began >= self.due else self.due - TICK))
        if grown := self._growth.since_last_look(now, self._script.memory_bytes):
            self._charge_memory(rule, grown)
        self._plan_next_charge()

    def note_failure(self) -> None:
        """Endless loops are stopped one by one. Twenty of them must not share one frame."""
        began = self._script.call_began
        if self._is_timing and began is not None and perf_counter() - began > FRAME_BUDGET:
            self.spent = True

    def _resume(self) -> None:
        """Whatever has grown while no rule was running is not the scene's doing."""
        self._growth.since_last_look(perf_counter(), self._script.memory_bytes)
        self._plan_next_charge()

    def _plan_next_charge(self) -> None:
        self.due = -inf if self._growth.is_near_limit else perf_counter() + TICK

    def _charge_time(self, rule: Rule, seconds: float) -> None:
        account = self._seconds.add(rule, seconds)
        self._frame += seconds
        if seconds > self._longest:
            # The longest call is let off: it may be one big fill, or a laptop's lid closing.
            self._longest_in.cost += self._longest
            account.cost -= seconds
            self._longest, self._longest_in = seconds, account
        total = self._overrun + self._frame
        if min(self._frame, total - self._longest) > FRAME_BUDGET and total > PATIENCE:
            account = self._seconds.take_dearest()
            self.spent |= self._stop(account, "is too slow", LESS_TO_DO)
            self._overrun, self._frame = total, 0.0

    def _charge_memory(self, rule: Rule, grown: int) -> None:
        if self._bytes.add(rule, grown).cost >= self._growth.to_blame(self._script.memory_bytes):
            self._stop(self._bytes.take_dearest(), "keeps using more and more memory", LESS_TO_KEEP)

    def _stop(self, account: Account, fault: str, hint: str) -> bool:
        message = f"{_name_of(account.rule)} {fault}, so it was stopped."
        problem = self._script.problem_at(account.rule, message, hint)
        if problem.line is None:  # It is Blockyard's own, such as the think of a plain Mob.
            return False
        for rule in account.rules.values():
            self._switch_off(rule, problem)
        return True

    def _mention_the_slowest(self) -> None:
        self._sluggish = 0.0
        self._longest_in.cost += self._longest
        if self._seconds:
            rule = self._seconds.take_dearest().rule
            message = f"{_name_of(rule)} is slowing the game down."
            if (notice := self._script.problem_at(rule, message, LESS_TO_DO)).line:
                self._script.mention(notice)


def _written(rule: object) -> object:
    """The function behind a method, a partial or a decorator."""
    if isinstance(rule, partial):
        return _written(rule.func)
    if inspect.ismethod(rule):
        return _written(rule.__func__)
    return inspect.unwrap(rule) if inspect.isfunction(rule) else rule


def _code_of(rule: Rule) -> object:
    function = _written(rule)
    return function.__code__ if inspect.isfunction(function) else function


def _name_of(rule: Rule) -> str:
    function = _written(rule)
    if not inspect.isfunction(function) or function.__name__ == "<lambda>":
        return "This rule"
    return function.__qualname__.rpartition("<locals>.")[2]
