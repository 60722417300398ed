"""What a host and its guests say to each other, as MessagePack. Types are checked in decoding.

A guest sends one message at a time. A host sends lists of them, in which order matters.
"""

from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Struct

from blockyard import __version__
from core.blocks.regions import ChunkKey, Region
from core.mistakes.limits import BIGGEST_BURST
from core.mistakes.values import Cell, Point
from core.physics.player_motion import MotionSettings
from core.physics.rays import Vector
from core.protocol.assets import Color, Figure, PaintValues
from core.protocol.frame import BlockKind, Daylight, Scenery, Sign
from core.protocol.hud import Help
from core.protocol.views import View

VERSION = f"{__version__}-4"  # Raise the last number whenever a message changes.
LARGEST_FROM_GUEST = 2_000  # Bytes.
POSES_A_SECOND, MOVES_A_SECOND = 15, 20

Number = Annotated[float, Meta(ge=-1e6, le=1e6)]  # This also keeps out infinity and NaN.
Place = tuple[Number, Number, Number]

# Where one player or creature is. Each coordinate counts from a corner outside the world.
PLACE_ROW = np.dtype([("name", "<u2"), ("at", "<u2", 3), ("heading", "u1")])
MARGIN = 32  # Blocks round the world in which a figure can be placed.


class Message(Struct, array_like=True, tag=True, gc=False):
    pass


# From a guest.


class Hello(Message):
    """Its shape never changes, so that any two versions can tell that they differ."""

    version: str
    name: str
    password: str


class Move(Message):
    seen: int  # The number of the latest `Order` that it has obeyed.
    feet: Place
    yaw: Number
    pitch: Number
    rising: Number
    on_ground: bool
    faces: Literal[-1, 1]
    pointer: Place | None
    corner: Place
    velocity: Place = (0, 0, 0)
    figure_yaw: Number | None = None


class Key(Message):
    key: Annotated[str, Meta(max_length=30)]
    down: bool


class Choose(Message):
    slot: int


class Reply(Message):
    card: int
    value: int | str


class Begin(Message):
    """The start card has been dismissed."""


class GoHome(Message):
    pass


FromGuest = Hello | Move | Key | Choose | Reply | Begin | GoHome

Reason = Literal["version", "name", "taken", "full", "closed", "removed", "elsewhere", "broken"]

# From the host.


class Refusal(Message):
    """The last thing that a guest hears. Its shape never changes either."""

    reason: str
    text: str


class Welcome(Message):
    name: str
    password: str
    number: int  # The guest's own name among the figures.


class World(Message):
    """A new load or level. Its differences follow, and then `Ready`."""

    bounds: Region
    walls: bool
    is_2d: bool
    view: View
    terrain: bytes  # For a 2D world's back wall, compressed.
    is_from_nothing: bool  # Whether the guest must forget every block that it has.


class Ready(Message):
    """The blocks near the player have all been sent."""


class Kinds(Message):
    kinds: tuple[BlockKind, ...]
    tints: tuple[Color, ...]  # Of the view from inside each.


class Chunk(Message):
    key: ChunkKey
    cells: bytes  # Those of it that are inside the world, compressed.


class Cells(Message):
    places: bytes  # Each is a u32 index into the world's array.
    blocks: bytes


class PaintIs(Message):
    number: int
    paint: PaintValues


class FigureIs(Message):
    number: int
    figure: Figure


class SoundIs(Message):
    number: int
    samples: bytes
    rate: int
    peak: float


class Look(NamedTuple):
    """The part of a pose that seldom changes."""

    figure: int
    scale: Vector
    tilt: tuple[float, float]
    hurt: bool
    burning: bool
    deck: Vector | None
    speech: str
    tag: tuple[str, Color] | None
    bar: Annotated[float, Meta(ge=0, le=1)] | None = None


class Figures(Message):
    looks: dict[Annotated[int, Meta(ge=0, lt=2**16)], Look]
    places: bytes  # Rows of `PLACE_ROW`, for those that have moved.
    gone: list[int]
    defeated: list[int]
    is_everyone: bool  # Whether any others have gone.


class Shots(Message):
    volleys: list[tuple[int, bytes]]  # A figure, and a place and a velocity in f32 for each shot.


class Parts(Message):
    """The fields of `HudState` and of `Sights` that have changed."""

    parts: dict[str, Any]


class Order(Message):
    """What a rule has done to the player. A `Move` from before a teleport is out of date."""

    number: int
    teleport: Point | None = None
    nudge: Point | None = None
    rising: float | None = None
    knock: tuple[float, float] | None = None
    view: tuple[float, float] | None = None
    turn: tuple[float, float] | None = None  # This adds to whatever the mouse has done meanwhile.


class Heard(Message):
    sound: int
    volume: float


class Broken(Message):
    cell: Cell
    color: Color


class Flash(Message):
    color: Color


class Sparks(Message):
    place: Point
    color: Color
    size: Annotated[float, Meta(gt=0, le=BIGGEST_BURST)]


class Shake(Message):
    pass


class Swing(Message):
    jab: bool


class Notice(Message):
    text: str


FromHost = (
    Refusal | Welcome | World | Ready | Kinds | Chunk | Cells | PaintIs | FigureIs | SoundIs
    | Figures | Shots | Parts | Order | Heard | Broken | Flash | Sparks | Shake | Swing | Notice
)  # fmt: skip


class Sights(NamedTuple):
    """All that a guest needs besides the blocks, the figures and the HUD."""

    daylight: Daylight
    scenery: Scenery
    hour: float | None
    day_seconds: float | None
    music: int | None
    signs: tuple[Sign, ...]
    keys: frozenset[str]
    help: Help
    is_paused: bool
    outline: Color | None
    amounts: tuple[int | None, ...]  # Of the hotbar's slots, which are sent without them.
    settings: MotionSettings
    size: tuple[float, float]
    figure: int | None
    tool: int | None
    footsteps: tuple[int | None, int | None, float]  # The sounds of a step and a jump, and volume.


from_guest = msgspec.msgpack.Decoder(FromGuest)
from_host = msgspec.msgpack.Decoder(list[FromHost])
_encoder = msgspec.msgpack.Encoder()


def encode(message: object) -> bytes:
    try:
        return _encoder.encode(message)
    except UnicodeEncodeError:  # Python's text can hold half of a letter, and UTF-8 cannot.
        return _encoder.encode(_whole_letters(msgspec.to_builtins(message, builtin_types=[bytes])))


def _whole_letters(value: object) -> object:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {key: _whole_letters(item) for key, item in value.items()}
    return list(map(_whole_letters, value)) if isinstance(value, list | tuple) else value


def place_scale(bounds: Region) -> tuple[Vector, float]:
    """The corner that the coordinates of a `PLACE_ROW` count from, and how many make a block."""
    corner = bounds.x0 - MARGIN, bounds.y0 - MARGIN, bounds.z0 - MARGIN
    longest = max(bounds.shape) + 2 * MARGIN
    return corner, 2.0 ** (16 - (longest - 1).bit_length())
