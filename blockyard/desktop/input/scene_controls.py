"""Clicks on a scene's own Ursina buttons, and typing in its fields. The game gets neither."""

from blockyard.desktop.window import EDITING_KEYS, KeyEvent, Typed
from blockyard.session.session import Session
from blockyard.session.ursina_side import UrsinaSide
from core.protocol.keys import CLICKS, in_ursina


class SceneControls:
    def __init__(self, session: Session) -> None:
        self._ursina = UrsinaSide(session)
        self._pressed: set[str] = set()  # Whose release belongs here too.

    @property
    def typing(self) -> bool:
        return self._ursina.typing

    def takes(self, event: KeyEvent | Typed, in_play: bool, pointing: bool) -> bool:
        """`pointing` is whether the mouse is free, and clear of Blockyard's own interface."""
        ursina, typing = self._ursina, in_play and self.typing
        match event:
            case KeyEvent(key, down=False) if key in self._pressed:
                self._pressed.remove(key)
                ursina.input(in_ursina(key, down=False))
            case KeyEvent(down=False):
                return False
            case KeyEvent(key) if key in CLICKS:
                if not (in_play and pointing and ursina.points_at_control()):
                    ursina.stop_typing()
                    return typing and pointing
                self._press(key)
            case KeyEvent("escape") if typing:
                ursina.stop_typing()
            case KeyEvent("enter") if typing:  # A scene's input(key) often waits for it.
                self._press("enter")
            case KeyEvent("tab" | "up" | "down" as key) if typing:
                ursina.type("input", in_ursina(key, down=True))
            case Typed(key) if typing and key in EDITING_KEYS:
                ursina.type("input", in_ursina(key, down=True))
            case Typed(character) if typing:
                ursina.type("text_input", character)
            case _:
                return typing
        return True

    def _press(self, key: str) -> None:
        self._pressed.add(key)
        self._ursina.input(in_ursina(key, down=True))
