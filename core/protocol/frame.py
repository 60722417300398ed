"""One picture's worth of a game: all that a front end needs, as numbers, text and arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.boxes import Extent
from core.blocks.grid import Ids
from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.mistakes.values import Cell, Point
from core.protocol.assets import Assets, Color
from core.protocol.events import Event
from core.protocol.hud import Help, HudState
from core.protocol.pose import Pose


class Daylight(NamedTuple):
    sky: Color
    fog_start: float
    fog_end: float


class Scenery(NamedTuple):
    """The colours behind a 2D world."""

    sky: Color
    clouds: Color
    hills: Color
    floor: Color  # From above, this is all that shows.


class Blocks(NamedTuple):
    """The arrays are read-only views of the game's own, so a huge world is not held twice."""

    bounds: Region
    walls: bool
    cells: Ids  # Always up to date. `Frame.changed` says where to look again.
    terrain: NDArray[np.uint8]  # As the scene laid it, before any edit.
    highest: int


class BlockKind(NamedTuple):
    name: str
    paint: int
    traits: Traits


class Camera(NamedTuple):
    """In a 2D world, `eye` is the middle of the player, for the picture to follow."""

    eye: Point
    yaw: float
    pitch: float
    tint: Color | None  # Of whatever the eye is inside.


class PlayerPose(NamedTuple):
    feet: Point
    figure: int | None  # If they are seen from outside.
    tool: int | None
    faces: int
    moving: bool
    walked: float
    pointer: Point | None


class Volley(NamedTuple):
    """The shots in flight that look alike. Each has a row of x, y and z in both arrays."""

    figure: int
    places: NDArray[np.float64]  # Of the point that its boxes are measured from.
    velocities: NDArray[np.float64]


class Sign(NamedTuple):
    text: str
    middle: Point


class Aim(NamedTuple):
    cell: Cell
    outline: Color


class Showcase(NamedTuple):
    """What to point the camera at, where there is no player. Only a front end knows its lens."""

    subject: Region
    yaw: float


class Frame(NamedTuple):
    seconds: float  # Of play, since the load.
    blocks: Blocks | None  # In the first frame of each load or level, which starts all afresh.
    kinds: tuple[BlockKind, ...] | None  # By the number in a cell, whenever any has changed.
    changed: list[Region]
    assets: Assets
    daylight: Daylight
    hour: float | None  # From 0 to 24. None in a game that has no day and night.
    scenery: Scenery
    camera: Camera
    player: PlayerPose
    poses: list[Pose]
    shots: list[Volley]
    signs: tuple[Sign, ...]
    music: int | None  # The sound that is looping.
    target: Aim | None  # This is None unless there is an outline to draw.
    events: list[Event]
    hud: HudState
    keys: frozenset[str]  # Those that the scene has a rule for, and so are no shortcut.
    help: Help
    boxes: Sequence[Extent] = ()  # What things collide with, while "See inside" shows that.
    showcase: Showcase | None = None  # In "Watch it build", this takes the place of `camera`.
