"""All that belongs to one person in a game, rather than to its world."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import dist, sqrt
from typing import NamedTuple

from blockyard.simulation.abilities import Abilities, Ability
from blockyard.simulation.bags import Counts
from blockyard.simulation.cards import Cards
from blockyard.simulation.outside_view import OutsideView
from blockyard.simulation.rules.bumps import Bumps
from blockyard.simulation.rules.holds import Hold
from blockyard.simulation.values import Values
from core.blocks.undo import UndoHistory
from core.mistakes.values import Point
from core.physics.clock import steps_in
from core.physics.player_motion import STRIDE, Intent
from core.protocol.assets import Color
from core.protocol.hud import Slot
from entities.item import Carried
from entities.player import Player, character_of, copy_of
from entities.surroundings import Surroundings
from sounds_gen.synth import Sound

EARSHOT = 24  # Blocks at which a creature can no longer be heard.
FALL_RESET = 25  # Blocks below the world.
SAY_SECONDS, SECONDS_A_LETTER = 1.0, 0.05
FADE_SECONDS = 0.3  # The end of that time.


class LiveSlot(NamedTuple):
    kind: Carried
    read: Callable[[], Slot]


Slots = tuple[LiveSlot, ...]


class Seat:
    def __init__(self, player: Player, around: Surroundings, values: Values) -> None:
        self._around = around
        self.values = values  # What `player.keep` and `player.inventory` have made.
        self.bags: list[Callable[[], Counts]] = []
        self.player, self.character = player, character_of(player)
        self.avatar = self.character.join(around)
        self.abilities = Abilities(self.character)
        self.first_start = self.avatar.start  # As the scene set it, before any checkpoint.
        self.outside_view: OutsideView | None = None
        self.selected = 0  # The hotbar's slot.
        self.own_slots: Slots = ()  # From a rule that this player set off, in a shared world.
        self.status, self.status_opacity = "", 1.0
        self.touch_status: str | None = None
        self.button_page = 0  # How often "More…" has been pressed.
        self.tap_means = "left click"  # In a 2D world, a button can make a tap another click.
        self.quiet_at = 0  # The step at which the status has been shown for long enough.
        self.ready_at: dict[object, int] = {}  # For each key rule, when its cooldown ends.
        self.holds: dict[str, Hold] = {}  # By key, while a rule repeats for it.
        self.keys_down: dict[str, str] = {}  # Each with the key or click that it stands for.
        self.corner = Point(0, 0, 0)  # Of the view, in a 2D world.
        self.cards = Cards()
        self.bumps = Bumps()
        self.history = UndoHistory()
        # What has happened since the last frame.
        self.sounds: deque[tuple[Sound, float]] = deque(maxlen=16)
        self.flash: Color | None = None
        self.is_shaken = False
        self.respawn_for_laying()

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def seat(self) -> "Seat":
        """A seat is itself the `Cause` of the rules that its player sets off."""
        return self

    @property
    def walks(self) -> bool:
        """One whom a rule is holding still for a while keeps their arrows."""
        is_still = not (self.character.settings.speed or self.abilities.speed_by_file)
        return not (is_still and self.character.view.mouse == "points")

    def copy(self, name: str, color: str) -> "Seat":
        """For another player, who starts as the file's own lines made this one."""
        settings = replace(self.character.settings)
        character = replace(self.character, name=name, color=color, settings=settings, joined=None)
        character.wear_own_color()
        twin = Seat(copy_of(self.player, character), self._around, self.values)
        twin.abilities.write(self.abilities.by_file)
        twin.cards, twin.selected = self.cards.for_another(), self.selected
        return twin

    def enter_level_with(self, model: "Seat", saved: Mapping[str, Ability]) -> None:
        """Go to the start of the level that has been laid for `model`, with what it set."""
        with self.abilities.laying_level(saved):
            for name, value in model.abilities.set_by_level().items():
                self.abilities.put(name, value)
        self.character.tool = model.character.tool
        if self.character.looks_like is model.character.looks_like:  # It may have parts of its own.
            self.character.look = model.character.look
            self.character.wear_own_color()
        self.first_start = self.avatar.start = model.first_start
        self.avatar.respawn()
        self.avatar.body.rising = model.avatar.body.rising
        self.bumps = Bumps()

    def respawn_for_laying(self) -> None:
        self.avatar.respawn()
        self._laid_at = self.avatar.body.position

    def settle_the_start(self) -> None:
        """Once terrain is laid: if the scene moved the player meanwhile, that is the start."""
        if self.avatar.body.position != self._laid_at:
            self.avatar.start = self._laid_at = self.avatar.body.position

    def say(self, text: str, now: int, linger: float = 0, touch: str | None = None) -> None:
        self.status, self.touch_status, self.status_opacity = text, touch, 1.0
        self.quiet_at = now + steps_in(SAY_SECONDS + SECONDS_A_LETTER * len(text) + linger)

    def age_status(self, now: int) -> None:
        if now >= self.quiet_at:
            self.status, self.touch_status, self.status_opacity = "", None, 1.0
        else:
            self.status_opacity = min(1.0, (self.quiet_at - now) / steps_in(FADE_SECONDS))

    def hear(self, sound: Sound, volume: float) -> None:
        if volume > 0:
            self.sounds.append((sound, volume))

    def volume_from(self, place: Point) -> float:
        nearness = max(0.0, 1 - dist(place, self.avatar.body.position) / EARSHOT)
        return nearness * sqrt(nearness)

    def let_go(self) -> None:
        """Their computer has gone, so it will never say that its keys have come up."""
        self.holds.clear()
        self.keys_down.clear()

    def choose_slot(self, key: str, slots: int) -> None:
        """For a digit, or a turn of the wheel."""
        if slots and key in ("wheel up", "wheel down"):
            self.selected = (self.selected + (1 if key == "wheel down" else -1)) % slots
        elif key in map(str, range(1, slots + 1)):
            self.selected = int(key) - 1

    def walk(self, intent: Intent) -> None:
        """In a shared world each player's own computer does this."""
        character, motion = self.character, self.avatar.motion
        strides = motion.walked // STRIDE
        self.avatar.move(intent)
        if motion.jumped and character.jump_sound:
            self.hear(character.jump_sound, character.volume)
        if motion.walked // STRIDE != strides and character.step_sound:
            self.hear(character.step_sound, character.volume)

    def catch_a_fall(self, now: int) -> None:
        body = self.avatar.body
        if body.y < body.grid.bounds.y0 - FALL_RESET:
            self.say("You fell off the world!", now)
            self.player.respawn()
