"""Hearts, stars, arrows and the like, drawn from outlines so that they need no font.

A symbol is a list of strokes in a square from -1 to 1, with y pointing down.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, radians, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

Points = Sequence[tuple[float, float]]

THIN, THICK = 0.19, 0.36  # The thin line is as wide as a letter's stem.
BOLDER = 0.11
REACH = 1.25  # Of the picture from its middle, which leaves room for the lines' width.
FINENESS = 6  # It is drawn this much larger, and shrunk to be smooth.


class Stroke(NamedTuple):
    points: Points
    width: float = 0  # Without one, it is filled in.
    ink: int = 255


def is_symbol(letter: str) -> bool:
    return not letter.isascii() and letter in _symbols()


def symbol(letter: str, side: int, bold: bool) -> Image.Image:
    """How much of each pixel it covers. The strokes' square is `side / REACH` wide."""
    large = side * FINENESS
    picture, scale = Image.new("L", (large, large)), large / 2 / REACH
    pen = ImageDraw.Draw(picture)
    for points, width, ink in _symbols()[letter]:
        places = [(large / 2 + x * scale - 0.5, large / 2 + y * scale - 0.5) for x, y in points]
        if not width:
            pen.polygon(places, ink)
            continue
        half = (width + BOLDER * bold) * scale / 2
        pen.line(places, ink, round(2 * half))
        for x, y in places:
            pen.ellipse((x - half, y - half, x + half, y + half), ink)
    return picture.reduce(FINENESS)


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Points:
    """Degrees run clockwise from the right."""
    angles = map(radians, range(start, end + 1, 10))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _star(tips: int, outer: float, inner: float, y: float = 0) -> Points:
    radii = [outer, inner] * tips
    return [(r * sin(n * pi / tips), y - r * cos(n * pi / tips)) for n, r in enumerate(radii)]


def _scaled(points: Points, by: float) -> Points:
    return [(x * by, y * by) for x, y in points]


def _hollow(points: Points) -> Stroke:
    return Stroke(_scaled([*points, points[0]], 0.93), THIN * 0.85)


def _turned(strokes: list[Stroke], degrees: int) -> list[Stroke]:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [
        stroke._replace(points=[(x * c - y * s, x * s + y * c) for x, y in stroke.points])
        for stroke in strokes
    ]


def _face(mouth: Points, ink: int) -> list[Stroke]:
    eyes = [Stroke(_arc(x, -0.28, 0.16), ink=ink) for x in (-0.34, 0.34)]
    return [*eyes, Stroke(mouth, THIN * 0.8, ink)]


def _note(x: float, top: float, foot: float) -> list[Stroke]:
    return [Stroke(_arc(x - 0.27, foot, 0.35)), Stroke([(x, top), (x, foot)], THIN * 0.85)]


