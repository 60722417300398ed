"""The dialogs that are open. Only the one in front is drawn, and only it hears the player."""

from entities.backend.ursina_entities import destroy
from ui.events import Send
from ui.menus.dialog import Dialog
from ui.toolkit.screen import Screen

FRONT_TO_BACK = ("asking", "menu", "pause", "start", "card")


class DialogStack:
    def __init__(self, screen: Screen, send: Send) -> None:
        self._screen, self._send = screen, send
        self.open: dict[str, Dialog] = {}
        self.front: Dialog | None = None

    def put(self, place: str, dialog: Dialog | None) -> None:
        """Whatever was in that place is destroyed."""
        if place in self.open:
            destroy(self.open.pop(place))
        if dialog:
            # The title menu fills the window, so it goes behind any problem or notice.
            dialog.parent = self._screen.layers["menu" if place == "menu" else "dialog"]
            dialog.send, self.open[place] = self._send, dialog
        self.front = next((self.open[each] for each in FRONT_TO_BACK if each in self.open), None)
