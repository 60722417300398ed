"""Steer a game as a player does: through inputs alone."""

from math import atan2, degrees, hypot

from core.physics.clock import STEP
from core.physics.player_motion import Intent
from core.protocol.inputs import Answer, PlayerInput


class Pilot:
    """It may look at the game, through a `Playing`, but only sends what a front end could."""

    def __init__(self, game):
        self.game = game
        game.session.start()

    @property
    def card(self):
        return self.game.seat.cards.showing

    def look_at(self, x, y, z):
        avatar = self.game.avatar
        dx, dy, dz = (b - a for a, b in zip(avatar.eye, (x, y, z), strict=True))
        turn = degrees(atan2(dx, dz)) - avatar.yaw, degrees(atan2(dy, hypot(dx, dz))) - avatar.pitch
        self.game.session.send(PlayerInput(turn=turn))

    def step(self, **keys):
        self.game.advance(STEP, Intent(**keys))

    def until(self, done, seconds=30, **keys):
        """Hold keys until something is so."""
        for _ in range(round(seconds / STEP)):
            if done():
                return
            self.step(**keys)
        raise AssertionError(f"still waiting at {self.game.player.position}, under {self.card}")

    def walk_to(self, x, z, within=0.3, seconds=30):
        """Straight there, jumping at whatever is in the way. A card stops it."""
        before = None
        for _ in range(round(seconds / STEP)):
            here = self.game.player.position
            if self.card or hypot(x - here.x, z - here.z) <= within:
                return
            self.look_at(x, self.game.avatar.eye.y, z)
            is_stuck = before and hypot(here.x - before.x, here.z - before.z) < 0.01
            self.step(forward=1, jump=bool(is_stuck))
            before = here
        raise AssertionError(f"stuck at {self.game.player.position}, on the way to {x}, {z}")

    def answer(self, text):
        """Press the button with these words, or type them."""
        card = self.card
        value = card.choices.index(text) if card.choices else text
        self.game.session.send(Answer(card.number, value))