@cache
def _symbols() -> dict[str, list[Stroke]]:
    heart = [*_arc(-0.48, -0.38, 0.52, 140, 330), *_arc(0.48, -0.38, 0.52, 210, 400), (0, 0.95)]
    star, circle, ring = _star(5, 1.15, 0.5, 0.08), _arc(0, 0, 0.88), _arc(0, 0, 1.06)
    square = [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]
    diamond = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    narrow_diamond = [(x * 0.76, y) for x, y in diamond]
    triangle = [(0.88, 0), (-0.8, 0.92), (-0.8, -0.92)]
    stalk = Stroke([(0, 0), (0.1, 0.65), (0.36, 0.95), (-0.36, 0.95), (-0.1, 0.65)])
    spade = [(x * 0.88, -y * 0.82 - 0.22) for x, y in heart]
    leaves = [_arc(x, y, 0.43) for x, y in ((0, -0.56), (-0.5, 0.17), (0.5, 0.17), (0, -0.1))]
    tick = [(-0.8, 0.12), (-0.28, 0.72), (0.82, -0.74)]
    cross = [(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]
    head = Stroke([(0.35, -0.55), (0.92, 0), (0.35, 0.55)], THIN)
    arrow = [Stroke([(-0.92, 0), (0.9, 0)], THIN), head]
    both_ways = [*arrow, *_turned([head], 180)]
    wing = [(0.05, 0.85), (0.05, 0.32), (-0.95, 0.32)]
    broad_arrow = [(1, 0), *wing, *((x, -y) for x, y in reversed(wing))]
    rays = [_turned([Stroke([(0.76, 0), (1.04, 0)], THIN)], 45 * n)[0] for n in range(8)]
    smile, frown = _arc(0, 0.05, 0.52, 30, 150), _arc(0, 0.8, 0.52, 220, 320)
    box = _hollow(_scaled(square, 1.2))
    beam = Stroke([(-0.36, -0.8), (0.88, -1), (0.88, -0.6), (-0.36, -0.4)])
    drawn = {
        "♥❤": [Stroke(heart)],
        "♡": [_hollow(heart)],
        "★⭐": [Stroke(star)],
        "☆✩": [_hollow(star)],
        "✦": [Stroke(_star(4, 1.1, 0.4))],
        "✓": [Stroke(tick, THIN * 1.2)],
        "✔✅": [Stroke(tick, THICK)],
        "✗✕": [Stroke(line, THIN * 1.2) for line in cross],
        "✘✖❌": [Stroke(line, THICK) for line in cross],
        "☐": [box],
        "☑": [box, Stroke(_scaled(tick, 0.58), THIN)],
        "☒": [box, *(Stroke(_scaled(line, 0.58), THIN) for line in cross)],
        "●⬤⚫": [Stroke(circle)],
        "○◯⚪⭕": [_hollow(circle)],
        "■◼⬛": [Stroke(square)],
        "□◻⬜": [_hollow(square)],
        "▪": [Stroke(_scaled(square, 0.55))],
        "◆": [Stroke(diamond)],
        "◇": [_hollow(diamond)],
        "♦": [Stroke(narrow_diamond)],
        "♢": [_hollow(narrow_diamond)],
        "♠": [Stroke(spade), stalk],
        "♤": [_hollow(spade), Stroke([(0, 0.4), (0.3, 0.95), (-0.3, 0.95)])],
        "♣": [*map(Stroke, leaves), stalk],
        "♧": [*map(_hollow, leaves[:3]), stalk],
        "♩": _note(0.3, -0.9, 0.6),
        "♪": [*_note(0, -0.9, 0.6), Stroke([(0, -0.88), (0.5, -0.48), (0.54, -0.1)], THIN)],
        "♫♬": [*_note(-0.3, -0.72, 0.66), *_note(0.8, -0.9, 0.46), beam],
        "☺": [_hollow(ring), *_face(smile, 255)],
        "☹": [_hollow(ring), *_face(frown, 255)],
        "☻": [Stroke(ring), *_face(smile, 0)],
        "☀": [Stroke(_arc(0, 0, 0.5)), *rays],
        "☼": [_hollow(_arc(0, 0, 0.45)), *rays],
        "↔": both_ways,
        "↕": _turned(both_ways, 90),
        "➔➜": [stroke._replace(width=THICK) for stroke in arrow],
        "►": [Stroke(triangle)],
        "◄": _turned([Stroke(triangle)], 180),
    }
    clockwise_from_right = {
        "→↘↓↙←↖↑↗": arrow,
        "➡⬊⬇⬋⬅⬉⬆⬈": [Stroke(broad_arrow)],
        "⇨⇩⇦⇧": [_hollow(broad_arrow)],
        "▶▼◀▲": [Stroke(triangle)],
        "▷▽◁△": [_hollow(triangle)],
        "▸▾◂▴": [Stroke(_scaled(triangle, 0.6))],
    }
    return {letter: strokes for letters, strokes in drawn.items() for letter in letters} | {
        letter: _turned(strokes, 360 * index // len(letters))
        for letters, strokes in clockwise_from_right.items()
        for index, letter in enumerate(letters)
    }
