"""Who gets each key and click: a menu first, then the scene, then the built-in shortcuts."""

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.going_back import offer_moments, offer_saved_values
from blockyard.desktop.input.movement import MovementInput
from blockyard.drawing.game_picture import GamePicture
from blockyard.session.session import Session
from blockyard.storage.pictures import save_screenshot
from core.protocol.frame import Frame
from core.protocol.inputs import ChooseSlot, Input, KeyPress, PlayerInput
from core.protocol.keys import CLICKS
from ui.events import Event

SENSITIVITY_STEP = 0.1


class InputRouter:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self.movement = MovementInput(app.window, app.interface)
        self.paused = self.help = self.readout = self.leaving = False
        self._was_captured = False
        self._app, self._session = app, session
        self._window, self._interface = app.window, app.interface
        self._given: set[str] = set()  # Presses that the scene got, and so hears the end of.
        self._outbox: list[Input] = []
        self._frame: Frame | None = None

    def read(self, seconds: float, frame: Frame | None, picture: GamePicture) -> None:
        """Act on what has happened since `frame` was drawn in `picture`."""
        self._frame = frame
        events, pixel = self._window.events(), self._window.pointer
        self._interface.hover(pixel)
        pointer = (
            picture.point_under(pixel) if pixel and not self._interface.covers(pixel) else None
        )
        turn = 0.0, 0.0
        if frame and self._looks_around:
            turn = self.movement.turn(seconds, self._app.preferences.sensitivity, frame.keys)
        for key, down in events:
            if not down:
                self._release(key)
            elif key in CLICKS:
                self._click(key)
            else:
                self._key(key)
            for event in self._interface.events():
                self._obey(event)
        # Looking comes first, so that a click lands where the mouse had got to.
        for message in (PlayerInput(self.movement.intent(), turn, pointer), *self._outbox):
            self._session.send(message)
        self._outbox.clear()

    @property
    def _playing(self) -> bool:
        return not self.paused and not self._session.waiting

    @property
    def _looks_around(self) -> bool:
        return bool(self._frame and not self._frame.hud.side_view and self._playing)

    def _click(self, button: str) -> None:
        pointer = self._window.pointer
        if self._window.captured:
            self._give(button)
        elif pointer is None:
            return
        elif self._interface.covers(pointer):
            if button == "left click":
                self._interface.press(pointer)
                if self._interface.jumping:
                    self.movement.tap_jump()
        elif self._looks_around:
            self.movement.grab(pointer)
        else:
            self._give(button)

    def _release(self, key: str) -> None:
        if key in CLICKS:
            self._interface.release()
            if self.movement.let_go() and self._window.focused:
                self._capture()
        if key in self._given:
            self._given.remove(key)
            self._outbox.append(KeyPress(key, down=False))

    def _key(self, key: str) -> None:
        if self._interface.key(key):
            self._window.held.discard(key)  # Space that starts the game does not also jump.
            return
        if key in ("ctrl+z", "ctrl+y"):
            self._outbox.append(KeyPress(key))
            return
        side_view = self._frame and self._frame.hud.side_view
        if key == "space" or (key in ("w", "up") and side_view):
            self.movement.tap_jump()
        if not self._give(key):
            self._shortcut(key)

    def _give(self, key: str) -> bool:
        """True if the scene has a rule for this key."""
        if not self._playing:
            return False
        self._given.add(key)
        self._outbox.append(KeyPress(key))
        return self._frame is not None and key in self._frame.keys

    def _shortcut(self, key: str) -> None:
        app = self._app
        match key:
            case "escape" if self.help:
                self.help = False
                self._window.capture(False)
            case "escape" if self._window.captured:
                self._window.capture(False)
            case "escape" | "p":
                self._pause(not self.paused)
            case "m":
                app.toggle_sound()
                self._interface.notice("Sound off" if app.speaker.muted else "Sound on")
            case "f1":
                self.help = not self.help
            case "f2":
                app.notice(save_screenshot(self._window.picture, self._session.path.stem))
            case "f3":
                self.readout = not self.readout
            case "f5":
                self._session.reload()
            case "f11":
                self._window.toggle_fullscreen()

    def _obey(self, event: Event) -> None:
        preferences = self._app.preferences
        match event.kind:
            case "key":
                self._outbox += [KeyPress(event.value), KeyPress(event.value, down=False)]
            case "slot":
                self._outbox.append(ChooseSlot(int(event.value)))
            case "start":
                self._session.start()
                self._capture()
            case "resume":
                self._pause(False)
            case "start over":
                self._session.start_over()
                self._pause(False)
            case "go back" if offer_moments(self._app, self._session):
                self._pause(False)
            case "saved values" if offer_saved_values(self._app, self._session):
                self._pause(False)
            case "sensitivity":
                change = SENSITIVITY_STEP if event.value == "+" else -SENSITIVITY_STEP
                preferences.sensitivity = round(preferences.sensitivity + change, 1)
                preferences.store()
            case "sound":
                self._app.toggle_sound()
            case "titles":
                self.leaving = True
            case "quit":
                self._window.closed = True

    def _pause(self, paused: bool) -> None:
        """Resuming takes the mouse back only if pausing took it away."""
        if paused:
            self._was_captured = self._window.captured
            self._session.save()
        self.paused = paused
        self._window.capture(self._was_captured and self._looks_around)

    def _capture(self) -> None:
        self._window.capture(self._looks_around and not self._interface.touch)
