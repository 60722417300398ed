"""Find the computer's fonts that have a letter. Nothing is read until a letter is missing."""

import logging
import os
import re
import sys
import time
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

# Plain fonts with many letters, by their files' names. Any other font is tried after these.
USUAL = (
    *("segoeui", "seguisym", "msyh", "msjh", "yugothr", "malgun", "nirmala", "leelawui"),
    *("ebrima", "gadugi", "simsun", "msgothic"),  # Those are Windows's.
    *("helvetica", "apple symbols", "hiragino sans gb", "stheiti light", "applesdgothicneo"),
    "arial unicode",  # And macOS's.
    *("notosans-regular", "dejavusans", "notosanscjk-regular", "notosanscjk-vf"),
    *("notosanssymbols2-regular", "wqy-microhei", "wqy-zenhei", "droidsansfallbackfull"),
)
EMOJI = ("seguiemj", "apple color emoji", "notocoloremoji")
NO_REAL_LETTERS = ("lastresort", "adobeblank")
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
STYLED = re.compile("bold|italic|oblique|light|thin|black|condensed|medium|serif|mono")
LONGEST_SEARCH = 0.5  # Seconds for one letter among the other fonts, which may be thousands.


def font_folders() -> list[Path]:
    home, variable = Path(os.path.expanduser("~")), os.environ.get
    folders = {
        "win32": [
            Path(variable("WINDIR", "C:/Windows"), "Fonts"),
            Path(variable("LOCALAPPDATA", home / "AppData/Local"), "Microsoft/Windows/Fonts"),
        ],
        "darwin": [Path(top, "Library/Fonts") for top in ("/System", "/", home)],
    }
    shared = "/usr/share", "/usr/local/share", variable("XDG_DATA_HOME") or home / ".local/share"
    return folders.get(sys.platform, [*(Path(top, "fonts") for top in shared), home / ".fonts"])


def fonts_with(letter: str) -> Iterator[Path]:
    """The most suitable first."""
    usual, emoji, others = _installed()
    likely = emoji + usual if _is_emoji(letter) else usual + emoji
    yield from (path for path in likely if _lists(letter, path))
    script = unicodedata.name(letter, "?").split()[0].lower()  # Such as thai, in NotoSansThai.
    give_up = time.monotonic() + LONGEST_SEARCH
    for path in sorted(others, key=lambda path: script not in path.name.lower()):
        if _lists(letter, path):
            yield path
        if time.monotonic() > give_up:
            return


def is_emoji_font(path: Path) -> bool:
    return path.stem.lower() in EMOJI


def _lists(letter: str, path: Path) -> bool:
    return ord(letter) in _letter_codes(path)


@cache
def _letter_codes(path: Path) -> Sequence[int]:
    """The table of a font, or of a collection's first font. A damaged file has no letters."""
    from fontTools.ttLib import TTFont  # Most games never need this, and it is slow to import.

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # Small flaws are no player's worry.
    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            font.setGlyphOrder([])  # This saves reading the name of every shape in the font.
            return array("I", font.getBestCmap())
    except Exception:  # fontTools raises whatever a damaged table happens to cause.
        return ()


def _is_emoji(letter: str) -> bool:
    wide = unicodedata.east_asian_width(letter) == "W" and letter < "\u2e00"
    return wide or "\U0001f000" <= letter <= "\U0001faff"


@cache
def _installed() -> tuple[list[Path], list[Path], list[Path]]:
    """The usual fonts, the emoji fonts, and the others with the plainest first."""
    files = {
        name.lower().rpartition(".")[0]: Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(SUFFIXES) and not name.lower().startswith(NO_REAL_LETTERS)
    }
    usual, emoji = ([files.pop(name) for name in kind if name in files] for kind in (USUAL, EMOJI))
    others = sorted(files, key=lambda name: (len(STYLED.findall(name)), name))
    return usual, emoji, [files[name] for name in others]
