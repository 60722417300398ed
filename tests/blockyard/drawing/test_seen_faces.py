"""Faces are left out, or spared the fog, only where nobody could tell."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from blockyard.drawing.canvas import Material
from blockyard.drawing.seen_faces import Materials, SeenFaces, roughly
from blockyard.worker.recorder import Commands, RecordedCanvas
from core.meshing import cube
from core.mistakes.values import Point

CELLS = np.indices((4, 2, 4)).reshape(3, -1).T * 5
CORNERS = (CELLS[:, None, None] + cube.CORNERS).reshape(-1, 4, 3)
NORMALS = np.tile(cube.NORMALS, (len(CELLS), 1))
NUMBERS = np.arange(len(CORNERS))  # Each face carries its own, in its uv and its glow.


class Cubes:
    def __init__(self, texture=False, two_sided=False):
        self.commands = Commands()
        canvas = RecordedCanvas(self.commands)
        paint = canvas.texture(np.zeros((1, 1, 4), np.uint8)) if texture else None
        far = Material(texture=paint, two_sided=two_sided)
        quads = cube.quads(CORNERS, np.ones(4), NUMBERS[:, None, None])
        glow = np.ones((len(quads), 4, 3), "f4") * NUMBERS[:, None, None].astype("f4")
        materials = Materials(far._replace(foggy=False), far)
        self.faces = SeenFaces(canvas, canvas.world, materials, quads, glow)

    def drawn(self, foggy=(True, False)):
        meshes, fogs, shown = {}, {}, {}
        for name, number, *values in self.commands.waiting:
            if name == "mesh":
                meshes[number] = np.frombuffer(values[0], cube.VERTEX)["uv"][::4, 0].astype(int)
                assert (np.frombuffer(values[1], "f4")[::12] == meshes[number]).all()
            elif name == "material":
                fogs[number] = values[-1]
            elif name == "show":
                shown[number] = meshes[values[0]]
            elif name == "remove":
                del shown[number]
        return [face for node, faces in shown.items() if fogs[node] in foggy for face in faces]


@settings(max_examples=40)
@given(
    start=st.tuples(*[st.floats(-20, 40)] * 3),
    steps=st.lists(st.tuples(*[st.floats(-2, 2)] * 3, st.sampled_from([20, 20, 9.5])), max_size=12),
)
def test_on_any_walk_each_face_in_sight_is_drawn_once_and_fogged_if_it_is_far(start, steps):
    cubes, eye = Cubes(), np.array(start)
    for *step, fog_start in steps:
        eye += step
        cubes.faces.follow(*roughly(Point(*eye), fog_start))
        drawn = cubes.drawn()
        assert len(drawn) == len(set(drawn))
        assert set(drawn) >= set(NUMBERS[((eye - CORNERS[:, 0]) * NORMALS).sum(axis=1) > 1e-3])
        assert (np.linalg.norm(CORNERS[cubes.drawn([False])] - eye, axis=2) <= fog_start).all()


def test_from_afar_half_of_the_faces_are_drawn_unless_they_are_seen_through():
    solid, clear = Cubes(), Cubes(two_sided=True)
    for cubes in (solid, clear):
        cubes.faces.follow(Point(-20, 30, -20), 20)
    assert len(solid.drawn()) == len(NUMBERS) / 2
    assert len(clear.drawn()) == len(NUMBERS)


def test_a_patterned_face_seen_at_a_slant_keeps_its_mipmaps():
    plain, patterned = Cubes(), Cubes(texture=True)
    for cubes in (plain, patterned):
        cubes.faces.follow(Point(0.5, 2, -3), 40)
    near_top, far_top, far_front = 0, 3 * 6, 3 * 6 + cube.FRONT
    assert {near_top, far_top, far_front} <= set(plain.drawn([False]))
    assert {near_top, far_front} <= set(patterned.drawn([False]))
    assert far_top in patterned.drawn([True])


def test_a_short_step_sends_nothing():
    cubes = Cubes()
    cubes.faces.follow(Point(3, 3, 3), 20)
    cubes.commands.waiting.clear()
    cubes.faces.follow(Point(4, 3, 3), 20)
    assert cubes.commands.waiting == []
