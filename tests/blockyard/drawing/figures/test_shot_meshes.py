"""Shots point where they fly, and keep out of the player's face."""

import numpy as np
import pytest

from blockyard.drawing.figures.shape import Shape
from blockyard.drawing.figures.shots import in_flight
from blockyard.simulation.frames import figure_of
from core.mistakes.values import Point
from core.protocol.frame import Camera, Volley
from entities.box import Box
from support.drawn import Drawn
from support.playing import title_path

TIP = Shape(figure_of([Box("white", size=(2, 2, 2), at=(0, 0, 8))]))
EYE = Camera(Point(0, 0, 0), 0, 0, None)


@pytest.mark.parametrize("eye", [EYE, None])
def test_the_tip_leads(eye):
    velocities = np.random.default_rng(3).normal(size=(50, 3)) * (1, 1, eye is not None)
    velocities[0] = (0, -2, 0)
    tips = in_flight(TIP, None, Volley(0, np.full((50, 3), 20.0), velocities), eye)[
        "position"
    ].mean(1)
    wanted = 20 + 0.5 * velocities / np.linalg.norm(velocities, axis=1, keepdims=True)
    axes = 3 if eye else 2
    assert tips[:, :axes] == pytest.approx(wanted[:, :axes], abs=1e-3)


def test_one_just_thrown_looks_small():
    boulder = Shape(figure_of([Box("white", size=(16, 16, 16))]))
    places = np.outer([0, 0.3, 0.6, 1, 2, 20], (0, 0, 1))
    corners = in_flight(boulder, None, Volley(0, places, np.zeros((6, 3))), EYE)["position"]
    widths = np.ptp(corners[..., 0], axis=1)
    assert (widths <= 0.3 * places[:, 2]).all() and widths[-1] == pytest.approx(1)


def test_a_volley_is_one_mesh_that_goes_when_it_lands(play):
    drawn = Drawn(play(title_path("block_valley")))
    volley = Volley(drawn.frame.player.tool, np.full((200, 3), 9.0), np.ones((200, 3)))
    nodes = len(drawn.nodes)
    assert drawn.draw(shots=[volley]).count("mesh") == 1
    assert len(drawn.nodes) == nodes + 1
    drawn.draw()
    assert len(drawn.nodes) == nodes
