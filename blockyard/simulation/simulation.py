"""One loaded game: everything that a scene declared, and the fixed step that moves it on."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from math import dist

from blockyard.api.current_load import LoadContext
from blockyard.api.world import World
from blockyard.desktop.rendering.backdrop import Scenery
from blockyard.desktop.rendering.sky import Daylight
from blockyard.simulation.kept import KeptStore
from blockyard.simulation.mobs import Mobs
from blockyard.simulation.scheduler import Rule, Wrapper
from blockyard.simulation.triggers import Triggers
from core.blocks.edits import Edits
from core.blocks.patches import ChunkKey, Patch
from core.blocks.undo import UndoHistory
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import steps_in
from core.physics.player_motion import Intent
from core.protocol.hud import HudState
from entities.mob import Mob
from entities.player import Player
from sounds_gen.synth import Sound, check_sound
from textures_gen.colors import Color

EARSHOT = 24  # Blocks at which a creature can no longer be heard.
SAY_SECONDS, SECONDS_A_LETTER = 1.0, 0.05


class Simulation:
    edits: Edits
    daylight: Daylight

    def __init__(self, title: str, world: World, player: Player, scene: LoadContext) -> None:
        self.world, self.player, self.rules = world, player, scene.rules
        self.grid, self.side_view = world._grid, world._side_view
        self.steps = 0
        self.keeper = KeptStore(scene.remembered)
        self.herd = Mobs(self, self.rules)
        self.triggers = Triggers(self.rules)
        self.history = UndoHistory()
        self.undoable = False

        self.plan = HudState(title, self.side_view, "none" if self.side_view else "plain")
        self.plan_version = 0  # Goes up when the HUD needs laying out again.
        self.greeting = ""
        self.scenery: Scenery | None = None
        self.outline: Callable[[], Color | None] = lambda: None
        # What has happened since the last frame, for the runner to show and play.
        self.sounds: deque[tuple[Sound, float]] = deque(maxlen=16)
        self.flash: Color | None = None

        self._quiet_at = 0
        self._settled = -1
        player._join(self)
        self._joined_at = player.position

    @property
    def mobs(self) -> Sequence[Mob]:
        return self.herd.mobs

    def begin(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """End the load. What is in the grid is terrain, and every write from now is an edit."""
        self.world._follow_kinds()
        self.edits = self.world._writer = Edits(self.grid, patches)
        self.sounds.clear()
        if self.player.position != self._joined_at:  # Moving the player at load sets the start.
            self.player._start = self.player.position
        self.player.respawn()
        for mob in self.mobs:
            mob.position = mob.position

    def bodies(self) -> Iterator[Body]:
        yield self.player._body
        yield from (mob._creature.body for mob in self.mobs if mob.alive)

    def call(self, rule: Rule, *args: object) -> None:
        self.rules.start(rule, *args)

    def say(self, text: str) -> None:
        self.plan.status = text
        self._quiet_at = self.steps + steps_in(SAY_SECONDS + SECONDS_A_LETTER * len(text))

    def sound(self, sound: object, at: Point | None = None) -> None:
        volume = 1.0 if at is None else 1 - dist(at, self.player.position) / EARSHOT
        checked = check_sound(sound)
        if volume > 0:
            self.sounds.append((checked, volume**1.5))

    def one_action(self) -> Wrapper:
        """Edits made under the wrapper, however often it is entered, are undone together."""
        return partial(self.history.record, self.edits, []) if self.undoable else nullcontext

    def press(self, key: str) -> bool:
        """True if the game has a use for this key."""
        if self.undoable and key == "ctrl+z":
            self.rules.cancel_under(self._records_latest)  # Or it would go on building in mid-air.
            self.say("Undone" if self.history.undo(self.edits) else "Nothing to undo")
        elif self.undoable and key == "ctrl+y":
            self.say("Redone" if self.history.redo(self.edits) else "Nothing to redo")
        else:
            return self.triggers.press(key, self.steps, self.one_action())
        return True

    def step(self, intent: Intent) -> None:
        self.steps += 1
        self.world._follow_kinds()
        self.settle()
        self.player._step(intent)
        self.herd.step(self.player._body)
        self.rules.step()
        self.triggers.step(self.steps, self.player._body)
        self.settle()
        if self.steps == self._quiet_at and self.plan.title_style != "panel":
            self.plan.status = ""  # A panel has a line for it, so there it stays.

    def _records_latest(self, wrapper: Wrapper) -> bool:
        return isinstance(wrapper, partial) and self.history.is_latest(wrapper.args[-1])

    def settle(self) -> None:
        """Lift out anyone that a rule has built over."""
        if self.grid.version != self._settled:
            self._settled = self.grid.version
            for body in self.bodies():
                body.lift_out()
