"""The row of block slots along the bottom of the window."""

from collections.abc import Sequence

from core.protocol.hud import HudState
from textures_gen.icons import slot_icon, swatch
from textures_gen.paints import Paint
from ui.events import Event
from ui.theme import EDGE, GLASS, SOFT, WHITE, YELLOW
from ui.toolkit.fonts import Font
from ui.toolkit.rect import MARGIN, Rect, Size
from ui.toolkit.shapes import Look, Picture, RoundedBox, Shape, Style, Widget, line_in

FLOOR = 22  # From the window's bottom edge, which leaves room for "F1 help".
LIFT = 7  # How far the chosen slot rises in a side view.
LARGEST_SLOT = 58

SLOT = Look(GLASS, 11, EDGE, 2)
HOVERED = SLOT._replace(border=SOFT)
CHOSEN = Look((40, 44, 48, 200), 11, YELLOW, 3)
GLOWING = CHOSEN._replace(glow=(255, 140, 20, 255), glow_width=12)
NUMBER = Style(Font(11, bold=True), WHITE)


class HotbarView:
    def __init__(self, state: HudState, paints: Sequence[Paint], size: Size) -> None:
        self._state, self._paints = state, paints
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
            shapes.append(Picture(picture, swatch, (self._paints[index], side)))
            below = Rect(rect.x, picture.bottom, rect.width, rect.bottom - picture.bottom - 3)
            shapes.append(line_in(below, str(index + 1), NUMBER))
        else:
            side = rect.width * 2 // 3 & ~1
            shapes.append(
                Picture(rect.middle(side, side), slot_icon, (self._paints[index], slot.icon, side))
            )
        return Widget(name, rect, shapes, event=Event("slot", str(index)))
