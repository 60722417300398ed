"""Where every player and creature is, worked out once for all the guests."""

from functools import cache
from itertools import count
from operator import attrgetter

import numpy as np
from msgspec import Raw

from blockyard.multiplayer.hosting.assets import AssetStore
from blockyard.multiplayer.messages import PLACE_ROW, Figures, Look, Shots, encode, place_scale
from blockyard.simulation.poses import on_pixels
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from core.mistakes.values import Point
from entities.figures import figures
from textures_gen.colors import to_color

FIRST_CREATURE = 1_000  # Players have the numbers below this.

_person_in = cache(figures.person)
_look_in = attrgetter(*Look._fields)


class SharedFigures:
    def __init__(self, assets: AssetStore) -> None:
        self.used: set[int] = set()  # The assets that the latest messages name.
        self._assets = assets
        self._players: dict[str, int] = {}
        self._looks: dict[int, Look] = {}
        self._rows: dict[int, bytes] = {}
        self._had_shots = False

    def number_of(self, name: str) -> int:
        if name not in self._players:
            taken = set(self._players.values())
            self._players[name] = next(number for number in count() if number not in taken)
        return self._players[name]

    def forget(self, name: str) -> None:
        self._players.pop(name, None)

    def everyone(self) -> Raw:
        """For a guest who has missed some of the changes."""
        return Raw(encode(Figures(self._looks, b"".join(self._rows.values()), [], [], True)))

    def take_changes(self, simulation: Simulation) -> list[Raw]:
        poser = simulation.creatures.poser
        defeated = [_short(each.pose.name) for each in poser.take_defeats(simulation.steps)]
        looks: dict[int, Look] = {}
        places: list[tuple[float, ...]] = []
        for pose in poser.pose(1, simulation.steps, self._assets.figure):  # type: ignore[arg-type]
            looks[_short(pose.name)] = Look._make(_look_in(pose))
            feet = pose.feet._replace(y=pose.stands) if pose.deck else pose.feet
            places.append((*feet, pose.heading))
        for seat in simulation.players.here:
            looks[self.number_of(seat.name)] = self._look_of(seat)
            places.append(_place_of(seat, simulation.is_2d))
        rows = dict(zip(looks, _rows(list(looks), places, simulation), strict=True))
        changes = Figures(
            {name: look for name, look in looks.items() if look != self._looks.get(name)},
            b"".join(row for name, row in rows.items() if row != self._rows.get(name)),
            [name for name in self._looks if name not in looks],
            defeated,
            False,
        )
        self._looks, self._rows = looks, rows
        self.used = {look.figure for look in looks.values()}
        has_changed = changes.looks or changes.places or changes.gone
        messages = [*([changes] if has_changed else []), *self._shots(simulation)]
        return [Raw(encode(message)) for message in messages]

    def _shots(self, simulation: Simulation) -> list[Shots]:
        volleys = [
            (self._assets.figure(look), np.hstack((places, velocities)).astype("<f4").tobytes())
            for look, places, velocities in simulation.shots.volleys(1)
        ]
        self.used |= {figure for figure, _ in volleys}
        had_shots, self._had_shots = self._had_shots, bool(volleys)
        return [Shots(volleys)] if volleys or had_shots else []

    def _look_of(self, seat: Seat) -> Look:
        character = seat.character
        figure = self._assets.figure(character.look or _person_in(character.color))
        tag = seat.name, to_color(character.color)
        return Look(figure, (1, 1, 1), (0, 0), False, False, None, "", tag)


def _short(name: int) -> int:
    """A creature's number, in the 16 bits that a row has for it."""
    return FIRST_CREATURE + name % (2**16 - FIRST_CREATURE)


def _place_of(seat: Seat, is_2d: bool) -> tuple[float, ...]:
    avatar = seat.avatar
    feet: Point = avatar.body.position
    return *(on_pixels(feet) if is_2d else feet), avatar.heading


def _rows(names: list[int], places: list[tuple[float, ...]], simulation: Simulation) -> list[bytes]:
    corner, scale = place_scale(simulation.grid.bounds)
    table, rows = np.array(places).reshape(-1, 4), np.empty(len(names), PLACE_ROW)
    rows["name"] = names
    rows["at"] = np.rint((table[:, :3] - corner) * scale).clip(0, 2**16 - 1)
    rows["heading"] = np.rint(table[:, 3] / 360 * 256) % 256
    packed, size = rows.tobytes(), PLACE_ROW.itemsize
    return [packed[start : start + size] for start in range(0, len(packed), size)]
