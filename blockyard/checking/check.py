"""`--check`: play a scene with no window, and again for each other way to answer its questions."""

from collections import Counter
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic

from blockyard.checking.answers import Answers, Plan
from blockyard.checking.spoilt_values import watching_lines
from blockyard.checking.trial import Trial
from blockyard.session.session import REPEATABLE, Session
from core.mistakes.errors import Problem
from core.mistakes.report import describe, summary

MOST_PLAYS = 40
SECONDS_FOR_PLAYS = 10  # No play is begun that would be likely to end after this.
FORCED = "--check ran this out of turn, so it may never happen in play:"
TOO_MANY_CHOICES = "The questions have more choices than --check can try. Try them by playing."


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

    def as_text(self, verdict: str = "is fine") -> str:
        if self.problems:
            return "\n\n".join(map(describe, self.problems))
        lines = [f"{self.title} {verdict}."]
        for heading, counts in (("Blocks", self.blocks), ("Creatures", self.mobs)):
            if counts:
                lines.append(f"  {heading}: {', '.join(f'{n:,} {k}' for k, n in counts.items())}")
        return "\n".join(lines)


def check(path: Path, players: int | None = None) -> Report:
    """With a number of `players`, the scene is tried as a shared world."""
    began, answers = monotonic(), Answers()
    report, doubtful = _play(path, players, answers, ())
    latest_start = began + SECONDS_FOR_PLAYS - (monotonic() - began)
    for _ in range(MOST_PLAYS - 1):
        if monotonic() > latest_start or (plan := answers.next_plan()) is None:
            break
        with redirect_stdout(None):  # What the scene prints has been shown once.
            other, more_doubtful = _play(path, players, answers, plan)
        report.problems += other.problems
        report.notices += other.notices
        doubtful += more_doubtful
    report.notices += [
        summary(replace(problem, message=f"{FORCED} {problem.message}"))
        for problem in doubtful
        if problem not in report.problems
    ]
    if answers.has_missed_a_choice:
        report.notices.append(TOO_MANY_CHOICES)
    report.problems = list(dict.fromkeys(report.problems))
    report.notices = list(dict.fromkeys(report.notices))
    return report


def _play(
    path: Path, players: int | None, answers: Answers, plan: Plan
) -> tuple[Report, list[Problem]]:
    """Also gives the problems that may only have come of forcing a rule."""
    answers.begin(plan)
    with closing(_open(path, players)) as session:
        if not (scene := session.scene):
            return Report(problems=session.problems, notices=session.notices()), []
        # The blocks and creatures are counted as the scene made them, before any rule has run.
        simulation = scene.simulation
        counts = zip(simulation.grid.palette.names, simulation.grid.census(), strict=True)
        report = Report(
            title=simulation.hud.title,
            blocks={name: count for name, count in counts if name and count},
            mobs=dict(Counter(type(mob).__name__ for mob in simulation.mobs)),
        )
        trial = Trial(session, scene, answers)
        trial.run()
        report.problems = [each for each in session.problems if each not in trial.doubtful]
        report.notices = [
            notice
            for notice in session.notices()
            if not any(message in notice for message in trial.spoilt)
        ]
    if trial.spoilt:
        lines = _lines_that_spoil(path, players, tuple(answers.given))
        report.problems += [lines.get(message, each) for message, each in trial.spoilt.items()]
    return report, trial.doubtful


def _lines_that_spoil(path: Path, players: int | None, plan: Plan) -> dict[str, Problem]:
    """Play the same way again, line by line. That is too slow to do for every scene."""
    answers = Answers()
    answers.begin(plan)
    with (
        redirect_stdout(None),
        watching_lines() as lines,
        closing(_open(path, players)) as session,
    ):
        if session.scene:
            Trial(session, session.scene, answers).run()
    return lines


def _open(path: Path, players: int | None) -> Session:
    session = Session(path, seed=REPEATABLE, shared=players is not None)
    for number in range(1, (players or 0) + 1):
        session.join(f"Player {number}")
    return session
