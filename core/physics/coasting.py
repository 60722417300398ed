"""Moving by a velocity that a scene has set, and measuring the velocity that a body really has."""

from collections.abc import Callable

from core.physics.body import SKIN, Body
from core.physics.clock import STEP
from core.physics.rays import Vector

Slide = Callable[[float, float, float], object]  # It moves a body, as far as the blocks allow.


def coast(body: Body, velocity: Vector, slide: Slide) -> None:
    """One step. In the step in which it hits a wall, it still reads as going at full speed.

    So a rule that hears of the bump can turn that speed round, and lose none of it.
    """
    start = body.position
    slide(velocity[0] * STEP, velocity[1] * STEP, velocity[2] * STEP)
    for axis, (speed, was, now) in enumerate(zip(velocity, start, body.position, strict=True)):
        if SKIN < abs(now - was) < abs(speed) * STEP - SKIN:
            note_speed(body, axis, speed)


def note_speed(body: Body, axis: int, speed: float) -> None:
    """Until the body's next step, this is its speed along that axis."""
    body.known_speeds = {**(body.known_speeds or {}), axis: speed}


def launch(body: Body, speed: float) -> None:
    """Throw a body that has weight upwards, or with a speed below 0, downwards."""
    body.rising, body.on_ground = speed, body.on_ground and speed <= 0


def true_speed(body: Body, axis: int, is_weightless: bool) -> float:
    """Blocks a second along one axis, whatever is moving it."""
    if axis == 1 and not is_weightless:
        return 0.0 if body.on_ground else body.rising
    if body.known_speeds and axis in body.known_speeds:
        return body.known_speeds[axis]
    moved = body.drawn_at(1)[axis] - body.drawn_at(0)[axis]
    return round(moved / STEP, 6) or 0.0  # Rounding can leave -0.0, which would show in a label.
