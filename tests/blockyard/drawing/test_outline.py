"""The outline hugs a block's parts, and can be seen from far away."""

from unittest.mock import Mock

import pytest

from blockyard.drawing.outline import THINNEST, Outline, edges_round
from core.blocks.traits import Part
from core.mistakes.values import Cell, Point
from core.protocol.frame import Aim
from support.arenas import field

TORCH = (
    Part((1, 1, 1, 1), (0.45, 0, 0.45), (0.55, 0.5, 0.55)),
    Part((1, 1, 1, 1), (0.375, 0.5, 0.375), (0.625, 0.75, 0.625)),
)


@pytest.mark.parametrize("is_2d", [False, True])
def test_it_is_the_box_round_all_the_parts(is_2d):
    corners = edges_round(TORCH, is_2d, 0.018)["position"].reshape(-1, 3)
    assert corners.min(axis=0) == pytest.approx((0.375, 0, 0.375), abs=0.01)
    assert corners.max(axis=0) == pytest.approx((0.625, 0.75, 0.625), abs=0.01)


@pytest.mark.parametrize("distance", [1, 5, 16, 60, 250])
def test_it_stands_a_pixel_out_of_the_ground_at_any_distance(distance):
    canvas, pixel = Mock(), 1.3 / 450
    outline = Outline(canvas, canvas.world, field(), is_2d=False)
    outline.draw(Aim(Cell(0, -1, 0), (1, 1, 1, 1)), Point(0.5, distance - 0.5, 0.5), pixel)
    (quads,) = canvas.mesh.call_args.args
    above = quads["position"][..., 1].max() - 1
    assert distance * pixel <= above <= distance * pixel + THINNEST
