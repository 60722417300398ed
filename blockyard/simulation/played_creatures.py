"""Creatures that were spawned in play, as plain values, and brought back to life from those."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from blockyard.scripting.script import ScriptError
from blockyard.simulation.mobs import Mobs, Spawned
from blockyard.simulation.references import Missing, Name, pack, unpack
from blockyard.simulation.rules.scheduler import RuleScheduler
from core.mistakes.errors import Mistake
from core.mistakes.values import Point
from core.protocol.assets import Sprite
from core.saves.kept_values import snapshot
from entities.backend import scale_of
from entities.box import parts_of
from entities.looks import creature_look
from entities.mob import Mob

# Ursina gives these to every entity. It also keeps each property under its name with a _ in front.
URSINAS_OWN = {
    *("ignore", "ignore_paused", "ignore_input", "add_to_scene_entities", "_shader_inputs"),
    *("scripts", "animations", "hovered", "line_definition", "rotation_y"),
}
SET_ASIDE = " (before)"  # After the name of an attribute that an edit of its class replaced.
_USUAL_SCALE = (1.0, 1.0, 1.0)

Kind = tuple[str, int, str]  # A class's name, and to tell namesakes apart, its look and variable.


class SavedCreature(NamedTuple):
    level: str
    kind: Kind
    place: Point
    heading: float
    home: Point
    full_health: float
    steps_away: int  # Until it respawns, or 0 if it is alive.
    attributes: dict[str, tuple[Any, object]]  # Each one packed, with its class's value for it.


class PlayedCreatures:
    def __init__(self, mobs: Mobs, rules: RuleScheduler) -> None:
        self.waiting: list[SavedCreature] = []  # In other levels, or for a kind that has gone.
        self._mobs, self._rules = mobs, rules
        self._set_aside: dict[int, dict[str, tuple[Any, object]]] = {}  # By creature's number.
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
        names: dict[int, Name] = {id(mob): name for name, mob in self._of_the_file().items()}
        names |= variables | {id(each.mob): number for number, each in enumerate(here)}
        kinds = {
            kind: (kind.__name__, _look_of(kind), variables.get(id(kind), ""))
            for kind in {type(each.mob) for each in here}
        }
        saved = [self._save(each, level, kinds[type(each.mob)], names, now) for each in here]
        return saved + self.waiting

    def bring_back(self, level: str, kinds: Sequence[type[Mob]], now: int) -> None:
        """Spawn those of this level. One that cannot come back goes on waiting."""
        saved = [each for each in self.waiting if each.level == level]
        self.waiting = [each for each in self.waiting if each.level != level]
        found = {name: self._find(name, kinds) for name in {each.kind for each in saved}}
        back = [self._spawn(each, found[each.kind]) for each in saved]
        things: dict[Name, object] = {**self._of_the_file()}
        things |= dict(self._rules.variables)
        things |= {number: each and each.mob for number, each in enumerate(back)}
        for was, each in zip(saved, back, strict=True):
            if each is None:
                self.waiting.append(_by_itself(was))
            else:
                self._rules.ask(self._restore, each, was, things.get, now)

    def _of_the_file(self) -> dict[Name, Mob]:
        """The file's own creatures have no variable to go by, so they go by where they began."""
        return {
            f"{type(each.mob).__name__} at {tuple(each.creature.home)}": each.mob
            for each in self._mobs.spawned
            if each.name <= self._made_by_file
        }

    def _save(
        self, each: Spawned, level: str, kind: Kind, names: Mapping[int, Name], now: int
    ) -> SavedCreature:
        mob, creature = each.mob, each.creature
        steps_away = 0 if creature.alive else max((creature.returns_at or 0) - now, 1)
        attributes = dict(self._set_aside.get(each.name, {}))
        health = {"health": creature.full_health} if steps_away else {}
        velocity = {"velocity": creature.velocity} if creature.velocity else {}
        for name, value in (_attributes(mob) | health | velocity).items():
            packed = None
            with suppress(Mistake):
                packed = pack(value, names)
            attributes[name] = packed, _in_class(type(mob), name)
        place, home = (Point(*map(float, at)) for at in (creature.body.position, creature.home))
        heading, full_health = float(creature.heading), creature.full_health
        return SavedCreature(level, kind, place, heading, home, full_health, steps_away, attributes)

    def _find(self, kind: Kind, kinds: Sequence[type[Mob]]) -> type[Mob] | None:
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

    def _spawn(self, saved: SavedCreature, kind: type[Mob] | None) -> Spawned | None:
        """Its `__init__` runs again. Any creatures that this spawns were saved for themselves."""
        if kind is None:
            return None
        spawned, before, back = self._mobs.spawned, len(self._mobs.spawned), None
        try:
            self._rules.call(self._mobs.spawn, kind, saved.place)
            back = spawned[-1]
        except ScriptError as error:
            self._rules.report(error)
        for each in spawned[before:]:
            if each is not back:
                each.creature.alive, each.creature.returns_at = False, None
        return back

    def _restore(
        self, each: Spawned, saved: SavedCreature, find: Callable[[Name], object], now: int
    ) -> None:
        mob, creature = each.mob, each.creature
        creature.home = saved.home
        creature.face(saved.heading)
        # One that was set aside comes last, so that it wins once its edit has been undone.
        for entry in sorted(saved.attributes, key=lambda entry: entry.endswith(SET_ASIDE)):
            name, (packed, in_class) = entry.removesuffix(SET_ASIDE), saved.attributes[entry]
            if _in_class(type(mob), name) == in_class:
                self._set(mob, name, packed, find)
                if entry == "health" and isinstance(saved.full_health, int | float):
                    creature.full_health = saved.full_health
            elif packed != ("plain", in_class):
                aside = self._set_aside.setdefault(each.name, {})
                aside.setdefault(name + SET_ASIDE, (packed, in_class))
        if saved.steps_away:
            creature.alive, creature.returns_at = False, now + saved.steps_away

    def _set(self, mob: Mob, name: str, packed: object, find: Callable[[Name], object]) -> None:
        try:
            value = unpack(packed, find)
            # An old save may hold a value of the scene's own, which has since been renamed.
            if name != "velocity" or (isinstance(value, tuple) and len(value) == 3):
                setattr(mob, name, value)
        except Missing:
            if not hasattr(mob, name):
                setattr(mob, name, None)
                self._rules.notice_once(
                    f"What one {type(mob).__name__} had in {name} could not be saved, "
                    "so it is None.",
                    "Use numbers, text or places for it, or set it in the creature's __init__.",
                )


def _by_itself(saved: SavedCreature) -> SavedCreature:
    """The numbers of the other creatures will have changed by the time that it comes back."""
    attributes = saved.attributes.items()
    return saved._replace(attributes={n: (_unnumbered(v), was) for n, (v, was) in attributes})


def _unnumbered(packed: object) -> object:
    match packed:
        case ("name", int()):
            return None
        case (str(container), list(items)) if container != "plain":
            return container, list(map(_unnumbered, items))
    return packed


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
    look = creature_look(kind)
    shown = look if isinstance(look, Sprite) else parts_of(look)
    return crc32(ascii((settings, shown)).encode())
