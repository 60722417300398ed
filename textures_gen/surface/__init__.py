"""The `Surface` that every tile, icon and atlas is drawn on.

It is a Pillow image. A browser has no Pillow, so there the same methods draw on its own canvas.
"""

import sys

if sys.platform == "emscripten":
    from textures_gen.surface.browser import Surface, stretched
else:
    from textures_gen.surface.pillow import Surface, stretched

__all__ = ["Surface", "stretched"]
