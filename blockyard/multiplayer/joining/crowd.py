"""The other players, the creatures and the shots, moving smoothly between the host's messages."""

from dataclasses import dataclass
from math import dist, hypot

import numpy as np
from numpy.typing import NDArray

from blockyard.multiplayer.messages import (
    PLACE_ROW,
    POSES_A_SECOND,
    Figures,
    Look,
    Shots,
    place_scale,
)
from core.blocks.grid import Grid
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP
from core.protocol.events import Defeated
from core.protocol.frame import Volley
from core.protocol.pose import Pose

# A figure heads for its latest place, and is sent the next before it arrives, so it never stalls.
GLIDE = 1.6 / POSES_A_SECOND  # Seconds.
LONGEST_GLIDE = 5  # Blocks. Anything further is a teleport.
FULL_PACE = 1.0  # Blocks a second at which legs swing fully.
TOO_CLOSE = 0.9  # Blocks from the eye, where a shot would fill the screen.
SHOULDER_ROOM = 0.45  # Blocks. Players pass through each other, and one this near is not drawn.


@dataclass(slots=True)
class Glider:
    look: Look
    is_on_plan: bool = False
    feet: Point | None = None
    heading: float = 0.0
    goal: tuple[float, float, float, float] = (0, 0, 0, 0)  # A place, and a heading.
    seconds_left: float = 0.0
    walked: float = 0.0
    pace: float = 0.0
    body: Body | None = None  # Of one that can be stood on.

    def head_for(self, x: float, y: float, z: float, heading: float) -> None:
        if self.feet is None or dist(self.feet, (x, y, z)) > LONGEST_GLIDE:
            self.feet, self.heading, self.body = Point(x, y, z), heading, None
        self.goal, self.seconds_left = (x, y, z, heading), GLIDE

    def glide(self, seconds: float) -> None:
        far = 0.0
        if self.seconds_left and self.feet and seconds:
            share = min(seconds / self.seconds_left, 1.0)
            self.seconds_left = max(self.seconds_left - seconds, 0.0)
            (x, y, z), (to_x, to_y, to_z, heading) = self.feet, self.goal
            dx, dy, dz = (to_x - x) * share, (to_y - y) * share, (to_z - z) * share
            self.feet, far = Point(x + dx, y + dy, z + dz), hypot(dx, dy if self.is_on_plan else dz)
            self.heading += ((heading - self.heading + 180) % 360 - 180) * share
            self.walked += far
        if seconds and (far or self.pace):
            pace = self.pace + (min(far / seconds / FULL_PACE, 1) - self.pace) * min(
                12 * seconds, 1
            )
            self.pace = pace if pace > 0.01 else 0.0

    def pose(self, name: int, blend: float) -> Pose:
        assert self.feet
        feet = self.feet
        if self.body:  # It is drawn where it carries its riders.
            x, y, z = self.body.drawn_at(blend)
            feet = Point(x, y, feet.z if self.body.grid.is_flat else z)
        figure, scale, tilt, *rest = self.look
        values = name, figure, feet, feet.y, self.heading, scale, tilt, self.walked, self.pace
        return Pose._make((*values, *rest))


class Crowd:
    def __init__(self) -> None:
        self.own_number = -1
        self._gliders: dict[int, Glider] = {}
        self._defeats: list[Defeated] = []
        self._volleys: list[tuple[int, NDArray[np.float64]]] = []

    def follow(self, figures: Figures, grid: Grid) -> None:
        gliders = self._gliders
        for name in figures.defeated:
            if name in gliders and gliders[name].feet:
                self._defeats.append(Defeated(gliders[name].pose(name, 1)))
        for name in (
            [*gliders.keys() - figures.looks.keys()] if figures.is_everyone else figures.gone
        ):
            gliders.pop(name, None)
        for name, look in figures.looks.items():
            gliders.setdefault(name, Glider(look, grid.is_plan)).look = look
        rows, (corner, scale) = np.frombuffer(figures.places, PLACE_ROW), place_scale(grid.bounds)
        places, headings = rows["at"] / scale + corner, rows["heading"] * (360 / 256)
        for name, at, heading in zip(rows["name"].tolist(), places.tolist(), headings, strict=True):
            gliders[name].head_for(at[0], at[1], at[2], float(heading))

    def follow_shots(self, shots: Shots) -> None:
        self._volleys = [
            (figure, np.frombuffer(rows, "<f4").reshape(-1, 6).astype(np.float64))
            for figure, rows in shots.volleys
        ]

    def step_platforms(self, grid: Grid) -> list[Body]:
        """These keep time with the player's own steps, so that a rider does not shake."""
        bodies = []
        for each in self._gliders.values():
            if not (each.look.deck and each.feet):
                each.body = None
                continue
            each.glide(STEP)
            feet = each.feet._replace(z=0.5) if grid.is_flat else each.feet
            if each.body is None or each.body.grid is not grid:
                each.body = Body(grid, 1, 1)
                each.body.report(feet)
            body = each.body
            body.half, body.height, body.half_depth = each.look.deck
            body.begin_step()
            body.x, body.y, body.z = feet
            bodies.append(body)
        return bodies

    def let_time_pass(self, seconds: float) -> None:
        for each in self._gliders.values():
            if not each.body:
                each.glide(seconds)
        for _, rows in self._volleys:
            rows[:, :3] += rows[:, 3:] * seconds

    def poses(self, blend: float, own_feet: Point | None) -> list[Pose]:
        """`own_feet` is for a player who looks out from inside their body."""
        return [
            each.pose(name, blend)
            for name, each in self._gliders.items()
            if each.feet
            and name != self.own_number
            and not (each.look.tag and own_feet and dist(each.feet, own_feet) < SHOULDER_ROOM)
        ]

    def volleys(self, eye: Point | None) -> list[Volley]:
        volleys = []
        for figure, rows in self._volleys:
            shown = rows[np.linalg.norm(rows[:, :3] - eye, axis=1) > TOO_CLOSE] if eye else rows
            if len(shown):
                volleys.append(Volley(figure, shown[:, :3].copy(), shown[:, 3:]))
        return volleys

    def take_defeats(self) -> list[Defeated]:
        defeats, self._defeats = self._defeats, []
        return defeats
