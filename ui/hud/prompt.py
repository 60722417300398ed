"""What can be done with the thing that is aimed at: "E  Talk", beside the crosshair."""

from collections.abc import Sequence

from core.protocol.hud import ActionButton
from ui.events import Event
from ui.hud.touch_controls import ROUND, ROUND_PRESSED
from ui.theme import INK, PANEL, SMALL_STRONG, SOFT, STRONG, YELLOW
from ui.toolkit.fonts import text_width
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, slide_up
from ui.toolkit.shapes import Look, Paragraph, RoundedBox, Widget, line_in

PROMPT = "prompt"
ASIDE = 34  # From the middle of the window, which clears the crosshair or a 2D player.
WIDEST = 240
KEY_CAP = Look(SOFT, 5, lip=2)
BUTTON = ROUND._replace(radius=24, border=YELLOW)


def prompt_label(prompt: ActionButton, size: Size, taken: Sequence[Rect]) -> Widget:
    key = prompt.key.capitalize()
    cap_width = max(22, text_width(key, SMALL_STRONG.font) + 12)
    words = Paragraph(prompt.label, SMALL_STRONG, _room(size) - cap_width - 24, 1)
    rect = _beside_middle(cap_width + words.width + 24, 32, size, taken)
    cap = Rect(rect.x + 5, rect.y + 5, cap_width, 22)
    shapes = [
        *(RoundedBox(rect, PANEL), RoundedBox(cap, KEY_CAP)),
        line_in(cap.moved(0, -1), key, SMALL_STRONG._replace(color=INK)),
        *words.at(cap.right + GAP, rect.y + 7),
    ]
    return Widget(PROMPT, rect, shapes, solid=False)


def prompt_button(prompt: ActionButton, size: Size, taken: Sequence[Rect], pressed: bool) -> Widget:
    words = Paragraph(prompt.label, STRONG, _room(size) - 32, 2)
    rect = _beside_middle(max(84, words.width + 32), max(48, words.height + 12), size, taken)
    face = RoundedBox(rect, ROUND_PRESSED._replace(radius=24) if pressed else BUTTON)
    return Widget(PROMPT, rect, [face, *words.centred_in(rect)], event=Event("key", prompt.key))


def _room(size: Size) -> int:
    return min(WIDEST, size[0] // 2 - ASIDE - MARGIN)


def _beside_middle(width: int, height: int, size: Size, taken: Sequence[Rect]) -> Rect:
    return slide_up(Rect(size[0] // 2 + ASIDE, (size[1] - height) // 2, width, height), taken)
