"""A scene file being played, through every reload, mistake and save. It needs no window.

The promise: what you played survives, what you just edited wins, and a mistake costs nothing.
"""

import gc
from dataclasses import replace
from pathlib import Path

from blockyard.scripting.script import ScriptError
from blockyard.scripting.watcher import Watcher
from blockyard.session.loaded_scene import LoadedScene
from blockyard.simulation.simulation import Simulation
from blockyard.storage.background_saver import BackgroundSaver
from core.blocks.undo import UndoHistory
from core.mistakes.errors import Mistake, Problem
from core.mistakes.report import summary
from core.mistakes.values import Point
from core.physics.clock import LONGEST_CATCH_UP, Clock
from core.physics.player_motion import Intent
from core.protocol.keys import in_ursina
from core.saves.format import PlayerState, SaveData

AUTOSAVE_SECONDS = 3
STILL = Intent()


class Session:
    def __init__(
        self, path: Path, memory: SaveData | None = None, saver: BackgroundSaver | None = None
    ) -> None:
        """Resume from `memory`, and save through `saver`. A broken scene is one of `problems`."""
        self.path = path
        self.scene: LoadedScene | None = None
        self.clock = Clock()
        self.started = False  # Whether the start card has been dismissed.
        self._saver = saver
        self._memory = memory or SaveData(path.stem)
        self._history = UndoHistory()
        self._load_problem: Problem | None = None
        self._notices: list[str] = []
        self._flew_at_load: bool | None = None
        self._save_at = 0.0
        self._jump_asked = False
        self._frames_to_sweep = 0
        self.reload()

    @property
    def simulation(self) -> Simulation | None:
        """The last version of the game that loaded."""
        return self.scene.simulation if self.scene else None

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding the game."""
        return bool(self.simulation and self.simulation.plan.start_card and not self.started)

    @property
    def problems(self) -> list[Problem]:
        failed_rules = self.scene.rules.problems if self.scene else []
        return [self._load_problem, *failed_rules] if self._load_problem else failed_rules[:]

    def notices(self) -> list[str]:
        """Harmless things that the player has not been told yet."""
        notices, self._notices = self._notices, []
        if self.scene:
            notices += map(summary, self.scene.context.notices)
            self.scene.context.notices.clear()
        return notices + (self._saver.notices() if self._saver else [])

    def notify(self, text: str) -> None:
        """Add to the `notices`."""
        self._notices.append(text)

    def start(self) -> None:
        self.started = True
        if self.simulation and self.simulation.greeting:
            self.simulation.say(self.simulation.greeting)

    def advance(self, seconds: float, intent: Intent = STILL) -> None:
        """Let one frame's time pass."""
        if not self.scene or self.waiting:
            return
        self._jump_asked |= intent.jump  # A tap that falls between two steps still counts.
        with self.scene.active():
            for _ in range(self.clock.steps_for(seconds)):
                self.scene.simulation.step(intent._replace(jump=self._jump_asked))
                self._jump_asked = intent.jump and self._jump_asked
            self.scene.update(min(seconds, LONGEST_CATCH_UP))
        self.scene.simulation.settle()

    def press(self, key: str) -> bool:
        """True if the scene has a rule for this key."""
        if not self.scene or self.waiting:
            return False
        with self.scene.active():
            taken = self.scene.simulation.press(key)
            if not key.startswith("ctrl+"):  # Ursina has no such key, and it is never let go.
                self.scene.input(in_ursina(key, down=True))
        return taken

    def release(self, key: str) -> None:
        if self.scene and not self.waiting:
            with self.scene.active():
                self.scene.input(in_ursina(key, down=False))

    def look_after(self, now: float) -> None:
        """Each frame: reload if a file was saved, and autosave when it is time."""
        self._sweep()
        # Saving with no change is a way of saying "try again".
        if self._watcher.changed(now) or (self._watcher.saved_unchanged() and self.problems):
            self.reload()
        if self.simulation:
            self.simulation.edits.pack_backlog()
        if now >= self._save_at:
            self._save_at = now + AUTOSAVE_SECONDS
            self.save()

    def reload(self) -> None:
        self.save()
        self._load()

    def save(self) -> None:
        if self.scene:
            self._memory = self._remember(self.scene)
            if self._saver:
                self._saver.write(self._memory)

    def start_over(self) -> None:
        """Forget the builds, the position and the kept values. The old save is backed up."""
        if self._load_problem:
            self._notices.append("Fix the mistake in the scene first, then start over.")
            return
        self.save()
        played = self._memory, self._history
        self._memory, self._history = SaveData(self.path.stem), UndoHistory()
        try:
            if self._saver:
                self._saver.start_over()
        except Mistake as mistake:
            self._notices.append(f"{mistake.message} {mistake.hint}")
        else:
            if self._load():
                return
        self._memory, self._history = played

    def close(self) -> None:
        try:
            self.save()
        finally:
            if self._saver:
                self._saver.close()
            if self.scene:
                self.scene.close()
                self.scene = None

    def _load(self) -> bool:
        stage = LoadedScene(self.path, self._memory)
        try:
            stage.load()
        except ScriptError as error:
            self._load_problem = error.problem
        else:
            self._load_problem = None
        self._watcher = Watcher(stage.script.files)
        self._frames_to_sweep = 2  # By then nothing is drawing the old game.
        if self._load_problem:
            stage.close()
            if self.scene:  # Those rules stay off, but their lines may have been put right.
                self.scene.rules.problems.clear()
            return False
        self._restore(stage.simulation)
        if self.scene:
            self.scene.close()
        self.scene = stage
        return True

    def _sweep(self) -> None:
        """Python cannot see how big an old world is, and would be in no hurry to free it."""
        if self._frames_to_sweep:
            self._frames_to_sweep -= 1
            if not self._frames_to_sweep:
                gc.collect()

    def _remember(self, stage: LoadedScene) -> SaveData:
        play, player = stage.simulation, stage.simulation.player
        kept, complaints = play.keeper.snapshot()
        for mistake in complaints:
            stage.context.notice_once(mistake.message, mistake.hint)
        slots = play.plan.slots
        return replace(
            self._memory,
            patches=play.edits.snapshot(),
            player=PlayerState(
                player.position, player._yaw, player._pitch, player.flying, player._start
            ),
            kept=kept,
            selected=slots[play.plan.selected].name if slots else self._memory.selected,
        )

    def _restore(self, play: Simulation) -> None:
        play.history = self._history
        names = [slot.name for slot in play.plan.slots]
        if self._memory.selected in names:
            play.plan.selected = names.index(self._memory.selected)
        if card := play.plan.start_card:
            if self.started:
                play.say(play.greeting)
            elif play.plan.title_style == "panel":
                play.say(f"Press {card.button} to begin.")

        player, was = play.player, self._memory.player
        flight_edited = self._flew_at_load not in (None, player.flying)
        self._flew_at_load = player.flying
        if was and not flight_edited:
            player.flying = was.flying
        if was and tuple(was.start) == player._start:  # An edited start moves the player.
            player._body.place(Point(*was.position))
            if not play.side_view:
                player._yaw, player._pitch = was.yaw, was.pitch
