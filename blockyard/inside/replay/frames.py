"""Ordinary frames of a world that is still being built. They have no player and no creatures."""

import numpy as np

from blockyard.simulation.block_store import BlockStore
from blockyard.simulation.simulation import Simulation
from core.blocks.grid import Grid
from core.blocks.palette import data_of
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.protocol.assets import Assets
from core.protocol.frame import (
    BlockKind,
    Blocks,
    Camera,
    Daylight,
    Frame,
    PlayerPose,
    Scenery,
    Showcase,
)
from core.protocol.hud import Help, HudState
from core.protocol.views import View
from entities.voxel import Voxel, paint_of
from textures_gen.colors import to_color

SKY = to_color("#87ceeb")  # For a scene that stopped before it made its game.
FOG = 30, 70  # Blocks beyond what is being looked at.
NOWHERE = Point(0, 0, 0)


def first_frame(grid: Grid, world: BlockStore | None, game: Simulation | None) -> Frame:
    """Of `grid`, with the kinds of block that `world` has. Call it before their scene closes."""
    palette = world.grid.palette if world else grid.palette
    looks = zip(palette.kinds, palette.names, strict=True)
    paints = [paint_of(kind or Voxel, data_of(name)).values for kind, name in looks]
    kinds = tuple(map(BlockKind, palette.names, range(len(paints)), palette.traits))
    is_2d, is_plan = not world or world.is_2d, bool(world and world.grid.is_plan)
    scenery = game.atmosphere.scenery if game else Scenery(SKY, SKY, SKY, SKY)
    view = View("above" if is_plan else "side" if is_2d else "behind", "unused", jumps=False)
    title = game.hud.title if game else "Watch it build"
    no_terrain = np.broadcast_to(np.uint8(0), grid.bounds.shape)
    return Frame(
        seconds=0,
        blocks=Blocks(grid.bounds, False, grid.cells, no_terrain, grid.highest),
        kinds=kinds,
        changed=[],
        assets=Assets(dict(enumerate(paints)), {}, {}),
        daylight=Daylight(game.atmosphere.daylight.sky if game else SKY, *FOG),
        hour=None,
        scenery=scenery,
        camera=Camera(NOWHERE, 0, 0, None),
        player=PlayerPose(NOWHERE, None, None, 1, False, 0, None),
        poses=[],
        shots=[],
        signs=(),
        music=None,
        target=None,
        events=[],
        hud=HudState(title, is_2d, view, "none", walks=False),
        keys=frozenset(),
        help=Help(),
    )


def showing(frame: Frame, changed: list[Region], showcase: Showcase, new: Region | None) -> Frame:
    """The blocks that are `new` get a frame round them."""
    boxes = [(*new[:3], new.x1 + 1, new.y1 + 1, new.z1 + 1)] if new else []
    return frame._replace(changed=changed, showcase=showcase, boxes=boxes)


def later_frame(frame: Frame) -> Frame:
    """Without the parts that are sent only once."""
    return frame._replace(blocks=None, kinds=None, assets=Assets({}, {}, {}))
