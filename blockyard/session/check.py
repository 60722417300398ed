"""`--check`: load a scene with no window, play it for a few seconds, and try each rule once."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.session import Session
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Problem
from core.mistakes.report import describe
from core.physics.clock import STEP
from core.protocol.keys import KEYS
from entities.first_person import FirstPerson
from entities.side_view import SideView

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
    session, report = Session(path), Report()
    try:
        if stage := session.scene:
            play = stage.simulation
            report.title = play.plan.title
            counts = zip(play.grid.palette.names, play.grid.census(), strict=True)
            report.blocks = {name: count for name, count in counts if name and count}
            report.mobs = dict(Counter(type(mob).__name__ for mob in play.mobs))
            session.start()
            for _ in range(round(PLAY_SECONDS / STEP)):
                session.advance(STEP)
            _try_each_rule(session, stage)
        report.problems, report.notices = session.problems, session.notices()
    finally:
        session.close()
    return report


def _try_each_rule(session: Session, stage: LoadedScene) -> None:
    play = stage.simulation
    _read_hud(play)
    bound = [binding.key for binding in play.triggers.bindings]
    for key in dict.fromkeys([*bound, *KEYS]):  # The others are for a scene's own input(key).
        _aim_at_the_ground(play)
        session.press(key)
        session.release(key)
    with stage.active():
        for timer in play.triggers.timers[:]:
            if timer.period > play.steps:
                play.rules.start(timer.rule)
        for tread in play.triggers.treads[:]:
            play.triggers.tread(tread, play.player.cell._replace(y=play.player.cell.y - 1))
        _finish_waiting(play)
    session.advance(STEP)  # For what the rules have just made to think and update.
    with stage.active():
        for mob in {type(mob): mob for mob in play.mobs}.values():
            play.rules.start(mob.on_defeat)
        _finish_waiting(play)
    _read_hud(play)


def _finish_waiting(play: Simulation) -> None:
    deadline = monotonic() + HURRY_SECONDS
    for _ in range(YIELDS_TRIED):
        play.rules.hurry()
        if monotonic() > deadline:
            return


def _aim_at_the_ground(play: Simulation) -> None:
    """So that the code after `if player.target:` is tried too."""
    if isinstance(play.player, FirstPerson):
        play.player._pitch = -35
    elif isinstance(play.player, SideView):
        x, y, _ = play.player.position
        play.player._pointer = play.player.position._replace(x=x + 2, y=y - 0.5)


def _read_hud(play: Simulation) -> None:
    play.outline()
    for label in play.plan.labels[:]:
        label.text()
        if label.narrow:
            label.narrow()
