"""A scene file being played, through every reload, mistake and save. It needs no window.

The promise: what you played survives, what you just edited wins, and a mistake costs nothing.
"""

import gc
import random
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from blockyard.scripting.reading import snapshot
from blockyard.scripting.script import ScriptError
from blockyard.scripting.watcher import Watcher
from blockyard.session.delivery import deliver
from blockyard.session.going_back import HistoryStore, code_in, put_back
from blockyard.session.keeper import Keeper
from blockyard.session.last_save import LastSave
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.resuming import after_a_restart, remember, resume, with_edits
from blockyard.session.saved_values import (
    blame_for_load,
    blame_for_rule,
    changed_values,
    loads,
    without,
)
from blockyard.simulation.simulation import Simulation
from core.blocks.undo import UndoHistory
from core.mistakes.errors import Mistake, Problem
from core.mistakes.report import summary
from core.physics.player_motion import Intent
from core.protocol.frame import Frame
from core.protocol.inputs import Input, PlayerInput
from core.saves.format import SaveData
from core.saves.moments import Snapshot
from core.saves.store import SaveStore

QUICK_LOAD = 1.0  # Seconds. A slower load that fails is not tried again to find out why.
REPEATABLE = 1  # The seed for checks and pictures, which must come out the same each time.


class Session:
    def __init__(
        self,
        path: Path,
        memory: SaveData | None = None,
        store: SaveStore | None = None,
        history: HistoryStore | None = None,
        *,
        seed: int | None = None,
        load: bool = True,
    ) -> None:
        """Resume from `memory`, and save to `store`. A broken scene is one of `problems`.

        With a `seed`, the dice that the scene throws in play are the same on every run.
        Without `load`, the scene is not run until the first `reload`.
        """
        self.path = path
        self.scene: LoadedScene | None = None
        self.started = False  # Whether the start card has been dismissed.
        self.may_restart = True
        # A restart or a new level takes as long as a load, which might be taken for a hang.
        self.before_asked_load: Callable[[], None] = lambda: None
        self.history = history
        self._keeper = Keeper(memory or SaveData(path.stem), store, history)
        self._undo = UndoHistory()
        self._rule_problems: dict[Problem, Problem] = {}  # Each as it is shown.
        self._load_problem: Problem | None = None
        self._notices: list[str] = []
        self._flew_at_load: bool | None = None
        self._dice = random.Random(seed)
        self._intent = Intent()
        self._frames_to_sweep = 0
        self._tried: dict[Path, bytes | None] = {path.absolute(): snapshot(path)}
        self._watcher = Watcher(self._tried)
        self.last_save = LastSave(path)
        if load:
            self._load()
            self._frames_to_sweep = 0  # There is no old game yet.
        if history:
            history.record(self._present(), "Opened")

    @property
    def simulation(self) -> Simulation | None:
        """The last version of the game that loaded."""
        return self.scene.simulation if self.scene else None

    @property
    def is_current(self) -> bool:
        """Whether the latest load made the game that is playing."""
        return bool(self.scene) and not self._load_problem

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding the game."""
        return bool(self.simulation and self.simulation.hud.start_card and not self.started)

    @property
    def problems(self) -> list[Problem]:
        failed_rules = self.scene.rules.problems if self.scene else []
        for problem in failed_rules:
            if problem not in self._rule_problems:
                self.save()
                self._rule_problems[problem] = blame_for_rule(problem, self._keeper.memory)
        problems = [self._rule_problems[problem] for problem in failed_rules]
        return [self._load_problem, *problems] if self._load_problem else problems

    def notices(self) -> list[str]:
        """Harmless things that the player has not been told yet."""
        notices, self._notices = self._notices, []
        if self.scene:
            notices += map(summary, self.scene.rules.notices)
            self.scene.rules.notices.clear()
        return notices + self._keeper.notices()

    def notify(self, text: str) -> None:
        """Add to the `notices`."""
        self._notices.append(text)

    def start(self) -> None:
        """Dismiss the start card."""
        self.started = True
        if self.simulation and self.simulation.hud.greeting:
            self.simulation.say(self.simulation.hud.greeting)

    def send(self, message: Input) -> None:
        if not self.scene:
            return
        if isinstance(message, PlayerInput):
            self._intent = message.intent
        deliver(message, self.scene, at_start_card=self.waiting)
        self._do_as_asked()

    def advance(self, seconds: float) -> None:
        """Let one frame's time pass."""
        if self.scene and not (self.waiting or self.scene.is_held):
            self.scene.advance(seconds, self._intent)
        self._do_as_asked()

    def frame(self) -> Frame | None:
        """What to draw now, with all that is new since the last frame. None until a scene loads."""
        if not self.scene:
            return None
        with self.scene.active():
            return self.scene.frames.build(self.scene.clock.blend)

    def look_after(self, now: float) -> None:
        """Each frame: reload if a file was saved, and autosave when it is time."""
        # Saving with no change is a way of saying "try again".
        if self._watcher.changed(now) or (self._watcher.saved_unchanged() and self.problems):
            self.reload()
        else:
            self.tidy(now)

    def tidy(self, now: float) -> None:
        """The same, for a front end that says when to `reload`."""
        self._sweep()
        if self.simulation:
            self.simulation.blocks.edits.pack_backlog()
        match self._keeper.take_due(now):
            case "moment":
                self.mark("While playing")
            case "save":
                self.save()

    def reload(self) -> None:
        if self.scene and any(
            snapshot(path) != ran for path, ran in self.scene.script.files.items()
        ):
            self.mark("Before an edit")
        else:
            self.save()
        self._load(plays_on=True)

    def save(self) -> None:
        if self.scene:
            memory = remember(self.scene.simulation, self._keeper.memory, self.scene.fingerprint)
            self._keeper.keep(memory)

    def mark(self, reason: str) -> None:
        """Save, and add this moment to the history."""
        self.save()
        if self.history:
            self.history.record(self._present(), reason)

    def go_back(self, number: int, *, builds: bool = True, code: bool = True) -> None:
        """Return to a moment, after making one of the present. Raises a Mistake."""
        assert self.history
        self.save()
        past, _ = put_back(self.history, self.path, self._present(), number, code=code)
        if builds:
            self._undo = UndoHistory()
        self._change_memory(past if builds else self._keeper.memory)

    def saved_values(self) -> dict[str, object]:
        """The kept values that play had changed, as of the last save."""
        return changed_values(self._keeper.memory)

    def reset_value(self, name: str) -> None:
        """Give one kept value its default again."""
        self.mark(f"Before resetting {name}")
        self._change_memory(without(self._keeper.memory, name))

    def start_over(self) -> None:
        """Forget the builds, the position and the kept values. The old save is backed up."""
        self._begin_again(SaveData(self.path.stem), "starting over", "start over", back_up=True)

    def close(self, last_picture: Callable[[], bytes] | None = None) -> None:
        """`last_picture` makes a JPEG for the moment that this records."""
        try:
            self.save()
            if self.scene and self.scene.wind_up():
                self._keeper.keep(with_edits(self.scene.simulation, self._keeper.memory))
            if self.history:
                self.history.record(self._present(), "Closed")
                if last_picture:
                    self.history.illustrate(last_picture)
        finally:
            self._keeper.close()
            self._unload()

    def _do_as_asked(self) -> None:
        """A level changes, and a game restarts, only while no rule is running."""
        if self.scene and self.scene.simulation.wants_restart:
            self.scene.simulation.wants_restart = False
            if self.may_restart:
                self.before_asked_load()
                self.save()
                self._begin_again(
                    after_a_restart(self._keeper.memory), "playing again", "play again"
                )
        elif self.scene and self.scene.simulation.levels.wanted is not None:
            self.before_asked_load()
            self.scene.change_level()

    def _begin_again(self, fresh: SaveData, doing: str, do: str, back_up: bool = False) -> None:
        if self._load_problem and not loads(self.path, fresh):
            self.notify(f"Fix the mistake in the scene first, then {do}.")
            return
        self.mark(f"Before {doing}")
        played = self._keeper.memory, self._undo
        self._keeper.memory, self._undo = fresh, UndoHistory()
        try:
            if back_up:
                self._keeper.back_up()
        except Mistake as mistake:
            self.notify(f"{mistake.message} {mistake.hint}")
        else:
            if self._load():
                return
        self._keeper.memory, self._undo = played

    def _present(self) -> Snapshot:
        """The code is that which is playing, so a moment is a game that worked."""
        files = self.scene.script.files if self.scene else self._tried
        return Snapshot(code_in(self.path, files), self._keeper.memory)

    def _change_memory(self, memory: SaveData) -> None:
        """If the scene will not load, the old game stops, or it would save over `memory`."""
        replaced = memory is not self._keeper.memory
        self._keeper.keep(memory)
        if not self._load() and replaced:
            self._unload()

    def _unload(self) -> None:
        if self.scene:
            self.scene.close()
            self.scene = None

    def _load(self, *, plays_on: bool = False) -> bool:
        scene, began = LoadedScene(self.path, self._keeper.memory), monotonic()
        try:
            scene.load()
        except ScriptError as error:
            self._refuse(scene, error.problem, was_quick=monotonic() - began < QUICK_LOAD)
        else:
            self._load_problem = None
            if plays_on and self.scene:
                scene.take_over_from(self.scene, self._undo)
            self._take_up(scene)
        random.seed(self._dice.random())  # Every load lays the same terrain, but play goes on anew.
        self._tried, self._watcher = scene.script.files, Watcher(scene.script.files)
        self.last_save.note(self._tried)
        self._frames_to_sweep = 2  # By then nothing is drawing the old game.
        return self._load_problem is None

    def _refuse(self, scene: LoadedScene, problem: Problem, was_quick: bool) -> None:
        simulation = scene.context.simulation
        used = list(vars(simulation.values.kept.values)) if simulation and was_quick else []
        scene.close()
        self._load_problem = blame_for_load(problem, self.path, self._keeper.memory, used)
        if self.scene:  # Those rules stay off, but their lines may have been put right.
            self.scene.rules.problems.clear()

    def _take_up(self, scene: LoadedScene) -> None:
        simulation, hud = scene.simulation, scene.simulation.hud
        simulation.seat.history = self._undo
        if hud.start_card and self.started:
            simulation.say(hud.greeting)
        elif hud.start_card and hud.title_style == "panel":
            simulation.say(f"Press {hud.start_card.button} to begin.")
        flies = simulation.seat.character.settings.flying
        resume(
            simulation,
            self._keeper.memory,
            scene.fingerprint,
            keep_flight=self._flew_at_load in (None, flies),
        )
        self._flew_at_load = flies
        self._unload()
        self.scene, self._rule_problems = scene, {}

    def _sweep(self) -> None:
        """Python cannot see how big an old world is, and would be in no hurry to free it."""
        if self._frames_to_sweep:
            self._frames_to_sweep -= 1
            if not self._frames_to_sweep:
                gc.collect()
