"""`Game`: joins a world and a player."""

from collections.abc import Sequence

from blockyard.api import current_load
from blockyard.api.game_memory import GameMemory
from blockyard.api.game_rules import GameRules
from blockyard.api.game_story import GameStory
from blockyard.api.hud import Hud
from blockyard.api.world import World, blocks_of
from blockyard.simulation.atmosphere import MORNING, NOON, is_night
from blockyard.simulation.simulation import Simulation
from core.mistakes import guesses
from core.mistakes.errors import Mistake, example
from core.mistakes.limits import BIGGEST_BURST
from core.mistakes.notices import running_scene
from core.mistakes.spelling import SpellChecked
from core.mistakes.taken_names import or_rename
from core.mistakes.values import as_text, as_words, number, numbers, show, to_cell, to_point
from core.protocol.events import Burst
from core.protocol.frame import Daylight, Scenery
from core.protocol.views import ABOVE, SIDE
from entities.kinds import check_kind
from entities.mob import AnyMob, Mob
from entities.player import Player, character_of
from entities.surroundings import middle_of
from sounds_gen.synth import check_sound
from textures_gen.colors import to_color

FARTHEST_FOG = 256
SHORTEST_DAY = 1  # Second. Any quicker, and the screen would flash.

_to_hour = or_rename("hour", lambda value: number(value, "The hour") % 24)


