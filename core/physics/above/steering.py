"""Four-way walking that finds the gaps, so that turning a corner needs no precision."""

from copy import copy
from math import copysign, floor, hypot

from core.physics.body import SKIN, Body

LEEWAY = 0.8  # Blocks from the middle of a gap, within which a walker is led into it.
PROBE = 0.02  # Blocks. A wall that is nearer than this is in the way.


class Steering:
    """`north` is the axis that goes up the screen: 1 on a plan, and 2 in 3D."""

    def __init__(self, body: Body, north: int) -> None:
        self._body, self._axes = body, (0, north)
        self._before = [0.0, 0.0]
        self._newest = 0

    def steer(self, right: float, up: float, stride: float, step_up: float) -> list[float]:
        """The shares of a stride to go right and up. Of two keys, the newer looks for a gap."""
        wanted = [right, up]
        first = self._leading(wanted)
        second, push = 1 - first, min(1.0, hypot(right, up))
        if not (push and stride):
            return wanted
        ahead, aside = self._axes[first], self._axes[second]
        if _can_go(self._body, ahead, wanted[first], step_up):
            trial = copy(self._body)
            if wanted[second]:
                trial.sweep(aside, wanted[second] * stride)
            has_room = wanted[second] and _can_go(self._body, aside, wanted[second], step_up)
            if not (has_room and _can_go(trial, ahead, wanted[first], step_up)):
                wanted[first], wanted[second] = copysign(push, wanted[first]), 0.0
        elif (gap := self._way_to_gap(ahead, wanted[first], aside, step_up)) is not None:
            wanted[first], wanted[second] = 0.0, max(-push, min(push, gap / stride))
        elif wanted[second]:
            wanted[first], wanted[second] = 0.0, copysign(push, wanted[second])
        return wanted

    def _leading(self, wanted: list[float]) -> int:
        """The one that a joystick leans along more, or the key that was pressed last."""
        for way in (0, 1):
            if wanted[way] and wanted[way] * self._before[way] <= 0:
                self._newest = way
        self._before = wanted[:]
        right, up = map(abs, wanted)
        return self._newest if right == up else int(up > right)

    def _way_to_gap(self, ahead: int, way: float, aside: int, step_up: float) -> float | None:
        """How far it must go sideways to be in line with the nearest opening, if one is near."""
        body = self._body
        middle = body.middle[aside]
        half = body.height / 2 if aside == 1 else body.half
        lanes = [floor(middle) + 0.5 + step for step in (-1, 0, 1)]
        for lane in sorted(lanes, key=lambda lane: abs(lane - middle)):
            if SKIN < abs(lane - middle) <= LEEWAY and half <= 0.5:
                trial = copy(body)
                trial.sweep(aside, lane - middle)
                if _can_go(trial, ahead, way, step_up):
                    return trial.middle[aside] - middle
        return None


def _can_go(body: Body, axis: int, way: float, step_up: float) -> bool:
    trial, step = copy(body), copysign(PROBE, way)
    if axis == 1:
        trial.climb(step)
    else:
        trial.walk(step * (axis == 0), step * (axis == 2), step_up)
    return abs(trial.position[axis] - body.position[axis]) > SKIN
