"""What sets a scene's rules off: keys, timers and stepping on a block."""

from dataclasses import dataclass
from math import hypot

from blockyard.simulation.rules.scheduler import Rule, RuleScheduler, Wrapper
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell
from core.physics.body import Body

MOST_TRIGGERS = 1_000


@dataclass(eq=False)
class KeyTrigger:
    key: str
    rule: Rule
    cooldown: int  # Steps, like all times here.


@dataclass
class Timer:
    rule: Rule
    period: int
    due: int
    has_fired: bool = False


@dataclass
class StepTrigger:
    kind: type
    rule: Rule
    takes_cell: bool


class Triggers:
    def __init__(self, rules: RuleScheduler) -> None:
        self.on_key: list[KeyTrigger] = []
        self.timers: list[Timer] = []
        self.on_step: list[StepTrigger] = []
        self._rules = rules
        self._touched: set[Cell] = set()

    def add(self, trigger: KeyTrigger | Timer | StepTrigger) -> None:
        if len(self.on_key) + len(self.timers) + len(self.on_step) >= MOST_TRIGGERS:
            raise Mistake(
                f"A scene can have {MOST_TRIGGERS:,} rules.", "Is this inside a loop or a rule?"
            )
        if isinstance(trigger, KeyTrigger):
            self.on_key.append(trigger)
        elif isinstance(trigger, Timer):
            self.timers.append(trigger)
        else:
            self.on_step.append(trigger)

    def press(self, key: str, now: int, ready_at: dict[object, int], wrapper: Wrapper) -> bool:
        """True if the scene has a rule for this key, even one that is cooling down."""
        bound = [trigger for trigger in self.on_key if trigger.key == key]
        for trigger in bound:
            if now >= ready_at.get(trigger, 0):
                ready_at[trigger] = now + trigger.cooldown
                self._rules.start(trigger.rule, wrapper=wrapper)
        return bool(bound)

    def step(self, now: int, player: Body) -> None:
        rules = self._rules
        for timer in self.timers[:]:
            if now >= timer.due and not (rules.is_waiting(timer.rule) or rules.budget.spent):
                timer.due, timer.has_fired = now + timer.period, True
                rules.start(timer.rule)
        if self.on_step and not rules.budget.spent:
            touched = _trodden(player)
            new, self._touched = touched - self._touched, touched
            for cell in sorted(new):
                kind = player.grid.palette.kinds[player.grid.at(*cell)]
                for trigger in self.on_step[:]:
                    if kind and issubclass(kind, trigger.kind):
                        self.step_on(trigger, cell)

    def step_on(self, trigger: StepTrigger, cell: Cell) -> None:
        self._rules.start(trigger.rule, *[cell] * trigger.takes_cell)


def _trodden(body: Body) -> set[Cell]:
    """The one block that most bears its weight, and whatever its feet are wading in."""
    bearing = [cell for cell in body.cells_underfoot() if body.grid.is_solid(*cell)]
    bearing.sort(key=lambda cell: hypot(cell.x + 0.5 - body.x, cell.z + 0.5 - body.z))
    return {*bearing[:1], body.cell}
