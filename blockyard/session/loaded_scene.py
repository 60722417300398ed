"""One load of a scene file. Loading shows nothing, and `close` leaves nothing behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from time import perf_counter
from zlib import crc32

from blockyard.api import current_load
from blockyard.scripting.explaining.other_programs import other_program
from blockyard.scripting.script import Script, ScriptError
from blockyard.session.level_change import LevelChanger, noting_kinds
from blockyard.session.level_names import fingerprint_of, levels_with_play
from blockyard.session.nearby_files import NearbyFiles
from blockyard.session.renaming import doubts_about_bags, follow_levels, levels_gone, question_about
from blockyard.session.resuming import abilities_in, remember, resting_in, resume, values_in
from blockyard.session.saved_state import Doubt, State, all_edits
from blockyard.simulation.authors import Supervision
from blockyard.simulation.cards import Question
from blockyard.simulation.frames import FrameBuilder
from blockyard.simulation.levels import NO_LEVEL
from blockyard.simulation.rules.scheduler import Rule, RuleScheduler
from blockyard.simulation.rules.signatures import accepts
from blockyard.simulation.simulation import Simulation
from core.blocks.kind_names import KindNames
from core.mistakes.errors import Mistake, Problem
from core.physics.clock import LONGEST_CATCH_UP, Clock
from core.physics.player_motion import Intent
from core.saves.format import SaveData
from entities.backend import SceneEntities


class LoadedScene:
    simulation: Simulation
    frames: FrameBuilder
    state: State  # As the load left it.
    _changer: LevelChanger

    def __init__(
        self, path: Path, memory: SaveData, supervision: Supervision | None = None
    ) -> None:
        self.script = Script(path)
        self.rules = RuleScheduler(self.script)
        self.context = current_load.LoadContext(
            self.script, self.rules, values_in(memory), supervision
        )
        self.clock = Clock()
        self._jump_asked = False
        self._question: Question | None = None  # About the first of the load's doubts.
        self._memory = memory
        self.entities = SceneEntities(
            NearbyFiles(self.script.path.parent, self.script.files), self.script.problem_here
        )
        self._namespace: dict[str, object] = {}
        self._hooks: dict[
            str, tuple[object, Rule | None]
        ] = {}  # As found, and if it can be called.

    def load(self) -> None:
        """Run the scene and put what was played on top of it, or raise ScriptError."""
        if problem := other_program(self.script.sources):
            raise ScriptError(problem)
        kinds: list[type] = []
        with self.active():
            with noting_kinds(kinds):
                self._namespace = self.script.run()
            if self.context.simulation is None:
                raise self._error(
                    "This file never makes a Game, so there is nothing to play.",
                    'After the world and the player, add: game = Game("My game", world, player)',
                )
            self.simulation = simulation = self.context.simulation
            simulation.seat.settle_the_start()
            simulation.players.find_variables()
            self._changer = LevelChanger(simulation, kinds)
            try:
                self._follow_names()
                self._begin()
            except Mistake as mistake:
                raise self._error(mistake.message, mistake.hint) from mistake
            resume(simulation, self._memory, self.state, self.fingerprint)
            simulation.doubt_the_model()
            if simulation.players.is_shared and self.entities.count > len(simulation.mobs):
                self.script.notice(
                    "This scene makes Ursina entities of its own, which the players of a shared "
                    "world cannot see.",
                    "Use blocks, creatures and game.hud instead.",
                )
        simulation.seat.sounds.clear()
        if self.state.doubts:
            queue = simulation.own_seat.cards.questions
            self._question = question_about(self.state.doubts[0], queue)
            self._question.on_yield()
        simulation.players.give_turn(None)
        self._feed = simulation.grid.new_feed()
        self.frames = FrameBuilder(simulation, self._feed)

    def remember(self) -> SaveData:
        """The game as it is now."""
        with self.active():
            return remember(self.simulation, self._memory, self.state, self.fingerprint)

    @cached_property
    def fingerprint(self) -> int:
        """Of the code that was loaded."""
        return crc32(b"".join(content or b"" for content in self.script.files.values()))

    @property
    def is_held(self) -> bool:
        """In a shared world, a question holds only the player who was asked."""
        players = self.simulation.players
        card = players.model.cards.ending if players.is_shared else players.model.cards.showing
        return bool(card or self.simulation.wants_restart or not players.here)

    @property
    def has_ursina_hooks(self) -> bool:
        """Whether it has a function that Ursina's way of reading a click could reach."""
        hooks = self._hook("input", 1), self._hook("update", 0), self.entities.click_handlers()
        return any(hooks)

    def change_level(self) -> None:
        """To the one that a rule has asked for."""
        with self.active():
            self._changer.change()
        self.simulation.creatures.poser.carry_entities(0)
        self.show_afresh()

    def show_afresh(self) -> None:
        """The next frame is a first one, with all that a front end needs to start its picture."""
        self.frames = FrameBuilder(self.simulation, self._feed)

    def take_answer(self) -> tuple[Doubt, str] | None:
        """What the player has said about a level or bag that may have been renamed."""
        if not (self._question and self._question.done):
            return None
        answer, self._question = str(self._question.answer), None
        return self.state.doubts[0], answer

    def end_waiting_rules(self) -> None:
        with self.active():
            self.rules.end_all()

    @contextmanager
    def active(self) -> Iterator[None]:
        """Whatever is made inside the `with` belongs to this load."""
        token = current_load.active.set(self.context)
        try:
            with self.entities.collecting():
                yield
        finally:
            current_load.active.reset(token)

    def advance(self, seconds: float, intent: Intent) -> None:
        """Let one frame's time pass."""
        simulation = self.simulation
        self._jump_asked |= intent.jump  # A tap that falls between two steps still counts.
        self.rules.budget.begin_frame()
        # Steps that are slower than the time they stand for would only fall further behind.
        give_up_at = perf_counter() + LONGEST_CATCH_UP
        with self.active(), simulation.blocks.edits.handiwork.counting(by_hand=False):
            for _ in range(min(self.clock.steps_for(seconds), simulation.creatures.most_steps)):
                simulation.step(intent._replace(jump=self._jump_asked))
                self._jump_asked = intent.jump and self._jump_asked
                if self.is_held or simulation.levels.wanted or perf_counter() > give_up_at:
                    break
            self._update(min(seconds, LONGEST_CATCH_UP))
        simulation.settle()
        simulation.creatures.poser.carry_entities(self.clock.blend)

    def _update(self, seconds: float) -> None:
        """A scene is still an Ursina module: give its `update` and its entities their frame."""
        self.entities.begin_frame(seconds)
        if update := self._hook("update", 0):
            self._call_unless_waiting(update)
        self.entities.update(self.rules.ask, self._call_unless_waiting)
        if self.simulation.is_2d and (notice := self.entities.notice_if_flat):
            self.script.mention(notice)

    def input(self, key: str) -> None:
        """Likewise for `input(key)`, with Ursina's name for the key."""
        self.entities.note_key(key)
        with self.rules.budget.untimed():
            if rule := self._hook("input", 1):
                self.rules.start(rule, key, wrapper=self.simulation.controls.one_action())
            self.entities.input(key, self.rules.start)

    def close(self) -> None:
        self.end_waiting_rules()
        self.entities.remove_all()
        self.script.close()

    def _follow_names(self) -> None:
        """Find the levels and bags of the save among those that the file has now."""
        bags, functions = self.simulation.values.bags, self.simulation.levels.functions
        levels = {name: fingerprint_of(f, self.script.sources) for name, f in functions.items()}
        was = State.of(self._memory)
        self._memory = follow_levels(self._memory, levels or {NO_LEVEL: None})
        self.state = State.of(self._memory)
        for name in levels_gone(was, self.state, levels_with_play(self._memory)):
            self.script.notice(
                f"Your file has no level called {name} now.",
                "What you played in it waits in the save. Undo that change to bring it back.",
            )
        bags.open_all()
        self.state.doubts = doubts_about_bags(self.state, bags.names, bags.waiting)
        if bags.without_variable > 1:
            self.script.notice(
                "Some bags are in no variable, so they are saved in the order that they are made.",
                "Give each one a name, as in: shop = game.inventory()",
            )

    def _begin(self) -> None:
        simulation, memory, state = self.simulation, self._memory, self.state
        levels, abilities = simulation.levels, abilities_in(memory, state)
        simulation.blocks.names = KindNames(memory.kinds)
        simulation.blocks.had_handiwork = state.has_handiwork
        simulation.seat.abilities.resume(abilities)
        simulation.later.carry_on(state.calls)
        simulation.earlier_steps, levels.authors = state.steps, dict(memory.authors)
        simulation.played.waiting = state.creatures[:]
        is_sent = levels.resume(all_edits(memory), state.level, state.first_level)
        if levels.current:
            self._changer.lay(
                levels.current,
                enters=is_sent or not state.has_entered,
                abilities=abilities if levels.is_resumed else {},
            )
        self._changer.begin(resting_in(memory, state))

    def _hook(self, name: str, arguments: int) -> Rule | None:
        """A function that takes other values is the pupil's own, and only shares the name."""
        rule = self._namespace.get(name)
        if rule is not self._hooks.get(name, (None,))[0]:
            fits = callable(rule) and accepts(rule, arguments)
            self._hooks[name] = rule, rule if fits and callable(rule) else None
            if callable(rule) and not fits:
                usual = f"def {name}({'key' * arguments}):"
                message = (
                    f"Blockyard does not call this {name}, because of what is in its brackets."
                )
                hint = f"If it should, write {usual} If not, give it another name."
                self.rules.notices.append(self.script.problem_at(rule, message, hint))
        return self._hooks.get(name, (None, None))[1]

    def _call_unless_waiting(self, rule: Rule) -> None:
        if not (self.rules.budget.spent or self.rules.is_waiting(getattr(rule, "__self__", rule))):
            self.rules.start(rule)

    def _error(self, message: str, hint: str) -> ScriptError:
        return ScriptError(Problem(str(self.script.path), None, message, hint))
