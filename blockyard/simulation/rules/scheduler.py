"""Call a scene's functions: one that fails is switched off, and one that yields is resumed."""

import inspect
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Protocol

from blockyard.scripting.budget import Budget
from blockyard.scripting.script import Script, ScriptError
from blockyard.scripting.variables import Variables
from blockyard.simulation.abilities import Abilities
from blockyard.simulation.rules.tally import Tally
from core.mistakes.errors import Mistake, Problem
from core.mistakes.values import number
from core.physics.clock import STEP, Pending

Rule = Callable[..., Any]
Wrapper = Callable[[], AbstractContextManager[object]]

MOST_WAITING = 2_000
MOST_RESUMES = 20  # In one step, for waits shorter than a step.


class Refused(ScriptError):
    """The rule may not do this, and stops here. That is nobody's mistake, so it stays on."""

    def __init__(self) -> None:
        super().__init__(Problem("", None, "That was refused.", ""))


class Turns(Protocol):
    cause: Any  # Who or what the running rule is for.

    def give_turn(self, cause: Any) -> Any: ...


@dataclass(eq=False)
class Task:
    """A function that has yielded, and is waiting to go on."""

    rule: Rule
    generator: Generator[object, Any, object]
    wrapper: Wrapper
    cause: object
    wait: float = 0.0
    is_over: bool = False
    pending: Pending | None = None


class RuleScheduler:
    def __init__(self, script: Script) -> None:
        self.problems: list[Problem] = []
        self.notices = script.notices
        self.budget = Budget(script, self._switch_off)
        self.on_failure: Callable[[ScriptError], None] = lambda error: None
        self.running: Task | None = None
        self.variables = Variables(script.namespaces)
        self.tally = Tally()
        self.abilities: Abilities | None = None  # Once the scene has made its game.
        self.turns: Turns | None = None  # In a shared world.
        self._script = script
        self._off: dict[int, Rule] = {}  # By identity. Holding each keeps its number in use.
        self._tasks: list[Task] = []
        self._busy: set[int] = set()

    def notice_once(self, message: str, hint: str) -> None:
        """Mention something harmless, at the scene's current line."""
        self._script.notice(message, hint)

    def ask(self, rule: Rule, *args: object) -> Any:
        """What the function returns, or None if it fails or has failed before."""
        return self.ask_for(rule, rule, *args)

    def ask_for(self, rule: Rule, function: Rule, *args: object) -> Any:
        """Like `ask`, for work that is part of `rule`, which takes the blame and pays for it."""
        if self._off and _identity(rule) in self._off:
            return None
        try:
            answer = self._script.call(function, *args)
        except ScriptError as error:
            self._fail(rule, error)
            return None
        if perf_counter() >= self.budget.due:
            self.budget.charge(rule)
        return answer

    def start(self, rule: Rule, *args: object, wrapper: Wrapper = nullcontext) -> None:
        """Run a function that may yield. Each stretch of it runs inside `wrapper()`."""
        if self.is_off(rule):
            return
        self.tally.add(rule)
        if wrapper is nullcontext:
            result = self.ask(rule, *args)
        else:
            with wrapper():
                result = self.ask(rule, *args)
        if inspect.isgenerator(result):
            self._begin(Task(rule, result, wrapper, self._cause))

    def in_a_row(self) -> AbstractContextManager[None]:
        return self._script.in_a_row()

    def start_next(self, rule: Rule) -> None:
        """A cheaper `start`, for each of a crowd, under `in_a_row`."""
        if self._off and _identity(rule) in self._off:
            return
        self.tally.add(rule)
        try:
            result = self._script.call_next(rule)
        except ScriptError as error:
            self._fail(rule, error)
            return
        if perf_counter() >= self.budget.due:
            self.budget.charge(rule)
        if result is not None and inspect.isgenerator(result):
            self._begin(Task(rule, result, nullcontext, self._cause))

    def call(self, function: Rule, *args: object) -> Any:
        """Call under the guard, for work that is no rule. Raises ScriptError."""
        return self._script.call(function, *args)

    def lay(self, level: Rule, seed: int) -> None:
        """Run a level's function. Raises ScriptError."""
        self.tally.add(level)
        self._script.lay(level, seed)

    def report(self, error: ScriptError) -> None:
        if error.problem not in self.problems and not isinstance(error, Refused):
            self.problems.append(error.problem)

    def is_off(self, rule: Rule) -> bool:
        return _identity(rule) in self._off

    @property
    def switched_off(self) -> list[Rule]:
        return list(self._off.values())

    def is_waiting(self, owner: object) -> bool:
        """Whether this function, or a method of this object, has yielded and not yet finished."""
        return id(owner) in self._busy

    def is_waiting_in_turn(self, rule: Rule) -> bool:
        """Likewise, but leaving out the runs that other players set off."""
        if not (self.turns and self.is_waiting(rule)):
            return self.is_waiting(rule)
        return any(task.rule is rule and task.cause is self._cause for task in self._tasks)

    @property
    def _cause(self) -> object:
        return self.turns and self.turns.cause

    @property
    def waiting(self) -> list[Task]:
        return self._tasks[:]

    def cancel(self, rule: Rule) -> None:
        """End the waiting runs of a function or of one object's method."""
        if self.is_waiting(getattr(rule, "__self__", rule)):
            which = _identity(rule), _owner(rule)
            self._end(lambda task: (_identity(task.rule), _owner(task.rule)) == which)

    def cancel_under(self, matches: Callable[[Wrapper], bool]) -> None:
        """End the waiting runs whose wrapper matches."""
        self._end(lambda task: matches(task.wrapper))

    def cancel_wait_for(self, pending: Pending) -> None:
        self._end(lambda task: task.pending is pending)

    def end_those_of(self, cause: object, rules: Sequence[Rule]) -> None:
        self._end(lambda task: task.cause is cause and task.rule in rules)

    def end_all(self, but: Task | None = None) -> None:
        self._end(lambda task: task is not but)

    def step(self) -> None:
        if self._tasks:
            self._run_all(self._advance)

    def resume_answered(self) -> None:
        """At once, so that one question follows another with no step of play between them."""
        self._run_all(lambda task: not (task.pending and task.pending.done) or self._resume(task))

    def hurry(self) -> None:
        """Resume each waiting function now, however long it meant to wait."""
        self._run_all(self._resume)

    def _begin(self, task: Task) -> None:
        rule = task.rule
        if len(self._tasks) >= MOST_WAITING:
            message = f"More than {MOST_WAITING:,} rules are waiting at a yield."
            hint = "Let this one finish before it starts again."
            self._switch_off(rule, self._script.problem_at(rule, message, hint))
            return
        if self._resume(task):
            self._tasks.append(task)
            self._busy.add(_owner(rule))

    def _run_all(self, goes_on: Callable[[Task], bool]) -> None:
        if finished := {task for task in self._tasks[:] if not (task.is_over or goes_on(task))}:
            self._keep([task for task in self._tasks if task not in finished])

    def _end(self, matches: Callable[[Task], bool]) -> None:
        """Close these rules where they wait. Of what they have left, only a `finally` runs."""
        ending = [task for task in self._tasks if matches(task)]
        self._keep([task for task in self._tasks if not matches(task)])
        for task in reversed(ending):
            if task is not self.running:
                self._in_turn(task, self._close)

    def _in_turn(self, task: Task, work: Callable[[Task], Any]) -> Any:
        before = self.turns and self.turns.give_turn(task.cause)
        try:
            with task.wrapper():
                return work(task)
        finally:
            if self.turns:
                self.turns.give_turn(before)

    def _close(self, task: Task) -> None:
        before = self.abilities.read() if self.abilities else ()
        try:
            self._script.call(_close, task.generator)
        except ScriptError as error:
            self.report(error)
        if self.abilities:
            self.abilities.follow(task, before, "cut short")

    def _keep(self, tasks: list[Task]) -> None:
        for task in set(self._tasks).difference(tasks):
            task.is_over = True
            if task.pending:
                task.pending.abandon()
        self._tasks, self._busy = tasks, {_owner(task.rule) for task in tasks}

    def _advance(self, task: Task) -> bool:
        if self.budget.spent:
            return True
        if task.pending and not task.pending.done:
            return True
        task.wait -= 0 if task.pending else STEP
        for _ in range(MOST_RESUMES):
            if task.wait > 1e-9 or (task.pending and not task.pending.done):
                return True
            if not self._resume(task):
                return False
        task.wait = max(task.wait, 0.0)
        return True

    def _resume(self, task: Task) -> bool:
        wait = self._in_turn(task, self._stretch)
        if isinstance(wait, Pending):
            task.pending, task.wait = wait, 0.0
            wait.on_yield()
        else:
            task.wait += wait or 0.0
        return wait is not None

    def _stretch(self, task: Task) -> float | Pending | None:
        """Run from one yield to the next. None once the rule has finished."""
        answer, outer, abilities = None, self.running, self.abilities
        if task.pending:
            answer = task.pending.answer
            if not task.pending.done:
                task.pending.abandon()
        self.running, task.pending = task, None
        before = abilities.read() if abilities else ()
        try:
            wait: float | Pending | None = self.ask_for(
                task.rule, _next_wait, task.generator, answer
            )
        finally:
            self.running = outer
        if abilities:
            abilities.follow(task, before, "finished" if wait is None else "waits")
        return wait

    def _fail(self, rule: Rule, error: ScriptError) -> None:
        if isinstance(error, Refused):
            return
        self.on_failure(error)
        self._switch_off(rule, error.problem)
        self.budget.note_failure()

    def _switch_off(self, rule: Rule, problem: Problem) -> None:
        self._off[_identity(rule)] = rule
        if problem not in self.problems:
            self.problems.append(problem)


