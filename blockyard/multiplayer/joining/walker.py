"""The guest's own player. It moves at once, and the host is told afterwards."""

from collections.abc import Iterator

from blockyard.multiplayer.messages import Move, Order, Sights
from core.blocks.grid import Grid
from core.mistakes.values import Point
from core.physics.above.plan_body import body_in
from core.physics.avatar import Avatar
from core.physics.body import Body
from core.physics.coasting import true_speed
from core.physics.platforms import carry
from core.physics.player_motion import STRIDE, Intent, MotionSettings
from core.protocol.events import SoundPlayed
from core.protocol.views import View, avatar_for

NOWHERE = Point(0, 0, 0)


class Walker:
    avatar: Avatar

    def __init__(self, grid: Grid, view: View) -> None:
        self.corner = NOWHERE  # Of the view, in a 2D world.
        self._seen = 0
        self._reported: Move | None = None
        self._size: object = None
        self._settled = -1
        self._take_shape(body_in(grid, 0.6, 1.8), MotionSettings(), view)

    def move_into(self, grid: Grid, view: View) -> None:
        """For a new load or level: the same player, in mid-stride, among the new blocks."""
        body, self._settled = self.avatar.body, -1
        if (view, grid.is_plan) == (self._view, body.grid.is_plan):
            body.grid = grid
        else:
            self._take_shape(body_in(grid, 0.6, 1.8), self.avatar.motion.settings, view)
            self.avatar.body.report(body.position)

    def obey(self, order: Order) -> None:
        avatar, body, self._seen = self.avatar, self.avatar.body, order.number
        if order.teleport:
            body.report(order.teleport)  # The host has found room there.
            body.begin_step()
            body.rising, body.lag, body.drift, body.knock = 0.0, 0.0, None, None
        if by := order.nudge:
            body.move_to(Point(body.x + by.x, body.y + by.y, body.z + by.z))
        if order.rising is not None:
            body.rising, body.on_ground = order.rising, body.on_ground and order.rising <= 0
        body.knock = order.knock or body.knock
        if order.view:
            avatar.look(*order.view)
        if order.turn:
            avatar.look_further(*order.turn)

    def follow(self, sights: Sights) -> None:
        avatar = self.avatar
        avatar.motion.settings = sights.settings
        if sights.size != self._size:
            self._size = sights.size
            avatar.resize(*sights.size)

    def step(self, intent: Intent, sights: Sights) -> Iterator[SoundPlayed]:
        body, motion = self.avatar.body, self.avatar.motion
        if self._settled != body.grid.version:
            self._settled = body.grid.version
            body.lift_out()
        strides, (step, jump, volume) = motion.walked // STRIDE, sights.footsteps
        self.avatar.move(intent)
        if motion.jumped and jump is not None:
            yield SoundPlayed(jump, volume)
        if motion.walked // STRIDE != strides and step is not None:
            yield SoundPlayed(step, volume)

    def ride(self, platforms: list[Body]) -> None:
        """After the player's step and theirs, as in a game that is played alone."""
        body = self.avatar.body
        body.obstacles = platforms
        for platform in platforms:
            carry(platform, [body])

    def take_report(self) -> Move | None:
        """None if the host knows all this already."""
        avatar, body = self.avatar, self.avatar.body
        x, y, z = (true_speed(body, axis, is_weightless=True) for axis in range(3))
        move = Move(
            self._seen,
            body.position,
            avatar.yaw,
            avatar.pitch,
            0.0 if body.on_ground else body.rising,
            body.on_ground,
            1 if avatar.faces > 0 else -1,
            avatar.pointer,
            self.corner,
            (x, y, z),
            avatar.figure_yaw,
        )
        is_new, self._reported = move != self._reported, move
        return move if is_new else None

    def _take_shape(self, body: Body, settings: MotionSettings, view: View) -> None:
        self._view, self._size = view, None
        self.avatar = avatar_for(view, body, settings, NOWHERE)
