"""A bubble over each near creature that is saying something."""

from math import atan, cos, degrees, dist, hypot, pi, radians, sin, tan

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.sky import Sight, angles_of
from blockyard.drawing.words.layout import laid_out
from blockyard.drawing.words.placard import FLAT_SIZE, LAYER, Placard, legible
from core.meshing import cube
from core.mistakes.values import Point
from core.physics.rays import Vector, is_clear
from core.protocol.mirror import Mirror
from core.protocol.pose import Pose
from core.protocol.shown_hud import FARTHEST_SPEECH
from textures_gen.colors import WHITE, Color

NEAREST = 0.2  # Blocks.
MOST_SHOWN = 12
SIZE = 40  # Pixels.
LETTER, GAP = 0.2, 0.15  # Blocks: a letter's size, and from the head to the tail.
LARGEST_LOOK = 0.04  # Of the distance.
HIGHEST = 27  # Degrees above the middle of the view. Higher up, it would be out of sight.
FLAT_DEPTH = -45  # In front of everything.
MARGIN, TAIL, ROUNDING, RIM = 0.4, 0.6, 0.7, 0.1  # In letter sizes.
INK = (0.11, 0.13, 0.19, 1)


class Bubble:
    """The tip of its tail is its node's place."""

    def __init__(self, canvas: Canvas, parent: Node, speech: str, is_2d: bool) -> None:
        self.speech = speech
        text = laid_out(speech, FLAT_SIZE if is_2d else SIZE)
        size, margin, tail = text.size, round(MARGIN * text.size), round(TAIL * text.size)
        width, height = max(text.width + 3 * margin, 3 * size), text.height + 2 * margin
        self._shape = width / size, (height + tail) / size
        self._placard = Placard(canvas, parent, text, INK, raised=tail + height / 2)
        paper = _outline(width, height, size, 0, WHITE)
        rim = _outline(width, height, size, round(RIM * size), INK)
        rim["position"][..., 2] = LAYER * size / 4
        both = np.concatenate([paper, rim])
        self._placard.node.child(Material(two_sided=True), canvas.mesh(both))

    def remove(self) -> None:
        self._placard.node.remove()

    def lay_flat(self, head: Point, rank: int) -> None:
        self._placard.lay_flat(head.x, head.y + GAP, FLAT_DEPTH + rank / 4)

    def face(self, sight: Sight, head: Point, girth: float, is_seen: bool) -> None:
        """Beside a tall speaker it comes down into view, in front of them."""
        eye, (width, height) = sight.eye, self._shape
        right, ahead = head.x - eye.x, head.z - eye.z
        _, pitch = angles_of(right, head.y + GAP - eye.y, ahead)
        view_yaw, view_pitch = angles_of(*sight.aim)
        level = max(hypot(right, ahead), 0.5)
        tall = degrees(atan(height * legible(LETTER, level, LARGEST_LOOK) / level))
        highest = min(max(view_pitch, 0) + HIGHEST - tall, 80)
        # One that flies high overhead keeps its bubble.
        if is_seen and pitch > highest and level < 8 and head.y - eye.y < 4 + 2 * girth:
            pitch = highest
            tip = head._replace(y=eye.y + level * tan(radians(pitch)))
        else:
            tip = head._replace(y=head.y + GAP)
        self._placard.node.set_visible((distance := dist(eye, tip)) > NEAREST)
        if distance <= NEAREST:
            return
        letter = legible(LETTER, max(sight.depth_of(*tip), distance / 2), LARGEST_LOOK)
        letter = max(letter, sight.least_letter)
        self._placard.node.turn(view_yaw, view_pitch)  # Square to the view, so it is never skewed.
        self._placard.face(eye, tip, letter, is_seen * (girth + width * letter / 2))


class Speech:
    def __init__(self, canvas: Canvas, parent: Node, mirror: Mirror) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._bubbles: dict[int, Bubble] = {}

    def draw(self, poses: list[Pose], eye: Point, reach: float, sight: Sight | None) -> None:
        speakers = [pose for pose in poses if pose.speech]
        if not speakers and not self._bubbles:
            return
        reach = min(reach, FARTHEST_SPEECH + sight.set_back) if sight else reach
        speakers = [pose for pose in speakers if dist(eye, pose.feet) < reach]
        speakers.sort(key=lambda pose: dist(eye, pose.feet))
        old, self._bubbles = self._bubbles, {}
        for rank, pose in enumerate(speakers[:MOST_SHOWN]):
            if pose.name in old and old[pose.name].speech == pose.speech:
                bubble = old.pop(pose.name)
            else:
                bubble = Bubble(self._canvas, self._parent, pose.speech, sight is None)
            self._bubbles[pose.name] = bubble
            width, height, length = self._size_of(pose)
            head = pose.feet._replace(y=pose.feet.y + height)
            if sight:
                face = head._replace(y=head.y - min(0.3, height / 2))
                is_seen = is_clear(self._mirror.grid, eye, face)
                bubble.face(sight, head, hypot(width, length) / 2, is_seen)
            else:
                bubble.lay_flat(head, rank)
        for bubble in old.values():
            bubble.remove()

    def _size_of(self, pose: Pose) -> Vector:
        width, height, length = self._mirror.assets.figures[pose.figure].extent
        return width * pose.scale[0], height * pose.scale[1], length * pose.scale[2]


def _outline(width: int, height: int, size: int, extra: int, color: Color) -> cube.Quads:
    """A box with round corners over a tail, grown by `extra` pixels all round."""
    tail, radius, steps = round(TAIL * size), ROUNDING * size, 5
    right, low, high = width / 2 - radius, tail + radius, tail + height - radius
    rim = [
        (x + (radius + extra) * cos(angle), y + (radius + extra) * sin(angle), 0.0)
        for corner, (x, y) in enumerate(
            [(right, high), (-right, high), (-right, low), (right, low)]
        )
        for angle in ((corner + step / steps) * pi / 2 for step in range(steps + 1))
    ]
    rim.append(rim[0])
    middle = (0.0, tail + height / 2, 0.0)
    corners = [[middle, *rim[start : start + 3]] for start in range(0, len(rim) - 1, 2)]
    half = 0.7 * tail + 1.2 * extra
    corners.append([(0, -1.8 * extra, 0), (half, tail, 0), middle, (-half, tail, 0)])
    return cube.quads(np.array(corners), np.array(color))
