"""The panel of "Watch it build": the code with its line marked, the variables and the controls."""

from functools import partial

from core.protocol.listing import Listing
from core.protocol.replay import Replay
from core.protocol.settings import Scale
from ui.events import Event, Send
from ui.hud.code_view import BACKING, CodeView
from ui.theme import AMBER, ASIDE, BODY, CODE, SKY, SLATE, SMALL, SMALL_STRONG, WHITE, YELLOW, blend
from ui.toolkit.fields import StepSlider
from ui.toolkit.fonts import Paragraph, Style, text_width
from ui.toolkit.painting import Look
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.widgets import IN_FRONT, Panel, PanelButton, Widget
from ui.toolkit.words import LEFT, RIGHT, TextPanel, Words, line

SHARE, TALL_SHARE = 0.46, 0.6  # Of the width of a wide window, and of the height of a tall one.
PADDING, ROW, BUTTON, CHIP = 12, 20, 30, 24
CHIP_ROWS = 2
KEYS = "Left and right arrows step · Space plays · Esc closes"
BUTTON_LOOKS = Look(SLATE, 6), Look(blend(SLATE, WHITE, 0.2), 6)
PLAIN, LIT = Look(blend(BACKING.fill, SLATE, 0.7), 6), Look(blend(BACKING.fill, YELLOW, 0.4), 6)


class ReplayPanel:
    def __init__(self, layer: Widget, send: Send) -> None:
        self.replay: Replay | None = None
        self.listing: Listing | None = None
        self.covered = (0.0, 0.0)  # The shares of the window that it hides: left, and foot.
        self._layer, self._send = layer, send
        self._shown: Replay | None = None
        self._sent = 0  # The step that the slider has last shown or asked for.

    def arrange(self, window: Rect) -> list[Rect]:
        """Returns what it covers."""
        replay, listing = self.replay, self.listing
        facts = replay and (replay.steps, replay.notice, replay.can_turn)
        if self._layer.outdated(facts, window) and replay:
            self._build(replay, window)
        if not (replay and listing):
            return []
        if self._page.outdated(listing):
            self._code = CodeView(listing, None)
            self._code.lay_paper(self._page, self._page.rect.inside, CODE.font.size + 1)
        if replay != self._shown:
            self._code.point_at(replay.line.number, replay.is_mistake)
            self._fill(replay)
            self._shown = replay
        return [self._panel.rect]

    def _build(self, replay: Replay, window: Rect) -> None:
        """From the bottom up, so that the code has whatever room is left."""
        rect = window.grown(-MARGIN)
        if window.width >= window.height:
            rect = rect._replace(width=min(rect.width, max(320, round(window.width * SHARE))))
            self.covered = min(0.8, rect.right / window.width), 0.0
        else:
            height = round(window.height * TALL_SHARE)
            rect = rect._replace(y=rect.bottom - height, height=height)
            self.covered = 0.0, 1 - rect.y / window.height
        panel = self._panel = Panel(self._layer, rect, BACKING, "replay")
        floor, width = rect.height - GAP, rect.width - 2 * PADDING

        def room(height: int) -> Rect:
            nonlocal floor
            floor -= height + 2
            return Rect(PADDING, floor, width, height)

        foot = room(ROW)
        self._count = line(panel, foot, "", SMALL_STRONG, RIGHT)
        line(panel, foot._replace(width=max(20, width - 140)), KEYS, ASIDE, LEFT)
        self._add_buttons(room(BUTTON), replay.can_turn)
        scale = Scale(1, max(2, replay.steps), step=1, usual=1)
        self._slider = StepSlider(panel, room(BUTTON - 4).moved(0, -4), scale, self._slide, True)
        self._slider.role = "replay slider"
        if replay.notice:
            words = Paragraph(replay.notice, SMALL._replace(color=AMBER), width, 3)
            Words(panel, room(words.height), words, LEFT)
        self._tray = Widget(panel, room(CHIP_ROWS * (CHIP + 4)))
        self._chips: list[TextPanel] = []
        self._story = line(panel, room(2 * BODY.font.line_height), "", BODY, LEFT)
        self._heading = line(panel, room(ROW), "", SMALL_STRONG._replace(color=SKY), LEFT)
        self._page = Widget(panel, Rect(1, GAP, rect.width - 2, max(ROW, floor - 2 * GAP)))
        self._shown = None

    def _add_buttons(self, room: Rect, can_turn: bool) -> None:
        actions = ["back", "play", "forward", "speed", *["turn"] * can_turn, "close"]
        stride, self._labels = (room.width + 4) // len(actions), {}
        for index, action in enumerate(actions):
            rect = room._replace(x=room.x + index * stride, width=stride - 4)
            ask = partial(self._send, Event("replay", action))
            button = PanelButton(self._panel, rect, BUTTON_LOOKS, ask, f"replay {action}")
            button.z += IN_FRONT
            label = "Rewind" if action == "back" else action.title()
            self._labels[action] = line(button, rect.inside, label, SMALL_STRONG)

    def _fill(self, replay: Replay) -> None:
        _write(self._heading, replay.heading)
        _write(
            self._story, replay.story, BODY._replace(color=AMBER if replay.is_mistake else WHITE)
        )
        _write(self._count, f"Step {replay.step:,} of {replay.steps:,}")
        _write(self._labels["play"], "Pause" if replay.is_playing else "Play")
        _write(self._labels["speed"], replay.speed)
        self._sent = replay.step
        self._slider.follow(replay.step)
        self._fill_chips(replay)

    def _fill_chips(self, replay: Replay) -> None:
        x, y, shown, room = 0, 0, 0, self._tray.rect
        for name, text, changed in replay.values:
            words = Paragraph(f"{name} = {text}", CODE, room.width // 2 + 4 * GAP, 1)
            width = text_width(words.lines[0], CODE.font) + 2 * GAP
            if x + width > room.width:
                x, y = 0, y + CHIP + 4
            if y + CHIP > room.height:
                break
            if shown == len(self._chips):
                self._chips.append(TextPanel(self._tray, ""))
            self._chips[shown].put(Rect(x, y, width, CHIP), words, LIT if changed else PLAIN)
            x, shown = x + width + 4, shown + 1
        for index, chip in enumerate(self._chips):
            chip.appear_if(index < shown)

    def _slide(self, steps: int) -> None:
        if steps:
            self._sent += steps
            self._send(Event("replay step", str(self._sent)))


def _write(widget: Words, text: str, style: Style | None = None) -> None:
    style, room = style or widget.words.style, widget.rect
    words = Paragraph(text, style, room.width, max(1, room.height // style.font.line_height))
    if words != widget.words:
        widget.write(words)
