"""One play of a scene with no window, which tries each rule once.

First it only does what a player could. Then it forces the rules that have not had a turn. Play may
never get there, so what goes wrong from then on is doubtful, unless it is sure to go wrong anyway.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import isfinite
from time import monotonic

from blockyard.checking.answers import Answers
from blockyard.checking.spoilt_values import spoilt
from blockyard.scripting.explaining.sure_mistakes import is_sure
from blockyard.scripting.script import ScriptError
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.session import Session
from blockyard.simulation.cards import Question
from blockyard.simulation.rules.triggers import Timer
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Problem
from core.mistakes.values import Cell, Point
from core.physics.clock import STEP, steps_in
from core.protocol.inputs import Answer, KeyPress
from core.protocol.keys import KEYS
from entities.mob import Mob
from entities.player import Player

PLAY_SECONDS = 3
LONGEST_PLAY = 60  # Seconds more, for slow timers and long waits to come round by themselves.
MOST_MOVES = 10_000  # Steps times creatures in that time, so that a crowded game is not kept long.
REAL_SECONDS = 5  # For each part of the check.
LEVEL_STEPS = 10  # In each level, for its creatures to think.
YIELDS_TRIED = 300  # Of each function that waits. It may well go on for ever.
LATER_ROUNDS = 5  # A function that `game.later` calls may ask for another call, and so on.
QUESTIONS_IN_A_ROW = 20  # A rule may well ask for ever, too.


class Trial:
    def __init__(self, session: Session, scene: LoadedScene, answers: Answers) -> None:
        self.doubtful: list[Problem] = []  # These may only have come of the forcing.
        self.spoilt: dict[str, Problem] = {}  # Kept values that cannot be saved, by message.
        self._session, self._scene, self._answers = session, scene, answers
        self._simulation = scene.simulation

    def run(self) -> None:
        self._session.start()
        self._session.may_restart = False
        self._play()
        with self._doubting():
            self._force_the_rest()
        self._visit_the_levels()
        if self._simulation.players.is_shared:
            for name in self._session.company.names[:]:
                self._session.leave(name)

    def _play(self) -> None:
        """Stand still, press each key, and wait to see what comes of it."""
        session, simulation, rules = self._session, self._simulation, self._scene.rules
        self._let_time_pass(steps_in(PLAY_SECONDS))
        bound = [trigger.key for trigger in simulation.triggers.on_key]
        for key in dict.fromkeys([*bound, *KEYS]):  # The others are for a scene's own input(key).
            for seat in simulation.players.here[: None if key in bound else 1]:
                _aim_at_the_ground(simulation, seat)
                self._dismiss_cards()
                session.send(KeyPress(key), seat.name)
                session.send(KeyPress(key, down=False), seat.name)
            if key in bound:
                self._let_time_pass(1)  # For what the rule has just made to think and update.

        most = min(steps_in(LONGEST_PLAY), MOST_MOVES // max(len(simulation.mobs), 1))
        firsts = [timer.due - simulation.steps for timer in _unfired(simulation)]
        self._let_time_pass(max((steps for steps in firsts if steps <= most), default=0) + 1)
        waiting = set(rules.waiting)
        self._let_time_pass(most, until=lambda: waiting.isdisjoint(rules.waiting))

    def _force_the_rest(self) -> None:
        scene, simulation = self._scene, self._simulation
        rules, triggers, players = scene.rules, simulation.triggers, simulation.players
        with scene.active(), rules.budget.untimed():
            for trigger in (*triggers.on_step, *triggers.on_touch, *triggers.on_use):
                with players.turn_of(players.here[0]):
                    for thing in _one_to_meet(simulation, trigger.kind):
                        triggers.fire(trigger, thing)
            for timer in _unfired(simulation):
                triggers.start_timer(timer, players)
            for on_click in scene.entities.click_handlers():
                rules.start(on_click)
            self._finish_waiting()
        self._let_time_pass(1)
        with scene.active(), rules.budget.untimed(), players.turn_of(players.here[0]):
            for mob in {type(mob): mob for mob in simulation.mobs if mob.alive}.values():
                rules.start(mob.on_touch, players.here[0].player)
                rules.ask(partial(_defeat, mob))
            self._finish_waiting()
        self._force_later_calls()

    def _force_later_calls(self) -> None:
        with self._scene.active(), self._scene.rules.budget.untimed():
            for _ in range(LATER_ROUNDS):
                waiting = set(self._scene.rules.waiting)
                self._simulation.later.hurry()
                if not waiting.issuperset(self._scene.rules.waiting):
                    self._finish_waiting()
        self._look()

    @contextmanager
    def _doubting(self) -> Iterator[None]:
        """What goes wrong inside this is doubtful, unless its line can never work."""
        session, scene = self._session, self._scene
        sure = set(session.problems)

        def judge(error: ScriptError) -> None:
            if is_sure(error, scene.script.sources):
                sure.add(error.problem)

        scene.rules.on_failure = judge
        yield
        self.doubtful += [problem for problem in session.problems if problem not in sure]

    def _visit_the_levels(self) -> None:
        for name in self._simulation.levels.functions:
            self._simulation.change_level(name)
            self._scene.change_level()
            self._let_time_pass(LEVEL_STEPS)
            with self._doubting():
                self._force_later_calls()

    def _let_time_pass(self, steps: int, until: Callable[[], bool] = lambda: False) -> None:
        deadline = monotonic() + REAL_SECONDS
        for _ in range(steps):
            if until() or monotonic() > deadline:
                break
            self._dismiss_cards()
            self._session.advance(STEP)
        self._look()

    def _finish_waiting(self) -> None:
        deadline = monotonic() + REAL_SECONDS
        for _ in range(YIELDS_TRIED):
            for seat in self._simulation.players.here:
                for question in seat.cards.questions[:]:
                    question.reply(self._answer_to(question))
            self._simulation.rules.hurry()
            if monotonic() > deadline:
                return

    def _dismiss_cards(self) -> None:
        """An ending does not end the check."""
        for seat in self._simulation.players.here:
            seat.cards.ending = None
            for _ in range(QUESTIONS_IN_A_ROW):
                if not seat.cards.questions:
                    break
                question = seat.cards.questions[0]
                answer = Answer(question.card.number, self._answer_to(question))
                self._session.send(answer, seat.name)
                seat.cards.ending = None

    def _answer_to(self, question: Question) -> int | str:
        askers = (task for task in self._scene.rules.waiting if task.pending is question)
        return self._answers.answer(question, next(askers, None))

    def _look(self) -> None:
        """A frame reads the labels, and a save reads the kept values."""
        players = self._simulation.players
        for seat in players.here:
            with players.turn_of(seat):
                self._session.frame()
        for each in spoilt(self._simulation.values):
            self.spoilt[each.message] = Problem(
                str(self._scene.script.path), None, each.message, each.hint
            )


def _unfired(simulation: Simulation) -> list[Timer]:
    return [timer for timer in simulation.triggers.timers if not timer.has_fired]


def _defeat(mob: Mob) -> None:
    if isfinite(mob.health):  # Or it can never lose.
        Mob.hurt(mob, mob.health)  # Not the scene's own hurt, which may ask for more, or refuse.


def _one_to_meet(simulation: Simulation, kind: type) -> Sequence[object]:
    """A block, a creature or another player of that kind, if there can be one."""
    if issubclass(kind, Mob):
        return [*(mob for mob in simulation.mobs if isinstance(mob, kind))][:1]
    if issubclass(kind, Player):
        return [seat.player for seat in simulation.players.here[1:2]]
    return [_stand_on(simulation, kind)]


def _stand_on(simulation: Simulation, wanted: type) -> Cell:
    """Put the player on a block of that kind. If there is none yet, any block has to do."""
    grid, body = simulation.grid, simulation.seat.avatar.body
    for block, (kind, count) in enumerate(zip(grid.palette.kinds, grid.census(), strict=True)):
        if count and kind and issubclass(kind, wanted):
            _, height, depth = grid.cells.shape
            x, rest = divmod(int((grid.cells == block).argmax()), height * depth)
            y, z = divmod(rest, depth)
            cell = Cell(grid.bounds.x0 + x, grid.bounds.y0 + y, grid.bounds.z0 + z)
            body.place(Point(cell.x + 0.5, cell.y, body.z if simulation.is_2d else cell.z + 0.5))
            return cell
    x, y, z = body.cell
    return Cell(x, y - 1, z)


def _aim_at_the_ground(simulation: Simulation, seat: Seat) -> None:
    """So that the code after `if player.target:` is tried too."""
    avatar = seat.avatar
    x, y, z = avatar.body.position
    if simulation.is_2d:
        avatar.pointer = Point(x + 2, y - 0.5, z)
    elif simulation.view.mouse == "points":
        avatar.pointer = Point(x + 2, y - 0.001, z)
    else:
        avatar.pitch = -35
