"""A scene file being played, through every reload, mistake and save. It needs no window.

The promise: what you played survives, what you just edited wins, and a mistake costs nothing.
"""

import gc
import random
from dataclasses import replace
from pathlib import Path

from blockyard.scripting.script import ScriptError
from blockyard.scripting.watcher import Watcher
from blockyard.session.loaded_scene import LoadedScene
from blockyard.simulation.simulation import Simulation
from core.blocks.undo import UndoHistory
from core.mistakes.errors import Mistake, Problem
from core.mistakes.report import summary
from core.mistakes.values import Point
from core.physics.player_motion import Intent
from core.protocol.frame import Frame
from core.protocol.inputs import ChooseSlot, Input, KeyPress, PlayerInput
from core.protocol.keys import in_ursina
from core.saves.format import PlayerState, SaveData
from core.saves.store import SaveStore

AUTOSAVE_SECONDS = 3
REPEATABLE = 1  # The seed for checks and pictures, which must come out the same each time.


class Session:
    def __init__(
        self,
        path: Path,
        memory: SaveData | None = None,
        store: SaveStore | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """Resume from `memory`, and save to `store`. A broken scene is one of `problems`.

        With a `seed`, the dice that the scene throws in play are the same on every run.
        """
        self.path = path
        self.scene: LoadedScene | None = None
        self.started = False  # Whether the start card has been dismissed.
        self._store = store
        self._memory = memory or SaveData(path.stem)
        self._history = UndoHistory()
        self._load_problem: Problem | None = None
        self._notices: list[str] = []
        self._flew_at_load: bool | None = None
        self._save_at = 0.0
        self._dice = random.Random(seed)
        self._intent = Intent()
        self._frames_to_sweep = 0
        self.reload()

    @property
    def simulation(self) -> Simulation | None:
        """The last version of the game that loaded."""
        return self.scene.simulation if self.scene else None

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding the game."""
        return bool(self.simulation and self.simulation.hud.start_card and not self.started)

    @property
    def problems(self) -> list[Problem]:
        failed_rules = self.scene.rules.problems if self.scene else []
        return [self._load_problem, *failed_rules] if self._load_problem else failed_rules[:]

    def notices(self) -> list[str]:
        """Harmless things that the player has not been told yet."""
        notices, self._notices = self._notices, []
        if self.scene:
            notices += map(summary, self.scene.rules.notices)
            self.scene.rules.notices.clear()
        return notices + (self._store.notices() if self._store else [])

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
        simulation = self.scene.simulation
        match message:
            case PlayerInput(intent, turn, pointer):
                self._intent, simulation.seat.avatar.pointer = intent, pointer
                if any(turn) and not self.waiting:
                    simulation.seat.avatar.turn(*turn)
            case KeyPress(key, down) if not self.waiting:
                with self.scene.active():
                    if down:
                        simulation.press(key)
                    if not key.startswith("ctrl+"):  # Ursina has no such key.
                        self.scene.input(in_ursina(key, down))
            case ChooseSlot(slot) if not self.waiting and 0 <= slot < len(simulation.hud.slots):
                simulation.seat.selected = slot

    def advance(self, seconds: float) -> None:
        """Let one frame's time pass."""
        if self.scene and not self.waiting:
            self.scene.advance(seconds, self._intent)

    def frame(self) -> Frame | None:
        """What to draw now, with all that is new since the last frame. None until a scene loads."""
        if not self.scene:
            return None
        with self.scene.active():
            return self.scene.frames.build(self.scene.clock.blend)

    def look_after(self, now: float) -> None:
        """Each frame: reload if a file was saved, and autosave when it is time."""
        self._sweep()
        # Saving with no change is a way of saying "try again".
        if self._watcher.changed(now) or (self._watcher.saved_unchanged() and self.problems):
            self.reload()
        if self.simulation:
            self.simulation.blocks.edits.pack_backlog()
        if now >= self._save_at:
            self._save_at = now + AUTOSAVE_SECONDS
            self.save()

    def reload(self) -> None:
        self.save()
        self._load()

    def save(self) -> None:
        if self.scene:
            self._memory = self._remember(self.scene)
            if self._store:
                self._store.write(self._memory)

    def start_over(self) -> None:
        """Forget the builds, the position and the kept values. The old save is backed up."""
        if self._load_problem:
            self._notices.append("Fix the mistake in the scene first, then start over.")
            return
        self.save()
        played = self._memory, self._history
        self._memory, self._history = SaveData(self.path.stem), UndoHistory()
        try:
            if self._store:
                self._store.start_over()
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
            if self._store:
                self._store.close()
            if self.scene:
                self.scene.close()
                self.scene = None

    def _load(self) -> bool:
        scene = LoadedScene(self.path, self._memory)
        try:
            scene.load()
        except ScriptError as error:
            self._load_problem = error.problem
        else:
            self._load_problem = None
        random.seed(self._dice.random())  # Every load lays the same terrain, but play goes on anew.
        self._watcher = Watcher(scene.script.files)
        self._frames_to_sweep = 2  # By then nothing is drawing the old game.
        if self._load_problem:
            scene.close()
            if self.scene:  # Those rules stay off, but their lines may have been put right.
                self.scene.rules.problems.clear()
            return False
        self._restore(scene.simulation)
        if self.scene:
            self.scene.close()
        self.scene = scene
        return True

    def _sweep(self) -> None:
        """Python cannot see how big an old world is, and would be in no hurry to free it."""
        if self._frames_to_sweep:
            self._frames_to_sweep -= 1
            if not self._frames_to_sweep:
                gc.collect()

    def _remember(self, scene: LoadedScene) -> SaveData:
        simulation, seat = scene.simulation, scene.simulation.seat
        kept, complaints = simulation.kept.snapshot()
        for mistake in complaints:
            scene.rules.notice_once(mistake.message, mistake.hint)
        avatar, slots = seat.avatar, simulation.hud.slots
        flying = seat.character.settings.flying
        return replace(
            self._memory,
            patches=simulation.blocks.edits.snapshot(),
            player=PlayerState(
                avatar.body.position, avatar.yaw, avatar.pitch, flying, avatar.start
            ),
            kept=kept,
            selected=slots[seat.selected].name if slots else self._memory.selected,
        )

    def _restore(self, simulation: Simulation) -> None:
        seat, hud = simulation.seat, simulation.hud
        seat.history = self._history
        names = [slot.name for slot in hud.slots]
        if self._memory.selected in names:
            seat.selected = names.index(self._memory.selected)
        if card := hud.start_card:
            if self.started:
                simulation.say(hud.greeting)
            elif hud.title_style == "panel":
                simulation.say(f"Press {card.button} to begin.")

        avatar, settings, was = seat.avatar, seat.character.settings, self._memory.player
        flight_edited = self._flew_at_load not in (None, settings.flying)
        self._flew_at_load = settings.flying
        if was and not flight_edited:
            settings.flying = was.flying
        if was and tuple(was.start) == avatar.start:  # An edited start moves the player.
            avatar.body.place(Point(*was.position))
            if not simulation.side_view:
                avatar.yaw, avatar.pitch = was.yaw, was.pitch
        simulation.creatures.carry_entities(0)
