"""What crosses the `class/desk` socket, as JSON. page/src/desk/messages.ts is the other side."""

from io import BytesIO
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from PIL.JpegImagePlugin import JpegImageFile

LARGEST_MESSAGE = 150_000  # Bytes.
MOST_STEPS = 50
LONGEST_SIDE = 1600  # Pixels of a picture. A small file can claim a size that stalls a browser.

Words = Annotated[str, Meta(max_length=400)]


class Slip(Struct, frozen=True):
    """A mistake in a pupil's code."""

    message: Words
    line: Annotated[int, Meta(ge=0, le=10**7)] | None = None
    code: Words = ""  # The text of that line.


class Tick(Struct, frozen=True):
    title: Words
    done: bool


class Summary(Struct, frozen=True):
    """The game that a pupil has open."""

    id: Words  # As in the game's address.
    title: Words
    lesson: Words = ""
    page: Words = ""  # The heading of the lesson's page that is showing.
    ticks: Annotated[tuple[Tick, ...], Meta(max_length=MOST_STEPS)] = ()
    has_run: bool = True  # Until it has, nobody knows whether it has a mistake.
    mistake: Slip | None = None


class Report(Struct, tag=True):
    game: Summary | None  # None away from any game of their own.
    idle: Annotated[float, Meta(ge=0)] = 0  # Seconds since this tab was last used.


class Picture(Struct, tag=True):
    jpeg: bytes


class Hand(Struct, tag=True):
    is_up: bool


FromPupil = Report | Picture | Hand


class Task(Struct, frozen=True):
    """Today's lesson or starter."""

    id: str
    title: str


class News(Struct, frozen=True):
    """All that a pupil is ever told. Each one replaces the last."""

    today: Task | None
    eyes_on_the_board: bool
    is_hand_up: bool


_decoder = msgspec.json.Decoder(FromPupil)


def read_message(packet: bytes) -> FromPupil | None:
    """None for anything that a pupil's page would not send."""
    try:
        message: FromPupil = _decoder.decode(packet)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return None if isinstance(message, Picture) and not _is_small_jpeg(message.jpeg) else message


def _is_small_jpeg(content: bytes) -> bool:
    """Only the header is read."""
    try:
        return max(JpegImageFile(BytesIO(content)).size) <= LONGEST_SIDE
    except (SyntaxError, OSError, ValueError):
        return False
