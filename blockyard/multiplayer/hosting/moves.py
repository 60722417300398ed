"""Keep a player's body on the host in step with the one that their own computer walks.

The guest reports where it is, and an impossible report is refused. Whatever a rule does to the body
goes back to the guest as a numbered order.
"""

from math import dist, hypot, inf

from blockyard.multiplayer.messages import MOVES_A_SECOND, Move, Order
from blockyard.simulation.seats import Seat
from core.mistakes.values import Point
from core.physics.avatar import STEEPEST_LOOK
from core.physics.body import FASTEST_FALL, NUDGE, Body
from core.physics.player_motion import CLIMB_ASHORE, FLYING_SPEED
from core.physics.rays import is_clear

SLACK = 1.0  # Blocks that any one move may be longer than its speed explains.
SAVED_UP = 5  # Seconds of walking that can arrive at once, after the network has stalled.
SLOWING = 0.5  # The share of an old, higher speed that is still believed a second later.
CORNERING = 30  # Blocks a second. Any faster, and one move may well have gone round a corner.

Facing = tuple[tuple[float, float], float]  # The way that they look, and their figure's heading.


class Tether:
    def __init__(self) -> None:
        self._number = self._teleported_at = self._launched_at = 0
        self._nudges: list[tuple[int, Point]] = []  # Those that the guest has yet to obey.
        self._turns: list[tuple[int, tuple[float, float]]] = []  # Likewise.
        self._known: tuple[Point, float, Facing] | None = None  # To the guest.
        self._speed = self._may_walk = self._may_reel = 0.0
        self._ceiling = inf  # How high they could have got since they last stood on something.
        self._settings: object = None

    def let_time_pass(self, seat: Seat, seconds: float, platform_speed: float) -> None:
        settings = seat.character.settings
        speed = settings.speed * FLYING_SPEED + platform_speed
        speed += hypot(*seat.avatar.motion.velocity)
        self._speed = max(speed, self._speed * SLOWING**seconds)
        self._may_walk = min(self._may_walk + self._speed * seconds, self._speed * SAVED_UP)
        if platform_speed or self._settings != (now := tuple(vars(settings).values())):
            self._ceiling, self._settings = inf, None if platform_speed else now

    def follow(self, move: Move, seat: Seat) -> None:
        """Put the body where the guest says. Call `take_order` first."""
        if move.seen < self._teleported_at or self._known is None:
            return
        avatar, body = seat.avatar, seat.avatar.body
        self._nudges = [each for each in self._nudges if each[0] > move.seen]
        feet = Point(*map(sum, zip(move.feet, *(by for _, by in self._nudges), strict=True)))
        if body.grid.is_flat:
            feet = feet._replace(z=body.z)
        if not self._is_possible(seat, feet):
            self._known = None  # So the next order teleports them back.
            return
        body.report(feet)
        body.known_speeds, avatar.faces = dict(enumerate(move.velocity)), move.faces
        if move.seen < self._launched_at:  # They are about to be thrown, and do not know it yet.
            self._ceiling = inf
        else:
            body.rising, body.on_ground = move.rising, move.on_ground
        avatar.yaw, avatar.pitch = move.yaw, min(max(move.pitch, -STEEPEST_LOOK), STEEPEST_LOOK)
        avatar.figure_yaw = move.figure_yaw
        self._turns = [each for each in self._turns if each[0] > move.seen]
        for _, turn in self._turns:
            avatar.look_further(*turn)
        self._note(seat)

    def carry_over(self, seat: Seat) -> None:
        """After a reload that has left the player where they were, their jump goes on."""
        if self._known and dist(self._known[0], seat.avatar.body.position) <= NUDGE:
            seat.avatar.body.report(self._known[0])
            seat.avatar.body.take_move()
            seat.avatar.body.rising = self._known[1]

    def take_order(self, seat: Seat) -> Order | None:
        avatar, body = seat.avatar, seat.avatar.body
        feet, view = body.position, (avatar.gaze, avatar.heading)
        if self._known == (feet, body.rising, view) and not body.knock:
            return None
        self._number += 1
        order = Order(self._number, knock=body.knock)
        was, rising, viewed = self._known or (Point(inf, inf, inf), 0.0, view)
        if dist(was, feet) > NUDGE:
            order.teleport, self._teleported_at, self._nudges = feet, self._number, []
        elif was != feet:
            order.nudge = Point(feet.x - was.x, feet.y - was.y, feet.z - was.z)
            self._nudges = [*self._nudges[-500:], (self._number, order.nudge)]
        if body.rising != rising:
            order.rising, self._launched_at = body.rising, self._number
        if self._number == 1 or (order.teleport and view != viewed):
            order.view, self._turns = avatar.gaze, []
        elif view != viewed:
            (yaw, pitch), (old_yaw, old_pitch) = avatar.gaze, viewed[0]
            order.turn = yaw - old_yaw, pitch - old_pitch
            self._turns = [*self._turns[-500:], (self._number, order.turn)]
        self._may_reel += hypot(*body.knock) if body.knock else 0
        self._ceiling, body.knock = inf, None
        self._note(seat)
        return order

    def _note(self, seat: Seat) -> None:
        avatar = seat.avatar
        self._known = avatar.body.position, avatar.body.rising, (avatar.gaze, avatar.heading)

    def _is_possible(self, seat: Seat, feet: Point) -> bool:
        body, settings = seat.avatar.body, seat.character.settings
        far = hypot(feet.x - body.x, feet.y - body.y if body.grid.is_plan else feet.z - body.z)
        longest = min(self._may_walk, 2 * self._speed / MOVES_A_SECOND) + self._may_reel + SLACK
        if far > longest or self._may_walk < -SLACK:
            return False
        beyond = max(0.0, far - self._speed / MOVES_A_SECOND)
        reeled = min(beyond, self._may_reel)
        self._may_walk, self._may_reel = self._may_walk - far + reeled, self._may_reel - reeled
        if body.grid.is_solid(*body.middle.cell) or body.grid.is_solid(*body.cell):
            self._ceiling = inf  # They have been built over, and are lifted out.
            return True
        if body.y - feet.y > 2 * max(FASTEST_FALL, self._speed) / MOVES_A_SECOND:
            return False
        if feet.y > self._ceiling or (self._speed < CORNERING and _is_through_a_wall(body, feet)):
            return False
        if body.grid.is_plan:
            self._ceiling = inf
        elif settings.is_weightless or _has_footing(body, feet):
            leap = settings.jump_height + max(settings.step_up, CLIMB_ASHORE) + SLACK
            is_launched = self._ceiling == inf and body.rising > 0
            self._ceiling = inf if is_launched else feet.y + leap + self._speed / MOVES_A_SECOND
        return True


def _is_through_a_wall(body: Body, feet: Point) -> bool:
    if feet.cell == body.cell:
        return False
    ways = (
        (body.position._replace(y=body.y + up), feet._replace(y=feet.y + up))
        for up in (body.height * 0.5, body.height * 0.95)
    )
    return not any(is_clear(body.grid, *way) for way in ways)


def _has_footing(body: Body, feet: Point) -> bool:
    """Any block round the feet will do: it may be water, a ladder or the lip of a ledge."""
    grid, (xs, zs), y = body.grid, body.columns(feet.x, feet.z), feet.cell.y
    has_floor = grid.walls and y <= grid.bounds.y0
    return has_floor or any(grid.at(x, y + up, z) for up in (-1, 0, -2, 1) for x in xs for z in zs)
