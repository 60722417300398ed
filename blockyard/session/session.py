"""A scene file being played, through every reload, mistake and save. It needs no window.

The promise: what you played survives, what you just edited wins, and a mistake costs nothing.
"""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from blockyard.scripting.explaining.saved_values import changed_values
from blockyard.scripting.reading import snapshot
from blockyard.session.company import Company
from blockyard.session.delivery import deliver
from blockyard.session.going_back import HistoryStore, put_back
from blockyard.session.inside_view import SHARED, InsideView
from blockyard.session.keeper import Keeper
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.loader import Loader
from blockyard.session.renaming import with_answer
from blockyard.session.resuming import after_a_restart, without_value
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, Problem
from core.mistakes.report import summary
from core.physics.clock import STEP
from core.physics.player_motion import Intent
from core.protocol.frame import Frame
from core.protocol.inputs import Input, PlayerInput
from core.protocol.inside import Inside, InsideAction
from core.protocol.replay import ReplayRequest
from core.saves import progress
from core.saves.format import SaveData
from core.saves.store import SaveStore

REPEATABLE = 1  # The seed for checks and pictures, which must come out the same each time.

Change = Callable[[SaveData], SaveData]


class Session:
    is_a_guest = False  # Whether the scene runs on another computer.

    def __init__(
        self,
        path: Path,
        memory: SaveData | None = None,
        store: SaveStore | None = None,
        history: HistoryStore | None = None,
        *,
        seed: int | None = None,
        load: bool = True,
        shared: bool = False,
    ) -> None:
        """Resume from `memory`, and save to `store`. A broken scene is one of `problems`.

        With a `seed`, the dice that the scene throws in play are the same on every run.
        Without `load`, the scene is not run until the first `reload`. A `shared` world has no
        player until one joins.
        """
        self.path = path
        self.started = False  # Whether the start card has been dismissed.
        self.may_restart = True
        # A restart or a new level takes as long as a load, which might be taken for a hang.
        self.before_asked_load: Callable[[], None] = lambda: None
        self.history = history
        self.company = Company(is_shared=shared)
        self.inside = InsideView()
        self._loader = Loader(path, seed, self.company.supervision if shared else None)
        self.last_save = self._loader.last_save
        self._keeper = Keeper(self._loader, memory or SaveData(path.stem), store, history)
        self._notices: list[str] = []
        self._intent = Intent()
        if load and (scene := self._try(self._keeper.memory)):
            self._take_up(scene)
        self._keeper.mark_opening()

    @property
    def scene(self) -> LoadedScene | None:
        return self._keeper.scene

    @property
    def simulation(self) -> Simulation | None:
        """The last version of the game that loaded."""
        return self.scene.simulation if self.scene else None

    @property
    def is_current(self) -> bool:
        """Whether the latest load made the game that is playing."""
        return bool(self.scene) and not self._loader.problem

    @property
    def code(self) -> dict[Path, bytes | None]:
        """Each file that the latest load read, with what it held. The scene's own is one."""
        return self._loader.files

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding the game. One that has ended shows its end card."""
        simulation = self.simulation
        if not simulation or self.started or self.company.is_shared:
            return False
        return bool(simulation.hud.start_card and not simulation.seat.cards.ending)

    @property
    def problems(self) -> list[Problem]:
        return self._loader.problems(self.scene, self._keeper.save)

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

    def share(self, owner: str | None) -> None:
        """Load the game again for `owner` and their friends, or with None for one player alone.

        Any friends must have left. The save has the same shape either way, so nothing is converted.
        """
        self.ask_inside("close")
        self.company.share(owner)
        self._loader.supervision = self.company.supervision if owner else None
        self.change_save(lambda memory: memory)

    def join(self, name: str) -> None:
        """Someone has come to a shared world."""
        with self.scene.active() if self.scene else nullcontext():
            self.company.join(self.simulation, name)

    def leave(self, name: str) -> None:
        with self.scene.active() if self.scene else nullcontext():
            self.company.leave(self.simulation, name)
        self._do_as_asked()

    def send(self, message: Input, name: str | None = None) -> None:
        """In a shared world, `name` is whose input it is. With none it is the teacher's answer."""
        if self.scene and not self.inside.holds_back(message):
            self._deliver(message, name)

    def _deliver(self, message: Input, name: str | None = None) -> None:
        if not self.scene:
            return
        players = self.scene.simulation.players
        if isinstance(message, PlayerInput):
            self._intent = message.intent
        self._greet()
        with players.turn_of(players.known.get(name or "", players.model)):
            deliver(message, self.scene, at_start_card=self.waiting)
        self._do_as_asked()

    def advance(self, seconds: float) -> None:
        """Let one frame's time pass."""
        if self.inside.replay:
            self.inside.replay.advance(seconds)
        elif not self.inside.is_frozen:
            self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        self._greet()
        if self.scene and not (self.waiting or self.scene.is_held or self._is_too_soon):
            self.scene.advance(seconds, self._intent)
        self._do_as_asked()

    def frame(self) -> Frame | None:
        """What to draw now, with all that is new since the last frame. None until a scene loads."""
        if self.inside.replay:
            return self.inside.replay.frame()
        if not self.scene:
            return None
        blend = 1 if self.inside.is_frozen else self.scene.clock.blend
        with self.scene.active():
            frame = self.scene.frames.build(blend)
        if self.inside.shows_boxes:
            return frame._replace(boxes=self.inside.boxes(self.scene, blend))
        return frame

    def see_inside(self, now: float) -> Inside | None:
        """What "See inside" shows, or None while it is closed. Ask at every frame."""
        if not self.inside.is_open:
            return None
        if self.company.is_shared:
            return Inside(notice=SHARED, can_replay=False)
        return self.inside.seen(self.scene, self.is_current, now)

    def ask_inside(self, action: InsideAction) -> None:
        self.ask_replay("close")
        scene = None if self.company.is_shared else self.scene
        for key in self.inside.obey(action, scene):
            self._deliver(key)
        if action == "step" and self.inside.is_frozen:
            self._advance(STEP)

    def ask_replay(self, request: ReplayRequest) -> None:
        """While "Watch it build" is open, the frames are its own and the game stands still."""
        view = self.inside
        if request == "open" and not (view.replay or self.is_a_guest or self.company.is_shared):
            from blockyard.session.replaying import record

            self.before_asked_load()
            memory = self.scene.remember() if self.scene else self._keeper.memory
            view.replay = record(self.path, memory, self._loader.problem)
        elif request == "close" and view.replay:
            view.replay = None
            if self.scene:
                self.scene.show_afresh()
        elif view.replay:
            view.replay.ask(request)

    def look_after(self, now: float) -> None:
        """Each frame: reload if a file was saved, and autosave when it is time."""
        # Saving with no change is a way of saying "try again".
        watcher = self._loader.watcher
        if watcher.changed(now) or (watcher.saved_unchanged() and self.problems):
            self.reload()
        else:
            self.tidy(now)

    def tidy(self, now: float) -> None:
        """The same, for a front end that says when to `reload`."""
        self._loader.sweep()
        if self.simulation:
            self.simulation.blocks.edits.pack_backlog()
        self._keeper.tidy(now)

    def reload(self) -> None:
        """The old game's waiting rules end only once the new one has loaded."""
        old, keeper = self.scene, self._keeper
        if old and any(snapshot(path) != ran for path, ran in old.script.files.items()):
            keeper.mark("Before an edit")
        else:
            keeper.net.catch()
            keeper.save()
        scene = self._try(keeper.memory)
        if scene and old and old.rules.waiting:
            loaded_with = progress.summary(keeper.memory)
            old.end_waiting_rules()
            if progress.summary(keeper.save()) != loaded_with:  # A `finally` has changed something.
                scene.close()
                scene = self._try(keeper.memory)
        if scene:
            if not scene.simulation.levels.is_resumed:
                self.company.forget_undo()  # It is about another level's cells.
            self._take_up(scene, was_still=bool(old and old.simulation.flowing.is_settled))

    def save(self) -> None:
        self._keeper.save()

    def mark(self, reason: str) -> None:
        """Save, and add this moment to the history."""
        self._keeper.mark(reason)

    def go_back(
        self, number: int, *, builds: bool = True, code: bool = True, amend: Change = lambda it: it
    ) -> None:
        """Return to a moment, after making one of the present. Raises a Mistake."""
        assert self.history
        present = self._keeper.before_a_moment()
        save_now = self._keeper.write_now if builds else None
        past, _ = put_back(self.history, self.path, present, number, code=code, save_now=save_now)
        if builds:
            self.company.forget_undo()
            self.change_save(lambda _: amend(past))
        else:
            self.reload()

    def saved_values(self) -> dict[str, object]:
        """The kept values that play had changed, as of the last save."""
        return changed_values(self._keeper.memory)

    def reset_value(self, name: str) -> None:
        """Give one kept value its default again."""
        self.mark(f"Before resetting {name}")
        self.change_save(lambda memory: without_value(memory, name))

    def change_save(self, change: Change) -> None:
        """If the scene will not load, the old game stops, or it would save over the change."""
        self._keeper.keep(change(self._ended()))
        if scene := self._try(self._keeper.memory):
            self._take_up(scene)
        else:
            self._unload()

    def start_over(self) -> None:
        """Forget the builds, the position and the kept values. The old save is backed up."""
        self._begin_again(lambda _: SaveData(self.path.stem), "starting over", back_up=True)

    def close(self, last_picture: Callable[[], bytes] | None = None) -> None:
        """`last_picture` makes a JPEG for the moment that this records."""
        try:
            self._keeper.close(last_picture)
        finally:
            self._unload()

    @property
    def _is_too_soon(self) -> bool:
        """A shared game's `on_start` waits for the first player to pass the start card."""
        simulation, company = self.simulation, self.company
        if not (simulation and company.is_shared) or company.is_under_way:
            return False
        has_both = simulation.triggers.on_start and simulation.hud.start_card
        return bool(has_both and simulation.is_fresh)

    def _greet(self) -> None:
        if self.scene and self.company.has_newcomers and not (self.waiting or self.scene.is_held):
            with self.scene.active():
                self.company.greet(self.scene.simulation)

    def _do_as_asked(self) -> None:
        """A level changes, and a game restarts, only while no rule is running."""
        if not (scene := self.scene):
            return
        self._keeper.net.after_play()
        if scene.simulation.wants_restart:
            scene.simulation.wants_restart = False
            if self.may_restart:
                self.before_asked_load()
                self._begin_again(after_a_restart, "playing again")
        elif scene.simulation.levels.wanted is not None:
            self.before_asked_load()
            self._keeper.net.catch()
            scene.change_level()
            self._keeper.net.watch(scene.simulation)
        elif answered := scene.take_answer():
            self.before_asked_load()
            self.company.forget_undo()
            self.change_save(lambda memory: with_answer(memory, *answered))

    def _begin_again(self, fresh: Change, doing: str, back_up: bool = False) -> None:
        """Nothing is thrown away until it is in the history, and the new game has loaded."""
        scene = None
        try:
            self._keeper.mark_now(f"Before {doing}")
            if scene := self._try(fresh(self._ended())):
                if back_up:
                    self._keeper.back_up()
                self._keeper.memory, self.started = fresh(self._keeper.memory), False
                self.company.begin_again()
                self._take_up(scene)
            else:
                self.notify(f"Fix the mistake in the scene before {doing}.")
        except Mistake as mistake:
            if scene:
                scene.close()
            self.notify(f"{mistake.message} So {doing} would lose this game. {mistake.hint}")

    def _ended(self) -> SaveData:
        """The game as it is once its waiting rules have been ended."""
        if self.scene:
            self.scene.end_waiting_rules()
        return self._keeper.save()

    def _try(self, memory: SaveData) -> LoadedScene | None:
        self.ask_replay("close")
        return self._loader.load(memory, self.scene)

    def _take_up(self, scene: LoadedScene, *, was_still: bool = False) -> None:
        simulation, hud = scene.simulation, scene.simulation.hud
        with scene.active():
            self.company.take_seats(simulation)
        if self.company.is_shared:
            pass  # Each player's own computer shows the start card.
        elif hud.start_card and self.started:
            simulation.say(hud.greeting)
        elif hud.start_card and hud.title_style == "panel" and not simulation.seat.cards.ending:
            simulation.say(f"Press {hud.start_card.button} to begin.")
        self._unload()
        self._keeper.scene = scene
        self._keeper.net.watch(simulation, was_still=was_still)

    def _unload(self) -> None:
        if scene := self.scene:
            self._keeper.net.stop_watching()
            self._keeper.scene = None
            self.inside.forget_the_game()
            scene.close()
