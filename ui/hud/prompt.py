"""What can be done with the thing that is aimed at: "E  Talk", beside the crosshair."""

from collections.abc import Sequence
from functools import partial

from core.protocol.hud import ActionButton
from ui.events import Event, Send
from ui.hud.touch_controls import ROUND, ROUND_PRESSED
from ui.theme import INK, PANEL, SMALL_STRONG, SOFT, STRONG, YELLOW
from ui.toolkit.fonts import Paragraph, text_width
from ui.toolkit.painting import Look
from ui.toolkit.rect import GAP, MARGIN, Rect, slide_up
from ui.toolkit.widgets import Panel, PanelButton, Widget
from ui.toolkit.words import Words, line

ASIDE = 34  # From the middle of the window, which clears the crosshair or a 2D player.
WIDEST = 240
KEY_CAP = Look(SOFT, 5, lip=2)
BUTTON = ROUND._replace(radius=24, border=YELLOW)
BUTTON_LOOKS = BUTTON, BUTTON, ROUND_PRESSED._replace(radius=24)


def add_prompt(
    parent: Widget, prompt: ActionButton, window: Rect, taken: Sequence[Rect], send: Send | None
) -> None:
    """With `send` it is a button for a finger. Without, it names the key to press."""

    def beside_middle(width: int, height: int) -> Rect:
        return slide_up(window.middle(width, height)._replace(x=window.width // 2 + ASIDE), taken)

    room = min(WIDEST, window.width // 2 - ASIDE - MARGIN)
    if send:
        words = Paragraph(prompt.label, STRONG, room - 32, 2)
        rect = beside_middle(max(84, words.width + 32), max(48, words.height + 12))
        press = partial(send, Event("key", prompt.key))
        button = PanelButton(parent, rect, BUTTON_LOOKS, press, "prompt")
        button.text_entity = Words(button, rect.inside, words)
        return
    key = prompt.key.capitalize()
    cap = Rect(5, 5, max(22, text_width(key, SMALL_STRONG.font) + 12), 22)
    words = Paragraph(prompt.label, SMALL_STRONG, room - cap.width - 24, 1)
    panel = Panel(parent, beside_middle(cap.width + words.width + 24, 32), PANEL, "prompt")
    key_cap = Panel(panel, cap, KEY_CAP)
    panel.solid = key_cap.solid = False
    line(key_cap, cap.inside.moved(0, -1), key, SMALL_STRONG._replace(color=INK))
    Words(panel, Rect(cap.right + GAP, 0, words.width, 32), words)
