"""One loaded game: everything that a scene declared, and the fixed step that moves it on."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import nullcontext
from typing import Any, NamedTuple

from blockyard.simulation.atmosphere import Atmosphere
from blockyard.simulation.authors import Authors, Supervision
from blockyard.simulation.bags import Bags
from blockyard.simulation.block_store import BlockStore
from blockyard.simulation.buttons import Buttons
from blockyard.simulation.controls import Controls
from blockyard.simulation.flowing import Flowing
from blockyard.simulation.hud_layout import HudLayout
from blockyard.simulation.kept import Kept, KeptStore
from blockyard.simulation.levels import Levels, Patches
from blockyard.simulation.mobs import Mobs
from blockyard.simulation.own_values import Mine, OwnValues
from blockyard.simulation.played_creatures import PlayedCreatures
from blockyard.simulation.players import Players
from blockyard.simulation.rules.bumps import Bumps
from blockyard.simulation.rules.creature_touches import CreatureTouches
from blockyard.simulation.rules.later import Later
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler
from blockyard.simulation.rules.triggers import Triggers
from blockyard.simulation.seats import Seat
from blockyard.simulation.shots import Shots
from blockyard.simulation.values import Values
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey
from core.mistakes.errors import Mistake
from core.mistakes.limits import MOST_BURSTS
from core.mistakes.values import Cell, Point
from core.physics.body import Body
from core.physics.clock import STEPS_PER_SECOND, steps_in
from core.physics.player_motion import Intent
from core.protocol.events import Burst
from core.protocol.frame import Sign
from core.protocol.hud import HudState
from core.protocol.views import ABOVE, FIRST_PERSON
from core.saves.format import KeptValue
from entities.mob import Mob
from entities.player import Player, character_of
from sounds_gen.synth import check_sound

SHARED_STRIDE = 2  # Steps between two looks at a shared world's players, who report less often.
ANNOUNCEMENT, LONGEST_ANNOUNCEMENT = steps_in(3), 80  # Steps, and letters.
PANEL_LINE = 60  # Letters.
PANEL_SECONDS = 3  # Longer for a status that has a line in the panel, where it hides nothing.


class Inscription(NamedTuple):
    """A sign on a block. It is saved, and shows for as long as that block is there."""

    block: str
    sign: Sign


class Simulation:
    flowing: Flowing  # From the end of the load.
    authors: Authors | None
    bag_for_each: Callable[[Any], Any]  # The `Game` sets this.

    def __init__(
        self,
        title: str,
        blocks: BlockStore,
        player: Player,
        rules: RuleScheduler,
        values: Values,
        supervision: Supervision | None = None,
    ) -> None:
        """A world that has `supervision` is shared."""
        self.blocks, self.rules, self.values = blocks, rules, values
        self.grid, self.is_2d = blocks.grid, blocks.is_2d
        self.view = character_of(player).view
        if self.is_2d and self.view == ABOVE:
            self.grid.make_plan()
        self.supervision, self.authors = supervision, None
        self.steps = self.earlier_steps = 0  # Since this load, and before it.
        self.owner = supervision.owner if supervision else ""
        is_nobodys = supervision and not self.owner
        own = Values(KeptStore({}), KeptStore({}), Bags({})) if is_nobodys else values
        model = Seat(player, self, own)
        self.players = Players(model, rules, is_shared=bool(supervision))
        self.own_values = OwnValues(self.players)
        self.creatures = Mobs(self, rules)
        self.played = PlayedCreatures(self.creatures, rules)
        self.touches = CreatureTouches(self.creatures, self.players, rules, self.grid)
        self.later = Later(rules, values, self.players)
        self.shots = Shots(self, rules, self.players)
        self.triggers = Triggers(rules)
        self.controls = Controls(self)
        self.levels = Levels()
        self.atmosphere = Atmosphere()
        self.bursts: deque[Burst] = deque(maxlen=MOST_BURSTS)  # Since the last frame.
        self.signs: dict[Point, Sign] = {}
        self.inscriptions: dict[Cell, Inscription] = {}
        self.undoable = self.shares_builds = self.has_begun = self.wants_restart = False
        self.is_locked = False  # Against what the player's keys and clicks would do to the blocks.
        self.is_time_read = False
        self.hud = HudLayout(title, self.is_2d, self.view, "none" if self.is_2d else "plain")
        self.buttons = Buttons(self.hud, self.triggers)
        self.flowed_first = False  # Whether blocks fell or flowed before any other edit was made.
        self._announcement = "", 0  # With the step at which it ends.
        self._shared_names: set[str] = set()
        self._settled = -1
        rules.abilities = model.abilities
        if supervision:
            rules.turns, self.creatures.nearest = self.players, self.players.nearest
            self.triggers.for_a_player = self.controls.free_if_refused
        else:
            self.creatures.players = [model.avatar.body]
            self.creatures.poser.viewer = model.avatar.body if self.view == FIRST_PERSON else None

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return self.players.seat

    @property
    def own_seat(self) -> Seat:
        """That of whoever the save belongs to. In a class's world, it is the model."""
        return self.players.known.get(self.owner, self.players.model)

    @property
    def touchable(self) -> tuple[type, ...]:
        return tuple(trigger.kind for trigger in self.triggers.on_touch)

    @property
    def is_fresh(self) -> bool:
        """Whether this game has yet to take its first step, in this load or any other."""
        return not (self.steps or self.earlier_steps)

    @property
    def mobs(self) -> list[Mob]:
        return [each.mob for each in self.creatures.spawned]

    def begin(self, patches: Mapping[ChunkKey, Patch], resting: Collection[ChunkKey] = ()) -> None:
        """The terrain is laid: lay the remembered edits over it, and put everyone in place."""
        self.blocks.begin_edits(patches)
        self.has_begun, self.flowed_first = True, False
        self.bursts.clear()
        self.played.begin_play()
        self.flowing = Flowing(self.blocks.edits, self.notice, resting)
        if self.supervision:
            level, edits = self.levels.current, self.blocks.edits
            saved = self.levels.authors.get(level, {})
            self.authors = Authors(edits, saved, level, self.players, self.supervision, self.say)
            self.authors.is_open = lambda: self.shares_builds
        model = self.players.model
        model.first_start, model.bumps = model.avatar.start, Bumps()
        throws = [(body, body.rising) for body in (model.avatar.body, *self.bodies())]
        model.player.respawn()
        for each in self.creatures.spawned:
            each.creature.body.place(each.creature.body.position)
        for body, rising in throws:  # The scene may have set a velocity as it loaded.
            body.rising = rising

    def signs_showing(self) -> tuple[Sign, ...]:
        names, at = self.grid.palette.names, self.grid.at
        written = (
            each.sign for cell, each in self.inscriptions.items() if names[at(*cell)] == each.block
        )
        return *self.signs.values(), *written

    def bodies(self) -> Iterator[Body]:
        yield from (seat.avatar.body for seat in self.players.here)
        yield from (each.creature.body for each in self.creatures.spawned if each.creature.alive)

    def call(self, rule: Rule, *args: object) -> None:
        self.rules.start(rule, *args)

    def notice(self, message: str, hint: str) -> None:
        self.rules.notice_once(message, hint)

    def say(self, text: str, touch: str | None = None) -> None:
        in_panel = self.hud.title_style == "panel" and len(text) <= PANEL_LINE
        for seat in self.players.audience:
            seat.say(text, self.steps, PANEL_SECONDS if in_panel else 0, touch)

    def announce(self, text: str) -> None:
        self._announcement = text[:LONGEST_ANNOUNCEMENT], self.steps + ANNOUNCEMENT

    def sound(self, sound: object, at: Point) -> None:
        heard = check_sound(sound)
        for seat in self.players.here:
            seat.hear(heard, seat.volume_from(at))

    def read_time(self) -> float:
        self.is_time_read = True
        return (self.earlier_steps + self.steps) / STEPS_PER_SECOND

    def is_a_player(self, body: Body) -> bool:
        return any(seat.avatar.body is body for seat in self.players.here)

    def keep_for_all(self, defaults: dict[str, object]) -> Kept:
        _check_apart(defaults.keys(), self.own_values.defaults.keys())
        self._shared_names.update(defaults)
        return self.values.kept.keep(**defaults)

    def keep_for_each(self, defaults: dict[str, object]) -> Mine:
        _check_apart(defaults.keys(), self._shared_names)
        return self.own_values.keep(defaults)

    def snapshot_of(self, store: KeptStore) -> dict[str, KeptValue]:
        values, complaints = store.snapshot()
        for mistake in complaints:
            self.notice(mistake.message, mistake.hint)
        return values

    def all_authors(self) -> dict[str, Patches]:
        now = {self.levels.current: self.authors.snapshot()} if self.authors else {}
        return {name: each for name, each in (self.levels.authors | now).items() if each}

    def slot_names(self) -> list[str]:
        with self.players.turn_of(self.players.model):
            return [slot.read().name for slot in self.hud.slots]

    def hud_state(self) -> HudState:
        """For the player whose turn it is. This runs the scene's labels."""
        text, ends_at = self._announcement
        is_one_key = self.buttons.is_one_key(self.seat)
        return self.hud.state(self.seat, self.steps)._replace(
            buttons=self.buttons.shown_to(self.seat),
            prompt=self.controls.prompt(),
            announcement=text if self.steps < ends_at else "",
            undoable=self.undoable,
            walks=self.seat.walks,
            view=self.view._replace(jumps=False) if is_one_key else self.view,
        )

    def excuse_contacts(self, seat: Seat) -> None:
        self.triggers.excuse(seat, self.creatures.spawned)

    def doubt_the_model(self) -> None:
        """At the end of a load. In a class's world, the model's own values are nobody's."""
        stores = self.players.model.values if self.supervision and not self.owner else ()
        saved = [each for store in stores for each in self.snapshot_of(store).values()]
        if any(each.value != each.default for each in saved):
            self.notice(
                "A player's own value or bag is changed here before anyone has joined, so nobody "
                "gets that change.",
                "Put it in the brackets where it is made, or in a rule under @game.on_join.",
            )

    def greet(self, seat: Seat) -> None:
        with self.players.turn_of(seat), self.rules.budget.untimed():
            for greeting in self.triggers.on_join[:]:
                self.rules.start(greeting.rule)

    def see_off(self, seat: Seat, was_greeted: bool) -> None:
        """Their waiting rules go on, but for questions, and those that a return starts again."""
        self.rules.end_those_of(seat, [each.rule for each in self.triggers.on_join])
        for question in list(seat.cards.questions):
            self.rules.cancel_wait_for(question)
        self.players.here.remove(seat)
        seat.let_go()
        for each in self.creatures.spawned:
            each.seat = None
        with self.players.turn_of(seat), self.rules.budget.untimed():
            for greeting in self.triggers.on_leave[:] if was_greeted else ():
                self.rules.start(greeting.rule)

    def change_level(self, name: str) -> None:
        if self.levels.current and self.blocks.is_laying:
            raise Mistake(
                "A level cannot be left while it is being laid.",
                "Change level inside a rule, such as one under @game.on_touch(Flag).",
            )
        self.levels.wanted, self.levels.wanted_by = name, self.rules.running

    def step(self, intent: Intent) -> None:
        """`intent` is that of someone playing alone. Other players walk on their own computers."""
        players, supervision = self.players, self.supervision
        if self.is_fresh:
            for greeting in self.triggers.on_start[:]:
                self.rules.start(greeting.rule)
        self.steps += 1
        self.rules.budget.steps += 1
        self.blocks.follow_kinds()
        self.settle()
        if not supervision:
            players.model.walk(Intent() if self.buttons.is_one_key(players.model) else intent)
        self.creatures.step()
        if self.creatures.touchers:
            self.touches.step(is_resumed=self.steps == 1 and self.earlier_steps > 0)
        self.shots.step()
        if not self.grid.is_plan:
            self._flow()
        self.rules.step()
        self.later.step(
            self.levels.current, holds_players=bool(supervision and supervision.look_only)
        )
        if not supervision or self.steps % SHARED_STRIDE == 0:
            for seat in players.here[:]:
                self._follow(seat)
        self.triggers.run_timers(self.steps, players)
        self.atmosphere.step()
        self.settle()

    def settle(self) -> None:
        """Lift out anyone that a rule has built over."""
        if self.grid.version != self._settled:
            self._settled = self.grid.version
            for body in self.creatures.players:
                body.lift_out()
            for each in self.creatures.spawned:
                if each.creature.alive:
                    each.creature.body.lift_out()

    def _follow(self, seat: Seat) -> None:
        """Run the rules for where one player has got to, and for the keys that they hold."""
        before = self.players.give_turn(seat)
        seat.catch_a_fall(self.steps)
        if not (self.supervision and seat.cards.showing):
            self.triggers.touch(seat, self.creatures.spawned, self.players.here)
            if seat.holds:
                self.triggers.repeat(self.steps, seat)
        seat.age_status(self.steps)
        self.players.give_turn(before)

    def _flow(self) -> None:
        edits = self.blocks.edits
        is_first = not edits.version
        self.flowing.on_meeting = self._meet if self.triggers.on_meet else None
        with self.authors.flowing() if self.authors else nullcontext():
            self.flowing.step()
        if is_first and edits.version:
            self.flowed_first = True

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


def _check_apart(names: Set[str], others: Set[str]) -> None:
    for name in names & others:
        raise Mistake(
            f"{name} is kept by both game.keep and player.keep.",
            f"Give one of them another name, such as my_{name}.",
        )
