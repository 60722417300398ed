"""Lamps, boxes and streams, as the terrain hands them to a canvas."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockyard.drawing import seen_faces
from blockyard.drawing.terrain import Terrain
from blockyard.scene import flat, mottled
from blockyard.worker.recorder import Commands, RecordedCanvas
from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.blocks.traits import Part, Traits
from core.meshing import cube
from core.mistakes.values import Point

EYE, FAR, PLENTY = Point(0, 8, 0), 200, 1e9
WHITE, NIGHT = (1, 1, 1, 1), (0.2, 0.25, 0.4)
STICK = Part((1, 0.5, 0, 1), (0.4, 0, 0.4), (0.6, 0.7, 0.6))
KINDS = {
    "Rock": (flat("gray"), Traits()),
    "Torch": (flat("white"), Traits(False, False, (STICK,), light=12)),
    "Slab": (mottled("tan"), Traits(True, False, (Part(WHITE, (0, 0, 0), (1, 0.5, 1)),))),
    "Lava": (flat("orange"), Traits(False, True, light=9, flows=3)),
    "Water": (flat("blue", opacity=0.5), Traits(False, False, flows=3)),
    "Glass": (flat("white", opacity=0.5), Traits(True, False)),
}
both_views = pytest.mark.parametrize("lit", [True, False], ids=["3D", "2D"])


@pytest.fixture(autouse=True, scope="module")
def faces_that_are_turned_away_are_drawn_too():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seen_faces, "SLACK", 1000)
        yield


def ground(lit=True):
    palette = Palette(None)
    palette.kinds[0] = flat("black").values
    for name, (paint, traits) in KINDS.items():
        palette.declare(name, paint.values, traits)
    grid = Grid(Region(-18, -2, -3 if lit else 0, 17, 17, 9 if lit else 0), palette)
    grid.write(grid.bounds._replace(y1=-1), palette.id_of("Rock"))
    return grid


def put(grid, name, x, y, z=0):
    grid.write_cell(x, y, z, grid.palette.id_of(name))


class Shown:
    def __init__(self, grid):
        self.commands = Commands()
        self.terrain = Terrain(RecordedCanvas(self.commands))
        self.terrain.show(grid, lit=grid.bounds.z0 < 0)
        self.update()

    def update(self, seconds=PLENTY):
        """Returns how many meshes were made."""
        before = len(self.commands.waiting)
        self.terrain.update(EYE, FAR, seconds)
        return sum(name == "mesh" for name, *_ in self.commands.waiting[before:])

    def meshes(self):
        """The layer, vertices and any glow of each node that is still there."""
        meshes, layers, shown = {}, {}, {}
        for name, number, *values in self.commands.waiting:
            if name == "mesh":
                meshes[number] = values
            elif name == "material":
                layers[number] = "solid" if values[0] == "distant" else values[0]
            elif name == "show":
                shown[number] = layers[number], *meshes[values[0]]
            elif name == "remove":
                del shown[number]
        return sorted(shown.values())

    def quads(self, layer="solid"):
        vertices = b"".join(mesh[1] for mesh in self.meshes() if mesh[0] == layer)
        return np.frombuffer(vertices, cube.VERTEX).reshape(-1, 4)

    def above_ground(self, layer="solid"):
        quads = self.quads(layer)
        return quads[quads["position"][:, :, 1].max(axis=1) > 0]

    def glow_at(self, *corner):
        """The most lamp light, and the most light of its own, of any vertex there."""
        found = [np.zeros((1, 3))]
        for _, vertices, *glows in self.meshes():
            there = np.isclose(np.frombuffer(vertices, cube.VERTEX)["position"], corner).all(axis=1)
            found += [np.frombuffer(glow, "f4").reshape(-1, 3)[there] for glow in glows]
        return tuple(np.concatenate(found).max(axis=0)[:2])


def test_a_slab_is_opaque_wears_half_its_tile_and_hides_faces_that_touch_rock():
    grid = ground()
    put(grid, "Slab", 3, 0)
    slab = Shown(grid).above_ground()
    assert len(slab) == 5
    assert slab["position"].max(axis=(0, 1)).tolist() == [4, 0.5, 1]
    *sides, top = sorted(np.ptp(slab["uv"][:, :, 1], axis=1))
    assert sides == pytest.approx([top / 2] * 4)
    put(grid, "Rock", 4, 0)
    assert len(Shown(grid).above_ground()) == 4 + 5


@both_views
def test_a_box_has_its_own_colour_and_a_lamp_never_dims(lit):
    grid = ground(lit)
    put(grid, "Torch", 3, 0)
    shown = Shown(grid)
    assert shown.above_ground()["color"].max(axis=(0, 1)).tolist() == pytest.approx(
        [255, 128, 0, 255], abs=8
    )
    assert shown.glow_at(3.4, 0.7, 0.4 if lit else 0) == (0, 1)


def test_boxes_under_a_roof_are_in_its_shade():
    grid = ground()
    put(grid, "Slab", 3, 0, 3)
    sunlit = Shown(grid).above_ground()["color"].sum(axis=(1, 2)).max()
    grid.write(Region(-5, 4, -3, 12, 4, 9), grid.palette.id_of("Rock"))
    quads = Shown(grid).quads()
    (top,) = quads[(quads["position"][:, :, 1] == 0.5).all(axis=1)]
    assert top["color"].sum() < 0.9 * sunlit


@pytest.mark.parametrize(("kind", "layer"), [("Lava", "solid"), ("Water", "clear")])
def test_a_stream_slopes_down_with_no_gaps_or_inner_faces_even_under_a_roof(kind, layer):
    grid = ground()
    for x, tag in enumerate(["", "#1", "#2", "#3"], start=-2):  # Across a seam between chunks.
        put(grid, kind + tag, x, 0)
        put(grid, "Rock", x, 1)
    corners = Shown(grid).above_ground(layer)["position"]
    stream = corners[corners[:, :, 1].max(axis=1) < 1]
    assert len(stream) == 4 * 3 + 2
    heights = [set(stream[stream[:, :, 0] == x][:, 1].tolist()) - {0} for x in range(-2, 3)]
    assert [len(each) for each in heights] == [1] * 5
    assert (np.diff([each.pop() for each in heights]) < 0).all()


def test_a_stream_slopes_in_a_side_view_too():
    grid = ground(lit=False)
    put(grid, "Water", 0, 0)
    put(grid, "Water#2", 1, 0)
    tops = {(x, y) for x, y, _ in Shown(grid).quads("clear")["position"].reshape(-1, 3) if y}
    assert tops == {(0, 1), (1, 0.75), (2, 0.5)}


def test_shallow_lava_does_not_hide_the_bank_beside_it():
    grid = ground()
    put(grid, "Lava#3", 0, 0)
    put(grid, "Rock", 1, 0)
    assert [1, 0.5, 0.5] in Shown(grid).quads()["position"].mean(axis=1).tolist()


def test_tags_put_no_face_between_two_blocks_of_one_kind():
    grid = ground()
    put(grid, "Glass", 0, 0)
    put(grid, "Glass#4", 1, 0)
    assert len(Shown(grid).quads("clear")) == 8


@both_views
def test_a_torch_lights_the_next_frame_and_its_light_goes_with_it(lit):
    grid = ground(lit)
    shown = Shown(grid)
    dark = shown.meshes()
    put(grid, "Torch", 1, 0)
    shown.update(0)
    near, far, beyond = (shown.glow_at(x, 0, 0)[0] for x in (0, -5, -15))
    assert near > far > beyond == 0
    assert shown.meshes() == Shown(grid).meshes()
    put(grid, "", 1, 0)
    shown.update(0)
    assert shown.meshes() == dark


@both_views
def test_dusk_makes_no_mesh_and_lamps_keep_their_cells_warm(lit):
    grid = ground(lit)
    put(grid, "Torch", 1, 0)
    shown = Shown(grid)
    assert shown.terrain.light_at(2, 0, 0) == (1, 1, 1)
    before = len(shown.commands.waiting)
    shown.terrain.set_daylight(NIGHT)
    shown.update()
    assert {name for name, *_ in shown.commands.waiting[before:]} <= {"light", "tint", "visible"}
    red, green, blue = shown.terrain.light_at(2, 0, 0)
    assert red > green > max(blue, 2 * NIGHT[1])
    assert shown.terrain.light_at(-17, 0, 0) == NIGHT


@both_views
@pytest.mark.parametrize(
    "change", [{"light": 3}, {"light": 0}, {"parts": (), "opaque": True}, {"parts": (STICK,) * 2}]
)
def test_a_kind_that_changes_is_drawn_anew_in_play_and_after_a_reload(lit, change):
    grid = ground(lit)
    put(grid, "Torch", 1, 3)
    in_play, reloaded = Shown(grid), Shown(grid)
    before, torch = in_play.meshes(), grid.palette.id_of("Torch")
    paint, traits = KINDS["Torch"]
    grid.palette.describe(torch, paint.values, traits._replace(**change))
    reloaded.terrain.show(grid, lit=lit)
    in_play.update()
    reloaded.update()
    assert in_play.meshes() == reloaded.meshes() == Shown(grid).meshes() != before


def test_flowing_lava_keeps_to_the_budget_but_does_not_hold_a_torch_back():
    grid = ground()
    shown = Shown(grid)
    put(grid, "Lava#1", -1, 0)
    assert shown.update(0) + shown.update(0) <= 1
    assert shown.terrain.progress == 1, "a stream must not bring up the loading bar"
    put(grid, "Lava#2", -2, 0)
    put(grid, "Torch", 15, 0)
    shown.update(0)
    assert shown.glow_at(17, 0, 0)[0] > 0
    shown.update()
    assert shown.meshes() == Shown(grid).meshes()


names = st.sampled_from(["", *KINDS, "Torch", "Lava#2", "Lava#8", "Water#1"])
edits = st.tuples(names, st.integers(-4, 3), st.integers(-2, 2), st.integers(-1, 1))


@both_views
@settings(max_examples=12)
@given(frames=st.lists(st.lists(edits, min_size=1, max_size=6), min_size=2, max_size=6))
def test_any_edits_give_the_meshes_of_a_rebuild(lit, frames):
    grid = ground(lit)
    shown = Shown(grid)
    for frame in frames:
        for name, x, y, z in frame:
            put(grid, name, x, y, z * lit)
        shown.update(0)
    shown.update()
    assert shown.meshes() == Shown(grid).meshes()


def test_the_faces_of_every_box_meet_with_no_crack():
    grid = ground()
    grid.palette.declare("Twins", flat("red").values, Traits(True, False, (STICK, STICK)))
    put(grid, "Twins", 3, 2)
    corners = Shown(grid).above_ground()["position"].reshape(-1, 3)
    assert np.unique(corners, axis=0, return_counts=True)[1].tolist() == [3] * 16


def test_water_and_lava_that_touch_have_no_sides_in_one_place():
    grid = ground()
    put(grid, "Water", 3, 0)
    put(grid, "Lava", 4, 0)
    shown = Shown(grid)
    water, lava = (shown.above_ground(layer)["position"][:, :, 0] for layer in ("clear", "solid"))
    assert lava.min() == 4 and 3.99 < water.min(axis=1).max() < 4
