"""Ursina's `Text`, crisp at any zoom, and able to show any letter."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from panda3d.core import TextureStage
from PIL import Image, ImageFilter

from entities.backend.ursina_import import ursina
from textures_gen.letters.writing import write_line
from ui.toolkit.fonts import Paragraph, Style, drawn_width, font_file, is_borrowed, typeface
from ui.toolkit.painting import Look, Rgba
from ui.toolkit.rect import NOWHERE, Rect
from ui.toolkit.skins import NUDGE, as_color
from ui.toolkit.widgets import IN_FRONT, Panel, Picture, Widget
from ui.toolkit.zoom import Zoom, pixels

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SHADOW: Rgba = (10, 23, 41, 140)
OUTLINE: Rgba = (14, 30, 54, 235)
HALO = 1.7  # Pixels by which an outline is fatter than its letter.
BEHIND = 0.05  # The z of a shadow or an outline.


class Words(Widget, ursina.Text):
    """A paragraph, halfway down its `rect`. What a user wrote is never read as tags."""

    def __init__(
        self,
        parent: Widget,
        rect: Rect,
        words: Paragraph,
        align: float = CENTRE,
        colors: Sequence[Rgba] = (),
    ) -> None:
        self.words, self.alignment = words._replace(text=""), align
        self._font = typeface(words.style.font.zoomed)
        super().__init__(parent, rect, use_tags=False)
        self.z = 4 * IN_FRONT
        self.set_depth_test(False)  # The edges of neighbouring letters overlap.
        self.write(words, colors)

    @property
    def font(self) -> Any:
        return self._font

    @font.setter
    def font(self, name: str) -> None:
        """The style chooses the font, so Ursina need not load its usual one."""

    @property
    def text(self) -> str:
        return self.words.text

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self.write(self.words._replace(text=text))

    def write(self, words: Paragraph, colors: Sequence[Rgba] = ()) -> None:
        """`colors` has one for each letter of a single line, in place of the style's."""
        ursina.Text.text.fset(self, "")
        self.words, font = words, words.style.font.zoomed
        colors = colors or [words.style.color] * max(map(len, words.lines), default=0)
        self.size, top = font.size, (self.rect.height - words.height) // 2
        for row, line in enumerate(words.lines):
            x = int((pixels(self.rect.width) - drawn_width(line, font)) * self.alignment)
            y = pixels(top + row * words.style.font.line_height + words.style.font.baseline)
            start, borrowing = 0, [is_borrowed(letter, font) for letter in line]
            for (color, borrowed), run in groupby(zip(colors, borrowing, strict=False)):
                section = line[start : start + len(list(run))]
                self._add(section, x, y, color, borrowed)
                x, start = x + drawn_width(section, font) + font.spacing, start + len(section)

    def _add(self, section: str, x: int, y: int, color: Rgba, borrowed: bool) -> None:
        style = self.words.style
        draw = self._paint_section if borrowed else self._set_section
        if style.outline:
            draw(section, (x, -y, BEHIND), OUTLINE, HALO * Zoom.factor)
        elif style.shadow:
            drop = pixels(2 if style.font.size > 20 else 1)
            draw(section, (x + pixels(1), -y - drop, BEHIND), SHADOW, 0)
        draw(section, (x, -y, 0), color, 0)

    def _set_section(self, section: str, at: tuple[float, ...], color: Rgba, halo: float) -> None:
        self._font = typeface(self.words.style.font.zoomed, halo)
        self.current_color = as_color(color)
        if self.words.style.font.spacing:
            section = " ".join(section.replace(" ", "\N{NO-BREAK SPACE}"))
        self.create_text_section(section)
        # Panda3D puts each letter a pixel too far right and down, and its texture half a pixel out.
        self.text_nodes[-1].set_pos(at[0] - 1, at[1] + 1, at[2])
        nudge = (NUDGE + 0.5) / self._font.page_size[0]
        self.text_nodes[-1].set_tex_offset(TextureStage.get_default(), nudge, -nudge)

    def _paint_section(self, section: str, at: tuple[float, ...], color: Rgba, halo: float) -> None:
        """Pillow draws the letters that the font lacks, as one of the Text's inline images."""
        font, size = self.words.style.font.zoomed, self.size
        image = Image.new(
            "RGBA", (drawn_width(section, font) + 2 * size, 2 * size), (*color[:3], 0)
        )
        start = size, size * 3 // 2
        write_line(image, start, section, color, font_file(), size, font.bold, font.spacing)
        if at[2] == BEHIND:  # Even an emoji has a shadow of one colour.
            ink, image = image.getchannel("A"), Image.new("RGBA", image.size, color)
            image.putalpha(
                ink.filter(ImageFilter.MaxFilter(2 * round(halo * 0.7) + 1)) if halo else ink
            )
        picture = Picture(self, NOWHERE, image)
        picture.position = at[0] - start[0], at[1] + start[1], at[2]
        self.images.append(picture)


def line(parent: Widget, rect: Rect, text: str, style: Style, align: float = CENTRE) -> Words:
    """One line, cut to fit `rect`."""
    return Words(parent, rect, Paragraph(text, style, rect.width, 1), align)


class TextPanel(Panel):
    """A panel with words in its middle, which is touched only when they change."""

    def __init__(self, parent: Widget, role: str) -> None:
        super().__init__(parent, NOWHERE, None, role)
        self._words: Words | None = None
        self._written: object = None

    def put(self, rect: Rect, words: Paragraph, look: Look | None, align: float = CENTRE) -> None:
        self.rect = rect
        self.wear(look)
        room = rect.inside.middle(words.width, words.height)
        if self._words is None:
            self._words = Words(self, room, words, align)
        elif (words, room, align) != self._written:
            self._words.rect, self._words.alignment = room, align
            self._words.write(words)
        self._written = words, room, align
