"""A save's `state`, as typed values. docs/save-format.md describes each part.

A save may have been written by anyone, so a part that has the wrong shape is ignored.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple, dataclass, field, replace
from math import isfinite
from typing import Any, Literal, NamedTuple, TypeVar

from blockyard.simulation.abilities import LOOK, VELOCITY, Ability
from blockyard.simulation.levels import NO_LEVEL, Patches
from blockyard.simulation.played_creatures import SavedCreature
from blockyard.simulation.rules.later import Call
from blockyard.simulation.simulation import Inscription
from core.mistakes.values import Cell, Point
from core.protocol.frame import Sign
from core.saves.format import KeptValue, SaveData
from entities.mob_checks import FASTEST

Item = TypeVar("Item")

MOST_ABILITY = 1000


class Fingerprint(NamedTuple):
    """Of a level's function: its name, and checksums of its lines and of the values it is given."""

    function: str
    lines: int
    given: int


class Missed(NamedTuple):
    """Where the player was in a level that an edit took away."""

    level: str
    position: Point
    view: tuple[float, float]
    start: Point
    checkpoint: Point | None


class Doubt(NamedTuple):
    """What was played under `name` may belong to one of the `others`. The player is asked."""

    about: Literal["level", "bag"]
    name: str
    has_gone: bool  # Whether the file no longer has that name.
    others: list[str]


class Ending(NamedTuple):
    kind: Literal["win", "lose"]
    text: str
    code: int  # A fingerprint of the scene that it ended with.


class SavedPlayer(NamedTuple):
    """One of the players of a shared world."""

    level: str
    position: Point
    view: tuple[float, float]
    start: Point  # As the file set it, so that an edit can be noticed.
    checkpoint: Point
    selected: str
    abilities: dict[str, Ability]
    kept: dict[str, KeptValue]
    bags: dict[str, KeptValue]


@dataclass
class State:
    records: dict[str, KeptValue] = field(default_factory=dict)
    bags: dict[str, KeptValue] = field(default_factory=dict)
    bag_names: list[str] = field(default_factory=list)  # Those that the file had at its last load.
    level: str = NO_LEVEL
    first_level: str = NO_LEVEL  # Where the file says to begin.
    level_names: list[str] = field(default_factory=lambda: [NO_LEVEL])
    fingerprints: dict[str, Fingerprint] = field(default_factory=dict)
    has_entered: bool = False  # Whether any level has been entered in this game.
    has_handiwork: bool = False  # Whether the player, and not only rules, has built in it.
    missed: Missed | None = None
    doubts: list[Doubt] = field(default_factory=list)
    creatures: list[SavedCreature] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    abilities: dict[str, Ability] = field(default_factory=dict)
    hour: tuple[float, object] | None = None  # With the hour that the file set.
    checkpoint: Point | None = None
    resting: list[Any] = field(default_factory=list)
    signs: dict[Cell, Inscription] = field(default_factory=dict)
    ending: Ending | None = None
    players: dict[str, SavedPlayer] = field(default_factory=dict)
    steps: int = 0  # Played in this game.
    is_time_read: bool = False  # Whether the scene has asked for `game.time`.

    @classmethod
    def of(cls, memory: SaveData) -> "State":
        saved = memory.state
        state = cls(
            records=dict(_entries(saved.get("records"), _kept_value)),
            bags=dict(_entries(saved.get("bags"), _bag)),
            fingerprints=dict(_entries(saved.get("fingerprints"), _fingerprint)),
            abilities=_abilities(saved.get("abilities")),
            has_handiwork=bool(all_edits(memory)) and "no handiwork" not in saved,
            players=dict(_entries(saved.get("players"), _player)),
            missed=_missed(saved.get("missed")),
            doubts=_items(saved.get("doubts"), _doubt),
            creatures=_items(saved.get("creatures"), _creature),
            calls=_items(saved.get("later"), _call),
            checkpoint=_point(saved.get("checkpoint")),
            resting=_items(saved.get("resting"), lambda key: key),
            signs=dict(_items(saved.get("signs"), _sign)),
        )
        left_out = _items(saved.get("bags left out"), str)
        state.bag_names = [name for name in state.bags if name not in left_out]
        match saved.get("level"):
            case (str(level), str(first), list(names)):
                state.level, state.first_level = level, first
                state.level_names = _items(names, str)
        state.has_entered = saved.get("entered", "yes" if state.level else "no") == "yes"
        match saved.get("time", saved.get("unread time")):
            case int(steps) if steps > 0:
                state.steps, state.is_time_read = steps, "time" in saved
        match saved.get("hour"):
            case (float(hour), set_by_file) if 0 <= hour < 24:
                state.hour = hour, set_by_file
        match saved.get("ending"):
            case ("win" | "lose" as kind, str(text), int(code)):
                state.ending = Ending(kind, text, code)
        return state

    def saved_in(self, memory: SaveData) -> SaveData:
        parts = {
            "records": _as_pairs(self.records),
            "bags": _as_pairs(self.bags),
            "bags left out": [name for name in self.bags if name not in self.bag_names],
            "level": self.level and (self.level, self.first_level, self.level_names),
            "fingerprints": {name: tuple(each) for name, each in self.fingerprints.items()},
            "entered": self.has_entered != bool(self.level)
            and ("yes" if self.has_entered else "no"),
            "no handiwork": bool(all_edits(memory)) and not self.has_handiwork,
            "missed": self.missed and tuple(self.missed),
            "doubts": list(map(tuple, self.doubts)),
            "creatures": list(map(tuple, self.creatures)),
            "later": list(map(astuple, self.calls)),
            "abilities": {name: tuple(each) for name, each in self.abilities.items()},
            "hour": self.hour,
            "time" if self.is_time_read else "unread time": self.steps,
            "players": {name: _as_tuple(each) for name, each in self.players.items()},
            "checkpoint": self.checkpoint and tuple(map(float, self.checkpoint)),
            "resting": self.resting,
            "signs": [(cell, block, *sign) for cell, (block, sign) in self.signs.items()],
            "ending": self.ending and tuple(self.ending),
        }
        return replace(memory, state={name: part for name, part in parts.items() if part})


