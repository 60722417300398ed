"""The outline hugs a block's parts."""

import pytest

from blockyard.drawing.outline import edges_round
from core.blocks.traits import Part

TORCH = (
    Part((1, 1, 1, 1), (0.45, 0, 0.45), (0.55, 0.5, 0.55)),
    Part((1, 1, 1, 1), (0.375, 0.5, 0.375), (0.625, 0.75, 0.625)),
)


@pytest.mark.parametrize("side_view", [False, True])
def test_it_is_the_box_round_all_the_parts(side_view):
    corners = edges_round(TORCH, side_view)["position"].reshape(-1, 3)
    assert corners.min(axis=0) == pytest.approx((0.375, 0, 0.375), abs=0.01)
    assert corners.max(axis=0) == pytest.approx((0.625, 0.75, 0.625), abs=0.01)
