"""Every rule of a game: what sets it off, how often it has run, and where it is waiting."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from types import CodeType, FunctionType, GeneratorType
from typing import Any

from blockyard.inside.changes import Changes
from blockyard.inside.lines import Lines
from blockyard.inside.members import ancestry, by_name, name_of, written_in
from blockyard.scripting.sources import Location, shorten
from blockyard.simulation.rules.scheduler import Task
from blockyard.simulation.rules.tally import code_of
from blockyard.simulation.simulation import Simulation
from core.physics.clock import STEP
from core.protocol.inside import LONGEST_VALUE, MOST_RULES, Line, RuleNote, RuleState
from entities.mob import Mob
from entities.shot import Shot

METHODS = {
    Mob: {"think": "every tick", "on_touch": "a touch", "on_defeat": "defeat"},
    Shot: {"on_hit": "a hit"},
}
HOOKS = {"update": "every frame", "input": "any key"}
SHORT_WAIT = 1  # Seconds. A wait as short as this is over before its length can be read.


class Rules:
    def __init__(self, game: Simulation, namespaces: list[dict[str, Any]], lines: Lines) -> None:
        self._game, self._namespaces, self._lines = game, namespaces, lines
        self._put_off: dict[str, object] = {}  # The functions that `game.later` has been given.

    def notes(self, changes: Changes) -> tuple[RuleNote, ...]:
        scheduler = self._game.rules
        found: dict[int, tuple[CodeType, dict[str, None]]] = {}
        for rule, cause in self._with_causes():
            if (code := code_of(rule)) and self._lines.is_pupils(code):
                found.setdefault(id(code), (code, {}))[1][cause] = None
        for key, runs in scheduler.tally.runs.items():  # Such as an Ursina entity's `update`.
            if self._lines.is_pupils(runs.code):
                found.setdefault(key, (runs.code, {}))
        waits = defaultdict(list)
        for task in scheduler.waiting:
            waits[id(code_of(task.rule))].append(task)
        stopped = {id(code_of(rule)) for rule in scheduler.switched_off}
        in_order = sorted(found.values(), key=lambda each: self._lines.of_def(each[0]))
        return tuple(
            self._note(code, ", ".join(causes), waits[id(code)], id(code) in stopped, changes)
            for code, causes in in_order[:MOST_RULES]
        )

    def _note(
        self, code: CodeType, cause: str, waits: list[Task], is_stopped: bool, changes: Changes
    ) -> RuleNote:
        count = self._game.rules.tally.count(code)
        state: RuleState = "ran" if count else "never ran"
        text = {0: "never ran", 1: "ran once"}.get(count, f"ran {count:,} times")
        waiting_at = self._where(waits[0].generator) if waits else None
        if is_stopped:
            state, text = "stopped", "stopped by a mistake"
        elif waiting_at:
            state, text = "waiting", f"{text}, waiting at {self._lines.in_words(waiting_at)}"
            if waits[0].wait > SHORT_WAIT:
                text += f" for {ceil(waits[0].wait):,} s"
            if len(waits) > 1:
                text += f" (+{len(waits) - 1:,} more)"
        name = code.co_qualname.rpartition("<locals>.")[2].replace("<lambda>", "lambda")
        name, cause = shorten(name, LONGEST_VALUE), shorten(cause, LONGEST_VALUE)
        lit = changes.is_lit(("rule", id(code)), count)
        return RuleNote(name, cause, self._lines.of_def(code), state, text, lit, waiting_at)

    def _where(self, generator: Any) -> Line | None:
        """The pupil's innermost `yield`, through any `yield from`."""
        waiting_at = None
        while type(generator) is GeneratorType and (frame := generator.gi_frame):
            if self._lines.is_pupils(frame.f_code):
                waiting_at = frame
            generator = generator.gi_yieldfrom
        if waiting_at is None:
            return None
        return self._lines.at(Location(waiting_at.f_code.co_filename, waiting_at.f_lineno))

    def _with_causes(self) -> Iterator[tuple[object, str]]:
        triggers, scene = self._game.triggers, by_name(self._namespaces[0])
        for key in triggers.on_key:
            yield key.rule, f'on "{key.key}"'
        for timer in triggers.timers:
            yield timer.rule, f"every {timer.period * STEP:.3g} s"
        things = {"step on": triggers.on_step, "touch": triggers.on_touch, "use": triggers.on_use}
        for verb, group in things.items():
            yield from ((each.rule, f"{verb} {name_of(each.kind)}") for each in group)
        for kinds, rule in triggers.on_meet:
            yield rule, " meets ".join(map(name_of, kinds))
        times = {"start": triggers.on_start, "join": triggers.on_join, "leave": triggers.on_leave}
        for time, greetings in times.items():
            yield from ((each.rule, f"on {time}") for each in greetings)
        yield from ((level, "a level") for level in self._game.levels.functions.values())
        yield from ((scene.get(name), cause) for name, cause in HOOKS.items())
        yield from self._later()
        for base, causes in METHODS.items():
            yield from self._methods(base, causes)

    def _later(self) -> Iterator[tuple[object, str]]:
        soonest: dict[str, int] = {}
        for call in self._game.later.calls:
            if call.steps_left:
                soonest[call.function] = min(call.steps_left, soonest.get(call.function, 10**12))
        if new := soonest.keys() - self._put_off.keys():
            self._put_off |= {
                name: each for name, each in self._game.rules.variables if name in new
            }
        for name, function in self._put_off.items():
            yield (
                function,
                f"later, in {soonest[name] * STEP:.1f} s" if name in soonest else "later",
            )

    def _methods(self, base: type, causes: dict[str, str]) -> Iterator[tuple[object, str]]:
        """A method that a subclass replaces may run through `super()`, which is not counted."""
        kinds = _kinds_of(base)
        for name, cause in causes.items():
            own = {id(kind): written_in(kind).get(name) for kind in kinds}
            replaced = {
                id(old) for kind in kinds if own[id(kind)] is not None for old in ancestry(kind)[1:]
            }
            for key, method in own.items():
                if self._is_of_this_load(method) and (key not in replaced or self._has_run(method)):
                    yield method, cause

    def _is_of_this_load(self, method: object) -> bool:
        """The kinds of an earlier load linger until Python frees them."""
        spaces = self._namespaces
        return type(method) is FunctionType and any(method.__globals__ is each for each in spaces)

    def _has_run(self, rule: object) -> bool:
        code = code_of(rule)
        return bool(code and self._game.rules.tally.count(code))


def _kinds_of(base: type) -> list[type]:
    children: list[type] = type.__subclasses__(base)
    return [kind for child in children for kind in (child, *_kinds_of(child))]
