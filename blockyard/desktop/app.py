"""What every screen shares: the one window, with its interface, speaker and options."""

import math
import signal
import sys
from types import FrameType

from blockyard.desktop import ursina_app
from blockyard.desktop.input.gamepad import Gamepad
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.speaker import Speaker
from blockyard.desktop.window import Window
from blockyard.storage.preferences import Preferences
from blockyard.terminal import print_message, when_the_console_closes
from core.mistakes.errors import Mistake
from core.protocol.settings import SCALES
from textures_gen.letters.drawable import missing_letters
from ui.interface import Interface
from ui.toolkit.rect import Size

USUAL_SIZE = (1280, 720)
FRAME_MARGIN = (40, 100)  # Pixels left for the title bar and the task bar on a small screen.
NO_ROOM = "This window has room for a zoom of {:.0%}. A bigger one can zoom further."


class DesktopApp:
    def __init__(self, options: WindowOptions, *, offscreen: bool = False) -> None:
        self.options = options
        self.signalled = False  # Whether it was closed from outside, with nobody there to ask.
        size, self._scaling = options.size or USUAL_SIZE, 1.0
        if not offscreen:
            size, self._scaling = _first_window(options.size, options.software)
        self.base = ursina_app.start(
            "offscreen" if offscreen else "window",
            size,
            software=options.software,
            vsync=options.fps > 0,
        )
        self.window = Window(self.base)
        self.gamepad = Gamepad()
        self.size = self.window.size
        self.preferences = Preferences() if offscreen else Preferences.load()
        self._zoom = options.zoom or self.preferences.zoom
        self.interface = Interface(self.size, options.touch, self._zoom * self._scaling)
        self.speaker = Speaker()
        self.speaker.muted = options.mute or offscreen or not self.preferences.sound
        if ursina_app.is_software() and not options.software:
            self.notice("OpenGL was not found, so the slower software renderer is drawing.")
        if options.fullscreen or (self.preferences.full_screen and not options.size):
            self.window.toggle_fullscreen()
        elif options.zoom and self.shown_zoom < options.zoom:
            self.notice(NO_ROOM.format(self.shown_zoom))

    def close_on_signals(self) -> None:
        """Ctrl-C and SIGTERM close the window between frames, so that the game is saved whole."""

        def close() -> None:
            self.window.closed = self.signalled = True

        def on_signal(number: int, frame: FrameType | None) -> None:
            if self.window.closed:  # Asked twice: something is stuck.
                raise KeyboardInterrupt
            close()

        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), on_signal)
        when_the_console_closes(close)

    def fit(self) -> None:
        """Follow the window's size."""
        if self.window.size != self.size:
            self.size = self.window.size
            self.interface.resize(self.size, self._zoom * self._scaling)

    @property
    def shown_zoom(self) -> float:
        """As much of the chosen zoom as the window has room for."""
        zoom = self.interface.zoom
        return self._zoom if zoom == self._zoom * self._scaling else max(1, zoom / self._scaling)

    def step_zoom(self, steps: int) -> None:
        """From the zoom that shows, so that no press is spent on one that has no room."""
        before, step = self.shown_zoom, SCALES["zoom"].step
        self.preferences.zoom = (math.floor if steps > 0 else math.ceil)(before / step) * step
        self.preferences.step("zoom", steps)
        self._zoom = self.preferences.zoom
        self.interface.resize(self.size, self._zoom * self._scaling)
        if self.shown_zoom == before < self._zoom:
            self._zoom = self.preferences.zoom = before
            self.interface.notice(NO_ROOM.format(before))
        self.preferences.store()

    def notice(self, text: str) -> None:
        print_message(text)
        if self.window.onscreen:
            self.interface.notice(text)

    def tell_of_missing_letters(self) -> None:
        if text := missing_letters.notice():
            self.notice(text)

    def toggle_sound(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.preferences.sound = not self.speaker.muted
        self.preferences.store()

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self.preferences.full_screen = self.window.is_fullscreen
        self.preferences.store()


def _first_window(chosen: Size | None, software: bool) -> tuple[Size, float]:
    """Its size, and the display's scaling."""
    display = ursina_app.screen_and_scaling(software)
    if display is None:
        where = " (DISPLAY is not set, or does not answer)" if sys.platform == "linux" else ""
        raise Mistake(
            f"There is no display to open a window on{where}.",
            "Start from a desktop, or use --check or --screenshot FILE.png, which need none.",
        )
    return chosen or usual_size(*display), display[1]


def usual_size(screen: Size, scaling: float) -> Size:
    """At 150% on a 1920x1080 laptop it would be the whole screen, so it leaves room for bars."""
    if scaling == 1 and screen[0] >= USUAL_SIZE[0] and screen[1] >= USUAL_SIZE[1]:
        return USUAL_SIZE
    width, height = (
        round(min(usual * scaling, side - margin * scaling))
        for usual, side, margin in zip(USUAL_SIZE, screen, FRAME_MARGIN, strict=True)
    )
    return width, height
