"""Play a session in the window. Each frame: read the input, move the game on, show it."""

import random
import time
from collections.abc import Callable

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.input.router import InputRouter
from blockyard.desktop.rendering.terrain import Terrain
from blockyard.desktop.rendering.world_view import WorldView, view_of
from blockyard.desktop.ursina_app import ursina
from blockyard.session.session import Session
from blockyard.simulation import help_text
from blockyard.simulation.simulation import Simulation
from blockyard.terminal import print_message
from core.mistakes.errors import Problem
from core.mistakes.report import describe
from ui.events import PauseState

MESH_SECONDS = 0.004  # Of each frame, for chunks that are coming into view.
FIRST_MESH_SECONDS = 0.09  # After a load, so that a small world is whole in its first frame.
READOUT_SECONDS = 0.25
EMPTY_SKY = (0.55, 0.76, 0.92, 1)


class GameScreen:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self.app, self.session = app, session
        self.controls = InputRouter(app, session)
        self.terrain = Terrain(ursina.scene)
        self._view: WorldView | None = None
        self._plan_version = -1
        self._told: list[Problem] = []
        self._title, self._progress = "", 1.0
        self._frames, self._counted_seconds = 0, 0.0
        self._loading = False
        app.base.set_background_color(EMPTY_SKY)

    def run(self, idle: Callable[[float], None] | None = None) -> bool:
        """Until the player leaves. True if they asked for the title menu."""
        window, pacer = self.app.window, FramePacer(self.app.settings.fps, idle)
        self.frame(seconds := 0.0)
        ursina_app.draw()
        ursina_app.present()
        while not (window.closed or self.controls.leaving):
            self.frame(seconds)
            seconds = pacer.next_frame(window.focused)
        return not window.closed

    def frame(self, seconds: float) -> None:
        """Everything but the drawing itself."""
        app, session, controls = self.app, self.session, self.controls
        controls.read(seconds, self._view)
        app.fit()
        session.look_after(time.monotonic())
        if not controls.paused:
            session.advance(seconds, controls.steering.intent())
        if play := session.simulation:
            self._show_game(play, 0 if controls.paused else seconds)
            self._show_readout(play, seconds)
        self._show_messages()
        app.interface.update(seconds)
        app.speaker.update()

    def close(self) -> None:
        interface, window = self.app.interface, self.app.window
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

    def _show_game(self, play: Simulation, seconds: float) -> None:
        app, interface, mesh_seconds = self.app, self.app.interface, MESH_SECONDS
        if self._view is None or self._view.simulation is not play:
            self._change_view(play)
            mesh_seconds = FIRST_MESH_SECONDS
        elif self.session.waiting:
            app.speaker.prepare()
        assert self._view
        if play.plan_version != self._plan_version:
            self._plan_version = play.plan_version
            interface.set_plan(play.plan)
        self._view.draw(seconds, self.session.clock.blend, app.size, mesh_seconds)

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
            app.speaker.play(*play.sounds.popleft())

    def _change_view(self, play: Simulation) -> None:
        window = self.app.window
        if self._view:
            self._view.remove()
        self._view = view_of(self.app.base, play, self.terrain)
        self._plan_version, self._progress = -1, -1.0
        if play.plan.title != self._title:
            self._title = play.plan.title
            window.set_title(f"{self._title} · Blockyard")
        window.hide_cursor(play.side_view)  # The interface draws a crosshair there.
        if play.side_view or self.session.waiting:
            window.capture(False)
        if window.onscreen:
            random.seed()  # The terrain is the same on every load; the dice in play are not.

    def _show_readout(self, play: Simulation, seconds: float) -> None:
        self._frames += 1
        self._counted_seconds += seconds
        if not self.controls.readout:
            self.app.interface.show_readout(None)
        if self._counted_seconds >= READOUT_SECONDS:
            if self.controls.readout:
                text = help_text.readout(play, self._frames / self._counted_seconds)
                self.app.interface.show_readout(text)
            self._frames, self._counted_seconds = 0, 0.0

    def _show_messages(self) -> None:
        app, session, controls = self.app, self.session, self.controls
        problems = session.problems
        for problem in problems:
            if not any(problem is told for told in self._told):
                print_message(describe(problem))
        if self._told and not problems:
            print_message(f"{session.path.name} works again.")
        self._told = problems
        app.interface.show_problem(problems[0] if problems else None, max(0, len(problems) - 1))
        for notice in session.notices():
            app.notice(notice)
        state = PauseState(app.preferences.sensitivity, not app.speaker.muted)
        app.interface.show_pause(state if controls.paused else None)
        play = session.simulation
        app.interface.show_help(help_text.help_rows(play) if controls.help and play else None)
