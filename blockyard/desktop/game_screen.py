"""Play a session in the window. Each frame: read the input, move the game on, show it."""

import time
from collections.abc import Callable
from functools import partial
from math import atan, degrees, radians, tan

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.input.router import InputRouter
from blockyard.desktop.input.settings import pause_state
from blockyard.desktop.input.shortcuts import window_help
from blockyard.desktop.rendering.driver import release_freed_memory
from blockyard.desktop.rendering.panda_canvas import canvas_of
from blockyard.desktop.rendering.snapshot import as_jpeg, small_picture
from blockyard.desktop.rendering.still_layers import StillLayers
from blockyard.drawing.game_picture import GamePicture
from blockyard.session.session import Session
from blockyard.session.ursina_side import UrsinaSide
from blockyard.terminal import ProblemPrinter
from core.physics.clock import LONGEST_CATCH_UP, steps_in
from core.protocol.events import Flashed, SoundPlayed
from core.protocol.frame import Frame
from core.protocol.showing import NEARLY_MESHED

SETTLING = 15  # Frames. The first picture waits for these, so that it does not slow the start.
RATE_SECONDS = 1.0  # The frame rate is counted over this long.
EMPTY_SKY = (0.55, 0.76, 0.92, 1)


class GameScreen:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self.app, self.session = app, session
        self.router = InputRouter(app, session)
        self.picture = GamePicture(canvas_of(app.base))
        self.terrain = self.picture.terrain
        self.still_layers = StillLayers(app.base.win, app.interface.screen)
        self.last_picture: Callable[[], bytes] | None = None  # Of the world, as it was left.
        self._frame: Frame | None = None
        self._side_job: Callable[[float], None] | None = None
        self._printer = ProblemPrinter()
        self._title = ""
        self._frames, self._counted_seconds = 0, 0.0
        self._rate = ""
        self._loading = self._hud_is_late = False
        self._drawn = 0  # Frames that have shown the world.
        app.base.set_background_color(EMPTY_SKY)

    def run(
        self,
        side_job: Callable[[float], None] | None = None,
        before_frame: Callable[[], None] = lambda: None,
    ) -> bool:
        """Until the player leaves. True if they asked for the title menu."""
        self._side_job = side_job
        window, pacer = self.app.window, FramePacer(self.app.options.fps, side_job)
        self.frame(seconds := 0.0)
        ursina_app.draw()
        ursina_app.present()
        while not (window.closed or self.router.leaving):
            before_frame()
            self.frame(seconds)
            # "See inside" counts frames, so while it is open, each one is really drawn.
            seconds = pacer.next_frame(window.focused, always_draw=self.session.inside.is_open)
        if self.session.history and self._drawn > SETTLING:
            self.last_picture = self._small_jpeg()
        return not window.closed

    def frame(self, seconds: float) -> None:
        """Everything but the drawing itself."""
        app, session, router = self.app, self.session, self.router
        router.read(seconds, self._frame, self.picture)
        app.fit()
        session.look_after(time.monotonic())
        self._illustrate()  # Before a reload's first frame, so it shows the game as it was.
        if not router.paused:
            advance_in_turns(session, seconds, self._side_job)
        self._frame = frame = session.frame()
        self._show_replay()
        if frame:
            self._show_game(frame, 0 if router.paused else seconds)
        self._show_inside(seconds)
        self._show_messages()
        app.interface.update(seconds)
        self.still_layers.update()
        app.speaker.update()

    def close(self) -> None:
        interface, window = self.app.interface, self.app.window
        self.picture.remove()
        self.still_layers.remove()
        self.app.speaker.loop(None)
        window.capture(False)
        window.hide_cursor(False)
        interface.show_hud(None)
        interface.show_code(None)
        interface.show_start_card(False)
        for hide in (
            *(interface.show_pause, interface.show_help, interface.show_inside),
            interface.show_replay,
            *(interface.show_problem, interface.effects.show_progress, interface.effects.tint),
        ):
            hide(None)

    def _illustrate(self) -> None:
        """Give the history's newest moment its picture, once there is a world to show."""
        history = self.session.history
        if history and history.wants_picture and self._drawn > SETTLING:
            history.wants_picture = False
            if make_jpeg := self._small_jpeg():
                history.illustrate(make_jpeg)

    def _small_jpeg(self) -> Callable[[], bytes] | None:
        """Taken now, and compressed when it is called."""
        picture = small_picture(self.app.base)
        return partial(as_jpeg, picture) if picture else None

    def _show_game(self, frame: Frame, seconds: float) -> None:
        app, interface = self.app, self.app.interface
        self._follow_ursina()
        self.picture.draw(frame, seconds, app.size)
        if frame.blocks:
            self._fit_window(frame)
            if self._drawn:
                release_freed_memory()
        elif self.session.waiting:
            app.speaker.prepare()
        mirror = self.picture.mirror
        # Meshing an edit makes its frame long enough, so the HUD catches up in the next one.
        self._hud_is_late = bool(frame.changed) and not (self._hud_is_late or frame.blocks)
        if not self._hud_is_late:
            interface.show_hud(self.picture.hud_over(frame, interface.touch))
        music = None if frame.music is None else mirror.assets.sounds[frame.music]
        app.speaker.loop(music, paused=self.router.paused or self.session.waiting)

        progress = self.terrain.progress
        self._loading = progress < (1 if self._loading else NEARLY_MESHED)
        interface.effects.show_progress(progress if self._loading and not frame.showcase else None)
        self._drawn = 0 if frame.showcase else self._drawn + (not self._loading)
        interface.effects.tint(frame.camera.tint)
        interface.show_start_card(self.session.waiting)
        for event in frame.events:
            match event:
                case Flashed(color):
                    interface.effects.flash(color)
                case SoundPlayed(sound, volume):
                    app.speaker.play(mirror.assets.sounds[sound], volume)

    def _follow_ursina(self) -> None:
        """The scene's own `Audio`, and its `camera.fov`, which is from side to side."""
        ursina, (width, height) = UrsinaSide(self.session), self.app.size
        ursina.play_sounds(heard=not (self.app.speaker.muted or self.router.paused))
        if ursina.fov:
            up = tan(radians(ursina.fov / 2)) * height / width
            self.picture.field_of_view = 2 * degrees(atan(up))

    def _fit_window(self, frame: Frame) -> None:
        window, mouse = self.app.window, frame.hud.view.mouse
        if frame.hud.title != self._title:
            self._title = frame.hud.title
            window.set_title(f"{self._title} · Blockyard")
        window.hide_cursor(mouse == "points")  # The interface draws a crosshair there.
        if mouse != "looks" or self.session.waiting:
            window.capture(False)

    def _show_replay(self) -> None:
        interface, replay = self.app.interface, self.session.inside.replay
        if replay:
            interface.show_replay(replay.shown(), replay.listing())
        else:
            interface.show_replay(None)
        self.picture.covered = interface.covered_by_replay

    def _show_inside(self, seconds: float) -> None:
        self._frames += 1
        self._counted_seconds += seconds
        if self._counted_seconds >= RATE_SECONDS:
            self._rate = f"{self._frames / self._counted_seconds:.0f} frames a second"
            self._frames, self._counted_seconds = 0, 0.0
        if inside := self.session.see_inside(time.monotonic()):
            inside = inside._replace(readout=f"{inside.readout}\n{self._rate}".lstrip())
        self.app.interface.show_inside(None if self.session.inside.replay else inside)

    def _show_messages(self) -> None:
        app, session, router = self.app, self.session, self.router
        problems = session.problems
        self._printer.follow(problems, session.path)
        first = problems[0] if problems and not session.inside.replay else None
        app.interface.show_problem(first, max(0, len(problems) - 1))
        app.interface.show_code(session.last_save.listing(first) if router.code else None)
        for notice in session.notices():
            app.notice(notice)
        if app.window.onscreen:  # A check's result must not depend on the computer's fonts.
            app.tell_of_missing_letters()
        frame = self._frame
        app.interface.show_pause(pause_state(app, session, frame) if router.paused else None)
        with_pad = app.gamepad.is_there
        app.interface.show_help(
            window_help(frame, with_pad=with_pad) if router.help and frame else None
        )


def advance_in_turns(
    session: Session, seconds: float, side_job: Callable[[float], None] | None
) -> None:
    """The side job has a go between steps, or on a slow computer the player outruns a script."""
    if side_job is None:
        session.advance(seconds)
        return
    seconds, give_up_at = min(seconds, LONGEST_CATCH_UP), time.perf_counter() + LONGEST_CATCH_UP
    turns = steps_in(seconds)
    session.advance(seconds / turns)
    for _ in range(turns - 1):
        if time.perf_counter() > give_up_at:
            return
        side_job(0)
        session.advance(seconds / turns)
