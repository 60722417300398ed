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
