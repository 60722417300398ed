"""A figure is drawn out of the player's face."""

import pytest
from pytest import approx

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.creatures.arms_length import ARMS_LENGTH, BACK, stood_back
from support.arenas import STONE, field, fill

EYE, ARMS = Point(0.5, 1.62, 0), 0.6


def drawn(grid, z, height=1.9):
    return stood_back(Point(0.5, 0, z), Body(grid, 0.8, height), ARMS, EYE).z


@pytest.mark.parametrize("z", [0.2, 0.6, 0.82, 1.3])
def test_raised_arms_stay_away_however_near_the_body_is(z):
    assert drawn(field(), z) - ARMS >= ARMS_LENGTH - 1e-9


def test_far_and_low_figures_are_drawn_where_they_are():
    assert drawn(field(), 4) == 4 and drawn(field(), 0.8, height=0.8) == 0.8


def test_it_is_not_drawn_inside_a_wall():
    grid = field()
    fill(grid, STONE, (0, 0, 1), (0, 2, 1))
    assert drawn(grid, 0.6) == approx(1 - BACK)
