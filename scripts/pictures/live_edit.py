"""The README's animation: a file is really edited and saved, and the game reloads by itself."""

import re
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from entities.backend.ursina_import import ursina
from scripts.pictures.files import Frame
from scripts.pictures.studio import CHECKOUT, Studio

PANE_WIDTH, MARGIN, LINE_HEIGHT, FIRST_LINE_AT = 380, 14, 25, 56
LINES_SHOWN, LETTERS_SHOWN = 13, 35
PAPER, TAB, CURRENT, FAINT, INK = "#1f2430", "#2d3445", "#323a4e", "#6f7a92", "#e8ebf2"
SAVED, UNSAVED = "#8be28b", "#ffd866"
TOKENS = re.compile(r'(?P<text>"[^"]*"?)|(?P<note>#.*)|(?P<word>\b(?:class|def|for|in|if)\b)|.')
TOKEN_COLORS = {"text": "#ffd866", "note": FAINT, "word": "#7cc4ff", None: INK}
RELOAD_PATIENCE = 10  # Seconds.


class Recording:
    def __init__(self, studio: Studio, file: Path) -> None:
        self.frames: list[Frame] = []
        self._studio, self._file = studio, file
        self._lines = file.read_text(encoding="utf-8").split("\n")
        self._top = next(n for n, line in enumerate(self._lines) if line.startswith("class "))
        self._cursor: tuple[int, int] | None = None
        self._note = ("", INK)
        self._game = studio.picture()
        self._font = ImageFont.truetype(Path(ursina.__file__).parent / "fonts/VeraMono.ttf", 15)

    def film(self, seconds: float, note: str | None = None) -> None:
        self._game = self._studio.picture()
        self._note = self._note if note is None else (note, SAVED)
        self._add_frame(seconds)

    def retype(self, pattern: str, new: str) -> None:
        """Rub out the first text in view that fits the pattern, and type something in its place."""
        row, match = next(
            (row, match)
            for row in range(self._top, self._top + LINES_SHOWN)
            if (match := re.search(pattern, self._lines[row]))
        )
        old, before, after = match[0], match.string[: match.start()], match.string[match.end() :]
        same = max(count for count in range(len(old) + 1) if new.startswith(old[:count]))
        rubbing = [(old[:length], 0.06) for length in range(len(old) - 1, same - 1, -1)]
        typing = [(new[:length], 0.12) for length in range(same + 1, len(new) + 1)]
        self._note = "editing...", UNSAVED
        for text, seconds in [(old, 0.4), *rubbing, *typing, (new, 0.4)]:
            self._lines[row], self._cursor = before + text + after, (row, len(before + text))
            self._add_frame(seconds)

    def save(self) -> None:
        """Write the file, and wait for the game to notice."""
        session = self._studio.session
        before, deadline = (
            (session.simulation, session.problems),
            time.monotonic() + RELOAD_PATIENCE,
        )
        self._file.write_text("\n".join(self._lines), encoding="utf-8")
        while (session.simulation, session.problems) == before:
            if time.monotonic() > deadline:
                raise SystemExit("The game did not notice that its file was saved.")
            self._studio.screen.frame(0)
            time.sleep(0.01)

    def _add_frame(self, seconds: float) -> None:
        frame = Image.new("RGB", (PANE_WIDTH + self._game.width, self._game.height), PAPER)
        self._draw_editor(ImageDraw.Draw(frame))
        frame.paste(self._game, (PANE_WIDTH, 0))
        self.frames.append(Frame(frame, seconds))

    def _draw_editor(self, pen: ImageDraw.ImageDraw) -> None:
        font, (note, color) = self._font, self._note
        letter = font.getlength("m")
        left = MARGIN + 3.5 * letter
        pen.rectangle((0, 0, PANE_WIDTH, 38), TAB)
        pen.text((MARGIN, 19), self._file.name, INK, font, "lm")
        pen.text((PANE_WIDTH - MARGIN, 19), note, color, font, "rm")
        for row in range(self._top, self._top + LINES_SHOWN):
            y = FIRST_LINE_AT + (row - self._top) * LINE_HEIGHT
            if self._cursor and self._cursor[0] == row:
                pen.rectangle((0, y - 4, PANE_WIDTH, y + LINE_HEIGHT - 5), CURRENT)
                x = left + self._cursor[1] * letter
                pen.line((x, y - 2, x, y + LINE_HEIGHT - 7), INK, 2)
            pen.text((MARGIN, y), f"{row + 1:2}", FAINT, font)
            for token in TOKENS.finditer(self._lines[row][:LETTERS_SHOWN]):
                place = left + token.start() * letter, y
                pen.text(place, token[0], TOKEN_COLORS[token.lastgroup], font)


def record(studio: Studio) -> list[Frame]:
    """Build an arch, recolour the grass, misspell a colour and mend it. The arch stays."""
    file = studio.scratch / "my_game.py"
    source = (CHECKOUT / "worlds/blockbound.py").read_text(encoding="utf-8")
    file.write_text(re.sub(r'\)  # Try ".*', ")", source), encoding="utf-8")  # Too wide to show.
    studio.open(file)
    world = studio["world"]
    floor = max(world.top(x, -2) for x in range(-2, 3))
    studio.hover((2.5, floor + 3.6, 7.5), (0.5, floor + 2.9, -2))
    recording = Recording(studio, file)

    recording.film(0.6, "playing")
    posts = [(x, y) for x in (-2, 2) for y in range(world.top(x, -2) + 1, floor + 4)]
    for x, y in [*posts, *((x, floor + 4) for x in range(-2, 3)), (0, floor + 5)]:
        world[x, y, -2] = studio["Wood" if y < floor + 4 else "Stone"]
        recording.film(0.1)
    recording.film(0.5)
    for old, new, seconds in [
        (r'(?<=flat\(")#\w+', "orange", 1.6),
        ("orange", "vilet", 2.8),
        ("vilet", "violet", 2.6),
    ]:
        recording.retype(old, new)
        recording.save()
        recording.film(seconds, "saved")
    return recording.frames
