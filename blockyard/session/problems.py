"""What is wrong with a scene now: its latest load, and the rules that have failed since."""

from collections.abc import Callable

from blockyard.scripting.explaining.saved_values import blame_for_load, blame_for_rule
from blockyard.scripting.script import ScriptError
from blockyard.session.loaded_scene import LoadedScene
from core.mistakes.errors import Problem
from core.saves.format import SaveData


class Problems:
    def __init__(self) -> None:
        self.of_load: Problem | None = None
        self._as_shown: dict[Problem, Problem] = {}

    def listed(self, playing: LoadedScene | None, saved: Callable[[], SaveData]) -> list[Problem]:
        """`saved` is only called for a new problem, to see whether a kept value is to blame."""
        failed_rules = playing.rules.problems if playing else []
        for problem in failed_rules:
            if problem not in self._as_shown:
                self._as_shown[problem] = blame_for_rule(problem, saved())
        problems = [self._as_shown[problem] for problem in failed_rules]
        return [self.of_load, *problems] if self.of_load else problems

    def note_failed_load(self, scene: LoadedScene, error: ScriptError, memory: SaveData) -> None:
        simulation = scene.context.simulation
        used = list(vars(simulation.values.kept.values)) if simulation else []
        self.of_load = blame_for_load(error, memory, used)

    def clear(self) -> None:
        self.of_load, self._as_shown = None, {}
