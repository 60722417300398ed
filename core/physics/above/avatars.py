"""A player who is seen from above. Up the screen is +z in a 3D world, and +y on a plan."""

from math import atan2, cos, degrees, dist, hypot, radians, sin

from core.mistakes.values import Cell, Point
from core.physics.above.plan_body import PlanBody
from core.physics.above.steering import Steering
from core.physics.avatar import Avatar, SideAvatar, direction_of, shortest_turn
from core.physics.body import KNOCK_FADE, Body
from core.physics.clock import STEP
from core.physics.player_motion import Intent, MotionSettings, PlayerMotion
from core.physics.rays import Target, Vector

TURN = 900 * STEP  # Degrees in a step, as its figure comes round to face the way that it walks.


class AboveAvatar(Avatar):
    """In a 3D world. Its `yaw` is the way that it faces, and its `pointer` is just in a block."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self.eye_height = body.height / 2
        self._steering = Steering(body, north=2)
        self._course: float | None = None  # What it is turning to face.

    @property
    def aim(self) -> Vector:
        """Along the ground, towards the pointer."""
        if self.pointer is None:
            return direction_of(self.yaw, 0)
        dx, dz = self.pointer.x - self.body.x, self.pointer.z - self.body.z
        return direction_of(degrees(atan2(dx, dz)), 0)

    @property
    def target(self) -> Target | None:
        """The block under the pointer. It is seen by the face that the pointer is nearest to."""
        pointer = self.pointer
        if pointer is None or not self.body.grid.at(*pointer.cell):
            return None
        cell, distance = pointer.cell, dist(self.eye, pointer)
        off_middle = [part - corner - 0.5 for part, corner in zip(pointer, cell, strict=True)]
        axis, beside = max(range(3), key=lambda axis: abs(off_middle[axis])), list(cell)
        beside[axis] += 1 if off_middle[axis] > 0 else -1
        is_in_reach = distance <= self.motion.settings.reach
        return Target(cell, Cell(*beside), distance) if is_in_reach else None

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.eye_height = height / 2

    def turn(self, right: float, up: float) -> None:
        """The view never turns."""

    def look(self, yaw: float, pitch: float) -> None:
        self.yaw, self._course = yaw % 360, None

    def step(self, intent: Intent) -> None:
        body, settings = self.body, self.motion.settings
        if intent.right or intent.forward:
            self._course = degrees(atan2(intent.right, intent.forward))
        if self._course is not None:
            left = shortest_turn(self.yaw, self._course)
            self.yaw = (self.yaw + max(-TURN, min(TURN, left))) % 360
            self._course = self._course if abs(left) > TURN else None
        # There is no key for jumping, so it swims up and climbs ashore by itself.
        swims = bool(body.grid.fluid_at(*body.position)) and not settings.is_weightless
        step_up = settings.step_up if body.on_ground else 0
        right, up = intent.right, intent.forward
        if not swims:
            right, up = self._steering.steer(right, up, settings.speed * STEP, step_up)
        self.motion.step(Intent(right, up, jump=swims and not body.on_ground), 0)


class PlanMotion(PlayerMotion):
    body: PlanBody

    def knock(self, away_from: Point, distance: float) -> None:
        dx, dy = self.body.x - away_from.x, self.body.y - away_from.y
        far = hypot(dx, dy)
        self.body.knock = (dx / far * distance, dy / far * distance) if far else (0.0, -distance)

    def step(self, intent: Intent, yaw: float, pace: float | None = None) -> None:
        body = self.body
        body.begin_step()
        stride = self.settings.speed * STEP / max(1.0, hypot(intent.right, intent.forward))
        covered = body.slide(intent.right * stride, intent.forward * stride)
        self.moving, self.walked = covered > 1e-3, self.walked + covered
        if body.knock:
            right, up = body.knock
            left = KNOCK_FADE if hypot(right, up) > 0.02 else 0
            body.slide(right * (1 - left), up * (1 - left))
            body.knock = (right * left, up * left) if left else None


class PlanAvatar(SideAvatar):
    """It points as from the side. Its `yaw` is the way that it last walked: 0 is up the screen."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self.motion = PlanMotion(body, settings)
        self._steering = Steering(body, north=1)

    @property
    def aim(self) -> Vector:
        way = radians(self.yaw)
        return super().aim if self.pointer else (round(sin(way), 12), round(cos(way), 12), 0)

    @property
    def gaze(self) -> tuple[float, float]:
        return self.yaw, 0.0

    def look(self, yaw: float, pitch: float) -> None:
        super().look(yaw, pitch)
        self.yaw = yaw % 360

    def face(self, place: Point) -> None:
        self.look(degrees(atan2(place.x - self.eye.x, place.y - self.eye.y)), 0)

    def respawn(self) -> None:
        super().respawn()
        self.look(90, 0)

    def step(self, intent: Intent) -> None:
        if intent.right or intent.forward:
            self.yaw = degrees(atan2(intent.right, intent.forward)) % 360
        if intent.right:
            self.faces = 1 if intent.right > 0 else -1
        stride = self.motion.settings.speed * STEP
        right, up = self._steering.steer(intent.right, intent.forward, stride, 0)
        self.motion.step(Intent(right, up), 0)
