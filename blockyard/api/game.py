"""`Game`: joins a world and a player, and collects the rules."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from blockyard.api import current_load
from blockyard.api.hud import Hud
from blockyard.api.world import World, blocks_of
from blockyard.simulation.kept import Kept, KeptStore
from blockyard.simulation.rules.scheduler import Rule, accepts, check_rule
from blockyard.simulation.rules.triggers import KeyTrigger, StepTrigger, Timer
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, example
from core.mistakes.notices import running_scene
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import as_text, number, numbers, show, to_cell, to_point
from core.physics.clock import steps_in
from core.protocol.frame import Daylight, Scenery
from core.protocol.hud import ActionButton
from core.protocol.keys import key_name
from entities.kinds import check_kind
from entities.mob import AnyMob, Mob
from entities.player import Player, character_of
from entities.voxel import Voxel
from textures_gen.colors import to_color

MOST_BUTTONS = 6
FARTHEST_FOG = 256

AnyRule = TypeVar("AnyRule", bound=Rule)


class Game(SpellChecked):
    _guesses = {
        **dict.fromkeys(("run", "start"), "The game starts by itself. Take this line out."),
        **dict.fromkeys(("print", "message", "chat"), 'Did you mean game.say("Hello")?'),
        **dict.fromkeys(("wait", "sleep"), "To wait a second inside a handler, write: yield 1"),
        **dict.fromkeys(("on_key", "on_click"), 'Try @game.on("e") or @game.on("left click").'),
        **{name: f"Did you mean game.hud.{name}(...)?" for name in ("label", "hotbar", "hint")},
        **{name: f"Try game.daylight({name}=...)." for name in ("sky", "fog")},
        **{name: f"Try player.{name}." for name in ("gravity", "jump_height")},
    }
    _false_settings = ("sky", "fog", "gravity", "jump_height")

    @example('game = Game("My game", world, player)')
    def __init__(self, title: str, world: World, player: Player) -> None:
        _check_pieces(title, world, player)
        scene = current_load.current()
        if scene.simulation:
            raise Mistake("A scene has one Game, and this is a second.", "Take one of them out.")
        self._simulation = scene.simulation = Simulation(
            as_text(title), blocks_of(world), player, scene.rules, KeptStore(scene.remembered)
        )
        running_scene().has_game = True
        self._hud = Hud(self._simulation)
        self.daylight()
        self.backdrop()

    @property
    def hud(self) -> Hud:
        return self._hud

    def daylight(self, sky: object = "#87ceeb", fog: Sequence[float] = (25, 70)) -> None:
        """The sky's colour, and how many blocks away the fog begins and hides everything."""
        start, end = sorted(numbers(fog, "The fog", (2,), "fog=(25, 70)"))
        end = min(max(end, 4), FARTHEST_FOG)
        self._simulation.daylight = Daylight(to_color(sky), min(start, end - 1), end)
        self._simulation.scenery = self._simulation.scenery._replace(sky=to_color(sky))

    def backdrop(
        self, sky: object = "#7ec8ff", clouds: object = "#f4faff", hills: object = "#9fd89a"
    ) -> None:
        """The colours behind a 2D world."""
        self._simulation.scenery = Scenery(to_color(sky), to_color(clouds), to_color(hills))

    @example("kept = game.keep(score=0)")
    def keep(self, **defaults: object) -> Kept:
        """Values that survive reloads and are saved. Editing a default starts that value afresh."""
        for name, default in defaults.items():
            self._simulation.kept.keep(name, default)
        return self._simulation.kept.values

    def allow_undo(self) -> None:
        """Let Ctrl+Z and Ctrl+Y take back and repeat what a key or click did to the world."""
        self._simulation.undoable = True

    @example("game.spawn(Pig, (x, y, z))")
    def spawn(self, kind: type[AnyMob], at: Sequence[float]) -> AnyMob:
        check_kind(kind, Mob)
        return self._simulation.creatures.spawn(kind, to_point(at, self._simulation.side_view))

    def mobs(self, kind: type[Mob] = Mob) -> list[Mob]:
        """The living creatures: all of them, or those of one kind."""
        check_kind(kind, Mob)
        return [mob for mob in self._simulation.mobs if mob.alive and isinstance(mob, kind)]

    @example("game.has_room((x, y, z))")
    def has_room(self, place: Sequence[float]) -> bool:
        """Whether a block fits: the cell is in the world, not solid, and nobody stands in it."""
        simulation = self._simulation
        cell = to_cell(place, simulation.side_view)
        if not simulation.grid.bounds.holds(*cell) or simulation.grid.is_solid(*cell):
            return False
        return not any(body.overlaps(*cell) for body in simulation.bodies())

    def say(self, *words: object) -> None:
        """Show a short message. Like print, it takes any number of things."""
        self._simulation.say(as_text(" ".join("None" if w is None else as_text(w) for w in words)))

    def play(self, sound: object) -> None:
        self._simulation.sound(sound)

    def flash(self, color: object = "red") -> None:
        """Colour the edges of the view for a moment."""
        self._simulation.seat.flash = to_color(color)

    @example('@game.on("e"), with a def right under it')
    def on(
        self, key: str, *, button: str | None = None, cooldown: float = 0
    ) -> Callable[[AnyRule], AnyRule]:
        """Run the function below when a key is pressed. `button` names it on a touch screen."""
        name, wait = key_name(key), number(cooldown, "The cooldown", low=0)
        buttons = self._simulation.hud.buttons
        if button is not None and ActionButton(as_text(button), name) not in buttons:
            if len(buttons) >= MOST_BUTTONS:
                raise Mistake(
                    f"There is room for {MOST_BUTTONS} buttons.", "Leave out button= here."
                )
            buttons.append(ActionButton(as_text(button), name))

        def add(rule: AnyRule) -> AnyRule:
            trigger = KeyTrigger(name, check_rule(rule), steps_in(wait) if wait else 0)
            self._simulation.triggers.add(trigger)
            return rule

        return add

    @example("@game.every(1), with a def right under it")
    def every(self, seconds: float) -> Callable[[AnyRule], AnyRule]:
        """Run the function below again and again."""
        if callable(seconds):
            raise Mistake("game.every needs to know how often.", "Try @game.every(1).")
        period = steps_in(number(seconds, "The number of seconds", low=0))

        def add(rule: AnyRule) -> AnyRule:
            self._simulation.triggers.add(
                Timer(check_rule(rule), period, self._simulation.steps + period)
            )
            return rule

        return add

    @example("@game.on_step(Lava), with a def right under it")
    def on_step(self, kind: type[Voxel]) -> Callable[[AnyRule], AnyRule]:
        """Run the function below when the player steps on this kind. It may take the `cell`."""
        if callable(kind) and not isinstance(kind, type):
            raise Mistake("game.on_step needs to know which block.", "Try @game.on_step(Lava).")
        check_kind(kind, Voxel)

        def add(rule: AnyRule) -> AnyRule:
            takes_cell = callable(rule) and accepts(rule, 1)
            self._simulation.triggers.add(
                StepTrigger(kind, check_rule(rule, takes_cell), takes_cell)
            )
            return rule

        return add


def _check_pieces(title: object, world: object, player: object) -> None:
    order = 'Write game = Game("My game", world, player).'
    if not isinstance(title, str):
        raise Mistake(f"A game's title is text, not {show(title)}.", order)
    if not isinstance(world, World):
        raise Mistake(f"A world comes second in Game(...), not {show(world)}.", order)
    if not isinstance(player, Player):
        raise Mistake(f"A player comes third in Game(...), not {show(player)}.", order)
    world_is_2d, player_is_2d = blocks_of(world).side_view, character_of(player).side_view
    if world_is_2d and not player_is_2d:
        raise Mistake(
            "This world has no z, so it is 2D, but a FirstPerson needs 3D.",
            "Give the World a z range, or use SideView for the player.",
        )
    if player_is_2d and not world_is_2d:
        raise Mistake(
            "This world has a z, so it is 3D, but a SideView needs 2D.",
            "Take z out of the World, or use FirstPerson for the player.",
        )
