"""What every kind of player shares."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NoReturn

from core.mistakes import guesses
from core.mistakes.direction import Direction
from core.mistakes.errors import Mistake, example
from core.mistakes.notices import notice, running_scene, scene_frame
from core.mistakes.spelling import SpellChecked
from core.mistakes.taken_names import or_rename
from core.mistakes.values import Cell, Point, number, numbers, to_point
from core.physics.above.plan_body import body_in
from core.physics.avatar import Avatar
from core.physics.body import SKIN, Body
from core.physics.player_motion import MotionSettings
from core.physics.rays import Target, is_clear
from core.protocol.views import ABOVE, SIDE, View, avatar_for
from entities.box import Box
from entities.figures import figures
from entities.kinds import check_kind
from entities.looks import Look, creature_look
from entities.mob import AnyMob, Mob, size_of
from entities.mob_checks import FASTEST
from entities.shot import AnyShot
from entities.surroundings import Surroundings, body_of, coordinate, place_of, pushed_from
from entities.velocity import Velocity, set_whole
from sounds_gen.synth import Sound, check_sound

ALONE = "Player"  # The name of someone who is playing alone.
AIM_CONE = 0.707  # The cosine of 45 degrees.


class Person(Mob):
    """How a player looks in 3D, unless the scene says otherwise."""

    _stands_up = True
    size = (0.6, 1.8)
    parts = figures.person()


@dataclass
class Character:
    """What a scene has said about its player. The `Player` writes it, and the game reads it."""

    settings: MotionSettings
    view: View
    size: tuple[float, float] = (0.6, 1.8)  # Its width and height.
    start: Sequence[float] | None = None
    facing: Point | None = None
    looks_like: type[Mob] | None = None
    look: Look = ()  # How it looks, if it is seen from outside.
    wardrobe: dict[str, type[Mob]] = field(default_factory=dict)  # By name, for all the players.
    tool: Sequence[Box] = ()
    swung: bool = False  # Whether the tool was swung since the last frame.
    jabbed: bool = False
    step_sound: Sound | None = None
    jump_sound: Sound | None = None
    volume: float = 1.0
    name: str = ALONE
    color: str = "#e2604a"
    joined: tuple[Surroundings, Avatar] | None = None

    @property
    def is_2d(self) -> bool:
        """Until it is in a game, a `TopDown` has only its start to go by."""
        if self.joined:
            return self.joined[0].is_2d
        return self.view == SIDE or (self.view == ABOVE and len(self.start or ()) == 2)

    @property
    def look_name(self) -> str:
        """`looks_like`, as a save holds it. A name that no kind has any more is passed over."""
        return self.looks_like.__name__ if self.looks_like else ""

    @look_name.setter
    def look_name(self, name: str) -> None:
        if self.looks_like and name != self.look_name and name in self.wardrobe:
            self.look_like(self.wardrobe[name])

    def look_like(self, kind: type[Mob]) -> None:
        self.looks_like, self.look = kind, creature_look(kind)
        self.size = size_of(kind, self.is_2d, self.is_2d and self.view == ABOVE)
        self.wardrobe[kind.__name__] = kind
        if self.name != ALONE:
            self.wear_own_color()
        if self.joined:
            self.joined[1].resize(*self.size)

    def wear_own_color(self) -> None:
        """With several players, those whom the scene has given no look differ by their shirts."""
        if self.look is Person.parts:
            self.look = figures.person(shirt=self.color)

    def join(self, around: Surroundings) -> Avatar:
        """Give it a body in a game."""
        if self.looks_like:
            self.size = size_of(self.looks_like, around.is_2d, around.grid.is_plan)
        bounds, body = around.grid.bounds, body_in(around.grid, *self.size)
        y = (bounds.y0 + bounds.y1) // 2 if around.grid.is_plan else bounds.y0
        middle = (bounds.x0 + bounds.x1) // 2, y, (bounds.z0 + bounds.z1) // 2
        start = to_point(self.start or middle, around.is_2d)
        avatar = avatar_for(self.view, body, self.settings, start)
        avatar.facing, self.joined = self.facing, (around, avatar)
        return avatar


def character_of(player: "Player") -> Character:
    return player._character  # noqa: SLF001


class _Nobody:
    """In place of a character, while it is not clear which player is meant."""

    def __init__(self, complaint: Callable[[], Mistake]) -> None:
        vars(self)["complaint"] = complaint

    def __getattr__(self, name: str) -> NoReturn:
        raise vars(self)["complaint"]()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise vars(self)["complaint"]()


def stand_in_for(
    player: "Player", character: Character | None, complaint: Callable[[], Mistake]
) -> None:
    """Make `player` act on this character from now on, or with None, complain if it is used."""
    vars(player)["_character"] = character or _Nobody(complaint)
    vars(player).pop("_body", None)


def copy_of(player: "Player", character: Character) -> "Player":
    """Another player of the same class, with copies of the values that the scene gave this one."""
    twin = object.__new__(type(player))
    for name, value in vars(player).items():
        vars(twin)[name] = copy(value) if type(value) in (list, dict, set) else value
    vars(twin)["_character"] = character
    vars(twin).pop("_body", None)
    return twin


def _aim_of(avatar: Avatar) -> Point:
    aim = Point(*avatar.aim)
    return aim if any(aim) else Point(avatar.faces, 0, 0)  # The mouse may be right on the player.


def setting(name: str, low: float, high: float) -> Any:
    def change(player: "Player", value: float) -> None:
        setattr(character_of(player).settings, name, number(value, name, low, high))

    return property(lambda player: getattr(character_of(player).settings, name), change)


class Player(SpellChecked):
    speed: float = setting("speed", 0, 1000)
    jump_height: float = setting("jump_height", 0, 1000)
    gravity: float = setting("gravity", 0, 1000)
    step_up: float = setting("step_up", 0, 64)
    reach: float = setting("reach", 0, 256)

    _guesses = guesses.PLAYER
    _false_settings = ("pos", *guesses.TURNING, *guesses.LOOKS)
    _doubtful_settings = tuple(_guesses)

    def __init__(
        self, character: Character, start: Sequence[float] | None, **settings: float
    ) -> None:
        self._character = character
        self._made_on = frame.f_lineno if (frame := scene_frame()) else None
        for name, value in settings.items():
            setattr(self, name, value)
        if start is not None:
            numbers(start, "The start", (3, 2), "start=(0, 5, 0)")
        character.start = start

    def _begin_in_3d(self, facing: Sequence[float] | None) -> None:
        if self._character.start is not None:
            to_point(self._character.start, is_2d=False)
        if facing is not None:
            self._character.facing = to_point(facing, is_2d=False)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """The name that they joined with. Someone playing alone is called Player."""
        return self._character.name

    @property
    def color(self) -> str:
        """The colour of their shirt and name tag, as a code such as "#e2604a"."""
        return self._character.color

    @property
    def start(self) -> Point:
        """Where `respawn` goes. Set it to a place to make a checkpoint."""
        character = self._character
        if character.start is not None and not character.joined:
            return to_point(character.start, character.is_2d)
        return self._avatar.start

    @start.setter
    def start(self, place: Sequence[float]) -> None:
        character = self._character
        if character.view == ABOVE and not character.joined:  # Its world may be 2D or 3D.
            numbers(place, "The start", (3, 2), "player.start = (0, 5, 0)")
            character.start = place
            return
        start = or_rename("start", partial(to_point, is_2d=character.is_2d))(place)
        if character.joined:
            self._avatar.start = start
        else:
            character.start = start

    @property
    def aim(self) -> Direction:
        """A direction, one block long: where it looks, or in 2D towards the mouse."""
        return Direction(*_aim_of(self._avatar))

    @property
    def falling(self) -> bool:
        """Whether it came down in the latest step, even if it landed. Riding a lift is not."""
        body = self._body
        was = body.drawn_at(0).y
        has_dropped = body.y < was - SKIN and not body.grid.is_plan
        return has_dropped and not any(
            abs(lift.drawn_at(0).y + lift.height - was) < 1e-4 and body.on_ground
            for lift in body.obstacles
            if isinstance(lift, Body)
        )

    @property
    def position(self) -> Point:
        """Where the feet are."""
        return self._body.position

    @position.setter
    def position(self, place: Sequence[float]) -> None:
        self._body.move_to(to_point(place, self._character.is_2d))

    x, y, z = coordinate("x"), coordinate("y"), coordinate("z")

    @property
    def velocity(self) -> Velocity:
        """Blocks a second. Set it whole, or by .x, .y and .z. What is set sideways lasts."""
        return Velocity(self._avatar.motion, self._character.is_2d)

    @velocity.setter
    def velocity(self, speeds: Sequence[float]) -> None:
        set_whole(self.velocity, speeds)

    @property
    def cell(self) -> Cell:
        return self._body.cell

    @property
    def flying(self) -> bool:
        return self._character.settings.flying

    @flying.setter
    def flying(self, on: bool) -> None:
        self._character.settings.flying = bool(on)

    @property
    def target(self) -> Target | None:
        """What is aimed at, if it is within reach: a solid block in 3D, and any tile in 2D."""
        return self._avatar.target

    @example("mine = player.keep(health=10)")
    def keep(self, **defaults: object) -> Any:
        """Like `game.keep`, but each player has their own values."""
        return self._in_game()[0].keep_for_each(defaults)

    @example("bag = player.inventory({Wood: 3})")
    def inventory(self, counts: Mapping[Any, int] | None = None) -> Any:
        """Like `game.inventory`, but each player has their own bag."""
        return self._in_game()[0].bag_for_each(counts)

    def jump(self, height: float | None = None) -> None:
        """Spring upwards, even in mid-air."""
        blocks = self.jump_height if height is None else number(height, "The height", 0, 1000)
        if self._body.grid.is_plan:
            notice(*guesses.NO_JUMP)
            return
        if not self.gravity:
            notice("With no gravity, the player floats and cannot jump.", "Try player.gravity = 1.")
        self._avatar.motion.launch(blocks)

    @example("player.shoot(Snowball)")
    def shoot(self, kind: type[AnyShot]) -> AnyShot:
        """Throw a shot along the aim."""
        around, avatar = self._in_game()
        return around.shots.throw(kind, avatar.body, avatar.eye, _aim_of(avatar))

    @example("player.knock_back(away_from=slime)")
    def knock_back(self, away_from: object, distance: float = 1.5) -> None:
        around, avatar = self._in_game()
        far = number(distance, "The distance", -FASTEST, FASTEST)
        avatar.motion.knock(pushed_from(away_from, avatar.body, around), far)

    @example("player.face(dragon)")
    def face(self, target: object) -> None:
        """Turn towards a creature, another player or a place."""
        around, avatar = self._in_game()
        avatar.face(place_of(target, around, middle=True))

    @example("player.turn(90)")
    def turn(self, degrees: float) -> None:
        """To the right, or with a number below 0 to the left."""
        angle = number(degrees, "The number of degrees", -36_000, 36_000)
        if self._character.view == SIDE and angle % 180:
            raise Mistake(
                f"A SideView faces left or right, so it cannot turn by {angle:g}.",
                "Use turn(180) to face the other way.",
            )
        self._avatar.look_further(angle, 0)

    def respawn(self) -> None:
        self._avatar.respawn()

    def sounds(
        self, step: Sound | None = None, jump: Sound | None = None, volume: float = 1
    ) -> None:
        self._character.volume = number(volume, "The volume", 0, 1)
        self._character.step_sound = None if step is None else check_sound(step)
        self._character.jump_sound = None if jump is None else check_sound(jump)

    def best_in_front(self, kind: type[AnyMob], within: float) -> AnyMob | None:
        """The living creature nearest the aim, within 45 degrees and with no wall in between."""
        check_kind(kind, Mob)
        around, avatar = self._in_game()
        reach, eye, aim = number(within, "within", low=0), avatar.eye, avatar.aim
        best, best_score = None, AIM_CONE
        for mob in around.mobs:
            is_near = isinstance(mob, kind) and mob.alive and mob.distance_to(self) <= reach
            if not is_near or not (body := body_of(mob)):
                continue
            for share in (0.1, 0.5, 0.9):  # Feet, middle and head: any of them may be aimed at.
                spot = body.x, body.y + body.height * share, body.z
                offset = [b - a for a, b in zip(eye, spot, strict=True)]
                length = sum(part * part for part in offset) ** 0.5 or 1.0
                score = sum(a * b for a, b in zip(aim, offset, strict=True)) / length
                if score > best_score and is_clear(around.grid, eye, spot):
                    best, best_score = mob, score
        return best

    @property
    def _avatar(self) -> Avatar:
        return self._in_game()[1]

    @cached_property
    def _body(self) -> Body:
        return self._in_game()[1].body

    def _in_game(self) -> tuple[Surroundings, Avatar]:
        if self._character.joined is None and running_scene().has_game:
            raise Mistake(
                "This is a second player, and the game has only the one given to Game(...).",
                f"Take out line {self._made_on}, which makes this one, and use the game's player.",
            )
        if self._character.joined is None:
            raise Mistake(
                "The player is not in a game yet.", "Move this line below game = Game(...)."
            )
        return self._character.joined
