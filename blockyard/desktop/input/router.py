"""Who gets each key and click: a menu first, then the scene, then the built-in shortcuts."""

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.input.movement import MovementInput
from blockyard.desktop.rendering.world_view import WorldView
from blockyard.session.session import Session
from blockyard.storage.pictures import save_screenshot
from core.protocol.keys import CLICKS
from entities.first_person import FirstPerson
from ui.events import Event

SENSITIVITY_STEP = 0.1


class InputRouter:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self.steering = MovementInput(app.window, app.interface)
        self.paused = self.help = self.readout = self.leaving = False
        self._was_captured = False
        self._app, self._session = app, session
        self._window, self._interface = app.window, app.interface
        self._given: set[str] = set()  # Presses that the scene got, and so hears the end of.

    def read(self, seconds: float, view: WorldView | None) -> None:
        events, pointer = self._window.events(), self._window.pointer
        self._interface.hover(pointer)
        if view:
            view.point_at(None if pointer is None or self._interface.covers(pointer) else pointer)
        self._look(seconds)
        for key, down in events:
            if not down:
                self._release(key)
            elif key in CLICKS:
                self._click(key)
            else:
                self._key(key)
            for event in self._interface.events():
                self._obey(event)

    @property
    def _looks_around(self) -> bool:
        play = self._session.simulation
        return bool(play and not play.side_view and not self.paused and not self._session.waiting)

    def _look(self, seconds: float) -> None:
        play = self._session.simulation
        if play and isinstance(play.player, FirstPerson) and self._looks_around:
            taken = {binding.key for binding in play.triggers.bindings}
            turn = self.steering.turn(seconds, self._app.preferences.sensitivity, taken)
            play.player._turn(*turn)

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
                    self.steering.tap_jump()
        elif self._looks_around:
            self.steering.grab(pointer)
        else:
            self._give(button)

    def _release(self, key: str) -> None:
        if key in CLICKS:
            self._interface.release()
            if self.steering.let_go() and self._window.focused:
                self._capture()
        if key in self._given:
            self._given.remove(key)
            self._session.release(key)

    def _key(self, key: str) -> None:
        if self._interface.key(key):
            self._window.held.discard(key)  # Space that starts the game does not also jump.
            return
        if key in ("ctrl+z", "ctrl+y"):
            self._session.press(key)
            return
        play = self._session.simulation
        if key == "space" or (key in ("w", "up") and play and play.side_view):
            self.steering.tap_jump()
        if not self._give(key):
            self._shortcut(key)

    def _give(self, key: str) -> bool:
        if self.paused:
            return False
        self._given.add(key)
        return self._session.press(key)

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
            case _:
                self._choose_slot(key)

    def _choose_slot(self, key: str) -> None:
        play = self._session.simulation
        if not play or not play.plan.slots or self.paused or self._session.waiting:
            return
        plan = play.plan
        if key in ("wheel up", "wheel down"):
            plan.selected = (plan.selected + (1 if key == "wheel down" else -1)) % len(plan.slots)
        elif key in "123456789" and len(key) == 1 and int(key) <= len(plan.slots):
            plan.selected = int(key) - 1

    def _obey(self, event: Event) -> None:
        preferences = self._app.preferences
        match event.kind:
            case "key":
                self._session.press(event.value)
                self._session.release(event.value)
            case "slot":
                self._choose_slot(str(int(event.value) + 1))
            case "start":
                self._session.start()
                self._capture()
            case "resume":
                self._pause(False)
            case "start over":
                self._session.start_over()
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
        self.paused = paused
        self._window.capture(self._was_captured and self._looks_around)

    def _capture(self) -> None:
        self._window.capture(self._looks_around and not self._interface.touch)
