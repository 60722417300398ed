"""A game on its way between a browser and the teacher's folder, and what is noted about it.

A browser sends a game's files, and never a zip. The server makes the pack itself, so it has
nothing to unpack that could be bigger than it looks.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from blockyard.classroom.work import quotas
from core.mistakes.errors import Mistake
from core.saves import pack as packs

Tag = Annotated[str, Meta(max_length=40)]
Words = Annotated[str, Meta(max_length=200)]
GameId = Annotated[str, Meta(min_length=1, max_length=200)]
Revisions = Annotated[tuple[Tag, ...], Meta(max_length=100)]

UNWORKED = ""  # The revision of a game that has only been walked about in.


class Mark(Struct, frozen=True):
    """What the pupil's own browser found when it checked one step."""

    title: Words
    done: bool
    nudge: Annotated[str, Meta(max_length=1000)] = ""


class Deletion(Struct, frozen=True):
    at: Annotated[float, Meta(ge=0, le=1e14)]  # Milliseconds since 1970, as a browser counts.
    id: GameId  # What it was, and will be again if it is brought back.


class Notes(Struct, frozen=True, omit_defaults=True):
    """What follows the pupil along with the pack."""

    title: Words
    revision: Tag  # New whenever the code or the builds change.
    version: Tag  # New whenever the revision or any other note does.
    original: Words = ""  # The site's game that it began as.
    is_unedited: bool = False  # Whether its code is still the original's.
    lesson: Words = ""
    step: Annotated[int, Meta(ge=0, le=999)] = 0
    marks: Annotated[tuple[Mark, ...], Meta(max_length=50)] = ()
    author: Words = ""
    written: Annotated[tuple[Words, ...], Meta(max_length=100)] = ()  # Files that its scene made.
    deleted: Deletion | None = None


class Parcel(Struct):
    notes: Notes
    script: Words
    files: dict[Words, bytes]
    save: bytes | None = None
    follows: Revisions = ()  # It may take the place of these revisions, and of no others.
    moved_from: GameId | None = None  # Deleting a game or bringing it back changes its id.

    def may_replace(self, kept: Notes) -> bool:
        return kept.revision in (UNWORKED, self.notes.revision, *self.follows)


def read_parcel(body: bytes) -> Parcel:
    try:
        return msgspec.json.decode(body, type=Parcel)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"That was not understood: {error}.", "Reload this page.") from None


def pack_of(parcel: Parcel, pupil: str) -> bytes:
    """Raises a Mistake unless it is within the quotas, and is sure to open again."""
    quotas.check_game([*map(len, parcel.files.values())], len(parcel.save or b""))
    label = packs.Label(pupil, parcel.notes.lesson, parcel.notes.step)
    pack = packs.Pack(parcel.script, parcel.files, parcel.save, label=label)
    raw = packs.encode(pack, "This game")
    if parcel.script not in parcel.files or packs.decode(raw, "This game").scene != parcel.script:
        raise Mistake("This game's script is missing.", "Reload this page.")
    return raw


def parcel_of(raw: bytes, notes: Notes) -> Parcel:
    pack = packs.decode(raw, notes.title)
    return Parcel(notes, pack.scene, dict(pack.files), pack.save)
