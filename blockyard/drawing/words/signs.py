"""Wooden boards with words on them. Only the near ones are made."""

from math import ceil, dist, floor

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import SOLID, Canvas, Material, Node
from blockyard.drawing.place_light import PlaceLight
from blockyard.drawing.scenery.sky import Sight, angles_of
from blockyard.drawing.words.layout import laid_out
from blockyard.drawing.words.placard import FLAT_SIZE, READING, Placard, legible, rectangle
from core.blocks.grid import Grid
from core.blocks.regions import Region
from core.meshing.figures import Cuboid, posed
from core.meshing.side_camera import TILE, snapped
from core.mistakes.values import Point
from core.physics.rays import is_clear
from core.protocol.frame import Sign
from textures_gen.colors import WHITE

NEAREST, FARTHEST = 0.5, 40  # Blocks, in 3D.
UNNOTICED = 0.008  # Of the distance: a step too small for a far sign to turn for.
KEPT_FOR = 4  # Blocks more, so that pacing about at the edge makes nothing again.
MOST_SHOWN = 40
MADE_AT_FIRST, MADE_EACH_FRAME = 12, 1
SHORT = 40  # Letters. A short sign has bigger ones.
LARGEST_LOOK, WIDEST_LOOK = 0.11, 0.85  # Of the distance: a letter, and the whole board.
UPRIGHT = 20  # Degrees. Seen from more steeply, it leans towards the eye.
POST, LONGEST_POST = 0.14, 3  # Blocks wide and high.
CLEARANCE = 0.4  # Blocks between the board and the ground.
FLAT_DEPTH = -10  # In front of the blocks, and behind the player.
DIMMEST = 0.5
INK, WOOD, DARK_WOOD = (1, 0.96, 0.84, 1), (0.53, 0.35, 0.18, 1), (0.33, 0.21, 0.11, 1)
GRAINS = 5  # Of the wood, to a letter's size.
MARGIN = 3  # Grains.
PLANK = 7  # Grains.


class SignView:
    def __init__(self, canvas: Canvas, parent: Node, sign: Sign, is_2d: bool) -> None:
        self._middle, is_short = sign.middle, len(sign.text) <= SHORT
        self._letter = 0.28 if is_short else 0.19
        text = laid_out(sign.text, FLAT_SIZE if is_2d else 60 if is_short else 40)
        grain = text.size // GRAINS
        across, down = (2 * (ceil(side / grain / 2) + MARGIN) for side in text[2:])
        self._shape = across / GRAINS, down / GRAINS  # In letter sizes.
        self._node = parent.child()
        self._placard = Placard(canvas, self._node, text, INK)
        wood, face = _padded(_planks(across, down)), rectangle(across * grain, down * grain, WHITE)
        face["uv"] *= (across / wood.shape[1], down / wood.shape[0])
        self._board = self._placard.node.child(
            Material("solid", canvas.texture(wood)), canvas.mesh(face)
        )
        post = posed([Cuboid(DARK_WOOD, (1, 1, 1), (0, 0.5, 0))])
        self._post = self._node.child(SOLID, canvas.mesh(post))
        self._ground: int | None = None
        self._is_crowded = False
        self._version, self._faces = -1, sign.middle

    def remove(self) -> None:
        self._node.remove()

    def light(self, light: PlaceLight) -> None:
        """The letters stay bright."""
        red, green, blue = (max(part, DIMMEST) for part in light.at(self._middle.cell))
        for node in (self._board, self._post):
            node.tint((red, green, blue, 1))

    def lay_flat(self, grid: Grid) -> None:
        x, y, _ = self._stand(grid, FLAT_SIZE / TILE)
        self._placard.lay_flat(x, y, FLAT_DEPTH)
        self._plant(Point(snapped(x), y, FLAT_DEPTH + 1), 6 / TILE)

    def face(self, grid: Grid, sight: Sight) -> None:
        eye = sight.eye
        distance, width = dist(eye, self._middle), self._shape[0]
        has_moved = dist(eye, self._faces) > distance * UNNOTICED or distance < READING
        if grid.version == self._version and not has_moved:
            return
        self._faces = eye
        self._node.set_visible(distance > NEAREST)
        if distance <= NEAREST:
            return
        letter = legible(self._letter, distance, min(LARGEST_LOOK, WIDEST_LOOK / width))
        letter = max(letter, sight.least_letter)
        place = self._stand(grid, letter)
        if sight.set_back:  # From above, one that turned to the eye would look crooked.
            self._placard.node.turn(*angles_of(*sight.aim))
        else:
            yaw, pitch = angles_of(*np.subtract(place, eye).tolist())
            self._placard.node.turn(yaw, pitch - min(max(pitch, -UPRIGHT), UPRIGHT))
        stands_out = self._is_crowded and is_clear(grid, eye, place)
        self._placard.face(eye, place, letter, POST + stands_out * width * letter / 2)
        self._plant(place, min(POST, letter * 0.7))

    def _stand(self, grid: Grid, letter: float) -> Point:
        """Its middle, raised if the board would otherwise be in the ground."""
        middle = self._middle
        if grid.version != self._version:
            self._version, (x, y, z) = grid.version, middle.cell
            below = range(y, y - LONGEST_POST, -1)
            self._ground = next((h for h in below if grid.is_solid(x, h - 1, z)), None)
            around = Region(x - 2, y, z - 2, x + 2, y + 2, z + 2).clipped(grid.bounds)
            self._is_crowded = around is not None and bool(grid.read(around).any())
        if self._ground is None:
            return middle
        return middle._replace(
            y=max(middle.y, self._ground + CLEARANCE + self._shape[1] * letter / 2)
        )

    def _plant(self, top: Point, width: float) -> None:
        self._post.set_visible(self._ground is not None)
        if self._ground is not None:
            self._post.move(top.x, self._ground, top.z)
            self._post.resize(width, top.y - self._ground, width)


