"""`--check`: load a scene with no window, play it for a while, and try each rule once.

First it only does what a player could. Then it forces the rules that have not had a turn. Play may
never get there, so what goes wrong from then on is a notice, unless it is sure to go wrong anyway.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from math import isfinite
from pathlib import Path
from time import monotonic

from blockyard.scripting.script import ScriptError
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.session import REPEATABLE, Session
from blockyard.session.sure_mistakes import is_sure
from blockyard.simulation.rules.triggers import Timer
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Problem
from core.mistakes.report import describe, summary
from core.mistakes.values import Cell, Point
from core.physics.clock import STEP, steps_in
from core.protocol.inputs import Answer, KeyPress
from core.protocol.keys import KEYS
from entities.mob import Mob

PLAY_SECONDS = 3
LONGEST_PLAY = 60  # Seconds more, for slow timers and long waits to come round by themselves.
MOST_MOVES = 10_000  # Steps times creatures in that time, so that a crowded game is not kept long.
REAL_SECONDS = 5  # For each part of the check.
LEVEL_STEPS = 10  # In each level, for its creatures to think.
YIELDS_TRIED = 300  # Of each function that waits. It may well go on for ever.
FORCED = "--check ran this out of turn, so it may never happen in play:"


@dataclass
class Report:
    title: str = ""
    blocks: dict[str, int] = field(default_factory=dict)
    mobs: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "ok": not self.problems,
            "title": self.title,
            "blocks": self.blocks,
            "mobs": self.mobs,
            "problems": [
                {"file": p.file, "line": p.line, "message": p.message, "hint": p.hint}
                for p in self.problems
            ],
        }

    def as_text(self) -> str:
        if self.problems:
            return "\n\n".join(map(describe, self.problems))
        lines = [f"{self.title} is fine."]
        for heading, counts in (("Blocks", self.blocks), ("Creatures", self.mobs)):
            if counts:
                lines.append(f"  {heading}: {', '.join(f'{n:,} {k}' for k, n in counts.items())}")
        return "\n".join(lines)


def check(path: Path) -> Report:
    """The blocks and creatures are counted as the scene made them, before any rule has run."""
    session, report = Session(path, seed=REPEATABLE), Report()
    doubtful: list[Problem] = []
    try:
        if scene := session.scene:
            simulation = scene.simulation
            report.title = simulation.hud.title
            counts = zip(simulation.grid.palette.names, simulation.grid.census(), strict=True)
            report.blocks = {name: count for name, count in counts if name and count}
            report.mobs = dict(Counter(type(mob).__name__ for mob in simulation.mobs))
            session.start()
            session.may_restart = False
            _play(session, scene)
            doubtful = _force_the_rest(session, scene)
            _visit_the_levels(session, scene)
        report.problems = [problem for problem in session.problems if problem not in doubtful]
        report.notices = session.notices() + [
            summary(replace(problem, message=f"{FORCED} {problem.message}")) for problem in doubtful
        ]
    finally:
        session.close()
    return report


def _play(session: Session, scene: LoadedScene) -> None:
    """Stand still, press each key, and wait to see what comes of it."""
    simulation = scene.simulation
    _let_time_pass(session, steps_in(PLAY_SECONDS))
    bound = [trigger.key for trigger in simulation.triggers.on_key]
    for key in dict.fromkeys([*bound, *KEYS]):  # The others are for a scene's own input(key).
        _aim_at_the_ground(simulation)
        _dismiss_cards(session)
        session.send(KeyPress(key))
        session.send(KeyPress(key, down=False))
        if key in bound:
            session.advance(STEP)  # For what the rule has just made to think and update.

    most = min(steps_in(LONGEST_PLAY), MOST_MOVES // max(len(simulation.mobs), 1))
    firsts = [timer.due - simulation.steps for timer in _unfired(simulation)]
    _let_time_pass(session, max((steps for steps in firsts if steps <= most), default=0) + 1)
    waiting = set(scene.rules.waiting)
    _let_time_pass(session, most, until=lambda: waiting.isdisjoint(scene.rules.waiting))


def _let_time_pass(session: Session, steps: int, until: Callable[[], bool] = lambda: False) -> None:
    deadline = monotonic() + REAL_SECONDS
    for _ in range(steps):
        if until() or monotonic() > deadline:
            break
        _dismiss_cards(session)
        session.advance(STEP)
    session.frame()  # Which reads the labels.


def _dismiss_cards(session: Session) -> None:
    """Give the first choice, or type a number. An ending does not end the check."""
    assert session.simulation
    cards = session.simulation.seat.cards
    cards.ending = None
    if card := cards.showing:
        session.send(Answer(card.number, 0 if card.choices else "1"))
        cards.ending = None


def _visit_the_levels(session: Session, scene: LoadedScene) -> None:
    for name in scene.simulation.levels.functions:
        scene.simulation.change_level(name)
        scene.change_level()
        _let_time_pass(session, LEVEL_STEPS)


def _force_the_rest(session: Session, scene: LoadedScene) -> list[Problem]:
    """Returns the problems that may only have come of the forcing."""
    simulation, rules = scene.simulation, scene.rules
    sure = set(session.problems)

    def judge(error: ScriptError) -> None:
        if is_sure(error, scene.script.sources):
            sure.add(error.problem)

    rules.on_failure = judge
    with scene.active(), rules.budget.untimed():
        triggers = simulation.triggers
        for trigger in (*triggers.on_step, *triggers.on_touch, *triggers.on_use):
            if not issubclass(trigger.kind, Mob):
                triggers.fire(trigger, _stand_on(simulation, trigger.kind))
            elif mobs := [mob for mob in simulation.mobs if isinstance(mob, trigger.kind)]:
                triggers.fire(trigger, mobs[0])
        for timer in _unfired(simulation):
            rules.start(timer.rule)
        for on_click in scene.entities.click_handlers():
            rules.start(on_click)
        _finish_waiting(simulation)
    _let_time_pass(session, 1)
    with scene.active(), rules.budget.untimed():
        for mob in {type(mob): mob for mob in simulation.mobs if mob.alive}.values():
            rules.ask(partial(_defeat, mob))
        _finish_waiting(simulation)
    session.frame()
    return [problem for problem in session.problems if problem not in sure]


def _unfired(simulation: Simulation) -> list[Timer]:
    return [timer for timer in simulation.triggers.timers if not timer.has_fired]


def _defeat(mob: Mob) -> None:
    if isfinite(mob.health):  # Or it can never lose.
        Mob.hurt(mob, mob.health)  # Not the scene's own hurt, which may ask for more, or refuse.


def _stand_on(simulation: Simulation, wanted: type) -> Cell:
    """Put the player on a block of that kind. If there is none yet, any block has to do."""
    grid, body = simulation.grid, simulation.seat.avatar.body
    for block, (kind, count) in enumerate(zip(grid.palette.kinds, grid.census(), strict=True)):
        if count and kind and issubclass(kind, wanted):
            _, height, depth = grid.cells.shape
            x, rest = divmod(int((grid.cells == block).argmax()), height * depth)
            y, z = divmod(rest, depth)
            cell = Cell(grid.bounds.x0 + x, grid.bounds.y0 + y, grid.bounds.z0 + z)
            body.place(
                Point(cell.x + 0.5, cell.y, body.z if simulation.side_view else cell.z + 0.5)
            )
            return cell
    x, y, z = body.cell
    return Cell(x, y - 1, z)


def _finish_waiting(simulation: Simulation) -> None:
    deadline = monotonic() + REAL_SECONDS
    for _ in range(YIELDS_TRIED):
        simulation.rules.hurry()
        if monotonic() > deadline:
            return


def _aim_at_the_ground(simulation: Simulation) -> None:
    """So that the code after `if player.target:` is tried too."""
    avatar = simulation.seat.avatar
    x, y, z = avatar.body.position
    if simulation.side_view:
        avatar.pointer = Point(x + 2, y - 0.5, z)
    else:
        avatar.pitch = -35
