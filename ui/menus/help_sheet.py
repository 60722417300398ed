"""The list of controls that F1 or the pause menu shows."""

from core.protocol.hud import Help
from ui.events import Event, Send
from ui.theme import ASIDE, SHEET, SMALL, SMALL_STRONG, SUBHEADING, YELLOW
from ui.toolkit.fonts import Paragraph
from ui.toolkit.rect import MARGIN, Rect
from ui.toolkit.widgets import PanelButton, Widget
from ui.toolkit.words import LEFT, RIGHT, Words, line

PADDING = 16


def add_help_sheet(parent: Widget, window: Rect, controls: Help, touch: bool, send: Send) -> None:
    """This layout's controls and their meanings, in two columns where one would be too long."""
    rows = controls.touch if touch else controls.keys
    inner, header = window.grown(-MARGIN), 50
    room = inner.height - header - PADDING
    is_long = len(rows) > (min(12, room // 24) if window.width >= 600 else room // 16)
    columns = 2 if is_long and window.width >= 500 else 1
    per_column = max(1, -(-len(rows) // columns))
    width = min(420, (inner.width - PADDING) // columns - PADDING)
    step = max(14, min(28, room // per_column))
    keys = SMALL_STRONG._replace(color=YELLOW)
    widest = max((Paragraph(key, keys, width, 1).width for key, _ in rows), default=0)
    key_width = min(widest, width * 2 // 5)
    meaning_width = width - key_width - 12
    # Long meanings take a second line, if the window is tall enough for all that need one.
    for most_lines in (2, 1):
        meanings = [Paragraph(meaning, SMALL, meaning_width, most_lines) for _, meaning in rows]
        extra = [max(0, words.height - 18) for words in meanings]
        longest = max(sum(extra[:per_column]), sum(extra[per_column:]))
        if per_column * 19 + longest <= room:
            step = min(step, (room - longest) // per_column)
            break
    height = header + per_column * step + longest + PADDING - 4
    rect = window.middle(columns * (width + PADDING) + PADDING, height)
    sheet = PanelButton(parent, rect, (SHEET,), lambda: send(Event("help")), "help")
    top = Rect(PADDING, 12, rect.width - 2 * PADDING, 28)
    line(sheet, top, "Controls", SUBHEADING, LEFT)
    line(sheet, top, "Tap to close" if touch else "F1 closes this", ASIDE, RIGHT)
    for index, ((key, _), words) in enumerate(zip(rows, meanings, strict=True)):
        column, row = divmod(index, per_column)
        x = PADDING + column * (width + PADDING)
        y = header + row * step + sum(extra[index - row : index])
        line(sheet, Rect(x, y, key_width, 18), key, keys, RIGHT)
        Words(sheet, Rect(x + key_width + 12, y, meaning_width, words.height), words, LEFT)
