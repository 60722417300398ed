"""Load a scene's file again and again, and know what is wrong with it now."""

import gc
import random
from collections.abc import Callable
from pathlib import Path

from blockyard.scripting.explaining.saved_values import blame_for_load, blame_for_rule
from blockyard.scripting.reading import snapshot
from blockyard.scripting.script import ScriptError
from blockyard.scripting.watcher import Watcher
from blockyard.session.last_save import LastSave
from blockyard.session.loaded_scene import LoadedScene
from blockyard.simulation.authors import Supervision
from core.mistakes.errors import Problem
from core.saves.format import SaveData


class Loader:
    def __init__(self, path: Path, seed: int | None, supervision: Supervision | None) -> None:
        self.supervision = supervision  # This is None unless the world is shared.
        self.problem: Problem | None = None  # Of the latest load.
        self.files: dict[Path, bytes | None] = {path.absolute(): snapshot(path)}  # That it read.
        self.watcher = Watcher(self.files)
        self.last_save = LastSave(path)
        self.path, self._dice = path, random.Random(seed)
        self._as_shown: dict[Problem, Problem] = {}  # For each rule that has failed.
        self._frames_to_sweep = 0

    def load(self, memory: SaveData, playing: LoadedScene | None) -> LoadedScene | None:
        """None if the file fails. The game that is `playing` goes on either way."""
        scene = LoadedScene(self.path, memory, self.supervision)
        try:
            scene.load()
            self.problem, self._as_shown = None, {}
        except ScriptError as error:
            simulation = scene.context.simulation
            used = list(vars(simulation.values.kept.values)) if simulation else []
            self.problem = blame_for_load(error, memory, used)
            scene.close()
            if playing:  # Its failed rules stay off, but their lines may have been put right.
                playing.rules.problems.clear()
        random.seed(self._dice.random())  # Every load lays the same terrain, but play goes on anew.
        self.files, self.watcher = scene.script.files, Watcher(scene.script.files)
        self.last_save.note(self.files)
        if playing or self.problem:
            self._frames_to_sweep = 2  # By then nothing is drawing the old game.
        return None if self.problem else scene

    def problems(self, playing: LoadedScene | None, saved: Callable[[], SaveData]) -> list[Problem]:
        """`saved` is only called for a new problem, to see whether a kept value is to blame."""
        failed_rules = playing.rules.problems if playing else []
        for problem in failed_rules:
            if problem not in self._as_shown:
                self._as_shown[problem] = blame_for_rule(problem, saved())
        problems = [self._as_shown[problem] for problem in failed_rules]
        return [self.problem, *problems] if self.problem else problems

    def sweep(self) -> None:
        """Python cannot see how big an old world is, and would be in no hurry to free it."""
        if self._frames_to_sweep:
            self._frames_to_sweep -= 1
            if not self._frames_to_sweep:
                gc.collect()