def _next_wait(generator: Generator[object, Any, object], answer: object) -> float | Pending | None:
    """Run to the next yield. None once the function has finished."""
    try:
        value = generator.send(answer)
        while True:
            try:
                return value if isinstance(value, Pending) else _seconds(value)
            except Mistake as mistake:
                value = generator.throw(mistake)  # So that it is reported at the yield's line.
    except StopIteration:
        return None


def _close(generator: Generator[object, Any, object]) -> None:
    with suppress(StopIteration, GeneratorExit):
        generator.throw(GeneratorExit)
        generator.throw(Mistake("A rule that is being ended cannot wait.", "Take this yield out."))


def _seconds(value: object) -> float:
    if inspect.isgenerator(value):
        raise Mistake(
            f"{value.__name__} has a yield of its own, so a plain yield does not run it.",
            f"Add the word from: yield from {value.__name__}(...)",
        )
    if inspect.isroutine(value):
        raise Mistake(
            f"This yield names {value.__name__} but does not run it.", "Add brackets after it: ()"
        )
    return number(0 if value is None else value, "The wait after yield", low=0) or STEP


def _identity(rule: Rule) -> int:
    """A method is one rule for all creatures of a kind: it is reported and switched off once."""
    return id(getattr(rule, "__func__", rule))


def _owner(rule: Rule) -> int:
    return id(getattr(rule, "__self__", rule))