class Signs:
    def __init__(self, canvas: Canvas, parent: Node, grid: Grid, is_2d: bool) -> None:
        self._canvas, self._parent, self._grid, self._is_2d = canvas, parent, grid, is_2d
        self._views: dict[Sign, SignView] = {}
        self._wanted: list[Sign] = []  # Nearest first.
        self._chosen_for: object = None
        self._placed_for: object = None
        self._lit_for: object = None
        self._allowance = MADE_AT_FIRST

    def draw(
        self,
        signs: tuple[Sign, ...],
        eye: Point,
        reach: float,
        sight: Sight | None,
        light: PlaceLight,
    ) -> None:
        if not signs and not self._views:
            return
        if (choice := (signs, eye.cell, floor(reach))) != self._chosen_for:
            self._chosen_for = choice
            self._choose(signs, eye, min(reach, FARTHEST + sight.set_back) if sight else reach)
        for sign in self._wanted[: self._allowance]:
            self._views[sign] = SignView(self._canvas, self._parent, sign, self._is_2d)
            self._placed_for = self._lit_for = None
        del self._wanted[: self._allowance]
        self._allowance = MADE_EACH_FRAME
        if (placing := (self._is_2d or eye, self._grid.version)) != self._placed_for:
            self._placed_for = placing
            for view in self._views.values():
                if sight:
                    view.face(self._grid, sight)
                else:
                    view.lay_flat(self._grid)
        if light.version != self._lit_for:
            self._lit_for = light.version
            for view in self._views.values():
                view.light(light)

    def _choose(self, signs: tuple[Sign, ...], eye: Point, reach: float) -> None:
        views = self._views
        away = {sign: dist(eye, sign.middle) - KEPT_FOR * (sign in views) for sign in signs}
        near = sorted((sign for sign in away if away[sign] < reach), key=away.__getitem__)
        del near[MOST_SHOWN:]
        for sign in views.keys() - near:
            views.pop(sign).remove()
            # One whose words have changed is back at once, without a blink.
            self._allowance = min(self._allowance + 1, MADE_AT_FIRST)
        self._wanted = [sign for sign in near if sign not in views]


def _planks(across: int, down: int) -> NDArray[np.uint8]:
    """Streaked planks in a dark frame, with a nail in each corner."""
    chance, rows = np.random.default_rng(across), np.arange(down)
    planks = max(1, round(down / PLANK))
    plank = rows * planks // down
    streaks = chance.uniform(0.94, 1.06, (down, across))
    starts = (np.arange(across) + chance.integers(0, 9, (down, 1))) // 9
    tones = streaks[rows[:, None], starts] * chance.uniform(0.93, 1.07, planks)[plank, None]
    tones[np.flatnonzero(np.diff(plank))] *= 0.84
    tones[1] *= 1.22
    colors = np.ones((down, across, 4))
    colors[..., :3] = tones[..., None] * WOOD[:3]
    colors[[0, -1]] = colors[:, [0, -1]] = DARK_WOOD
    colors[np.ix_([2, -3], [2, -3])] = (0.78, 0.74, 0.66, 1)
    return (colors * 255).astype(np.uint8)


def _padded(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """At the top and right, to sides that are powers of two: not every renderer takes others."""
    above, right = ((1 << (side - 1).bit_length()) - side for side in pixels.shape[:2])
    return np.pad(pixels, ((above, 0), (0, right), (0, 0)), "edge")
