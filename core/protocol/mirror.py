"""A front end's memory of the parts of frames that are sent only once."""

from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.protocol.assets import Assets
from core.protocol.frame import Blocks, Frame


class Mirror:
    """Made anew for each load. Its grid cannot be written to, and its kinds are their paints."""

    def __init__(self, blocks: Blocks) -> None:
        self.assets = Assets({}, {}, {})
        self.terrain = blocks.terrain
        self.grid = Grid(blocks.bounds, Palette(None), walls=blocks.walls, cells=blocks.cells)
        self.grid.highest = blocks.highest

    def follow(self, frame: Frame) -> None:
        self.assets.paints.update(frame.assets.paints)
        self.assets.figures.update(frame.assets.figures)
        self.assets.sounds.update(frame.assets.sounds)
        palette = self.grid.palette
        for name, paint, traits in frame.kinds or ():
            palette.describe(palette.id_of(name), self.assets.paints[paint], traits)
        for region in frame.changed:
            self.grid.note_change(region)
