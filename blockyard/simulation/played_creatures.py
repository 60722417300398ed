"""Creatures that were spawned in play, as plain values, and brought back to life from those."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from blockyard.scripting.script import ScriptError
from blockyard.simulation.mobs import Mobs, Spawned
from blockyard.simulation.rules.scheduler import RuleScheduler
from core.mistakes.errors import Mistake
from core.mistakes.values import Point
from core.saves.kept_values import snapshot
from entities.backend import scale_of
from entities.mob import Mob

# Ursina gives these to every entity. It also keeps each property under its name with a _ in front.
URSINAS_OWN = {
    *("ignore", "ignore_paused", "ignore_input", "add_to_scene_entities", "_shader_inputs"),
    *("scripts", "animations", "hovered", "line_definition", "rotation_y"),
}
_USUAL_SCALE = (1.0, 1.0, 1.0)


class SavedCreature(NamedTuple):
    level: str
    kind: tuple[str, int, str]  # Its class's name; and to tell namesakes apart, look and variable.
    place: Point
    heading: float
    home: Point
    full_health: float
    steps_away: int  # Until it respawns, or 0 if it is alive.
    values: dict[str, tuple[object, object]]  # Each plain attribute, with the class's value for it.
    things: dict[str, str | int | None]  # The others: by variable, by number among these, or lost.


class PlayedCreatures:
    def __init__(self, mobs: Mobs, rules: RuleScheduler) -> None:
        self.waiting: list[SavedCreature] = []  # In other levels, or for a kind that has gone.
        self._mobs, self._rules = mobs, rules
        self._made_by_file = 0  # Creatures are numbered, and the file's come first.

    def begin_play(self) -> None:
        self._made_by_file = max((each.name for each in self._mobs.spawned), default=0)

    def saved(self, level: str, now: int) -> list[SavedCreature]:
        """All of them. Those that refer to one another by number are together, and come first."""
        here = [
            each
            for each in self._mobs.spawned
            if each.name > self._made_by_file
            and (each.creature.alive or each.creature.returns_at is not None)
            and not each.mob.is_empty()
        ]
        if not here:
            return self.waiting[:]
        variables = {id(value): name for name, value in reversed(list(self._rules.variables))}
        things = variables | {id(each.mob): number for number, each in enumerate(here)}
        kinds = {
            kind: (kind.__name__, _look_of(kind), variables.get(id(kind), ""))
            for kind in {type(each.mob) for each in here}
        }
        saved = [_save(each, level, kinds[type(each.mob)], things, now) for each in here]
        return saved + self.waiting

    def bring_back(self, level: str, kinds: Sequence[type[Mob]], now: int) -> None:
        """Spawn those of this level. One that cannot come back goes on waiting."""
        saved = [each for each in self.waiting if each.level == level]
        self.waiting = [each for each in self.waiting if each.level != level]
        found = {name: self._find(name, kinds) for name in {each.kind for each in saved}}
        back = [self._spawn(each, found[each.kind], now) for each in saved]
        for each, mob in zip(saved, back, strict=True):
            if mob is None:
                alone = {name: None if type(to) is int else to for name, to in each.things.items()}
                self.waiting.append(each._replace(things=alone))
            else:
                self._rules.ask(self._link, mob, each, back)

    def _find(self, kind: tuple[str, int, str], kinds: Sequence[type[Mob]]) -> type[Mob] | None:
        name, look, variable = kind
        every: list[type[Mob]] = [Mob, *kinds]
        namesakes = [each for each in every if each.__name__ == name]
        alike = [each for each in namesakes if _look_of(each) == look]
        held = [each for each in namesakes if each is self._rules.variables.find(variable)]
        for candidates in (namesakes, alike, held):
            if len(candidates) == 1:
                return candidates[0]
        trouble = "several kinds have that name" if namesakes else "the file has no such kind now"
        self._rules.notice_once(
            f"Each {name} that was spawned in play is waiting in the save, because {trouble}.",
            "Undo that change to bring them back.",
        )
        return None

    def _spawn(self, saved: SavedCreature, kind: type[Mob] | None, now: int) -> Mob | None:
        """Its `__init__` runs again. Any creatures that this spawns were saved for themselves."""
        if kind is None:
            return None
        spawned, before = self._mobs.spawned, len(self._mobs.spawned)
        mob: Mob | None = None
        try:
            mob = self._rules.call(self._spawn_as_it_was, saved, kind, now)
        except ScriptError as error:
            self._rules.report(error)
        for each in spawned[before:]:
            if each.mob is not mob:
                each.creature.alive, each.creature.returns_at = False, None
        return mob

    def _spawn_as_it_was(self, saved: SavedCreature, kind: type[Mob], now: int) -> Mob:
        mob = self._mobs.spawn(kind, saved.place)
        creature = self._mobs.spawned[-1].creature
        creature.home = saved.home
        creature.face(saved.heading)
        for name, (value, in_class) in saved.values.items():
            if _in_class(kind, name) == in_class:  # Or that line was edited, and the edit wins.
                setattr(mob, name, snapshot(name, value))
                if name == "health":
                    creature.full_health = saved.full_health
        if saved.steps_away:
            creature.alive, creature.returns_at = False, now + saved.steps_away
        return mob

    def _link(self, mob: Mob, saved: SavedCreature, others: Sequence[Mob | None]) -> None:
        for name, to in saved.things.items():
            if isinstance(to, int):
                thing: object = others[to] if 0 <= to < len(others) else None
            else:
                thing = to and self._rules.variables.find(to)
            if thing is not None:
                setattr(mob, name, thing)
            elif not hasattr(mob, name):
                setattr(mob, name, None)
                self._rules.notice_once(
                    f"What a {type(mob).__name__} had in {name} could not be saved, so it is None.",
                    "Use numbers, text or places for it, or set it in the creature's __init__.",
                )


def _save(
    each: Spawned, level: str, kind: tuple[str, int, str], known: dict[int, str | int], now: int
) -> SavedCreature:
    mob, creature = each.mob, each.creature
    values, things = {}, {}
    for name, value in _attributes(mob).items():
        try:
            values[name] = snapshot(name, value), _in_class(type(mob), name)
        except Mistake:
            things[name] = known.get(id(value))
    if creature.alive:
        steps_away = 0
    else:
        steps_away = max((creature.returns_at or 0) - now, 1)
        values["health"] = creature.full_health, _in_class(type(mob), "health")
    place, home = (Point(*map(float, at)) for at in (creature.body.position, creature.home))
    heading, full_health = float(creature.heading), creature.full_health
    return SavedCreature(level, kind, place, heading, home, full_health, steps_away, values, things)


def _attributes(mob: Mob) -> dict[str, Any]:
    """Those that the scene has given it."""
    own = {
        name: value
        for name, value in vars(mob).items()
        if name not in URSINAS_OWN
        and not (name.startswith("_") and (name in Mob.__annotations__ or hasattr(Mob, name[1:])))
    }
    if (scale := scale_of(mob)) != _USUAL_SCALE:
        own["scale"] = scale
    return own | {name: False for name in ("enabled", "visible") if not getattr(mob, name)}


def _in_class(kind: type[Mob], name: str) -> object:
    """The plain value that the scene's class has for an attribute, or None."""
    for each in kind.__mro__[: kind.__mro__.index(Mob)]:
        if name in vars(each):
            with suppress(Mistake):
                return snapshot(name, vars(each)[name])
    return None


def _look_of(kind: type[Mob]) -> int:
    settings = [(name, _in_class(kind, name)) for name in vars(kind) if not name.startswith("_")]
    return crc32(ascii((settings, kind.parts)).encode())
