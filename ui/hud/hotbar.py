"""The row of block slots along the bottom of the window."""

from functools import partial

from PIL import Image

from core.protocol.hud import HudState, Slot
from textures_gen.icons import icon_pixels
from textures_gen.paints import from_values
from ui.events import Event, Send
from ui.theme import EDGE, GLASS, MUTED, SOFT, WHITE, YELLOW
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.painting import Look
from ui.toolkit.rect import MARGIN, Rect
from ui.toolkit.widgets import IN_FRONT, PanelButton, Picture, Widget
from ui.toolkit.words import TextPanel, line
from ui.toolkit.zoom import pixels

FLOOR = 22  # From the window's bottom edge, which leaves room for "F1 help".
LIFT = 7  # How far the chosen slot rises in a side view.
LARGEST_SLOT = 58

SLOT = Look(GLASS, 11, EDGE, 2)
HOVERED = SLOT._replace(border=SOFT)
CHOSEN = Look((40, 44, 48, 200), 11, YELLOW, 3)
GLOWING = CHOSEN._replace(glow=(255, 140, 20, 255), glow_width=12)
NUMBER = Style(Font(11, bold=True), WHITE)
AMOUNT = Style(Font(13, bold=True), WHITE)
BADGE = Look((10, 15, 25, 225), 7)
LARGEST_AMOUNT = 999
EMPTY_OPACITY = 0.3


class Hotbar(Widget):
    def follow(self, state: HudState, window: Rect, send: Send) -> None:
        count, lift = len(state.slots), LIFT if state.is_2d else 0
        gap = 8 if count * (LARGEST_SLOT + 8) < window.width else 4
        share = (window.width - 2 * MARGIN + gap) // max(count, 1) - gap
        side = max(16, min(LARGEST_SLOT, share)) // 2 * 2
        length = count * (side + gap) - gap
        top = window.height - FLOOR - side - lift
        self.rect = Rect((window.width - length) // 2, top, length, side + lift)
        if self.outdated(side, lift, gap, [slot._replace(amount=None) for slot in state.slots]):
            for index, slot in enumerate(state.slots):
                SlotButton(self, Rect(index * (side + gap), lift, side, side), index, slot, send)
        for index, button in enumerate(self.children):
            button.follow(state.slots[index].amount, chosen=index == state.selected)


class SlotButton(PanelButton):
    def __init__(self, hotbar: Hotbar, rect: Rect, index: int, slot: Slot, send: Send) -> None:
        choose = partial(send, Event("slot", str(index)))
        super().__init__(hotbar, rect, (SLOT, HOVERED), choose, f"slot {index + 1}")
        self._lift = rect.y  # Only a side view's slots are lifted.
        self._shown: object = None
        side = (rect.width - 12 if self._lift else rect.width) * 2 // 3 // 2 * 2
        picture = rect.inside.middle(side, side).moved(0, -5 if self._lift else 0)
        icon = icon_pixels(
            from_values(slot.paint), slot.icon, pixels(side), bool(self._lift), slot.parts
        )
        self._icon = Picture(self, picture, Image.fromarray(icon))
        if self._lift:
            below = Rect(0, picture.bottom, rect.width, rect.height - picture.bottom - 3)
            self.text_entity = line(self, below, str(index + 1), NUMBER)
        self._badge = TextPanel(self, "")
        self._badge.z += IN_FRONT

    def follow(self, amount: int | None, chosen: bool) -> None:
        if (amount, chosen) == self._shown:
            return
        self._shown = amount, chosen
        self.looks = (CHOSEN if self._lift else GLOWING,) if chosen else (SLOT, HOVERED)
        self.light(self.lit)
        self.rect = self.rect._replace(y=0 if chosen else self._lift)
        self.z = 2 * IN_FRONT if chosen else IN_FRONT  # Its glow lies over its neighbours.
        self._icon.alpha = EMPTY_OPACITY if amount == 0 else 1
        self._badge.appear_if(amount is not None)
        if amount is not None:
            self._count(amount)

    def _count(self, amount: int) -> None:
        """The badge is in a corner. A side view has the slot's own number at the bottom."""
        text, side = (
            str(amount) if amount <= LARGEST_AMOUNT else f"{LARGEST_AMOUNT}+",
            self.rect.width,
        )
        style, inset = (AMOUNT, 4) if side >= 48 else (NUMBER, 1)
        words = Paragraph(text, style if amount else style._replace(color=MUTED), side, 1)
        width, height = min(side, words.width + 8), style.font.size + 3
        top = inset if self._lift else side - inset - height
        self._badge.put(Rect(max(0, side - inset - width), top, width, height), words, BADGE)
