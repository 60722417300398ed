"""Sprites play their frames and face the camera, and wings and wheels move."""

import numpy as np
import pytest

from blockyard.drawing.figures.cut_out import cut_out, sheet
from blockyard.drawing.figures.facing import Facing
from blockyard.drawing.figures.layers import FEW
from blockyard.drawing.figures.shape import Shape
from blockyard.drawing.figures.stamps import axes_of
from blockyard.simulation.frames import figure_of
from blockyard.worker.recorder import Commands, RecordedCanvas
from core.mistakes.values import Point
from core.protocol.assets import Sprite
from core.protocol.frame import Camera, PlayerPose
from core.protocol.own_figure import own_pose
from entities.figures import figures
from support.drawn import Drawn
from support.scenes import meadow

FLOCK = """
    from blockyard.scene import figures

    class Blinker(Mob):
        paint = [flat("red"), flat("blue")]
        def think(self): ...

    class Robin(Blinker):
        parts = figures.bird()
"""


def shown(drawn, layer):
    nodes = [node for node in drawn.nodes.values() if node.get("material", [0])[0] == layer]
    return [drawn.meshes[node["show"][0]] for node in nodes if "show" in node]


@pytest.mark.parametrize("count", [1, FEW + 1])
def test_frames_take_turns_and_a_hurt_one_flashes(play, tmp_path, count):
    spawn = f"    flock = [game.spawn(Blinker, (x - 5, 1, 12)) for x in range({count})]"
    game = play(meadow(tmp_path, FLOCK + spawn))
    drawn = Drawn(game)

    def part_of_sheet(seconds):
        drawn.draw(seconds=seconds)
        (mesh,) = shown(drawn, "cutout")
        return set(map(tuple, mesh["uv"] > 0.5))

    assert part_of_sheet(0.01) == part_of_sheet(0.26) == {(False, True)}
    assert part_of_sheet(0.13) == {(True, True)}
    for each in game["flock"]:
        each.hurt()
    assert part_of_sheet(0) == {(False, False)}
    drawn.draw(poses=[])
    assert not shown(drawn, "cutout")


def test_each_side_of_a_cut_out_wears_the_pixel_that_it_touches():
    film = np.random.default_rng(2).integers(0, 255, (2, 5, 7, 4), np.uint8)
    film[..., 3] = 255 * (film[..., 3] > 100)
    sprite, texture = Sprite(film.tobytes(), 5, 7, 1, 0), sheet(film[None])[::-1]
    for quad in cut_out(sprite, 1, 0, 1):
        place, uv = (np.array([0.83, 0.04, 0.06, 0.07]) @ quad[name] for name in ("position", "uv"))
        a, b, _, d = quad["position"]
        _, y, z = place - 0.01 * np.sign(np.cross(d - a, b - a))
        column, row = (uv * texture.shape[1::-1]).astype(int)
        assert (texture[row, column] == film[1, 4 - int(y), int(z + 3.5)]).all()


@pytest.mark.parametrize("pitch", [20, 0, -63, -89])
def test_a_sprite_is_never_seen_from_its_edge_and_faces_its_way(pitch):
    facing, standing = Facing(), PlayerPose(Point(0, 0, 0), 0, None, 1, False, 0, None)
    for yaw in range(0, 360, 50):
        screen_right, _, sight = axes_of(yaw, -pitch)
        for heading in range(0, 360, 30):
            facing.follow(Camera(Point(0, 0, 0), yaw, pitch, None))
            _, turn = facing.placing(own_pose(standing, heading, 0), 1)
            right, _, ahead = axes_of(*turn)
            assert abs(np.dot(right, sight)) > 0.8
            if abs(way := np.dot(axes_of(heading)[2], screen_right)) > 0.2:
                assert np.dot(ahead, screen_right) * way > 0


@pytest.mark.parametrize("is_flying", [True, False])
def test_a_bird_flaps_only_off_the_ground(play, tmp_path, is_flying):
    spawn = f"    Robin.flying = {is_flying}\n    game.spawn(Robin, (0, 2, 6))"
    game = play(meadow(tmp_path, FLOCK + spawn))
    game.wait(1)
    drawn = Drawn(game)
    assert ("show" in drawn.draw(seconds=1.1)) == is_flying


def test_wheels_roll_and_stay_on_the_road():
    car = Shape(figure_of(figures.car()))
    poses = [car.quads(0, car.beat(0, walked))["position"] for walked in (0, 0.3, 0.9)]
    assert len({each.tobytes() for each in poses}) == 3
    assert [each[..., 1].min() for each in poses] == pytest.approx([0] * 3, abs=0.05)


@pytest.mark.parametrize(("alpha", "is_crisp"), [(0, True), (128, False), (255, True)])
def test_only_a_sprite_with_a_faint_pixel_is_blended(alpha, is_crisp):
    sprite = Sprite(bytes([9, 9, 9, 255, 9, 9, 9, alpha]), 1, 2, 1, 0)
    assert Shape(figure_of(sprite)).material(RecordedCanvas(Commands())).crisp == is_crisp
