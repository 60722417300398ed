"""What a key, a click, the pointer or an answer does, for the player whose turn it is."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Protocol

from blockyard.simulation.authors import LOOK_ONLY, Authors, Supervision
from blockyard.simulation.block_store import BlockStore, Refusal
from blockyard.simulation.buttons import TAP, Buttons
from blockyard.simulation.hud_layout import HudLayout
from blockyard.simulation.mobs import Mobs
from blockyard.simulation.rules.scheduler import RuleScheduler, Wrapper
from blockyard.simulation.rules.triggers import Triggers
from blockyard.simulation.seats import Seat
from blockyard.simulation.values import Values
from core.blocks.undo import Action
from core.mistakes.values import Point
from core.protocol.hud import ActionButton
from core.protocol.inputs import NOT_NOW
from core.protocol.keys import KEYS

UNDO_KEYS = ("ctrl+z", "ctrl+y")


class Controlled(Protocol):
    """The parts of a `Simulation` that controls reach."""

    blocks: BlockStore
    rules: RuleScheduler
    triggers: Triggers
    creatures: Mobs
    hud: HudLayout
    buttons: Buttons
    authors: Authors | None
    values: Values
    supervision: Supervision | None
    steps: int
    undoable: bool
    is_locked: bool
    wants_restart: bool

    @property
    def seat(self) -> Seat: ...

    def say(self, text: str) -> None: ...


class Controls:
    def __init__(self, game: Controlled) -> None:
        self._game = game

    def one_action(self) -> Wrapper:
        """Edits made under the wrapper, however often it is entered, are undone together."""
        return partial(self._by_hand, [])

    def press(self, key: str) -> bool:
        """The scene's rules come first. A key that has none may choose a slot, and gives False."""
        seat, edits, pressed = self._game.seat, self._game.blocks.edits, key
        key = self._meant_by(pressed)
        if pressed in KEYS:
            seat.keys_down[pressed] = key
        allowed = self._game.supervision
        if allowed and allowed.look_only and key in UNDO_KEYS and seat.name != allowed.teacher:
            self._game.say(LOOK_ONLY)
        elif self._game.undoable and key == "ctrl+z":
            self._game.rules.cancel_under(
                self._records_latest
            )  # Or it would go on building in mid-air.
            self._game.say("Undone" if seat.history.undo(edits) else "Nothing to undo")
        elif self._game.undoable and key == "ctrl+y":
            self._game.say("Redone" if seat.history.redo(edits) else "Nothing to redo")
        elif not self._game.buttons.press(key, seat):
            with self._game.rules.budget.untimed():
                is_heard = self._game.triggers.overhear(key)
                is_bound = (
                    self._use(key)
                    or self._game.triggers.press(
                        key, self._game.steps, seat, self._players_action()
                    )
                    or is_heard
                )
            if not is_bound:
                seat.choose_slot(key, len(self._game.hud.slots_of(seat)))
                return False
        return True

    def release(self, key: str) -> None:
        self._game.seat.holds.pop(self._meant_by(key), None)
        self._game.seat.keys_down.pop(key, None)

    def point(self, pointer: Point | None, corner: Point) -> None:
        """Follow a mouse that points. In 2D, a click that is held paints along its way."""
        self._game.seat.avatar.pointer, self._game.seat.corner = pointer, corner
        if self._game.seat.holds and self._game.hud.is_2d:
            with self._game.rules.budget.untimed():
                self._game.triggers.drag(self._game.steps, self._game.seat)

    def answer(self, card: int, value: int | str) -> None:
        cards = self._game.seat.cards
        if cards.showing is None or cards.showing.number != card:
            return
        if cards.ending:
            self._game.wants_restart = True
        elif value == NOT_NOW and not cards.showing.choices:
            self._game.rules.cancel_wait_for(cards.questions[0])
        else:
            cards.questions[0].reply(value)
            with self._game.rules.budget.untimed():
                self._game.rules.resume_answered()

    def prompt(self) -> ActionButton | None:
        """The button for what the player could use now."""
        usable = self._game.triggers.usable(self._game.seat.avatar, self._game.creatures.spawned)
        return ActionButton(usable[0][0].label, usable[0][0].key) if usable else None

    @contextmanager
    def _by_hand(self, action: Action) -> Iterator[None]:
        edits = self._game.blocks.edits
        undo = (
            self._game.seat.history.record(edits, action) if self._game.undoable else nullcontext()
        )
        with edits.handiwork.counting(by_hand=True), undo, self.free_if_refused():
            yield

    @contextmanager
    def free_if_refused(self) -> Iterator[None]:
        """A rule may have taken a block from a bag, or given a point, before it was told no."""
        if not (authors := self._game.authors):
            yield
            return
        refusals = authors.refusals
        ways_back = [each.bookmark() for each in (self._game.values, self._game.seat.values)]
        yield
        for take_back in ways_back if authors.refusals != refusals else ():
            take_back()

    def _meant_by(self, key: str) -> str:
        key = self._game.triggers.spare_keys.get(key, key)
        return self._game.buttons.tap_means(self._game.seat) if key == TAP else key

    def _players_action(self) -> Wrapper:
        return self._refusing if self._game.is_locked else self.one_action()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        writer, self._game.blocks.writer = self._game.blocks.writer, (refusal := Refusal())
        try:
            yield
        finally:
            self._game.blocks.writer = writer
            if refusal.was_asked:
                self._game.say("This world is locked.")

    def _use(self, key: str) -> bool:
        usable = self._game.triggers.usable(self._game.seat.avatar, self._game.creatures.spawned)
        pressed = [(trigger, thing) for trigger, thing in usable if trigger.key == key]
        for trigger, thing in pressed:
            self._game.triggers.fire(trigger, thing.given, self._players_action())
        return bool(pressed)

    def _records_latest(self, wrapper: Wrapper) -> bool:
        return isinstance(wrapper, partial) and self._game.seat.history.is_latest(wrapper.args[-1])
