"""Ursina's `InputField` and `Slider`, in the interface's look."""

from collections.abc import Callable

from core.protocol.settings import Scale
from core.protocol.showing import LONGEST_ANSWER
from entities.backend.ursina_import import ursina
from ui.theme import MUTED, SLATE, WELL, WHITE, YELLOW
from ui.toolkit.fonts import Font, Style, letters_that_fit, printable, text_width
from ui.toolkit.painting import Look
from ui.toolkit.rect import Pixel, Rect
from ui.toolkit.skins import dress
from ui.toolkit.widgets import IN_FRONT, Panel, Patch, Widget
from ui.toolkit.words import LEFT, line
from ui.toolkit.zoom import pixels

FIELD = WELL._replace(radius=10, border=MUTED, border_width=1)
TYPED, INVITATION = Style(Font(18), WHITE), Style(Font(15), MUTED)
PADDING = 12
TRACK, KNOB = 4, 12  # A slider's thickness, and its knob's.


class AnswerField(Panel, ursina.InputField):
    """Its `text_field` keeps the text and the cursor. Its own font has too few letters to draw."""

    _slid, _is_held = 0, False  # This many letters have slid out of sight.

    def __init__(self, parent: Widget, rect: Rect, text: str) -> None:
        super().__init__(parent, rect, FIELD, "answer", scale=1, character_limit=LONGEST_ANSWER)
        room = rect.inside.middle(rect.width - 2 * PADDING, TYPED.font.line_height)
        self._invitation = line(self, room.moved(6, 0), "Type your answer", INVITATION, LEFT)
        self.caret = Patch(self, Rect(room.x, room.y + 2, 2, room.height - 4), YELLOW)
        self.text_field.text_entity = self._words = line(self, room, "", TYPED, LEFT)
        self.text_field.render, self.text_field.visible = self._render, False
        self.text, self.on_click = text, lambda: None

    def on_drag(self, point: Pixel | None) -> None:
        """A click puts the caret in the nearest gap between the letters that show."""
        if point and not self._is_held:
            shown, x = self._words.text, point[0] - self._words.rect.x
            misses = [abs(text_width(shown[:n], TYPED.font) - x) for n in range(len(shown) + 1)]
            self.text_field.cursor.x = self._slid + misses.index(min(misses))
            self._render()
        self._is_held = bool(point)

    def type(self, key: str) -> None:
        """`key` is one character, or the name of an editing key."""
        field, at, end = self.text_field, self.text_field.cursor.X, len(self.text)
        moves = {"left": max(0, at - 1), "right": min(end, at + 1), "home": 0, "end": end}
        if key in moves:
            field.cursor.x = moves[key]
        elif key in ("backspace", "delete"):
            other_end = moves["left" if key == "backspace" else "right"]
            field.selection = [ursina.Vec2(at, 0), ursina.Vec2(other_end, 0)]
            field.delete_selected()
        elif len(key) == 1 and key.isprintable():
            field.add_text(key)
        field.render()

    def _render(self) -> None:
        """A long text slides to the left, so that the caret stays in sight."""
        font, room, at = TYPED.font, self._words.rect, self.text_field.cursor.X
        before = printable(self.text[:at])
        self._slid = len(before) - letters_that_fit(before[::-1], font, room.width)
        before = before[self._slid :]
        shown = before + printable(self.text[at:])
        self._words.text = shown[: letters_that_fit(shown, font, room.width)]
        self._invitation.appear_if(not self.text)
        self.caret.rect = self.caret.rect._replace(x=room.x + text_width(before, font))


class StepSlider(Widget, ursina.Slider):
    """Calls `on_steps` with how far it was moved: at once if it is `live`, or when let go."""

    solid = True

    def __init__(
        self, parent: Widget, rect: Rect, scale: Scale, on_steps: Callable[[int], None], live: bool
    ) -> None:
        super().__init__(parent, rect, min=scale.least, max=scale.most, step=scale.step)
        self.dynamic = live
        self._on_steps, self._told, self._setting = on_steps, 0.0, 0.0
        self.on_value_changed, self.on_click = self._tell, lambda: None
        length = pixels(rect.width - KNOB)
        self.scale = 2 * length, 2 * length, 1  # Ursina's knob slides from 0 to 0.5.
        dress(self.bg, Look(SLATE, TRACK // 2), (pixels(rect.width), pixels(TRACK)))
        dress(self.knob, Look(WHITE, KNOB // 2), (pixels(KNOB), pixels(KNOB)))
        for part, height in ((self.bg, TRACK), (self.knob, KNOB)):
            part.scale, part.origin = (0.5 / length, 0.5 / length, 1), (0, 0)
            part.y = -pixels(rect.height - KNOB // 2 - height // 2 - 2) * part.scale_y
        self.knob.z, self.knob.text_entity.enabled = IN_FRONT, False

    def follow(self, value: float) -> None:
        self.value = self._told = self._setting = value

    def slide(self, **_: object) -> None:
        """Ursina would start an animation here, to write the value over the knob."""

    def on_drag(self, point: Pixel | None) -> None:
        if point:
            share = min(1, max(0, (point[0] - KNOB / 2) / (self.rect.width - KNOB)))
            self.value = self.min + round(share * (self.max - self.min) / self.step) * self.step
        if self.dynamic or not point:
            self.on_value_changed()
        if not point:  # The game may refuse the change, so the knob shows only what it is told.
            self.follow(self._setting)

    def _tell(self) -> None:
        steps, self._told = round((self.value - self._told) / self.step), self.value
        self._on_steps(steps)
