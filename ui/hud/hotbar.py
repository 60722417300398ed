"""The row of block slots along the bottom of the window."""

from core.protocol.hud import HudState, Slot
from textures_gen.icons import icon_pixels
from textures_gen.paints import from_values
from textures_gen.resizing import Pixels
from ui.events import Event
from ui.theme import EDGE, GLASS, MUTED, SOFT, WHITE, YELLOW
from ui.toolkit.fonts import Font, text_width
from ui.toolkit.rect import MARGIN, Rect, Size
from ui.toolkit.shapes import Length, Look, Picture, RoundedBox, Shape, Style, Widget, line_in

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


class HotbarView:
    def __init__(self, state: HudState, size: Size) -> None:
        self._state = state
        count, (width, height) = len(state.slots), size
        gap = 8 if count * (LARGEST_SLOT + 8) < width else 4
        side = max(16, min(LARGEST_SLOT, (width - 2 * MARGIN + gap) // max(count, 1) - gap)) & ~1
        length = count * (side + gap) - gap
        left, top = (width - length) // 2, height - FLOOR - side
        self._rects = [Rect(left + n * (side + gap), top, side, side) for n in range(count)]
        lift = LIFT if state.side_view else 0
        self.taken = [Rect(left, top - lift, length, side + lift)] if count else []

    def parts(self, selected: int, hovered: str) -> list[Widget]:
        return [self._slot(index, index == selected, hovered) for index in range(len(self._rects))]

    def _slot(self, index: int, chosen: bool, hovered: str) -> Widget:
        state, rect, name = self._state, self._rects[index], f"slot {index + 1}"
        slot, look = state.slots[index], HOVERED if hovered == name else SLOT
        if chosen:
            look = CHOSEN if state.side_view else GLOWING
            rect = rect.moved(0, -LIFT if state.side_view else 0)
        shapes: list[Shape] = [RoundedBox(rect, look)]
        if state.side_view:
            side = (rect.width - 12) * 2 // 3 & ~1
            picture = rect.middle(side, side).moved(0, -5)
            below = Rect(rect.x, picture.bottom, rect.width, rect.bottom - picture.bottom - 3)
            shapes.append(line_in(below, str(index + 1), NUMBER))
        else:
            side = rect.width * 2 // 3 & ~1
            picture = rect.middle(side, side)
        shapes.append(Picture(picture, _icon, (slot, Length(side), state.side_view)))
        if slot.amount is not None:
            shapes += _amount(slot.amount, rect, at_top=state.side_view)
        return Widget(name, rect, shapes, event=Event("slot", str(index)))


def _icon(slot: Slot, side: int, side_view: bool) -> Pixels:
    pixels = icon_pixels(from_values(slot.paint), slot.icon, side, side_view, slot.parts)
    if slot.amount == 0:
        pixels = pixels.copy()
        pixels[..., 3] = pixels[..., 3] * EMPTY_OPACITY
    return pixels


def _amount(amount: int, slot: Rect, at_top: bool) -> list[Shape]:
    """A badge in a corner. A side view has the slot's own number at the bottom."""
    text = str(amount) if amount <= LARGEST_AMOUNT else f"{LARGEST_AMOUNT}+"
    style, inset = (AMOUNT, 4) if slot.width >= 48 else (NUMBER, 1)
    width, height = min(slot.width, text_width(text, style.font) + 8), style.font.size + 3
    top = slot.y + inset if at_top else slot.bottom - inset - height
    badge = Rect(max(slot.x, slot.right - inset - width), top, width, height)
    style = style if amount else style._replace(color=MUTED)
    return [RoundedBox(badge, BADGE), line_in(badge, text, style)]
