"""A scene file being played, through every reload, mistake and save. It needs no window.

The promise: what you played survives, what you just edited wins, and a mistake costs nothing.
"""

import gc
from dataclasses import replace
from pathlib import Path

from blockyard.keys import in_ursina
from blockyard.play import Play
from blockyard.saving import Saver
from blockyard.scripting.report import summary
from blockyard.scripting.script import ScriptError
from blockyard.scripting.watcher import Watcher
from blockyard.stage import Stage
from core.clock import LONGEST_CATCH_UP, Clock
from core.errors import Mistake, Problem
from core.history import History
from core.save_format import PlayerState, SaveData
from core.values import Point
from core.walking import Intent

AUTOSAVE_SECONDS = 3
STILL = Intent()


class Session:
    def __init__(
        self, path: Path, memory: SaveData | None = None, saver: Saver | None = None
    ) -> None:
        """Resume from `memory`, and save through `saver`. A broken scene is one of `problems`."""
        self.path = path
        self.stage: Stage | None = None
        self.clock = Clock()
        self.started = False  # Whether the start card has been dismissed.
        self._saver = saver
        self._memory = memory or SaveData(path.stem)
        self._history = History()
        self._load_problem: Problem | None = None
        self._notices: list[str] = []
        self._flew_at_load: bool | None = None
        self._save_at = 0.0
        self._jump_asked = False
        self._frames_to_sweep = 0
        self.reload()

    @property
    def play(self) -> Play | None:
        """The last version of the game that loaded."""
        return self.stage.play if self.stage else None

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding the game."""
        return bool(self.play and self.play.plan.start_card and not self.started)

    @property
    def problems(self) -> list[Problem]:
        failed_rules = self.stage.rules.problems if self.stage else []
        return [self._load_problem, *failed_rules] if self._load_problem else failed_rules[:]

    def notices(self) -> list[str]:
        """Harmless things that the player has not been told yet."""
        notices, self._notices = self._notices, []
        if self.stage:
            notices += map(summary, self.stage.context.notices)
            self.stage.context.notices.clear()
        return notices + (self._saver.notices() if self._saver else [])

    def notify(self, text: str) -> None:
        """Add to the `notices`."""
        self._notices.append(text)

    def start(self) -> None:
        self.started = True
        if self.play and self.play.greeting:
            self.play.say(self.play.greeting)

    def advance(self, seconds: float, intent: Intent = STILL) -> None:
        """Let one frame's time pass."""
        if not self.stage or self.waiting:
            return
        self._jump_asked |= intent.jump  # A tap that falls between two steps still counts.
        with self.stage.active():
            for _ in range(self.clock.steps_for(seconds)):
                self.stage.play.step(intent._replace(jump=self._jump_asked))
                self._jump_asked = intent.jump and self._jump_asked
            self.stage.update(min(seconds, LONGEST_CATCH_UP))
        self.stage.play.settle()

    def press(self, key: str) -> bool:
        """True if the scene has a rule for this key."""
        if not self.stage or self.waiting:
            return False
        with self.stage.active():
            taken = self.stage.play.press(key)
            if not key.startswith("ctrl+"):  # Ursina has no such key, and it is never let go.
                self.stage.input(in_ursina(key, down=True))
        return taken

    def release(self, key: str) -> None:
        if self.stage and not self.waiting:
            with self.stage.active():
                self.stage.input(in_ursina(key, down=False))

    def look_after(self, now: float) -> None:
        """Each frame: reload if a file was saved, and autosave when it is time."""
        self._sweep()
        # Saving with no change is a way of saying "try again".
        if self._watcher.changed(now) or (self._watcher.saved_unchanged() and self.problems):
            self.reload()
        if self.play:
            self.play.edits.pack_backlog()
        if now >= self._save_at:
            self._save_at = now + AUTOSAVE_SECONDS
            self.save()

    def reload(self) -> None:
        self.save()
        self._load()

    def save(self) -> None:
        if self.stage:
            self._memory = self._remember(self.stage)
            if self._saver:
                self._saver.write(self._memory)

    def start_over(self) -> None:
        """Forget the builds, the position and the kept values. The old save is backed up."""
        if self._load_problem:
            self._notices.append("Fix the mistake in the scene first, then start over.")
            return
        self.save()
        played = self._memory, self._history
        self._memory, self._history = SaveData(self.path.stem), History()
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
            if self.stage:
                self.stage.close()
                self.stage = None

    def _load(self) -> bool:
        stage = Stage(self.path, self._memory)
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
            if self.stage:  # Those rules stay off, but their lines may have been put right.
                self.stage.rules.problems.clear()
            return False
        self._restore(stage.play)
        if self.stage:
            self.stage.close()
        self.stage = stage
        return True

    def _sweep(self) -> None:
        """Python cannot see how big an old world is, and would be in no hurry to free it."""
        if self._frames_to_sweep:
            self._frames_to_sweep -= 1
            if not self._frames_to_sweep:
                gc.collect()

    def _remember(self, stage: Stage) -> SaveData:
        play, player = stage.play, stage.play.player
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

    def _restore(self, play: Play) -> None:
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
