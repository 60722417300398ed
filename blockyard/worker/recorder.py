"""A `Canvas` that writes down what is asked of it, for the page to replay.

page/src/draw/drawing.ts lists the commands.
"""

from itertools import count
from typing import Any
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import Fog, Lens, Lettering, Material, Mesh, Texture
from blockyard.drawing.game_picture import GamePicture
from core.meshing.corner_light import Glow, Rgb
from core.meshing.cube import Quads
from core.mistakes.values import Point
from core.protocol.assets import Color
from core.protocol.events import SoundPlayed
from core.protocol.frame import Frame
from core.protocol.hud import HudState
from core.protocol.mirror import Mirror

WORLD, CAMERA = 0, 1  # The two nodes that the page starts with.


class Commands:
    """The commands since the last frame."""

    def __init__(self) -> None:
        self.waiting: list[list[object]] = []
        self.numbers = count(CAMERA + 1)

    def add(self, *command: object) -> None:
        self.waiting.append(list(command))


class Upload:
    """A mesh or a texture. When Python lets go of it, the page is told to."""

    def __init__(self, commands: Commands, kind: str, *content: object) -> None:
        self.number = next(commands.numbers)
        commands.add(kind, self.number, *content)
        finalize(self, commands.add, "free", self.number)


class RecordedNode:
    def __init__(
        self, commands: Commands, number: int, parent: "RecordedNode | None" = None
    ) -> None:
        self.children: dict[int, RecordedNode] = {}  # Held, so that their meshes are too.
        self._commands, self._number, self._parent = commands, number, parent
        self._latest: dict[str, object] = {}  # So that what has not changed is not sent.

    def child(self, material: Material | None = None, mesh: Mesh | None = None) -> "RecordedNode":
        number = next(self._commands.numbers)
        child = self.children[number] = RecordedNode(self._commands, number, self)
        self._commands.add("node", number, self._number)
        if material:
            child.dress(material)
        if mesh is not None:
            child.show(mesh)
        return child

    def dress(self, material: Material) -> None:
        self._latest["texture"] = texture = material.texture
        number = texture.number if texture else 0
        self._set("material", material.layer, number, material.two_sided, material.foggy)

    def show(self, mesh: Mesh) -> None:
        self._set("show", mesh.number)
        self._latest["mesh"] = mesh

    def set_visible(self, visible: bool) -> None:
        self._set("visible", visible)

    def move(self, x: float, y: float, z: float) -> None:
        self._set("move", float(x), float(y), float(z))

    def turn(self, right: float, up: float = 0, clockwise: float = 0) -> None:
        self._set("turn", float(right), float(up), float(clockwise))

    def resize(self, x: float, y: float, z: float) -> None:
        self._set("resize", float(x), float(y), float(z))

    def tint(self, color: Color) -> None:
        self._set("tint", *map(float, color))

    def set_light(self, daylight: Rgb, lamps: Rgb | None) -> None:
        self._set("light", list(map(float, daylight)), list(map(float, lamps or (0, 0, 0))))

    def remove(self) -> None:
        if self._parent and self._parent.children.pop(self._number, None):
            self._commands.add("remove", self._number)
            self._latest.clear()
            self.children.clear()

    def _set(self, name: str, *values: object) -> None:
        if self._latest.get(name) != values:
            self._latest[name] = values
            self._commands.add(name, self._number, *values)


class RecordedCanvas:
    turns_ahead = True
    is_exact = True

    def __init__(self, commands: Commands) -> None:
        self.world, self.camera = RecordedNode(commands, WORLD), RecordedNode(commands, CAMERA)
        self._commands = commands

    def mesh(self, quads: Quads, glow: Glow | None = None) -> Mesh:
        glows = [] if glow is None else [glow.tobytes()]
        return Upload(self._commands, "mesh", quads.tobytes(), *glows)

    def texture(self, pixels: NDArray[np.uint8], mipmaps: int = 0, smooth: bool = False) -> Texture:
        height, width, _ = pixels.shape
        rows = pixels[::-1].tobytes()  # The graphics card wants the bottom row first.
        return Upload(self._commands, "texture", width, height, rows, mipmaps > 0, smooth)

    def lettering(self, text: Lettering) -> Texture:
        return Upload(self._commands, "lettering", list(text.lines), *text[1:])

    def set_lens(self, lens: Lens) -> None:
        self._commands.add("lens", *lens)

    def set_air(self, sky: Color, fog: Fog | None) -> None:
        self._commands.add("air", list(sky), [*fog.color[:3], fog.start, fog.end] if fog else [])


class Recorder:
    """One for each page's renderer: it sends only what that renderer has not had."""

    def __init__(self) -> None:
        self._commands = Commands()
        self._picture = GamePicture(RecordedCanvas(self._commands))

    @property
    def mirror(self) -> Mirror:
        return self._picture.mirror

    @property
    def corner(self) -> Point:
        return self._picture.corner

    def set_touch(self, touch: bool) -> None:
        self._picture.touch = touch

    def set_shaking(self, shakes: bool) -> None:
        self._picture.shakes = shakes

    def hud_over(self, frame: Frame, touch: bool) -> HudState:
        return self._picture.hud_over(frame, touch)

    def set_field_of_view(self, degrees: float) -> None:
        self._picture.field_of_view = degrees

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        return self._picture.point_under(pixel)

    def draw(self, frame: Frame, seconds: float, size: tuple[int, int]) -> dict[str, Any]:
        commands = self._commands
        self._picture.draw(frame, seconds, (max(1, round(size[0])), max(1, round(size[1]))))
        for number, sound in frame.assets.sounds.items():
            commands.add("sound", number, sound.rate, sound.samples.astype("<f4").tobytes())
        for event in frame.events:
            if isinstance(event, SoundPlayed):
                commands.add("play", *event)
        waiting, commands.waiting = commands.waiting, []
        assert self._picture.view
        yaw, pitch = self._picture.view.angles
        return {
            "yaw": yaw,
            "pitch": pitch,
            "progress": self._picture.terrain.progress,
            "commands": waiting,
        }
