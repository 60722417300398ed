"""What the cards of a game share: they are answered only on purpose."""

from core.protocol.hud import Card
from core.protocol.showing import CALM_SECONDS
from ui.events import Event
from ui.menus.dialog import Dialog
from ui.toolkit.rect import Rect

LONGEST_CALM = 1.5  # Each early press makes the card wait longer, up to this many seconds.
LONGEST_FRAME = 0.1  # The player has not seen the card during a slow frame.


class CardDialog(Dialog):
    """Sends `Event("choice", index)`. Space is for jumping, so it never answers."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card, self.columns = card, 1
        self.listening, self.seconds, self._calm_at = False, 0.0, CALM_SECONDS

    def step_aside(self, window: Rect, problem: Rect) -> None:
        """Where moving is not enough, the card shrinks into the room below the problem."""
        super().step_aside(window, problem)
        if problem.overlaps(self.parts()[0].place) and problem.bottom <= window.height // 2:
            self._build_in(window._replace(y=problem.bottom, height=window.height - problem.bottom))

    def age(self, seconds: float) -> None:
        self.seconds += min(seconds, LONGEST_FRAME)
        if not self.listening and self.seconds >= self._calm_at:
            self.listening = True
            self.focus_on(self.focus)

    def type(self, text: str) -> None:
        """A character was typed, or an editing key such as "backspace" was pressed."""

    def choose(self, event: Event) -> None:
        if self.listening:
            self.send(event)
        else:
            self._calm_at = min(LONGEST_CALM, self.seconds + CALM_SECONDS)

    def key(self, name: str) -> bool:
        count = len(self.choices)
        if name.isdecimal() and 0 < int(name) <= count:
            self.choices[int(name) - 1].on_click()
        elif name == "space" or (name in ("up", "down", "left", "right") and not self.listening):
            return True
        elif name in ("up", "down") and self.columns < count:
            column = range(self.focus % self.columns, count, self.columns)
            row = column.index(self.focus) + (1 if name == "down" else -1)
            self.focus_on(column[row % len(column)])
        else:
            return super().key(name)
        return True
