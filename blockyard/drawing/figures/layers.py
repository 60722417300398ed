"""All that is drawn of the creatures in one material, made afresh whenever any of it changes."""

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Mesh, Node
from blockyard.drawing.figures.stamps import Model, Stamp, Stamps
from core.meshing import cube

FEW = 10  # Up to this many stamps are quicker as a node each than as one mesh.
MOST_MESHES = 400


class ChangingMesh:
    """It is sent only when it differs, and has no node while it is empty."""

    def __init__(self, canvas: Canvas, parent: Node, material: Material) -> None:
        self._canvas, self._parent, self._material = canvas, parent, material
        self._node: Node | None = None
        self._corners = b""

    def show(self, corners: bytes) -> None:
        if corners == self._corners:
            return
        self._corners, self._node = corners, self._node or self._parent.child(self._material)
        if corners:
            self._node.show(self._canvas.mesh(np.frombuffer(corners, cube.VERTEX).reshape(-1, 4)))
        else:
            self._node.remove()
            self._node = None


class StampLayer:
    def __init__(self, canvas: Canvas, parent: Node, material: Material) -> None:
        self._canvas, self._parent, self._material = canvas, parent, material
        self._stamps = Stamps(is_textured=material.texture is not None)
        self._together = ChangingMesh(canvas, parent, material)
        self._apart: list[tuple[Node, Stamp | None]] = []
        self._meshes: dict[Model, Mesh] = {}
        self._shown: list[Stamp] = []

    def show(self, stamps: list[Stamp]) -> None:
        if stamps == self._shown:
            return
        self._shown = stamps
        is_crowd = len(stamps) > FEW
        self._together.show(self._stamps.corners(stamps) if is_crowd else b"")
        self._show_apart([] if is_crowd else stamps)

    def _show_apart(self, stamps: list[Stamp]) -> None:
        while len(self._apart) > len(stamps):
            self._apart.pop()[0].remove()
        while len(self._apart) < len(stamps):
            self._apart.append((self._parent.child(self._material), None))
        for index, stamp in enumerate(stamps):
            node, was = self._apart[index]
            self._apart[index] = node, stamp
            if not was or was.model != stamp.model:
                node.show(self._mesh_of(stamp.model))
            if not was or was.place != stamp.place:
                node.move(*stamp.place)
            if not was or was.turn != stamp.turn:
                heading, nose_down, over_right = stamp.turn
                node.turn(heading, -nose_down, over_right)
            if not was or was.scale != stamp.scale:
                node.resize(*stamp.scale)
            if not was or was.light != stamp.light:
                node.tint((*stamp.light, 1))

    def _mesh_of(self, model: Model) -> Mesh:
        if model not in self._meshes:
            if len(self._meshes) == MOST_MESHES:
                self._meshes.clear()
            self._meshes[model] = self._canvas.mesh(model[0](*model[1:]))
        return self._meshes[model]
