"""The colours, type sizes and box looks that the whole interface shares."""

from ui.toolkit.fonts import Font, Style
from ui.toolkit.painting import Look, Rgba

WHITE: Rgba = (255, 255, 255, 255)
SOFT: Rgba = (220, 229, 240, 255)
MUTED: Rgba = (164, 178, 198, 255)
INK: Rgba = (36, 32, 20, 255)
YELLOW: Rgba = (255, 216, 74, 255)
GREEN: Rgba = (58, 166, 76, 255)
RED: Rgba = (206, 72, 66, 255)
AMBER: Rgba = (255, 196, 104, 255)
MINT: Rgba = (160, 226, 172, 255)
SKY: Rgba = (132, 204, 255, 255)
SLATE: Rgba = (62, 78, 104, 255)
GLASS: Rgba = (16, 24, 36, 176)
EDGE: Rgba = (112, 128, 150, 190)
DIM: Rgba = (8, 14, 26, 130)
PARTY = (YELLOW, (255, 106, 136, 255), (92, 200, 255, 255), (122, 226, 122, 255), WHITE)

PANEL = Look(GLASS, 10, (84, 102, 126, 170), 1)
SHEET = Look((22, 30, 45, 255), 12, (74, 90, 116, 255), 1)
CARD = Look((20, 28, 43, 240), 18, (84, 100, 126, 240), 1, (0, 6, 16, 70), 18)
WELL = Look((10, 15, 25, 255), 7)

BANNER = Style(Font(46, bold=True, spacing=3), WHITE, shadow=True)
HEADING = Style(Font(28, bold=True, spacing=1), WHITE)
SUBHEADING = Style(Font(18, bold=True), WHITE)
STRONG = Style(Font(15, bold=True), WHITE)
SMALL_STRONG = Style(Font(13, bold=True), WHITE)
BODY = Style(Font(15), SOFT)
SMALL = Style(Font(13), SOFT)
ASIDE = Style(Font(13), MUTED)
CODE = Style(Font(13, mono=True), WHITE)


def blend(a: Rgba, b: Rgba, amount: float) -> Rgba:
    red, green, blue, alpha = (round(x + (y - x) * amount) for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha
