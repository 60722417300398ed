"""One loaded game: everything that a scene declared, and the fixed step that moves it on."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import NamedTuple

from blockyard.simulation.atmosphere import Atmosphere
from blockyard.simulation.block_store import BlockStore, Refusal
from blockyard.simulation.flowing import Flowing
from blockyard.simulation.hud_layout import HudLayout
from blockyard.simulation.levels import Levels
from blockyard.simulation.mobs import Mobs
from blockyard.simulation.played_creatures import PlayedCreatures
from blockyard.simulation.rules.later import Later
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler, Wrapper
from blockyard.simulation.rules.triggers import Triggers
from blockyard.simulation.seats import Seat
from blockyard.simulation.shots import Shots
from blockyard.simulation.values import Values
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey
from core.blocks.undo import Action
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell, Point
from core.physics.body import Body
from core.physics.player_motion import Intent
from core.protocol.frame import Sign
from core.protocol.hud import ActionButton
from entities.mob import Mob
from entities.player import Player
from sounds_gen.synth import check_sound

PANEL_LINE = 60  # Letters.
PANEL_SECONDS = 3  # Longer for a status that has a line in the panel, where it hides nothing.


class Inscription(NamedTuple):
    """A sign on a block. It is saved, and shows for as long as that block is there."""

    block: str
    sign: Sign


class Simulation:
    flowing: Flowing  # From the end of the load.

    def __init__(
        self, title: str, blocks: BlockStore, player: Player, rules: RuleScheduler, values: Values
    ) -> None:
        self.blocks, self.rules, self.values = blocks, rules, values
        self.grid, self.side_view = blocks.grid, blocks.side_view
        self.steps = 0
        self.creatures = Mobs(self, rules)
        self.played = PlayedCreatures(self.creatures, rules)
        self.later = Later(rules, values)
        self.shots = Shots(self, rules)
        self.triggers = Triggers(rules)
        self.levels = Levels()
        self.atmosphere = Atmosphere()
        self.signs: dict[Point, Sign] = {}
        self.inscriptions: dict[Cell, Inscription] = {}
        self.undoable = self.has_begun = self.wants_restart = False
        self.is_locked = False  # Against what the player's keys and clicks would do to the blocks.
        self.hud = HudLayout(title, self.side_view, "none" if self.side_view else "plain")
        self.seat = Seat(player, self)
        rules.abilities = self.seat.abilities
        self.flowed_first = False  # Whether blocks fell or flowed before any other edit was made.
        self._settled = -1

    @property
    def touchable(self) -> tuple[type, ...]:
        return tuple(trigger.kind for trigger in self.triggers.on_touch)

    @property
    def player(self) -> Player:
        return self.seat.player

    @property
    def mobs(self) -> list[Mob]:
        return [each.mob for each in self.creatures.spawned]

    def begin(self, patches: Mapping[ChunkKey, Patch], resting: Collection[ChunkKey] = ()) -> None:
        """The terrain is laid: lay the remembered edits over it, and put everyone in place."""
        self.blocks.begin_edits(patches)
        self.has_begun, self.flowed_first = True, False
        self.played.begin_play()
        self.flowing = Flowing(self.blocks.edits, self.notice, resting)
        self.seat.first_start = self.seat.avatar.start
        self.seat.player.respawn()
        self.triggers.forget_contacts()
        for each in self.creatures.spawned:
            each.creature.body.place(each.creature.body.position)

    def signs_showing(self) -> tuple[Sign, ...]:
        names, at = self.grid.palette.names, self.grid.at
        written = (
            each.sign for cell, each in self.inscriptions.items() if names[at(*cell)] == each.block
        )
        return *self.signs.values(), *written

    def bodies(self) -> Iterator[Body]:
        yield self.seat.avatar.body
        yield from (each.creature.body for each in self.creatures.spawned if each.creature.alive)

    def call(self, rule: Rule, *args: object) -> None:
        self.rules.start(rule, *args)

    def notice(self, message: str, hint: str) -> None:
        self.rules.notice_once(message, hint)

    def say(self, text: str) -> None:
        in_panel = self.hud.title_style == "panel" and len(text) <= PANEL_LINE
        self.seat.say(text, self.steps, linger=PANEL_SECONDS if in_panel else 0)

    def sound(self, sound: object, at: Point) -> None:
        self.seat.hear(check_sound(sound), self.seat.volume_from(at))

    def change_level(self, name: str) -> None:
        if self.levels.current and self.blocks.is_laying:
            raise Mistake(
                "A level cannot be left while it is being laid.",
                "Change level inside a rule, such as one under @game.on_touch(Flag).",
            )
        self.levels.wanted, self.levels.wanted_by = name, self.rules.running

    def one_action(self) -> Wrapper:
        """Edits made under the wrapper, however often it is entered, are undone together."""
        return partial(self._by_hand, [])

    def press(self, key: str) -> bool:
        """The scene's rules come first. A key that has none may choose a slot, and gives False."""
        seat, edits, key = self.seat, self.blocks.edits, self._meant_by(key)
        if self.undoable and key == "ctrl+z":
            self.rules.cancel_under(self._records_latest)  # Or it would go on building in mid-air.
            self.say("Undone" if seat.history.undo(edits) else "Nothing to undo")
        elif self.undoable and key == "ctrl+y":
            self.say("Redone" if seat.history.redo(edits) else "Nothing to redo")
        else:
            with self.rules.budget.untimed():
                is_heard = self.triggers.overhear(key)
                is_bound = (
                    self._use(key)
                    or self.triggers.press(key, self.steps, seat, self._players_action())
                    or is_heard
                )
            if not is_bound:
                seat.choose_slot(key, len(self.hud.slots))
                return False
        return True

    def release(self, key: str) -> None:
        self.seat.holds.pop(self._meant_by(key), None)

    def point(self, pointer: Point | None, corner: Point) -> None:
        """Follow the mouse over a 2D world. A click that is held paints along its way."""
        self.seat.avatar.pointer, self.seat.corner = pointer, corner
        if self.seat.holds and self.side_view:
            with self.rules.budget.untimed():
                self.triggers.drag(self.steps, self.seat)

    def answer(self, card: int, value: int | str) -> None:
        cards = self.seat.cards
        if cards.showing is None or cards.showing.number != card:
            return
        if cards.ending:
            self.wants_restart = True
        else:
            cards.questions[0].reply(value)
            with self.rules.budget.untimed():
                self.rules.resume_answered()

    def prompt(self) -> ActionButton | None:
        """The button for what the player could use now."""
        usable = self.triggers.usable(self.seat.avatar, self.creatures.spawned)
        return ActionButton(usable[0][0].label, usable[0][0].key) if usable else None

    def step(self, intent: Intent) -> None:
        seat = self.seat
        self.steps += 1
        self.rules.budget.steps += 1
        self.blocks.follow_kinds()
        self.settle()
        seat.step(intent, self.steps)
        self.creatures.step(seat.avatar.body)
        self.shots.step()
        self._flow()
        self.rules.step()
        self.later.step(self.levels.current)
        self.triggers.step(self.steps, seat.avatar.body, self.creatures.spawned)
        if seat.holds:
            self.triggers.repeat(self.steps, seat)
        self.atmosphere.step()
        self.settle()
        seat.age_status(self.steps)

    def settle(self) -> None:
        """Lift out anyone that a rule has built over."""
        if self.grid.version != self._settled:
            self._settled = self.grid.version
            for body in self.bodies():
                body.lift_out()

    def _flow(self) -> None:
        edits = self.blocks.edits
        is_first = not edits.version
        self.flowing.on_meeting = self._meet if self.triggers.on_meet else None
        self.flowing.step()
        if is_first and edits.version:
            self.flowed_first = True

    @contextmanager
    def _by_hand(self, action: Action) -> Iterator[None]:
        edits = self.blocks.edits
        undo = self.seat.history.record(edits, action) if self.undoable else nullcontext()
        with edits.handiwork.counting(by_hand=True), undo:
            yield

    def _meant_by(self, key: str) -> str:
        return "right click" if key == self.triggers.spare_key else key

    def _players_action(self) -> Wrapper:
        return self._refusing if self.is_locked else self.one_action()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        writer, self.blocks.writer = self.blocks.writer, (refusal := Refusal())
        try:
            yield
        finally:
            self.blocks.writer = writer
            if refusal.was_asked:
                self.say("This world is locked.")

    def _meet(self, one: Cell, other: Cell) -> None:
        for trigger in self.triggers.on_meet[:]:
            for first, second in ((one, other), (other, one)):
                kinds = self.blocks.kind_at(*first), self.blocks.kind_at(*second)
                if all(
                    kind and issubclass(kind, wanted)
                    for kind, wanted in zip(kinds, trigger.kinds, strict=True)
                ):
                    self.rules.start(trigger.rule, first, second)
                    break

    def _use(self, key: str) -> bool:
        usable = self.triggers.usable(self.seat.avatar, self.creatures.spawned)
        pressed = [(trigger, thing) for trigger, thing in usable if trigger.key == key]
        for trigger, thing in pressed:
            self.triggers.fire(trigger, thing.given, self._players_action())
        return bool(pressed)

    def _records_latest(self, wrapper: Wrapper) -> bool:
        return isinstance(wrapper, partial) and self.seat.history.is_latest(wrapper.args[-1])
