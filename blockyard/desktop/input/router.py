"""Who gets each key and click: a menu first, then the scene, then the built-in shortcuts."""

from time import monotonic
from typing import cast

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.going_back import offer_moments, offer_saved_values
from blockyard.desktop.input.held_keys import ON_SCREEN, HeldKeys
from blockyard.desktop.input.movement import MovementInput
from blockyard.desktop.input.pad_play import PadPlay
from blockyard.desktop.input.scene_controls import SceneControls
from blockyard.desktop.input.settings import change_setting
from blockyard.desktop.input.shortcuts import WINDOW_SHORTCUTS
from blockyard.desktop.window import KeyEvent, Typed
from blockyard.drawing.game_picture import GamePicture
from blockyard.session.session import Session
from blockyard.storage.pictures import save_screenshot
from core.physics.player_motion import Intent
from core.protocol.controls import JUMP_KEY, SINK_KEY, WALK_KEYS
from core.protocol.frame import Frame
from core.protocol.gamepad import PAD_IN_MENUS, PAD_SHORTCUTS
from core.protocol.hud import Card
from core.protocol.inputs import Answer, BackToStart, ChooseSlot, Input, KeyPress, PlayerInput
from core.protocol.inside import INSIDE_KEYS, Line
from core.protocol.keys import CLICKS
from core.protocol.replay import OPENING_KEY, REPLAY_KEYS, ReplayAction
from ui.events import Event

CARD_GAP = 0.15  # Seconds. The mouse stays free from one question to the next.


