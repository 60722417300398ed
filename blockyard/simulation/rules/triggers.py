"""What sets a scene's rules off: keys, timers, and stepping on, touching or using things."""

from collections.abc import Sequence, Sized
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import product
from math import hypot
from typing import NamedTuple, TypeVar

from blockyard.simulation.mobs import Spawned
from blockyard.simulation.rules.contact import Thing, aimed_at, touched
from blockyard.simulation.rules.holds import Hold
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler, Wrapper
from blockyard.simulation.seats import Seat
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell
from core.physics.avatar import Avatar
from core.physics.body import Body
from core.physics.clock import steps_in
from core.protocol.keys import CLICKS

MOST_TRIGGERS = 1_000
SLOWEST_CLICK = steps_in(0.4)  # A click is not repeated before this.
SPARE_KEY = "r"  # It is near W, A, S and D, and in the same place on AZERTY and QWERTZ.


@dataclass(eq=False)
class KeyTrigger:
    key: str
    rule: Rule
    cooldown: int  # Steps, like all times here.
    repeat: int = 0
    overhears: bool = False  # It runs first, and takes the key from no other rule.


@dataclass
class Timer:
    rule: Rule
    period: int
    due: int
    has_fired: bool = False


@dataclass(eq=False)
class ThingTrigger:
    """For a kind of block or creature. Its rule may take the cell or the creature."""

    kind: type
    rule: Rule
    takes_thing: bool
    key: str = ""  # For using it.

    @property
    def label(self) -> str:
        return words_for(self.rule) or "Use"


class MeetTrigger(NamedTuple):
    kinds: tuple[type, type]
    rule: Rule


AnyTrigger = TypeVar("AnyTrigger", KeyTrigger, Timer, ThingTrigger, MeetTrigger)


