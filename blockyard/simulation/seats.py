"""All that belongs to one person in a game, rather than to its world."""

from collections import deque
from math import dist, sqrt

from blockyard.simulation.abilities import Abilities
from blockyard.simulation.cards import Cards
from blockyard.simulation.outside_view import OutsideView
from blockyard.simulation.rules.holds import Hold
from core.blocks.undo import UndoHistory
from core.mistakes.values import Point
from core.physics.clock import steps_in
from core.physics.player_motion import STRIDE, Intent
from core.protocol.assets import Color
from entities.player import Player, character_of
from entities.surroundings import Surroundings
from sounds_gen.synth import Sound

EARSHOT = 24  # Blocks at which a creature can no longer be heard.
FALL_RESET = 25  # Blocks below the world.
SAY_SECONDS, SECONDS_A_LETTER = 1.0, 0.05
FADE_SECONDS = 0.3  # The end of that time.


class Seat:
    def __init__(self, player: Player, around: Surroundings) -> None:
        self.player, self.character = player, character_of(player)
        self.avatar = self.character.join(around)
        self.abilities = Abilities(self.character.settings)
        self.first_start = self.avatar.start  # As the scene set it, before any checkpoint.
        self.outside_view: OutsideView | None = None
        self.selected = 0  # The hotbar's slot.
        self.status, self.status_opacity = "", 1.0
        self.quiet_at = 0  # The step at which the status has been shown for long enough.
        self.ready_at: dict[object, int] = {}  # For each key rule, when its cooldown ends.
        self.holds: dict[str, Hold] = {}  # By key, while a rule repeats for it.
        self.corner = Point(0, 0, 0)  # Of the view, in a 2D world.
        self.cards = Cards()
        self.history = UndoHistory()
        # What has happened since the last frame.
        self.sounds: deque[tuple[Sound, float]] = deque(maxlen=16)
        self.flash: Color | None = None
        self.respawn_for_laying()

    def respawn_for_laying(self) -> None:
        self.player.respawn()
        self._laid_at = self.avatar.body.position

    def settle_the_start(self) -> None:
        """Once terrain is laid: if the scene moved the player meanwhile, that is the start."""
        if self.avatar.body.position != self._laid_at:
            self.avatar.start = self._laid_at = self.avatar.body.position

    def say(self, text: str, now: int, linger: float = 0) -> None:
        self.status, self.status_opacity = text, 1.0
        self.quiet_at = now + steps_in(SAY_SECONDS + SECONDS_A_LETTER * len(text) + linger)

    def age_status(self, now: int) -> None:
        if now >= self.quiet_at:
            self.status, self.status_opacity = "", 1.0
        else:
            self.status_opacity = min(1.0, (self.quiet_at - now) / steps_in(FADE_SECONDS))

    def hear(self, sound: Sound, volume: float) -> None:
        if volume > 0:
            self.sounds.append((sound, volume))

    def volume_from(self, place: Point) -> float:
        nearness = max(0.0, 1 - dist(place, self.avatar.body.position) / EARSHOT)
        return nearness * sqrt(nearness)

    def choose_slot(self, key: str, slots: int) -> None:
        """For a digit, or a turn of the wheel."""
        if slots and key in ("wheel up", "wheel down"):
            self.selected = (self.selected + (1 if key == "wheel down" else -1)) % slots
        elif key in map(str, range(1, slots + 1)):
            self.selected = int(key) - 1

    def step(self, intent: Intent, now: int) -> None:
        character, motion = self.character, self.avatar.motion
        strides = motion.walked // STRIDE
        self.avatar.step(intent)
        if motion.jumped and character.jump_sound:
            self.hear(character.jump_sound, character.volume)
        if motion.walked // STRIDE != strides and character.step_sound:
            self.hear(character.step_sound, character.volume)
        if motion.body.y < motion.body.grid.bounds.y0 - FALL_RESET:
            self.say("You fell off the world!", now)
            self.player.respawn()
