"""Play a session in the window. Each frame: read the input, move the game on, show it."""

import random
import time
from collections.abc import Callable

from blockyard import engine, guide
from blockyard.controls import Controls
from blockyard.desk import Desk
from blockyard.engine import ursina
from blockyard.pacing import Pacer
from blockyard.play import Play
from blockyard.scripting.report import describe
from blockyard.session import Session
from blockyard.terminal import tell
from blockyard.views import View, view_of
from core.errors import Problem
from entities.terrain import Terrain
from ui.events import PauseState

MESH_SECONDS = 0.004  # Of each frame, for chunks that are coming into view.
FIRST_MESH_SECONDS = 0.09  # After a load, so that a small world is whole in its first frame.
READOUT_SECONDS = 0.25
EMPTY_SKY = (0.55, 0.76, 0.92, 1)


class Runner:
    def __init__(self, desk: Desk, session: Session) -> None:
        self.desk, self.session = desk, session
        self.controls = Controls(desk, session)
        self.terrain = Terrain(ursina.scene)
        self._view: View | None = None
        self._plan_version = -1
        self._told: list[Problem] = []
        self._title, self._progress = "", 1.0
        self._frames, self._counted_seconds = 0, 0.0
        self._loading = False
        desk.app.set_background_color(EMPTY_SKY)

    def run(self, idle: Callable[[float], None] | None = None) -> bool:
        """Until the player leaves. True if they asked for the title menu."""
        window, pacer = self.desk.window, Pacer(self.desk.settings.fps, idle)
        self.frame(seconds := 0.0)
        engine.draw()
        engine.present()
        while not (window.closed or self.controls.leaving):
            self.frame(seconds)
            seconds = pacer.next_frame(window.focused)
        return not window.closed

    def frame(self, seconds: float) -> None:
        """Everything but the drawing itself."""
        desk, session, controls = self.desk, self.session, self.controls
        controls.read(seconds, self._view)
        desk.fit()
        session.look_after(time.monotonic())
        if not controls.paused:
            session.advance(seconds, controls.steering.intent())
        if play := session.play:
            self._show_game(play, 0 if controls.paused else seconds)
            self._show_readout(play, seconds)
        self._show_messages()
        desk.interface.update(seconds)
        desk.speaker.update()

    def close(self) -> None:
        interface, window = self.desk.interface, self.desk.window
        if self._view:
            self._view.remove()
        self.terrain.remove()
        window.capture(False)
        window.hide_cursor(False)
        interface.set_plan(None)
        interface.show_start_card(False)
        for hide in (
            *(interface.show_pause, interface.show_help, interface.show_readout),
            *(interface.show_problem, interface.show_progress, interface.tint),
        ):
            hide(None)

    def _show_game(self, play: Play, seconds: float) -> None:
        desk, interface, mesh_seconds = self.desk, self.desk.interface, MESH_SECONDS
        if self._view is None or self._view.play is not play:
            self._change_view(play)
            mesh_seconds = FIRST_MESH_SECONDS
        elif self.session.waiting:
            desk.speaker.prepare()
        assert self._view
        if play.plan_version != self._plan_version:
            self._plan_version = play.plan_version
            interface.set_plan(play.plan)
        self._view.draw(seconds, self.session.clock.blend, desk.size, mesh_seconds)

        progress = self.terrain.progress
        self._loading = progress < (1 if self._loading else 0.7)  # Not for each step into the fog.
        if self._loading or progress != self._progress:
            interface.show_progress(progress if self._loading else None)
        self._progress = progress
        interface.tint(self._view.tint)
        interface.show_start_card(self.session.waiting)
        if play.flash:
            interface.flash(play.flash)
            play.flash = None
        while play.sounds:
            desk.speaker.play(*play.sounds.popleft())

    def _change_view(self, play: Play) -> None:
        window = self.desk.window
        if self._view:
            self._view.remove()
        self._view = view_of(self.desk.app, play, self.terrain)
        self._plan_version, self._progress = -1, -1.0
        if play.plan.title != self._title:
            self._title = play.plan.title
            window.set_title(f"{self._title} · Blockyard")
        window.hide_cursor(play.side_view)  # The interface draws a crosshair there.
        if play.side_view or self.session.waiting:
            window.capture(False)
        if window.onscreen:
            random.seed()  # The terrain is the same on every load; the dice in play are not.

    def _show_readout(self, play: Play, seconds: float) -> None:
        self._frames += 1
        self._counted_seconds += seconds
        if not self.controls.readout:
            self.desk.interface.show_readout(None)
        if self._counted_seconds >= READOUT_SECONDS:
            if self.controls.readout:
                text = guide.readout(play, self._frames / self._counted_seconds)
                self.desk.interface.show_readout(text)
            self._frames, self._counted_seconds = 0, 0.0

    def _show_messages(self) -> None:
        desk, session, controls = self.desk, self.session, self.controls
        problems = session.problems
        for problem in problems:
            if not any(problem is told for told in self._told):
                tell(describe(problem))
        if self._told and not problems:
            tell(f"{session.path.name} works again.")
        self._told = problems
        desk.interface.show_problem(problems[0] if problems else None, max(0, len(problems) - 1))
        for notice in session.notices():
            desk.notice(notice)
        state = PauseState(desk.preferences.sensitivity, not desk.speaker.muted)
        desk.interface.show_pause(state if controls.paused else None)
        play = session.play
        desk.interface.show_help(guide.help_rows(play) if controls.help and play else None)
