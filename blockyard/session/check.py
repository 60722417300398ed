"""`--check`: load a scene with no window, play it for a few seconds, and try each rule once."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.session import REPEATABLE, Session
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Problem
from core.mistakes.report import describe
from core.mistakes.values import Cell, Point
from core.physics.clock import STEP
from core.protocol.inputs import KeyPress
from core.protocol.keys import KEYS

PLAY_SECONDS = 3
HURRY_SECONDS = 5  # Real ones, for all the functions that are waiting at a yield.
YIELDS_TRIED = 300  # Of each function that waits. It may well go on for ever.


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
    try:
        if scene := session.scene:
            simulation = scene.simulation
            report.title = simulation.hud.title
            counts = zip(simulation.grid.palette.names, simulation.grid.census(), strict=True)
            report.blocks = {name: count for name, count in counts if name and count}
            report.mobs = dict(Counter(type(mob).__name__ for mob in simulation.mobs))
            session.start()
            for _ in range(round(PLAY_SECONDS / STEP)):
                session.advance(STEP)
            _try_each_rule(session, scene)
        report.problems, report.notices = session.problems, session.notices()
    finally:
        session.close()
    return report


def _try_each_rule(session: Session, scene: LoadedScene) -> None:
    simulation = scene.simulation
    session.frame()  # Which reads the labels.
    bound = [trigger.key for trigger in simulation.triggers.on_key]
    for key in dict.fromkeys([*bound, *KEYS]):  # The others are for a scene's own input(key).
        _aim_at_the_ground(simulation)
        session.send(KeyPress(key))
        session.send(KeyPress(key, down=False))
    with scene.active():
        for timer in simulation.triggers.timers[:]:
            if timer.period > simulation.steps:
                simulation.rules.start(timer.rule)
        for trigger in simulation.triggers.on_step[:]:
            x, y, z = simulation.seat.avatar.body.cell
            simulation.triggers.step_on(trigger, Cell(x, y - 1, z))
        _finish_waiting(simulation)
    session.advance(STEP)  # For what the rules have just made to think and update.
    with scene.active():
        for mob in {type(mob): mob for mob in simulation.mobs}.values():
            simulation.rules.start(mob.on_defeat)
        _finish_waiting(simulation)
    session.frame()  # Which reads the labels.


def _finish_waiting(simulation: Simulation) -> None:
    deadline = monotonic() + HURRY_SECONDS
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
