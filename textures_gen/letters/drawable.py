"""Turn any text into letters that can be drawn, and tell the user once about those that cannot."""

import unicodedata
from pathlib import Path

from textures_gen.letters.glyphs import can_draw
from textures_gen.letters.line_breaks import is_unseen


class MissingLetters:
    def __init__(self) -> None:
        self.first: str | None = None
        self._told = False

    def notice(self) -> str | None:
        """Only once, since one missing font means many missing letters."""
        if self._told or self.first is None:
            return None
        self._told = True
        name = f"U+{ord(self.first):04X} {unicodedata.name(self.first, '').lower()}"
        name = name.partition(" cjk ")[0] + (", Chinese or Japanese" if " cjk " in name else "")
        return (
            f"No font on this computer has the letter {self.first} ({name.strip()}), so it shows "
            "as a question mark. Use another letter, or install a font that has it, such as one "
            "of the free Noto fonts, and start again."
        )


missing_letters = MissingLetters()


def drawable(text: str, font: Path) -> str:
    """A control code, half a surrogate pair or a letter that no font has becomes a ?."""
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n")).expandtabs(4)
    return "".join(_stand_in(letter, font) for letter in text)


def _stand_in(letter: str, font: Path) -> str:
    kind = unicodedata.category(letter)
    if letter.isspace():
        return "\n" if letter == "\n" else " "
    if is_unseen(letter):
        return ""
    if kind in ("Cc", "Cs"):
        return "?"
    if can_draw(letter, font):
        return letter
    if kind.startswith("M"):  # The word can be read without its accent.
        return ""
    missing_letters.first = missing_letters.first or letter
    return "?"
