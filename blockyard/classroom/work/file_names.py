"""Turn a pupil's name or a game's title into a name that every kind of computer can store."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

LONGEST = 40  # Letters, so that a whole path fits in the 260 that Windows allows.
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)  # Windows has these.


def file_name(text: str, taken: Iterable[str]) -> str:
    """Its letters and digits, with a number after them if that is `taken` already."""
    letters = (
        each if unicodedata.category(each)[0] in "LMN" or each in "-'()" else " "
        for each in unicodedata.normalize("NFKC", text)
    )
    plain = " ".join("".join(letters).split())[:LONGEST].strip(" -") or "Game"
    others = set(map(_as_a_disk_sees_it, taken))
    names = (f"{plain} {number}" if number > 1 else plain for number in count(1))
    return next(
        name
        for name in names
        if _as_a_disk_sees_it(name) not in others and not _DEVICES.fullmatch(name)
    )


def _as_a_disk_sees_it(name: str) -> str:
    return unicodedata.normalize("NFKC", name.upper().casefold())