class Triggers:
    def __init__(self, rules: RuleScheduler) -> None:
        self.on_key: list[KeyTrigger] = []
        self.timers: list[Timer] = []
        self.on_step: list[ThingTrigger] = []
        self.on_touch: list[ThingTrigger] = []
        self.on_use: list[ThingTrigger] = []
        self.on_meet: list[MeetTrigger] = []
        self._rules = rules
        self._trodden: set[Cell] = set()
        self._touched: set[tuple[type, object]] = set()

    @property
    def keys(self) -> set[str]:
        return {each.key for group in (self.on_key, self.on_use) for each in group}

    @property
    def spare_key(self) -> str | None:
        """R stands for the right click on a mouse with one button, unless it has a rule."""
        taken = self.keys
        return SPARE_KEY if "right click" in taken and SPARE_KEY not in taken else None

    def add(self, group: list[AnyTrigger], trigger: AnyTrigger) -> None:
        groups: Sequence[Sized] = (
            self.on_key,
            self.timers,
            self.on_step,
            self.on_touch,
            self.on_use,
            self.on_meet,
        )
        if sum(map(len, groups)) >= MOST_TRIGGERS:
            raise Mistake(
                f"A scene can have {MOST_TRIGGERS:,} rules.", "Is this inside a loop or a rule?"
            )
        group.append(trigger)

    def overhear(self, key: str) -> bool:
        listening = [each for each in self.on_key if each.overhears and each.key == key]
        for trigger in listening:
            self._rules.start(trigger.rule)
        return bool(listening)

    def press(self, key: str, now: int, seat: Seat, wrapper: Wrapper) -> bool:
        """True if the scene has a rule for this key, even one that is cooling down."""
        bound = [each for each in self.on_key if each.key == key and not each.overhears]
        hold = Hold(wrapper, seat.avatar.pointer, seat.corner)
        for trigger in bound:
            self._fire_key(trigger, now, seat, hold)
        if hold.due:
            seat.holds[key] = hold
        return bool(bound)

    def repeat(self, now: int, seat: Seat) -> None:
        """Run the rules of the keys that are still held."""
        for trigger, hold in self._held(seat):
            if now >= hold.due[trigger] and not self._rules.is_waiting(trigger.rule):
                hold.pointer, hold.corner, hold.is_stroke = seat.avatar.pointer, seat.corner, True
                self._fire_key(trigger, now, seat, hold)

    def drag(self, now: int, seat: Seat) -> None:
        """Run the rules of the held clicks for each tile on the way to where the pointer is."""
        avatar, pointer = seat.avatar, seat.avatar.pointer
        clicks = [hold for key, hold in seat.holds.items() if key in CLICKS]
        ways = {id(hold): hold.drag_to(pointer, seat.corner) for hold in clicks}
        for trigger, hold in self._held(seat):
            for avatar.pointer in ways.get(id(hold), ()):
                if not (self._rules.is_waiting(trigger.rule) or seat.cards.showing):
                    self._fire_key(trigger, now, seat, hold)
        avatar.pointer = pointer

    def usable(
        self, avatar: Avatar, creatures: Sequence[Spawned]
    ) -> list[tuple[ThingTrigger, Thing]]:
        """The rules for what the player could use now."""
        kinds = tuple(trigger.kind for trigger in self.on_use)
        thing = aimed_at(avatar, creatures, kinds) if kinds else None
        return [
            (each, thing) for each in self.on_use if thing and issubclass(thing.kind, each.kind)
        ]

    def step(self, now: int, player: Body, creatures: Sequence[Spawned]) -> None:
        rules = self._rules
        for timer in self.timers[:]:
            if now >= timer.due and not (rules.is_waiting(timer.rule) or rules.budget.spent):
                timer.due, timer.has_fired = now + timer.period, True
                rules.start(timer.rule)
        if self.on_step and not rules.budget.spent:
            trodden = _trodden(player)
            new, self._trodden = trodden - self._trodden, trodden
            for cell in sorted(new):
                kind = player.grid.palette.kinds[player.grid.at(*cell)]
                for trigger in self.on_step[:]:
                    if kind and issubclass(kind, trigger.kind):
                        self.fire(trigger, cell)
        if self.on_touch and not rules.budget.spent:
            self._touch(player, self.newly_touched(player, creatures))

    def newly_touched(self, player: Body, creatures: Sequence[Spawned]) -> list[Thing]:
        things = touched(player, creatures, tuple(trigger.kind for trigger in self.on_touch))
        before, self._touched = self._touched, {thing.identity for thing in things}
        return [thing for thing in things if thing.identity not in before]

    def excuse_steps(self, player: Body) -> None:
        """What the player stands on now does not count as stepped on."""
        x, y, z = player.cell
        self._trodden = {Cell(x + a, y + b, z + c) for a, b, c in product((-1, 0, 1), repeat=3)}

    def forget_contacts(self) -> None:
        self._trodden, self._touched = set(), set()

    def fire(self, trigger: ThingTrigger, thing: object, wrapper: Wrapper = nullcontext) -> None:
        self._rules.start(trigger.rule, *[thing] * trigger.takes_thing, wrapper=wrapper)

    def _touch(self, player: Body, things: list[Thing]) -> None:
        """Landing across two spikes is one touch, to a rule that cannot tell them apart."""
        fired, place = set(), player.position
        for thing in things:
            for trigger in self.on_touch[:]:
                if issubclass(thing.kind, trigger.kind) and trigger not in fired:
                    if not trigger.takes_thing:
                        fired.add(trigger)
                    self.fire(trigger, thing.given)
            if player.position != place:  # A rule has taken the player away from the rest.
                return

    def _held(self, seat: Seat) -> list[tuple[KeyTrigger, Hold]]:
        holds = ((trigger, seat.holds.get(trigger.key)) for trigger in self.on_key)
        return [(trigger, hold) for trigger, hold in holds if hold and trigger in hold.due]

    def _fire_key(self, trigger: KeyTrigger, now: int, seat: Seat, hold: Hold) -> None:
        ready_at = seat.ready_at.get(trigger, 0)
        if trigger.repeat:
            may_be_a_click = trigger.key in CLICKS and not hold.is_stroke
            wait = max(trigger.repeat, SLOWEST_CLICK if may_be_a_click else 0)
            hold.due[trigger] = now + wait if now >= ready_at else ready_at
        if now >= ready_at:
            seat.ready_at[trigger] = now + trigger.cooldown
            self._rules.start(trigger.rule, wrapper=hold.wrapper)


def words_for(rule: Rule) -> str:
    """open_door is "Open door"."""
    name: str = getattr(rule, "__name__", "")
    return "" if name == "<lambda>" else name.strip("_").replace("_", " ").capitalize()


def _trodden(body: Body) -> set[Cell]:
    """The one block that most bears its weight, and whatever its feet are wading in."""
    bearing = [cell for cell in body.cells_underfoot() if body.grid.is_solid(*cell)]
    bearing.sort(key=lambda cell: hypot(cell.x + 0.5 - body.x, cell.z + 0.5 - body.z))
    return {*bearing[:1], body.cell}
