"""Hold everything until the player has answered a card."""

from collections.abc import Sequence

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.window import KeyEvent
from core.protocol.gamepad import PAD_IN_MENUS
from ui.events import Event
from ui.menus.dialog import Dialog
from ui.menus.questions import Answer, Question, QuestionDialog

STILL_FPS = 30  # Nothing moves behind a menu or a card.
QUESTION_WIDTH = 560


def ask(app: DesktopApp, title: str, text: str, choices: Sequence[str]) -> int | None:
    """The number of the choice, from 0. None for Esc, or if the window is closed."""
    answers = [
        Answer(f"choice {index}", label, Event("choice", str(index)))
        for index, label in enumerate(choices)
    ]
    event = wait_for(app, QuestionDialog(Question(title, text, answers, QUESTION_WIDTH)))
    return int(event.value) if event and event.kind == "choice" else None


def wait_for(app: DesktopApp, dialog: Dialog) -> Event | None:
    """Show a dialog until it sends an event, even if the window was about to close."""
    window, interface = app.window, app.interface
    window.closed = False
    window.capture(False)
    interface.show_dialog(dialog)
    pacer, seconds = FramePacer(STILL_FPS), 0.0
    try:
        while not window.closed:
            if event := read_menu_input(app):
                return event
            interface.update(seconds)
            seconds = pacer.next_frame(window.focused)
        return None
    finally:
        interface.show_dialog(None)


def read_menu_input(app: DesktopApp) -> Event | None:
    """One frame's keys and clicks, for when no game wants them."""
    window, interface = app.window, app.interface
    events, pointer = window.events(), window.pointer
    app.fit()
    interface.hover(pointer)
    for key, down, _ in (event for event in events if isinstance(event, KeyEvent)):
        if not down:
            interface.release()
        elif key == "left click" and pointer:
            interface.press(pointer)
        elif key == "f11":
            app.toggle_fullscreen()
        else:
            interface.key(key)
    for button, down in app.gamepad.events(focused=window.focused, in_menu=True):
        if down and button in PAD_IN_MENUS:
            interface.key(PAD_IN_MENUS[button])
    return next(iter(interface.events()), None)
