"""How much of a world shows from above. A small map is whole, and a big one follows the player."""

from core.meshing.side_camera import TILE, SideCamera

SMALL_MAP = 32  # Cells each way.
BIGGEST_TILE = 96  # Pixels.
LABELS_HEIGHT = 56  # Pixels at the top that a whole map leaves for the HUD.
MARGIN = 4  # Pixels.

Span = tuple[float, float]  # From and to, in blocks.


def framing(
    focus: tuple[float, float],
    across: Span,
    up: Span,
    size: tuple[int, int],
    floor: int,
    cells: int = 0,
) -> SideCamera:
    """`floor` is how many pixels at the bottom the controls take.

    Where the spans are not the map's own, `cells` is the length of its longer side.
    """
    width, height = size
    wide, high = across[1] - across[0], up[1] - up[0]
    bottom, top = floor + MARGIN, height - min(LABELS_HEIGHT, height // 12)
    fits = int(min((width - 2 * MARGIN) / wide, (top - bottom) / high, BIGGEST_TILE))
    tile = max(fits, 2 if (cells or max(wide, high)) <= SMALL_MAP else TILE)
    tile -= tile % 8 if tile > TILE else 0  # Pixel art stays more even.
    return SideCamera(
        _edge(focus[0], across, tile, 0, width), _edge(focus[1], up, tile, bottom, top), *size, tile
    )


def _edge(focus: float, span: Span, tile: int, start: int, end: int) -> int:
    """Where the window begins, if the map is to be shown between its pixels `start` and `end`."""
    first, last = round(span[0] * tile) - start, round(span[1] * tile) - end
    if last < first:
        return (first + last) // 2
    return min(max(round(focus * tile) - (start + end) // 2, first), last)
