from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockyard.desktop.input.mouse_look import MouseLook

moves = st.lists(st.tuples(st.integers(-40, 40), st.integers(-40, 40)), max_size=60)


class System:
    """A pointer whose warps land `delay` frames after they are asked for."""

    def __init__(self, delay):
        self.pointer, self.delay, self.warps = (100, 500), delay, deque()

    def warp(self, x, y):
        self.warps.append([self.delay, (x, y)])
        return True

    def frame(self, dx, dy):
        for warp in self.warps:
            warp[0] -= 1
        while self.warps and self.warps[0][0] < 0:
            self.pointer = self.warps.popleft()[1]
        self.pointer = self.pointer[0] + dx, self.pointer[1] + dy
        return self.pointer


@pytest.mark.parametrize("size", [(1280, 720), (901, 613)])
@pytest.mark.parametrize("delay", [0, 1, 2])
@given(moves)
def test_the_look_is_exactly_what_the_hand_did(size, delay, hand):
    system = System(delay)
    look = MouseLook(system.warp, late=delay > 0)
    assert look.read(system.frame(0, 0), size) == (0, 0)  # Capturing, far from the middle.
    assert [look.read(system.frame(*move), size) for move in hand] == hand


def test_a_resize_or_a_pointer_from_outside_is_not_a_look():
    system = System(0)
    look = MouseLook(system.warp, late=False)
    look.read(system.frame(0, 0), (1280, 720))
    assert look.read(system.frame(0, 0), (800, 600)) == (0, 0)
    assert look.read(None, (800, 600)) == (0, 0)
    assert look.read((5, 5), (800, 600)) == (0, 0)


@pytest.mark.parametrize("speeds", [[400] * 5, [60, 250, 420, 500, 410, 200, 30], [330, 0, 330]])
def test_a_flick_of_a_mouse_is_not_taken_for_a_tablet(speeds):
    system = System(0)
    system.pointer = 640, 360
    look = MouseLook(system.warp, late=False)
    look.read(system.frame(0, 0), (1280, 720))
    assert [look.read(system.frame(dx, 0), (1280, 720))[0] for dx in speeds] == speeds


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("start", [(640, 360), (940, 360), (200, 600), (1100, 100)])
@given(st.lists(st.tuples(st.integers(-20, 20), st.integers(-20, 20)), max_size=60))
def test_a_pointer_that_sends_places_looks_as_far_as_it_moves(late, start, hand):
    system, pen = System(0), start
    system.pointer = pen
    look = MouseLook(system.warp, late=late)
    look.read(system.frame(0, 0), (1280, 720))
    for dx, dy in hand:
        system.frame(0, 0)
        if dx or dy:
            system.pointer = pen = pen[0] + dx, pen[1] + dy
        assert look.read(system.pointer, (1280, 720)) == (dx, dy)
