"""`Work`: all that a check can see of a pupil's game, and do in it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from math import atan2, degrees, floor, hypot
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from blockyard.marking.blocks import Block, Blocks, blocks_in
from blockyard.marking.code_parts import Function, If, Loop
from blockyard.marking.loads import Changes, GameFailed, Loads
from blockyard.scripting.script import ScriptError
from blockyard.simulation.simulation import Simulation
from core.meshing.figures import Cuboid
from core.mistakes.errors import Mistake
from core.mistakes.values import Point
from core.physics.clock import STEP, steps_in
from core.physics.player_motion import Intent
from core.protocol.assets import Color
from core.protocol.hud import HudState
from core.protocol.inputs import Answer, KeyPress, PlayerInput
from entities.box import parts_of
from entities.mob import Mob
from entities.player import Player
from entities.voxel import Voxel, color_of

Thing = Block | Mob | Sequence[float]

MOMENT = 0.1  # Seconds for the player to land, and for a rule to notice.
MOVES = ("w", "a", "s", "d", "space", "shift")


class Work:
    """A fresh game with no save, which is this check's alone. Time passes only when it waits."""

    def __init__(self, loads: Loads, scene: Path, starter: Path, changes: Changes = ()) -> None:
        self._loads, self._path, self._starter = loads, scene, starter
        self._load = loads.lend(scene, changes)
        self.said: list[str] = []  # All that `game.say` has shown while this check played.
        self.sounds: list[str] = []
        self.flashes: list[Color] = []
        self._last_said: tuple[str, int] | None = None

    # Other games to compare it with.

    @cached_property
    def starter(self) -> "Work":
        try:
            return Work(self._loads, self._starter, self._starter)
        except GameFailed:
            raise Mistake(
                f"{self._starter.name} has a mistake, so this game cannot be compared with it.",
                "To have it explained, run --check on that file.",
            ) from None

    def again(self, **variables: object) -> "Work":
        """The same game from the start. `work.again(SIZE=5)` pretends that the file says so."""
        changes = tuple((name, repr(value)) for name, value in variables.items())
        return Work(self._loads, self._path, self._starter, changes)

    def without(self, function: str) -> "Work":
        """The same game, if a function that it imports, such as "noise", always gave 0."""
        changes = ((function, "lambda *values, **named: 0"),)
        return Work(self._loads, self._path, self._starter, changes)

    # What is in the game.

    @property
    def title(self) -> str:
        return self._game.hud.title

    @property
    def player(self) -> Player:
        return self._game.seat.player

    @property
    def blocks(self) -> Blocks:
        return blocks_in(self._game.blocks, self._load.code)

    @property
    def added(self) -> Blocks:
        """The blocks that are where the starter has none."""
        return self.blocks.outside(self.starter.blocks)

    def kind_at(self, x: float, y: float, z: float = 0) -> type | None:
        return self._game.blocks.kind_at(floor(x), floor(y), floor(z))

    def top(self, x: float, z: float = 0) -> int:
        """The y of the highest solid block there, as `world.top` gives it."""
        top = self._game.grid.top(floor(x), floor(z))
        return self._game.grid.bounds.y0 - 1 if top is None else top

    def color_of(self, kind: type[Voxel]) -> tuple[int, ...]:
        """Red, green and blue, from 0 to 255."""
        return _in_bytes(color_of(kind))

    @property
    def sky(self) -> tuple[int, ...]:
        air = self._game.atmosphere
        return _in_bytes(air.scenery.sky if self._game.is_2d else air.daylight.sky)

    @property
    def creatures(self) -> list[Mob]:
        return [mob for mob in self._game.mobs if mob.alive]

    def boxes_of(self, creature: Mob) -> Sequence[Cuboid]:
        """Its parts, measured in blocks. A pair counts as two."""
        return parts_of(creature.parts)

    @property
    def labels(self) -> list[str]:
        return [label.text for label in self._hud.labels]

    @property
    def hearts(self) -> list[float]:
        """How many are full, in each row."""
        return [row.full for row in self._hud.hearts]

    @property
    def kept(self) -> dict[str, Any]:
        """The values of `game.keep`."""
        return dict(vars(self._game.values.kept.values))

    @property
    def kept_forever(self) -> dict[str, Any]:
        return dict(vars(self._game.values.forever.values))

    @property
    def keys(self) -> list[str]:
        """Those that have a rule under `@game.on`."""
        return list(dict.fromkeys(trigger.key for trigger in self._game.triggers.on_key))

    @property
    def levels(self) -> list[str]:
        return list(self._game.levels.functions)

    @property
    def level(self) -> str:
        return self._game.levels.current

    @property
    def card(self) -> str:
        """The words of the question or the ending that is showing, if one is."""
        card = self._game.seat.cards.showing
        return card.text if card else ""

    @property
    def won(self) -> bool:
        return getattr(self._game.seat.cards.ending, "kind", "") == "win"

    @property
    def lost(self) -> bool:
        return getattr(self._game.seat.cards.ending, "kind", "") == "lose"

    @property
    def mistakes(self) -> list[str]:
        """What has gone wrong in the game's rules while this check played."""
        return [problem.message for problem in self._load.scene.rules.problems]

    # How the code does it.

    @property
    def source(self) -> str:
        return self._load.source

    @property
    def variables(self) -> dict[str, Any]:
        """Those outside any function, as they are now."""
        return {
            name: value
            for name, value in self._names.items()
            if not (name.startswith("__") or isinstance(value, type | FunctionType | ModuleType))
        }

    @property
    def classes(self) -> list[type]:
        """Those that the pupil's code has made."""
        own = {names.get("__name__") for names in self._load.scene.script.namespaces}
        found = [it for it in self._names.values() if isinstance(it, type) and it.__module__ in own]
        return list(dict.fromkeys(found))

    @property
    def functions(self) -> list[Function]:
        """Every `def` that Python has come to, methods included, whether or not it was called."""
        return [part for part in self._load.code.reached() if isinstance(part, Function)]

    @property
    def loops(self) -> list[Loop]:
        """Those that have gone round more than once so far."""
        return [it for it in self._load.code.reached() if isinstance(it, Loop) and it.turns > 1]

    @property
    def ifs(self) -> list[If]:
        """Those that Python has come to so far."""
        return [part for part in self._load.code.reached() if isinstance(part, If)]

    def uses(self, name: str) -> bool:
        """Whether a line that has run uses this name, such as "sin", "fill" or "SIZE"."""
        return self._load.code.has_run(name)

    def call(self, function: Function | str | Callable[..., Any], *values: object) -> Any:
        """Call the pupil's function or method. If it fails, the step is not done."""
        name = function.name if isinstance(function, Function) else function
        found = self._names.get(name) if isinstance(name, str) else name
        if not callable(found):
            raise GameFailed
        with self._playing(), self._load.scene.active():
            try:
                return self._load.scene.rules.call(found, *values)
            except ScriptError as error:
                raise GameFailed from error

    # Playing it.

    def wait(self, seconds: float = MOMENT) -> None:
        self.hold(seconds=seconds)

    def hold(self, *keys: str, seconds: float = 1) -> None:
        """Move with any of "w", "a", "s", "d", "space" and "shift"."""
        for key in set(keys) - set(MOVES):
            raise Mistake(f"hold takes {', '.join(MOVES)}, and not {key!r}.", "Try press.")
        w, a, s, d, space, shift = (key in keys for key in MOVES)
        for _ in range(max(steps_in(seconds), 1)):
            with self._playing():
                pointer = self._game.seat.avatar.pointer
                intent = Intent(d - a, w - s, space, shift)
                self._load.session.send(PlayerInput(intent, pointer=pointer))
                self._load.session.advance(STEP)

    def press(self, key: str) -> None:
        for down in (True, False):
            with self._playing():
                self._load.session.send(KeyPress(key, down))

    def answer(self, choice: int | str = 0) -> None:
        """Choose a card's button, counting from 0, or type. After an ending, 0 is Play again."""
        if card := self._game.seat.cards.showing:
            with self._playing():
                self._load.session.send(Answer(card.number, choice))

    def stand_at(self, place: Sequence[float]) -> None:
        """Put the player's feet in that cell. No time passes."""
        with self._playing():
            x, y, z = self._middle(place)
            self._game.seat.avatar.body.place(Point(x, floor(y), z))

    def touch(self, thing: Thing) -> None:
        """Step on a solid block, or into a creature or any other block, and wait a moment."""
        self.stand_at(self._middle(thing))  # A body that is put inside a block is lifted on top.
        self.wait()

    def look_at(self, thing: Thing) -> None:
        with self._playing():
            avatar, there = self._game.seat.avatar, self._middle(thing)
            if self._game.is_2d:
                avatar.pointer = there
            else:
                dx, dy, dz = (b - a for a, b in zip(avatar.eye, there, strict=True))
                avatar.yaw = degrees(atan2(dx, dz))
                avatar.pitch = degrees(atan2(dy, hypot(dx, dz)))

    def use(self, thing: Thing, key: str = "e") -> None:
        """Stand next to a creature or a block, look at it and press the key."""
        x, y, z = self._middle(thing)
        self.stand_at((x - 1, y) if self._game.is_2d else (x, y, z - 1))
        self.look_at(thing)
        self.press(key)

    def go_to_level(self, name: str) -> None:
        with self._playing():
            self._game.change_level(name)
            self._load.scene.change_level()

    @property
    def _game(self) -> Simulation:
        return self._load.scene.simulation

    @property
    def _names(self) -> dict[str, Any]:
        return self._load.scene.script.namespaces[0]

    @property
    def _hud(self) -> HudState:
        with self._load.running(), self._load.scene.active():
            return self._game.hud_state()

    def _middle(self, thing: Thing) -> Point:
        if isinstance(thing, Mob):
            return thing.position._replace(y=thing.position.y + 0.4)
        x, y, z = (floor(number) + 0.5 for number in [*thing[:3], 0][:3])
        return Point(x, y, self._game.seat.avatar.body.z if self._game.is_2d else z)

    @contextmanager
    def _playing(self) -> Iterator[None]:
        load = self._load
        load.is_played = True
        seat = self._game.seat
        self._last_said = self._last_said or (seat.status, seat.quiet_at)
        with load.running():
            yield
        load.session.started = True  # A game that starts again would wait at its start card.
        if seat.status and (seat.status, seat.quiet_at) != self._last_said:
            self.said.append(seat.status)
        self._last_said = seat.status, seat.quiet_at
        self.sounds += [sound.name for sound, _ in seat.sounds]
        self.flashes += [seat.flash] if seat.flash else []
        seat.sounds.clear()
        seat.flash = None


def _in_bytes(color: Color) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in color[:3])