class Game(GameMemory, GameRules, GameStory, SpellChecked):
    _guesses = guesses.GAME
    _false_settings = ("sky", "fog", "gravity", "jump_height")

    @example('game = Game("My game", world, player)')
    def __init__(self, title: str, world: World, player: Player) -> None:
        _check_pieces(title, world, player)
        scene = current_load.current()
        if scene.simulation:
            raise Mistake("A scene has one Game, and this is a second.", "Take one of them out.")
        self._simulation = scene.simulation = Simulation(
            as_text(title), blocks_of(world), player, scene.rules, scene.values, scene.supervision
        )
        self._simulation.bag_for_each = self._bag_for_each
        running_scene().has_game = True
        self._hud = Hud(self._simulation)
        self.daylight()
        self.backdrop()

    @property
    def hud(self) -> Hud:
        return self._hud

    @property
    def players(self) -> list[Player]:
        """Everyone who is here now."""
        return [seat.player for seat in self._simulation.players.here]

    @property
    def time(self) -> float:
        """Seconds played in this game. It stops for a pause, and is saved."""
        return self._simulation.read_time()

    def daylight(
        self, sky: object = "#87ceeb", fog: Sequence[float] = (25, 70), day: float | None = None
    ) -> None:
        """The sky's colour, where the fog begins and ends, and the seconds in a day and night."""
        start, end = sorted(numbers(fog, "The fog", (2,), "fog=(25, 70)"))
        end, air = min(max(end, 4), FARTHEST_FOG), self._simulation.atmosphere
        air.daylight = Daylight(to_color(sky), min(start, end - 1), end)
        air.scenery = air.scenery._replace(sky=to_color(sky))
        if day is True:
            raise Mistake("day is the seconds in one day and night.", "Try day=120.")
        if day is not None:
            air.day_seconds = number(day, "The length of a day", low=SHORTEST_DAY if day else 0)
            if air.hour is None:
                self.hour = MORNING

    @property
    def hour(self) -> float:
        """From 0 to 24. It is noon until a scene sets it, or gives the day a length."""
        hour = self._simulation.atmosphere.hour
        return NOON if hour is None else hour

    @hour.setter
    def hour(self, value: float) -> None:
        air = self._simulation.atmosphere
        air.hour = _to_hour(value)
        if self._simulation.blocks.is_laying:
            air.first_hour = air.hour

    @property
    def is_night(self) -> bool:
        """From 19 o'clock until 5."""
        return is_night(self.hour)

    def backdrop(
        self,
        sky: object = "#7ec8ff",
        clouds: object = "#f4faff",
        hills: object = "#9fd89a",
        floor: object = "#8fce7a",
    ) -> None:
        """The colours behind a 2D world. From above, only the `floor` shows."""
        self._simulation.atmosphere.scenery = Scenery(*map(to_color, (sky, clouds, hills, floor)))

    @example('game.music(sounds.file("tune.wav"))')
    def music(self, sound: object) -> None:
        """Play a sound over and over. None stops it."""
        self._simulation.atmosphere.music = None if sound is None else check_sound(sound)

    def allow_undo(self) -> None:
        """Let Ctrl+Z and Ctrl+Y take back and repeat what a key or click did to the world."""
        self._simulation.undoable = True

    def share_builds(self) -> None:
        """Let any player break what another has built."""
        self._simulation.shares_builds = True

    @example("game.spawn(Pig, (x, y, z))")
    def spawn(self, kind: type[AnyMob], at: Sequence[float]) -> AnyMob:
        check_kind(kind, Mob)
        return self._simulation.creatures.spawn(kind, to_point(at, self._simulation.is_2d))

    def mobs(self, kind: type[Mob] = Mob) -> list[Mob]:
        """The living creatures: all of them, or those of one kind."""
        check_kind(kind, Mob)
        return [mob for mob in self._simulation.mobs if mob.alive and isinstance(mob, kind)]

    @example("game.has_room((x, y, z))")
    def has_room(self, place: Sequence[float]) -> bool:
        """Whether a block fits: the cell is in the world, not solid, and nobody stands in it."""
        simulation = self._simulation
        cell = to_cell(place, simulation.is_2d)
        if not simulation.grid.bounds.holds(*cell) or simulation.grid.is_solid(*cell):
            return False
        return not any(body.overlaps(*cell) for body in simulation.bodies())

    def say(self, *words: object, touch: object = None) -> None:
        """Show a short message. Like print, it takes any number of things."""
        self._simulation.say(as_words(words), None if touch is None else as_words([touch]))

    def announce(self, *words: object) -> None:
        """Show a few words to everyone, in large letters."""
        self._simulation.announce(as_words(words))

    def play(self, sound: object, volume: float = 1) -> None:
        """The volume goes from 0, which is silent, to 1."""
        heard, loudness = check_sound(sound), number(volume, "The volume", 0, 1)
        for seat in self._simulation.players.audience:
            seat.hear(heard, loudness)

    def flash(self, color: object = "red") -> None:
        """Colour the edges of the view for a moment."""
        flash = to_color(color)
        for seat in self._simulation.players.audience:
            seat.flash = flash

    @example('game.burst(player.position, "gold")')
    def burst(self, place: object, color: object, size: float = 1) -> None:
        """Throw out sparks, which everyone sees, from a place, a player or a creature."""
        middle = middle_of(place, self._simulation)
        how_big = number(size, "A burst's size", 0.1, BIGGEST_BURST)
        self._simulation.bursts.append(Burst(middle, to_color(color), how_big))

    def shake(self) -> None:
        """Shake the view for a moment."""
        for seat in self._simulation.players.audience:
            seat.is_shaken = True


def _check_pieces(title: object, world: object, player: object) -> None:
    order = 'Write game = Game("My game", world, player).'
    if not isinstance(title, str):
        raise Mistake(f"A game's title is text, not {show(title)}.", order)
    if not isinstance(world, World):
        raise Mistake(f"A world comes second in Game(...), not {show(world)}.", order)
    if not isinstance(player, Player):
        raise Mistake(f"A player comes third in Game(...), not {show(player)}.", order)
    if (view := character_of(player).view) == ABOVE:
        return
    world_is_2d, player_is_2d = blocks_of(world).is_2d, view == SIDE
    if world_is_2d and not player_is_2d:
        raise Mistake(
            f"This world has no z, so it is 2D, but a {type(player).__name__} needs 3D.",
            "Give the World a z range, or use SideView or TopDown for the player.",
        )
    if player_is_2d and not world_is_2d:
        raise Mistake(
            "This world has a z, so it is 3D, but a SideView needs 2D.",
            "Take z out of the World, or use FirstPerson for the player.",
        )