class InputRouter:
    def __init__(self, app: DesktopApp, session: Session) -> None:
        self.movement = MovementInput(app.window, app.interface)
        self.paused = self.help = self.code = self.leaving = False
        self._owed_mouse = False  # Whether a pause or a card has taken it from the game.
        self._undoing = False  # Whether Ctrl is still down from an undo, and not for a click.
        self._card: Card | None = None
        self._since_card = CARD_GAP
        self._app, self._session = app, session
        self._window, self._interface = app.window, app.interface
        self._outbox: list[Input] = []
        self._held = HeldKeys(self._outbox)
        self._pad = PadPlay(app.gamepad, self._held)
        self._controls = SceneControls(session)
        self._typing = False  # In one of the scene's own fields.
        self._frame: Frame | None = None

    def read(self, seconds: float, frame: Frame | None, picture: GamePicture) -> None:
        """Act on what has happened since `frame` was drawn in `picture`."""
        self._frame = frame
        self._follow_card(frame.hud.card if frame else None, seconds)
        self._follow_typing()
        events, pixel = self._window.events(), self._window.pointer
        focused = self._window.focused and self._window.onscreen
        for button, down in self._app.gamepad.events(focused=focused, in_menu=not self._running):
            self._pad_button(button, down)
        if frame and frame.hud.view.mouse == "points" and self._playing:
            pixel = self._pad.pointer(pixel, seconds, self._app.size)
        self._interface.hover(pixel)
        pointing = bool(pixel and not self._interface.covers(pixel))
        pointer = picture.point_under(pixel) if pixel and pointing else None
        turn = 0.0, 0.0
        if frame and self._looks_around:
            right, up = self.movement.turn(seconds, self._app.preferences, frame.keys)
            more_right, more_up = self._pad.turn(seconds, self._app.preferences)
            turn = right + more_right, up + more_up
        for happening in events:
            if self._controls.takes(happening, self._running, pointing):
                continue
            match happening:
                case Typed("left" | "right" as key) if self._watching:  # These repeat.
                    self._session.ask_replay(REPLAY_KEYS[key])
                case KeyEvent(key, down=True) if self._watching and key in REPLAY_KEYS:
                    if key not in ("left", "right"):
                        self._window.held.discard(key)
                        self._session.ask_replay(REPLAY_KEYS[key])
                case Typed(text):
                    self._interface.type(text)
                case KeyEvent(key, down=False):
                    self._release(key)
                case KeyEvent(key, with_ctrl=with_ctrl) if key in CLICKS:
                    self._click(key, with_ctrl)
                case KeyEvent(key):
                    self._key(key)
            for event in self._interface.events():
                self._obey(event)
        self._return_mouse()
        picture.field_of_view = self._app.preferences.field_of_view
        picture.shakes = self._app.preferences.screen_shake
        picture.touch = self._interface.touch
        intent = self.movement.intent()
        if frame and self._app.gamepad.is_there:
            intent = self._pad.added_to(intent, frame.hud.view)
        if SINK_KEY in self._held:  # The Down button holds it too.
            intent = intent._replace(sink=True)
        walking = PlayerInput(
            Intent() if self._card or self._typing else intent, turn, pointer, picture.corner
        )
        # Looking comes first, so that a click lands where the mouse had got to.
        for message in (walking, *self._outbox):
            self._session.send(message)
        self._outbox.clear()

    @property
    def _playing(self) -> bool:
        return self._running and not self._typing

    @property
    def _running(self) -> bool:
        return not (self.paused or self._session.waiting or self._card or self._watching)

    @property
    def _watching(self) -> bool:
        """Whether "Watch it build" is open, with nothing in front of it."""
        return bool(self._session.inside.replay) and not (self.paused or self.help)

    @property
    def _looks_around(self) -> bool:
        return bool(self._frame and self._frame.hud.view.mouse == "looks" and self._playing)

    def _click(self, button: str, with_ctrl: bool) -> None:
        pointer, meant = self._window.pointer, button
        if with_ctrl and not self._undoing and self._frame and "right click" in self._frame.keys:
            meant = "right click"
        if self._window.captured:
            self._give(meant, button)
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
            self._give(meant, button)

    def _release(self, key: str) -> None:
        self._undoing &= key != "control"
        if key == "left click":
            self._interface.release()
            self._held.release(ON_SCREEN)
        if key in CLICKS and self.movement.let_go() and self._window.focused:
            self._capture()
        self._held.release(key)

    def _key(self, key: str) -> None:
        if self._interface.key(key):
            self._window.held.discard(key)  # Space that starts the game does not also jump.
            return
        if key in ("ctrl+z", "ctrl+y"):
            self._undoing = "control" in self._window.held
            if not self._card:
                self._outbox += [KeyPress(key), KeyPress(key, down=False)]
            return
        up_jumps = self._frame and self._frame.hud.view.name == "side"
        if key == JUMP_KEY or (key in WALK_KEYS["forward"] and up_jumps):
            self.movement.tap_jump()
        if not self._give(key, key):
            self._shortcut(key)

    def _pad_button(self, button: str, down: bool) -> None:
        if not down:
            self._pad.release(button)
        elif button in PAD_SHORTCUTS:
            self._shortcut(PAD_SHORTCUTS[button])
        elif self.help and PAD_IN_MENUS.get(button) in ("enter", "escape"):
            self.help = False
        elif not self._running and button in PAD_IN_MENUS:
            self._interface.key(PAD_IN_MENUS[button])
            for event in self._interface.events():
                self._obey(event)
        elif self._playing and self._frame and (key := dict(self._frame.help.pad_keys).get(button)):
            self._pad.press(button, key)
            if key == JUMP_KEY:
                self.movement.tap_jump()

    def _give(self, key: str, holder: str) -> bool:
        """True if the scene has a rule for this key."""
        if self._playing:
            self._held.press(key, holder)
        elif self.paused or self._session.waiting:
            return False
        return self._frame is not None and key in self._frame.keys

    def _shortcut(self, key: str) -> None:
        app = self._app
        match WINDOW_SHORTCUTS[key].action if key in WINDOW_SHORTCUTS else key:
            case "escape" if self.help:
                self.help = False
                self._window.capture(False)
            case "escape" if self._window.captured:
                self._window.capture(False)
            case "escape" if self.code:
                self.code = False
            case "escape" | "pause":
                self._pause(not self.paused)
            case "sound":
                app.toggle_sound()
                self._interface.notice("Sound off" if app.speaker.muted else "Sound on")
            case "help":
                self.help = not self.help
            case "screenshot":
                app.notice(save_screenshot(self._window.picture, self._session.path.stem))
            case "readout":
                self._session.ask_inside("close" if self._session.inside.is_open else "open")
            case _ if key in INSIDE_KEYS:
                self._session.ask_inside(INSIDE_KEYS[key])
            case _ if key == OPENING_KEY and self._session.inside.is_open:
                self._watch_it_build()
            case "code" if self.code:
                self.code = False
            case "code":
                inside = self._session.see_inside(monotonic())
                self._show_code(inside.aimed.line if inside and inside.aimed else None)
            case "reload":
                self._session.reload()
            case "full screen":
                app.toggle_fullscreen()

    def _obey(self, event: Event) -> None:
        match event.kind:
            case "key":
                self._held.press(event.value, ON_SCREEN)
            case "choice" if self._card:
                self._outbox.append(Answer(self._card.number, int(event.value)))
            case "typed" if self._card:
                self._outbox.append(Answer(self._card.number, event.value))
            case "slot":
                self._outbox.append(ChooseSlot(int(event.value)))
            case "start":
                self._session.start()
                self._capture()
            case "pause":
                self._pause(True)
            case "help":
                self.help = not self.help
            case "to the start":
                self._outbox.append(BackToStart())
                self._pause(False)
            case "resume":
                self._pause(False)
            case "start over":
                self._session.start_over()
                self._pause(False)
            case "go back" if offer_moments(self._app, self._session):
                self._pause(False)
            case "saved values" if offer_saved_values(self._app, self._session):
                self._pause(False)
            case "inside":
                self._session.ask_inside(INSIDE_KEYS[event.value])
            case "replay" if event.value == "open":
                self._watch_it_build()
            case "replay":
                self._session.ask_replay(cast(ReplayAction, event.value))
            case "replay step":
                self._session.ask_replay(int(event.value))
            case "line":
                number, _, file = event.value.partition(" ")
                self._show_code(Line(file, int(number)))
            case "titles":
                self.leaving = True
            case "quit":
                self._window.closed = True
            case _:
                change_setting(self._app, event)

    def _watch_it_build(self) -> None:
        self._let_go()
        self.paused = self.code = False
        self._session.ask_replay("open")

    def _show_code(self, line: Line | None) -> None:
        self._session.last_save.seek(line)
        self.code = True

    def _pause(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._let_go()
            self._session.save()

    def _follow_card(self, card: Card | None, seconds: float) -> None:
        if card and card != self._card:
            self._let_go()
            self._window.start_typing()
        self._card, self._since_card = card, 0 if card else self._since_card + seconds

    def _follow_typing(self) -> None:
        was_typing, self._typing = self._typing, self._controls.typing
        if self._typing and not was_typing:
            self._let_go()
            self._window.start_typing()

    def _let_go(self) -> None:
        """Play has stopped: free the mouse, and leave no key down."""
        self._owed_mouse |= self._window.captured
        self._window.capture(False)
        self.movement.let_go()
        self._pad.release_all()
        self._held.release_all()

    def _return_mouse(self) -> None:
        """Play takes the mouse back only if it had it before."""
        if self._owed_mouse and self._playing and self._since_card >= CARD_GAP:
            self._owed_mouse = False
            self._window.capture(self._looks_around and self._window.focused)

    def _capture(self) -> None:
        self._window.capture(self._looks_around and not self._interface.touch)
