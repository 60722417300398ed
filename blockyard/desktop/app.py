"""What every screen shares: the one window, with its interface, speaker and options."""

import signal
import sys
from types import FrameType

from blockyard.desktop import ursina_app
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.speaker import Speaker
from blockyard.desktop.window import Window
from blockyard.storage.preferences import Preferences
from blockyard.terminal import print_message, when_the_console_closes
from core.mistakes.errors import Mistake
from textures_gen.letters.drawable import missing_letters
from ui.interface import Interface

USUAL_SIZE = (1280, 720)
FRAME_MARGIN = (40, 100)  # Pixels left for the title bar and the task bar on a small screen.


class DesktopApp:
    def __init__(self, options: WindowOptions, *, offscreen: bool = False) -> None:
        self.options = options
        self.signalled = False  # Whether it was closed from outside, with nobody there to ask.
        size = options.size or USUAL_SIZE
        if not offscreen:
            size = _window_size(options.size, options.software)
        self.base = ursina_app.start(
            "offscreen" if offscreen else "window",
            size,
            software=options.software,
            vsync=options.fps > 0,
        )
        self.window = Window(self.base)
        self.size = self.window.size
        self.interface = Interface(self.size, options.touch)
        self.preferences = Preferences() if offscreen else Preferences.load()
        self.speaker = Speaker()
        self.speaker.muted = options.mute or offscreen or not self.preferences.sound
        if ursina_app.is_software() and not options.software:
            self.notice("OpenGL was not found, so the slower software renderer is drawing.")
        if options.fullscreen or (self.preferences.full_screen and not options.size):
            self.window.toggle_fullscreen()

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
            self.interface.resize(self.size)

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


def _window_size(chosen: tuple[int, int] | None, software: bool) -> tuple[int, int]:
    screen = ursina_app.screen_size(software)
    if screen is None:
        where = " (DISPLAY is not set, or does not answer)" if sys.platform == "linux" else ""
        raise Mistake(
            f"There is no display to open a window on{where}.",
            "Start from a desktop, or use --check or --screenshot FILE.png, which need none.",
        )
    width, height = (
        min(usual, side - margin)
        for usual, side, margin in zip(USUAL_SIZE, screen, FRAME_MARGIN, strict=True)
    )
    fits = screen[0] >= USUAL_SIZE[0] and screen[1] >= USUAL_SIZE[1]
    return chosen or (USUAL_SIZE if fits else (width, height))
