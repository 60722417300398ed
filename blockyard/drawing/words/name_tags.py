"""A name over each of the nearest other players, on a plate of their colour."""

from math import dist

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.sky import Sight, angles_of
from blockyard.drawing.words.layout import laid_out
from blockyard.drawing.words.placard import FLAT_SIZE, Placard, legible, rectangle
from core.mistakes.values import Point
from core.protocol.mirror import Mirror
from core.protocol.pose import Pose
from textures_gen.colors import BLACK, WHITE, Color, mix

FARTHEST, NEAREST = 30, 0.8  # Blocks, in 3D.
MOST_SHOWN = 12  # More would hide the world, and each one is drawn by itself.
SIZE = 32  # Pixels.
LETTER, GAP = 0.22, 0.2  # Blocks: a letter's size, and from the head to the plate.
LARGEST_LOOK = 0.04  # Of the distance.
FLAT_DEPTH = -40  # Just behind the speech bubbles.
DARKER = 0.45  # The plate is this much darker than the shirt, so that white letters stand out.

Tag = tuple[str, Color]


class NameTags:
    def __init__(self, canvas: Canvas, parent: Node, mirror: Mirror) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._placards: dict[Tag, Placard] = {}  # Those out of sight are kept, as they come and go.
        self._shown: set[Tag] = set()

    def draw(self, poses: list[Pose], eye: Point, sight: Sight | None) -> None:
        players = [pose for pose in poses if pose.tag]
        if not players and not self._shown:
            return
        if sight:
            farthest = FARTHEST + sight.set_back
            players = [each for each in players if NEAREST < sight.depth_of(*each.feet) < farthest]
        players.sort(key=lambda pose: dist(eye, pose.feet))
        shown = {pose.tag: pose for pose in players[:MOST_SHOWN] if pose.tag}
        for tag in self._shown ^ shown.keys():
            self._placard(tag, is_flat=not sight).node.set_visible(tag in shown)
        self._shown = set(shown)
        yaw, pitch = angles_of(*sight.aim) if sight else (0, 0)
        for rank, (tag, pose) in enumerate(shown.items()):
            height = self._mirror.assets.figures[pose.figure].extent[1]
            foot, placard = pose.feet._replace(y=pose.feet.y + height + GAP), self._placards[tag]
            if sight:
                placard.node.turn(yaw, pitch)
                letter = legible(LETTER, dist(eye, foot), LARGEST_LOOK)
                placard.face(eye, foot, max(letter, sight.least_letter), 0)
            else:
                placard.lay_flat(foot.x, foot.y, FLAT_DEPTH + rank / 4)

    def _placard(self, tag: Tag, *, is_flat: bool) -> Placard:
        if tag not in self._placards:
            name, color = tag
            text = laid_out(name, FLAT_SIZE if is_flat else SIZE)
            raised = text.height / 2
            placard = self._placards[tag] = Placard(self._canvas, self._parent, text, WHITE, raised)
            plate = rectangle(
                text.width + text.size // 4 * 2, text.height, mix(color, BLACK, DARKER)
            )
            plate["position"] += (0, raised, 0)
            placard.node.child(Material(two_sided=True), self._canvas.mesh(plate))
        return self._placards[tag]
