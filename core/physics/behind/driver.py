"""A player who steers, as in a kart."""

from math import atan2, degrees, dist, hypot

from core.mistakes.values import Point
from core.physics.avatar import direction_of, shortest_turn
from core.physics.behind.followed import TILT, FollowedAvatar
from core.physics.body import NUDGE, Body
from core.physics.clock import STEP
from core.physics.player_motion import Intent, MotionSettings

# Seconds, between standing and top speed.
SPEEDING_UP, BRAKING, ROLLING = 1.6, 0.6, 3.0
REVERSE = 0.4  # Of the top speed.
FULL_PEDAL = 0.6  # Of a joystick's way, so that steering with it costs no speed.
TURN = 125 * STEP  # Degrees in a step, with the wheel hard over.
SCRAPE = 0.25  # The share of its speed that each step against a wall costs, head on.
GLANCE = 2.5  # Degrees in a step, as a wall turns it to run alongside.

# The share of the way to where it belongs that each of these goes in a step.
WHEEL, TYRES, CAMERA = 0.2, 0.2, 0.11


class DriverAvatar(FollowedAvatar):
    """Its `yaw` is where its nose points. The way that it rolls, and the camera, swing after."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self._stop()

    @property
    def eye(self) -> Point:
        return self.body.middle

    def look(self, yaw: float, pitch: float) -> None:
        super().look(yaw, 0.0)

    def turn(self, right: float, up: float) -> None:
        """The mouse does nothing."""

    def respawn(self) -> None:
        super().respawn()
        self._stop()

    def _stop(self) -> None:
        self._pace = 0.0  # Blocks a second, and below 0 in reverse.
        self._wheel = 0.0  # From -1 for hard left, to 1.
        self._skid = 0.0  # Degrees from its nose to the way that it rolls.
        self._trail = (0.0, 0.0)  # And to the way that the camera looks, before a step and after.
        self._left_at = self.body.position

    def _move(self, intent: Intent) -> None:
        body, top = self.body, self.motion.settings.speed
        if dist(body.position, self._left_at) > NUDGE:  # It has been teleported.
            self._stop()
        self._press_pedal(max(-1.0, min(1.0, intent.forward / FULL_PEDAL)), top)
        self._wheel += (intent.right - self._wheel) * WHEEL
        if abs(self._wheel) < 1e-3:
            self._wheel = 0.0
        # It turns at half the rate when it stands still, so no corner can trap it.
        self._turned = self._wheel * TURN * min(1.0, 0.5 + abs(self._pace) / top) if top else 0.0
        self._skid = (self._skid - self._turned) * (1 - TYRES)
        course, was = self.yaw + self._turned + self._skid, body.position
        way = (self._pace > 0) - (self._pace < 0)
        self.motion.step(intent._replace(right=0, forward=way), course, abs(self._pace))
        if self._pace and not (body.knock or body.grid.fluid_at(body.x, body.y + 0.4, body.z)):
            self._scrape(course, body.x - was.x, body.z - was.z)
        self.yaw = (self.yaw + self._turned) % 360
        self._left_at = body.position

    def _press_pedal(self, pedal: float, top: float) -> None:
        wanted = pedal * top * (1 if pedal > 0 else REVERSE)
        if pedal * self._pace < 0 or abs(self._pace) > top:
            seconds = BRAKING
        else:
            seconds = SPEEDING_UP if abs(wanted) > abs(self._pace) else ROLLING
        most = max(top, abs(self._pace)) * STEP / seconds
        self._pace = self._pace + max(-most, min(most, wanted - self._pace)) if top else 0.0

    def _scrape(self, course: float, dx: float, dz: float) -> None:
        """It loses speed if it has got less far than it meant to, and slides off at a slant."""
        across, _, along = direction_of(course, 0)
        got = max(0.0, (dx * across + dz * along) / (self._pace * STEP))
        if got > 0.9999:
            return
        self._pace *= 1 - (1 - got) * SCRAPE
        if self._pace > 0 and got > 0.2 and hypot(dx, dz):
            aside = shortest_turn(self.yaw + self._turned, degrees(atan2(dx, dz)))
            if aside * self._wheel >= 0 or abs(self._wheel) < 0.5:
                self._turned += max(-GLANCE, min(GLANCE, aside))

    def _follow(self) -> None:
        self._trail = self._trail[1], (self._trail[1] - self._turned) * (1 - CAMERA)
        super()._follow()

    def _camera_angles(self, blend: float) -> tuple[float, float]:
        before, after = self._trail
        return self.drawn_heading(blend) + before + (after - before) * blend, TILT
