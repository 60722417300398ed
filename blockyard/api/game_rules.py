"""The part of `Game` that goes after an @: what sets a scene's functions off."""

from typing import Protocol, TypeVar

from blockyard.simulation.rules.scheduler import Rule
from blockyard.simulation.rules.signatures import accepts, check_rule
from blockyard.simulation.rules.triggers import (
    Greeting,
    KeyTrigger,
    MeetTrigger,
    ThingTrigger,
    Timer,
)
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, example
from core.mistakes.values import as_text, number
from core.physics.clock import steps_in
from core.protocol.hud import ActionButton
from core.protocol.keys import key_name
from entities.kinds import check_kind
from entities.mob import Mob
from entities.player import Player
from entities.voxel import Voxel, traits_of

AnyRule = TypeVar("AnyRule", bound=Rule)


class Decorator(Protocol):
    def __call__(self, rule: AnyRule, /) -> AnyRule: ...


class GameRules:
    _simulation: Simulation

    @example('@game.on("e"), with a def right under it')
    def on(
        self, key: str, *, button: str | None = None, cooldown: float = 0, repeat: float = 0
    ) -> Decorator:
        """Run the function below when a key is pressed, and each `repeat` seconds it is held."""
        name, wait = key_name(key), number(cooldown, "The cooldown", low=0)
        if repeat is True:
            raise Mistake("repeat is a number of seconds.", "Try repeat=0.25.")
        again = number(repeat, "repeat", low=0)
        buttons, triggers = self._simulation.hud.buttons, self._simulation.triggers
        if button is not None and ActionButton(as_text(button), name) not in buttons:
            buttons.append(ActionButton(as_text(button), name))

        def add(rule: AnyRule) -> AnyRule:
            rest, period = (steps_in(seconds) if seconds else 0 for seconds in (wait, again))
            triggers.add(triggers.on_key, KeyTrigger(name, check_rule(rule), rest, period))
            return rule

        return add

    @example("@game.every(1), with a def right under it")
    def every(self, seconds: float, *, each_player: bool = False) -> Decorator:
        """Run the function below again and again: once, or once for each player."""
        if callable(seconds):
            raise Mistake("game.every needs to know how often.", "Try @game.every(1).")
        period = steps_in(number(seconds, "The number of seconds", low=0))

        def add(rule: AnyRule) -> AnyRule:
            triggers, now = self._simulation.triggers, self._simulation.steps
            timer = Timer(check_rule(rule), period, now + period, bool(each_player))
            triggers.add(triggers.timers, timer)
            return rule

        return add

    @example('if game.held("e"):')
    def held(self, key: str) -> bool:
        """Whether the player is holding a key down."""
        name = key_name(key, used_as='game.held("{}")')
        if name.startswith("wheel"):
            raise Mistake("The wheel turns, but cannot be held.", f'Try @game.on("{name}").')
        self._simulation.triggers.listen_for(name)
        return name in self._simulation.seat.keys_down.values()

    @example("@game.on_start, with no brackets and a def right under it")
    def on_start(self, rule: AnyRule) -> AnyRule:
        """Run the function below once, when a fresh game begins."""
        triggers = self._simulation.triggers
        triggers.add(triggers.on_start, Greeting(check_rule(rule)))
        return rule

    @example("@game.on_join, with no brackets and a def right under it")
    def on_join(self, rule: AnyRule) -> AnyRule:
        """Run the function below when a player arrives, even one who is playing alone."""
        triggers = self._simulation.triggers
        triggers.add(triggers.on_join, Greeting(check_rule(rule)))
        return rule

    @example("@game.on_leave, with no brackets and a def right under it")
    def on_leave(self, rule: AnyRule) -> AnyRule:
        """Run the function below when a player has left a shared world."""
        triggers = self._simulation.triggers
        triggers.add(triggers.on_leave, Greeting(check_rule(rule)))
        return rule

    @example("@game.on_step(Lava), with a def right under it")
    def on_step(self, kind: type[Voxel]) -> Decorator:
        """Run the function below when the player steps on this kind. It may take the `cell`."""
        if callable(kind) and not isinstance(kind, type):
            raise Mistake("game.on_step needs to know which block.", "Try @game.on_step(Lava).")
        if isinstance(kind, type) and issubclass(kind, Mob):
            raise Mistake("game.on_step is only for blocks.", f"Try @game.on_touch({kind}).")
        check_kind(kind, Voxel)
        return self._adder(self._simulation.triggers.on_step, kind)

    @example("@game.on_touch(Coin), with a def right under it")
    def on_touch(self, kind: type[Voxel] | type[Mob] | type[Player]) -> Decorator:
        """Run the function below when the player touches one. It may take what was touched."""
        if not (isinstance(kind, type) and issubclass(kind, Player)):
            _check_block_or_creature(kind, "on_touch", "Coin")
        return self._adder(self._simulation.triggers.on_touch, kind)

    @example("@game.on_use(Door), with a def right under it")
    def on_use(self, kind: type[Voxel] | type[Mob], key: str = "e") -> Decorator:
        """Run the function below when one is used. It may take the cell or creature."""
        _check_block_or_creature(kind, "on_use", "Door")
        return self._adder(self._simulation.triggers.on_use, kind, key_name(key))

    @example("@game.on_meet(Lava, Water), with a def right under it")
    def on_meet(self, kind: type[Voxel], other: type[Voxel]) -> Decorator:
        """Run the function below, with the two cells, where two kinds that flow come to touch."""
        for each in (kind, other):
            check_kind(each, Voxel)
            if traits_of(each).flows is None:
                raise Mistake(f"{each} does not flow, so it meets nothing.", "Give it flows = 7.")

        def add(rule: AnyRule) -> AnyRule:
            if callable(rule) and not accepts(rule, 2):
                name = getattr(rule, "__name__", "rule")
                raise Mistake(
                    "This rule is given two cells, one of each kind.",
                    f"Write: def {name}(first, second):",
                )
            triggers = self._simulation.triggers
            triggers.add(triggers.on_meet, MeetTrigger((kind, other), check_rule(rule, 2)))
            return rule

        return add

    def _adder(self, group: list[ThingTrigger], kind: type, key: str = "") -> Decorator:
        def add(rule: AnyRule) -> AnyRule:
            takes_thing = callable(rule) and accepts(rule, 1)
            if callable(rule) and not (takes_thing or accepts(rule, 0)):
                name = getattr(rule, "__name__", "rule")
                thing = "cell" if issubclass(kind, Voxel) else "creature"
                thing = "other_player" if issubclass(kind, Player) else thing
                raise Mistake(
                    f"This rule is given just one thing: the {thing}.",
                    f"Write: def {name}({thing}):",
                )
            trigger = ThingTrigger(kind, check_rule(rule, takes_thing), takes_thing, key)
            self._simulation.triggers.add(group, trigger)
            return rule

        return add


def _check_block_or_creature(kind: object, name: str, such_as: str) -> None:
    if callable(kind) and not isinstance(kind, type):
        raise Mistake(
            f"game.{name} needs to know which block or creature.", f"Try @game.{name}({such_as})."
        )
    check_kind(kind, Voxel, Mob)