def all_edits(memory: SaveData) -> dict[str, Patches]:
    """By level, for those that have any."""
    edits = {NO_LEVEL: memory.patches, **memory.levels}
    return {name: patches for name, patches in edits.items() if patches}


def _as_pairs(values: Mapping[str, KeptValue]) -> dict[str, tuple[object, object]]:
    return {name: (each.value, each.default) for name, each in values.items()}


def _as_tuple(player: SavedPlayer) -> tuple[object, ...]:
    abilities = {name: tuple(each) for name, each in player.abilities.items()}
    return *player[:-3], abilities, _as_pairs(player.kept), _as_pairs(player.bags)


def _items(saved: object, read: Callable[[Any], Item | None]) -> list[Item]:
    items = map(read, saved) if isinstance(saved, list) else ()
    return [item for item in items if item is not None]


def _entries(saved: object, read: Callable[[Any], Item | None]) -> Iterator[tuple[str, Item]]:
    for name, entry in saved.items() if isinstance(saved, Mapping) else ():
        if isinstance(name, str) and (item := read(entry)) is not None:
            yield name, item


def _kept_value(saved: object) -> KeptValue | None:
    return KeptValue(*saved) if isinstance(saved, tuple) and len(saved) == 2 else None


def _bag(saved: object) -> KeptValue | None:
    match saved:
        case (dict(counts), first) if all(type(count) is int for count in counts.values()):
            return KeptValue(counts, first)
    return None


def _fingerprint(saved: object) -> Fingerprint | None:
    match saved:
        case (str(function), int(lines), int(given)):
            return Fingerprint(function, lines, given)
    return None


def _abilities(saved: object) -> dict[str, Ability]:
    return {name: each for name, each in _entries(saved, _ability) if _suits(name, each)}


def _ability(saved: Any) -> Ability | None:
    match saved:
        case (_, _, _, _) as values:
            return Ability(*values)
    return None


def _suits(name: str, ability: Ability) -> bool:
    """A look is a kind's name. The rest are numbers, and only a velocity can be below 0."""
    if name.startswith(LOOK):
        return all(isinstance(each, str) for each in ability)
    least = -FASTEST if name.startswith(VELOCITY) else 0
    return all(_is_number(each, least, MOST_ABILITY) for each in ability)


def _point(saved: Any) -> Point | None:
    match saved:
        case (x, y, z) if all(_is_number(each, -1e9, 1e9) for each in (x, y, z)):
            return Point(float(x), float(y), float(z))
    return None


def _missed(saved: object) -> Missed | None:
    match saved:
        case (str(level), at, (float(yaw), float(pitch)), began, checkpoint):
            if (position := _point(at)) and (start := _point(began)) and isfinite(yaw + pitch):
                return Missed(level, position, (yaw, pitch), start, _point(checkpoint))
    return None


def _player(saved: object) -> SavedPlayer | None:
    match saved:
        case (level, at, view, began, checkpoint, str(selected), abilities, kept, bags):
            if (place := _missed((level, at, view, began, checkpoint))) and place.checkpoint:
                return SavedPlayer(
                    *place[:4],
                    place.checkpoint,
                    selected,
                    _abilities(abilities),
                    dict(_entries(kept, _kept_value)),
                    dict(_entries(bags, _bag)),
                )
    return None


def _doubt(saved: object) -> Doubt | None:
    match saved:
        case ("level" | "bag" as about, str(name), bool(has_gone), list(others)):
            return Doubt(about, name, has_gone, _items(others, str))
    return None


def _call(saved: Any) -> Call | None:
    match saved:
        case (str() | None, str(), tuple(), int(left), int() | None, str() | None) if left >= 0:
            return Call(*saved)
    return None


def _creature(saved: Any) -> SavedCreature | None:
    match saved:
        case (str(), tuple((str(), int(), str())), _, _, _, _, int(), dict(attributes)):
            each = SavedCreature._make(saved)
            place, home = _point(each.place), _point(each.home)
            if place and home and _is_number(each.heading, -1e9, 1e9):
                pairs = {name: astuple(pair) for name, pair in _entries(attributes, _kept_value)}
                return each._replace(place=place, home=home, attributes=pairs)
    return None


def _sign(saved: object) -> tuple[Cell, Inscription] | None:
    match saved:
        case (Cell(int(), int(), int()) as cell, str(block), str(text), at) if point := _point(at):
            return cell, Inscription(block, Sign(text, point))
    return None


def _is_number(value: object, low: float, high: float) -> bool:
    return isinstance(value, int | float) and low <= value <= high
