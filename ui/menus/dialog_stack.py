"""The dialogs that are open. Only the one in front is drawn, and only it hears the player."""

from core.protocol.hud import HudState
from ui.cards.card import CardDialog
from ui.cards.ending import EndingCard
from ui.cards.question import QuestionCard, TypedQuestionCard
from ui.menus.dialogs import Dialog, StartDialog
from ui.menus.pause_menu import PauseDialog
from ui.menus.title_menu import TitleMenu


class DialogStack:
    def __init__(self) -> None:
        self.asking: Dialog | None = None
        self.menu: TitleMenu | None = None
        self.pause: PauseDialog | None = None
        self.start_shown = False
        self.card: CardDialog | None = None
        self._start: StartDialog | None = None

    @property
    def front(self) -> Dialog | None:
        start = self._start if self.start_shown else None
        return self.asking or self.menu or self.pause or start or self.card

    def follow(self, state: HudState | None) -> bool:
        """True if the game's card has changed. One that stays keeps what was typed into it."""
        start, card = (state.start_card, state.card) if state else (None, None)
        self._start = StartDialog(state.title, start) if state and start else None
        if card == (self.card.card if self.card else None):
            return False
        if not (state and card):
            self.card = None
        elif card.kind != "question":
            self.card = EndingCard(card)
        else:
            kind = QuestionCard if card.choices else TypedQuestionCard
            self.card = kind(card, over_hotbar=bool(state.slots))
        return True
