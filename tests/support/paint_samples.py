"""Code that makes one of every sort of tile, atlas and icon, on the desktop or in a browser."""

import textures_gen.atlas  # noqa: F401 (the samples find it in sys.modules)

PAINT_SAMPLES = """
import sys
from blockyard.scene import mottled, paper, pixels, sides

UNKNOWN = sys.modules["textures_gen.paints"].UNKNOWN  # A scene is not allowed to import these.
PATTERNS = sys.modules["textures_gen.patterns"].PATTERNS

inks = {"r": "red", "g": "#12c8341a", "b": "#3456f780"}
art = pixels(["rg.bb", "b.rrg", "ggbr."], inks)
grass = sides(mottled("#6abe45", pattern="grass"), mottled("sienna", pattern="dirt"), fringe=4)
paints = [mottled(color, pattern=each) for each in PATTERNS for color in ("#8a5a36", "white")]
paints += [UNKNOWN, paper("tan", 0.5), art, grass, sides(art, mottled("teal", 0.4), fringe=9)]
"""

ICON_SAMPLES = f"""{PAINT_SAMPLES}
icons = sys.modules["textures_gen.icons"]
ICONS, arrow, icon_pixels = icons.ICONS, icons.arrow, icons.icon_pixels
post, rail = ((0.4, 0, 0.4), (0.6, 1, 0.6)), ((0, 0.5, 0.45), (1, 0.7, 0.55))
fence = ((1, 1, 1, 1), *post), ((1, 0.5, 0.5, 1), *rail)
icons = [icon_pixels(paint, icon, 64, False) for paint in (grass, art) for icon in (*ICONS, "item")]
icons += [icon_pixels(grass, "block", 64, is_2d, fence) for is_2d in (False, True)]
icons.append(arrow("left", 64))
atlas = sys.modules["textures_gen.atlas"].build_atlas(paints, 2).pixels
"""
