"""What sets a scene's rules off: keys, timers, and stepping on, touching or using things."""

from collections.abc import Iterator, Sequence, Sized
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain, product, repeat
from typing import NamedTuple, TypeVar

from blockyard.simulation.mobs import Spawned
from blockyard.simulation.players import Players
from blockyard.simulation.rules.contact import (
    Thing,
    aimed_at,
    are_touching,
    blocks_touched,
    creatures_met,
)
from blockyard.simulation.rules.footsteps import stops_on_the_way, trodden
from blockyard.simulation.rules.holds import Hold
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler, Wrapper
from blockyard.simulation.seats import Seat
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell
from core.physics.avatar import Avatar
from core.physics.clock import steps_in
from core.protocol.keys import CLICKS

MOST_TRIGGERS = 1_000
SLOWEST_CLICK = steps_in(0.4)  # A click is not repeated before this.
# R is near W, A, S and D, and in the same place on AZERTY and QWERTZ.
SPARE_KEYS = {"enter": "left click", "r": "right click"}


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
    each_player: bool = False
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


class Greeting(NamedTuple):
    rule: Rule


AnyTrigger = TypeVar("AnyTrigger", KeyTrigger, Timer, ThingTrigger, MeetTrigger, Greeting)


class Triggers:
    def __init__(self, rules: RuleScheduler) -> None:
        self.on_key: list[KeyTrigger] = []
        self.timers: list[Timer] = []
        self.on_step: list[ThingTrigger] = []
        self.on_touch: list[ThingTrigger] = []
        self.on_use: list[ThingTrigger] = []
        self.on_meet: list[MeetTrigger] = []
        self.on_start: list[Greeting] = []
        self.on_join: list[Greeting] = []
        self.on_leave: list[Greeting] = []
        self.for_a_player: Wrapper = nullcontext  # It goes round their touches and their timers.
        self._rules = rules

    @property
    def keys(self) -> set[str]:
        return {each.key for group in (self.on_key, self.on_use) for each in group}

    @property
    def spare_keys(self) -> dict[str, str]:
        """The click that each stands for, with no mouse or one button, unless it has a rule."""
        taken = self.keys
        return {
            key: click for key, click in SPARE_KEYS.items() if click in taken and key not in taken
        }

    def add(self, group: list[AnyTrigger], trigger: AnyTrigger) -> None:
        groups: Sequence[Sized] = (
            self.on_key,
            self.timers,
            self.on_step,
            self.on_touch,
            self.on_use,
            self.on_meet,
            self.on_start,
            self.on_join,
            self.on_leave,
        )
        if sum(map(len, groups)) >= MOST_TRIGGERS:
            raise Mistake(
                f"A scene can have {MOST_TRIGGERS:,} rules.", "Is this inside a loop or a rule?"
            )
        group.append(trigger)

    def listen_for(self, key: str) -> None:
        """For `game.held`. The key becomes the scene's, with a button and a row in the help."""
        if not any(each.key == key for each in self.on_key):
            self.add(self.on_key, KeyTrigger(key, _hold, cooldown=0))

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
            if now >= hold.due[trigger] and not self._rules.is_waiting_in_turn(trigger.rule):
                hold.pointer, hold.corner, hold.is_stroke = seat.avatar.pointer, seat.corner, True
                self._fire_key(trigger, now, seat, hold)

    def drag(self, now: int, seat: Seat) -> None:
        """Run the rules of the held clicks for each tile on the way to where the pointer is."""
        avatar, pointer = seat.avatar, seat.avatar.pointer
        clicks = [hold for key, hold in seat.holds.items() if key in CLICKS]
        ways = {id(hold): hold.drag_to(pointer, seat.corner) for hold in clicks}
        for trigger, hold in self._held(seat):
            for avatar.pointer in ways.get(id(hold), ()):
                if not (self._rules.is_waiting_in_turn(trigger.rule) or seat.cards.showing):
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

    def run_timers(self, now: int, players: Players) -> None:
        rules = self._rules
        for timer in self.timers[:]:
            if now >= timer.due and not rules.budget.spent and self.start_timer(timer, players):
                timer.due, timer.has_fired = now + timer.period, True

    def start_timer(self, timer: Timer, players: Players) -> bool:
        """False if it is still waiting from last time."""
        has_started = False
        for seat in players.here[:] if timer.each_player else [None]:
            before = players.give_turn(seat)
            if not self._rules.is_waiting_in_turn(timer.rule):
                self._rules.start(timer.rule, wrapper=self.for_a_player if seat else nullcontext)
                has_started = True
            players.give_turn(before)
        return has_started

    def touch(self, seat: Seat, creatures: Sequence[Spawned], others: Sequence[Seat]) -> None:
        """Run the rules for all that this player has newly stepped on or touched."""
        player = seat.avatar.body
        if (self.on_step or self.on_touch) and not self._rules.budget.spent:
            place = player.position
            for group, thing in self._met_on_the_way(seat, creatures, others):
                for trigger in group[:]:
                    if issubclass(thing.kind, trigger.kind):
                        self.fire(trigger, thing.given, self.for_a_player)
                if player.position != place:  # A rule has taken the player away from the rest.
                    break
        seat.bumps.was_on_ground = player.on_ground

    def excuse(self, seat: Seat, creatures: Sequence[Spawned]) -> None:
        """What the player touches or stands on now has had its turn, and sets no rule off."""
        bumps, player = seat.bumps, seat.avatar.body
        kinds, (x, y, z) = tuple(trigger.kind for trigger in self.on_touch), player.cell
        near = [Cell(x + a, y + b, z + c) for a, b, c in product((-1, 0, 1), repeat=3)]
        list(bumps.steps(player.grid, near))
        list(bumps.blocks(player.grid, blocks_touched(player, kinds)))
        list(bumps.creatures(creatures_met(player, (0, 0, 0), creatures, kinds)))

    def fire(self, trigger: ThingTrigger, thing: object, wrapper: Wrapper = nullcontext) -> None:
        self._rules.start(trigger.rule, *[thing] * trigger.takes_thing, wrapper=wrapper)

    def _met_on_the_way(
        self, seat: Seat, creatures: Sequence[Spawned], others: Sequence[Seat]
    ) -> Iterator[tuple[list[ThingTrigger], Thing]]:
        """Each new step and touch, in the order that the player came to them, with its rules."""
        bumps, player = seat.bumps, seat.avatar.body
        grid, move = player.grid, player.take_move()
        kinds = tuple(trigger.kind for trigger in self.on_touch)
        met = creatures_met(player, move, creatures, kinds) if kinds else {}
        bumps.let_go_of_creatures(but=met)
        for stop in stops_on_the_way(player, move, bumps.was_on_ground):
            if self.on_step:
                yield from zip(repeat(self.on_step), bumps.steps(grid, trodden(stop)))
            if self.on_touch:
                blocks = bumps.blocks(grid, blocks_touched(stop.body, kinds))
                reached = bumps.creatures(each for each in met if met[each] <= stop.share)
                yield from zip(repeat(self.on_touch), chain(blocks, reached))
        if len(others) > 1 and issubclass(type(seat.player), kinds):
            near = {each for each in others if are_touching(player, each.avatar.body)} - {seat}
            new, bumps.others = [each for each in others if each in near - bumps.others], {*near}
            yield from ((self.on_touch, Thing(type(each.player), each.player)) for each in new)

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


def _hold() -> None:
    """Hold it down."""


def words_for(rule: Rule) -> str:
    """open_door is "Open door"."""
    name: str = getattr(rule, "__name__", "")
    return "" if name == "<lambda>" else name.strip("_").replace("_", " ").capitalize()
