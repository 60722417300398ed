"""A computer whose only fonts are those that a test makes."""

import struct

from textures_gen.letters import glyphs, system_fonts
from textures_gen.letters.drawable import missing_letters
from ui.toolkit import fonts

OPEN_SANS = fonts.font_file()
SHAPE_OF_H = 43  # Its number in Open Sans.


def font_with(letters, collection=False):
    """The bytes of a font that has only these letters, and draws each as an H."""
    font = bytearray(OPEN_SANS.read_bytes())
    font += bytes(-len(font) % 4)
    codes = sorted(map(ord, set(letters)))
    cmap = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(codes), 0, len(codes))
    cmap += b"".join(struct.pack(">3I", code, code, SHAPE_OF_H) for code in codes)
    struct.pack_into(">2I", font, font.index(b"cmap") + 8, len(font), len(cmap))
    if not collection:
        return font + cmap
    header = struct.pack(">4s3I", b"ttcf", 0x10000, 1, 16)
    for table in range(int.from_bytes(font[4:6])):
        at = 20 + 16 * table
        struct.pack_into(">I", font, at, int.from_bytes(font[at : at + 4]) + len(header))
    return header + font + cmap


def forget_fonts():
    for module in (system_fonts, glyphs, fonts):
        for function in vars(module).values():
            getattr(function, "cache_clear", lambda: None)()
    missing_letters.__init__()
