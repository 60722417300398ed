"""Where the hand and the sword show in the window."""

import numpy as np
import pytest

from blockyard.drawing.figures.held_tool import JAB_SECONDS, SWING_SECONDS, HeldView
from support.drawn import Drawn
from support.playing import title_path
from ui.hud.touch_controls import TouchControls
from ui.toolkit.rect import Rect

WINDOWS = [(1280, 720), (1920, 1080), (844, 390), (667, 375), (390, 844), (360, 640), (768, 1024)]


def turned(degrees, first, second):
    matrix, cos, sin = np.eye(3), np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    matrix[np.ix_([first, second], [first, second])] = [[cos, -sin], [sin, cos]]
    return matrix


class Node:
    """As much of a canvas as works out where things are."""

    def __init__(self, points=None):
        self.camera, self.children, self.own = self, [], points
        self.place, self.turning, self.size = 0, np.eye(3), 1

    def mesh(self, quads):
        corners = quads["position"]
        return np.linspace(corners, np.roll(corners, 1, axis=1), 60).reshape(-1, 3)  # Its edges.

    def child(self, material=None, mesh=None):
        self.children.append(Node(mesh))
        return self.children[-1]

    def move(self, *place):
        self.place = place

    def resize(self, *size):
        self.size = size

    def turn(self, right, up=0, clockwise=0):
        self.turning = turned(clockwise, 0, 1) @ turned(up, 1, 2) @ turned(right, 2, 0)

    def tint(self, color):
        pass

    def points(self):
        own = np.vstack([each.points() for each in self.children]) if self.children else self.own
        return own * self.size @ self.turning + self.place


@pytest.fixture
def valley(play):
    return Drawn(play(title_path("block_valley")))


def held(valley):
    """The view, and a function that draws it and gives its outline in window pixels."""
    canvas = Node()
    view = HeldView(canvas, valley.recorder.mirror.assets.figures[valley.frame.player.tool])

    def outline(seconds=0, size=WINDOWS[0], up=0.65):
        view.draw(seconds, 0, size, up, (1, 1, 1))
        points = canvas.points()
        return points[:, :2] / points[:, 2:] / up * (1, -1) * size[1] / 2 + np.array(size) / 2

    return view, outline


@pytest.mark.parametrize("size", WINDOWS)
def test_the_arm_comes_from_an_edge_and_keeps_clear_of_the_controls(valley, size):
    width, height = size
    view, outline = held(valley)
    view.among_buttons = True
    x, y = outline(size=size).T
    hotbar = Rect(width // 2 - 95, height - 80, 190, 58)
    controls, hud = TouchControls(None), valley.frame.hud._replace(card=None)
    controls.follow(hud, Rect(0, 0, *size), True, [hotbar], print)
    assert len(controls.taken) >= 2
    for rect in [hotbar, *controls.taken]:
        assert not ((rect.x < x) & (x < rect.right) & (rect.y < y) & (y < rect.bottom)).any()
    assert x.max() > width or y.max() > height
    assert x.min() > width * 0.52
    assert y[x < width].clip(0, height).max() - y.min() < 0.42 * height


@pytest.mark.parametrize("size", [(1280, 720), (960, 540), (640, 660), (760, 980)])
def test_with_no_buttons_it_is_at_the_lower_right(valley, size):
    x, y = held(valley)[1](size=size).T
    assert y.min() > size[1] * 0.6
    assert size[0] * 2 / 3 < x.min() <= x[y < size[1] - 40].max() < size[0]


def test_the_touch_layout_lifts_the_hand_in_a_narrow_window(valley):
    def places():
        valley.draw()
        return {name: node["move"] for name, node in valley.nodes.items() if "move" in node}

    before = places()
    valley.recorder.set_touch(True)
    assert sum(place[1] > before[name][1] + 0.02 for name, place in places().items()) == 1


def test_it_is_the_same_through_any_lens(valley):
    _, outline = held(valley)
    assert outline(up=0.4) == pytest.approx(outline(up=1.3))


def test_a_jab_is_shorter_than_a_slash_and_both_come_back(valley):
    view, outline = held(valley)
    rest, reaches = outline(), []
    for start, seconds in [(view.jab, JAB_SECONDS), (view.swing, SWING_SECONDS)]:
        start()
        reaches.append(max(rest[0, 0] - outline(seconds / 10)[0, 0] for _ in range(11)))
        assert outline() == pytest.approx(rest)
    assert 30 < reaches[0] < reaches[1] / 2


def test_a_jab_does_not_cut_a_slash_short(valley):
    view, outline = held(valley)
    view.swing()
    slashing = outline(SWING_SECONDS / 2)
    view.jab()
    assert outline() == pytest.approx(slashing)
