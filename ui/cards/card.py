"""What the cards of a game share: they are answered only on purpose."""

from core.protocol.hud import Card
from ui.events import Event
from ui.menus.dialogs import Dialog, moved_focus
from ui.toolkit.rect import Rect, Size
from ui.toolkit.shapes import Widget

DEAF_SECONDS = 0.4  # A press this soon after a card appears was meant for the game.
DEAF_AT_MOST = 1.5  # So is each press that follows as quickly, up to this many seconds.
LONGEST_FRAME = 0.1  # The player has not seen the card during a slow frame.


class CardDialog(Dialog):
    """Sends `Event("choice", index)`. Space is for jumping, so it never answers."""

    def __init__(self, card: Card) -> None:
        self.card, self.focus = card, 0
        self.columns = 1  # Of choices, as they were last laid out.
        self.seconds, self._deaf_until = 0.0, DEAF_SECONDS

    @property
    def listening(self) -> bool:
        return self.seconds >= self._deaf_until

    def clear_of(self, problem: Rect | None, size: Size, hovered: str = "") -> list[Widget]:
        """Where moving is not enough, it shrinks into the room below the problem."""
        parts = super().clear_of(problem, size, hovered)
        if problem and problem.overlaps(parts[0].rect) and problem.bottom <= size[1] // 2:
            below = self.parts((size[0], size[1] - problem.bottom), hovered)
            return [part.moved(0, problem.bottom) for part in below]
        return parts

    def age(self, dt: float) -> bool:
        """Let time pass, and say whether it now looks different."""
        was_listening = self.listening
        self.seconds += min(dt, LONGEST_FRAME)
        return self.listening != was_listening

    def type(self, text: str) -> None:
        """A character was typed, or an editing key such as "backspace" was pressed."""

    def point_at(self, name: str) -> None:
        if name.startswith("choice "):
            self.focus = int(name.removeprefix("choice ")) - 1

    def choose(self, event: Event | None) -> Event | None:
        if self.listening:
            return event
        self._deaf_until = min(DEAF_AT_MOST, self.seconds + DEAF_SECONDS)
        return None

    def key(self, name: str) -> tuple[bool, Event | None]:
        count = len(self.card.choices)
        if name == "enter":
            return True, self.choose(Event("choice", str(self.focus)))
        if name.isdecimal() and 0 < int(name) <= count:
            return True, self.choose(Event("choice", str(int(name) - 1)))
        focus = moved_focus(name, self.focus, count)
        if name in ("up", "down") and self.columns < count:
            column = range(self.focus % self.columns, count, self.columns)
            focus = column[(column.index(self.focus) + (1 if name == "down" else -1)) % len(column)]
        if focus is not None and self.listening:
            self.focus = focus
        return focus is not None or name == "space", None
