"""`Mob`: subclass it to make a creature, and give it a `think` method."""

from collections.abc import Callable, Sequence
from math import ceil, hypot
from typing import Any, ClassVar, TypeVar

from core.mistakes import guesses
from core.mistakes.errors import Mistake, example
from core.mistakes.limits import MAX_COORDINATE
from core.mistakes.notices import notice
from core.mistakes.spelling import check_new_name
from core.mistakes.taken_names import check_settable
from core.mistakes.values import Cell, Point, as_text, number, show, to_point
from core.physics.above.plan_body import footprint
from core.physics.body import Body
from core.physics.bouncing import way_from_body, way_from_cell
from core.physics.clock import STEP, Pending, steps_in
from core.physics.creatures import manoeuvres
from core.physics.creatures.creature import NEVER, Creature
from core.physics.rays import is_clear
from core.protocol.assets import Sprite
from entities import orders
from entities.backend import MobEntity, let_sleep, scale_of
from entities.backend.first_use import wake
from entities.box import Box, parts_of
from entities.kinds import KindClass, check_members
from entities.looks import GREY_CUBE, Frames, creature_look, extent_of, take_paint_off
from entities.mob_checks import CHECKS, FASTEST, PAINTING, PLACING, check_own_velocity
from entities.shot import AnyShot
from entities.surroundings import (
    Surroundings,
    body_of,
    coordinate,
    middle_of,
    place_of,
    pushed_from,
)
from entities.velocity import Velocity, rebound, set_whole

SHOULDER = 0.7  # The share of its height from which it throws.
BAR_STEPS = 24  # Its bar moves in steps, so that slow harm is not sent to every player each moment.
SPRITE_HEIGHT = 0.9  # At most, with no size, so that one a block tall fits under a block.

Carrier = Callable[[Any], None]  # It keeps a creature's entity with its body from then on.


class Mob(MobEntity, metaclass=KindClass):
    """A creature. Bring one to life with `game.spawn(Pig, (x, y, z))`."""

    speed: float = 1.5
    health: float = 10
    parts: ClassVar[Sequence[Box]] = GREY_CUBE
    paint: Frames = None  # A drawing, or a list of frames, which shows in place of `parts`.
    size: tuple[float, float] | None = None  # Width and height; measured from its look.
    avoids: Sequence[type] = ()
    burning: bool = False
    flying: bool = False
    solid: bool = False
    bar: bool = False  # Whether its health shows over its head.

    _guesses = guesses.MOB
    _paint_hides_parts = True
    _stands_up = False  # Whether, on a plan, its `size` is still only that of a standing figure.

    _creature: Creature
    _around: Surroundings
    _start_carrying: Carrier
    _on_waking: Carrier  # It has this while its entity sleeps.
    _body: Body | None = None
    _most_health = 0.0  # This is set, and so saved, only if it gets more than it began with.

    # Panda3D's own == would keep a kind from noticing `hit.mob == Boss`.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        check_own_velocity(cls)
        check_members(cls, Mob, CHECKS, 'parts = [Box("pink", size=(8, 8, 8), at=(0, 4, 0))]')

    def __init__(self, **settings: Any) -> None:
        if "_creature" not in self.__dict__:
            name = type(self).__name__
            raise Mistake(f"{name}() is not in any game.", f"Use game.spawn({name}, (x, y, z)).")
        is_used = settings or any(hasattr(MobEntity, name) for name in vars(self))
        super().__init__(**{"rotation_y": self._creature.heading, **settings})
        self._body = self._creature.body
        let_sleep(self, self._start_carrying)
        if is_used:
            wake(self)
        self.health = self.health

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "burning":  # A `think` may set it at every step, and any value will do.
            MobEntity.__setattr__(self, name, value)
            return
        _check_setting(self, name, value)
        if name not in vars(Mob) and hasattr(MobEntity, name):
            wake(self)
        super().__setattr__(name, value)
        if name == "health":
            if 0 < self._creature.full_health < value > self._most_health:
                self._most_health = value
            self._fall_if_beaten()
        elif name == "parts":
            take_paint_off(self)
        elif name == "flying":  # At once, like the next, for a move that is given on the next line.
            self._creature.flying = bool(value)
        elif name == "rotation_y" and self._body:
            self._creature.face(float(value))

    def think(self) -> Any:
        """Called 60 times a second while it is alive."""
        creature = self._creature
        if not (creature.marching or (creature.solid and creature.flying)):
            aimed = creature.aimed
            self.wander()
            creature.aimed = aimed and creature.stroll is None  # The scene chose no stroll.

    def on_defeat(self) -> Any:
        """Called when its health runs out. Unless this calls `respawn`, it is gone for good."""

    def on_touch(self, thing: Any) -> Any:
        """Called when it begins to touch a creature, a player or a cell."""

    @property
    def alive(self) -> bool:
        return self._creature.alive

    @property
    def cell(self) -> Cell:
        return self._creature.body.cell

    @property
    def position(self) -> Point:
        return self._creature.body.position

    @position.setter
    def position(self, place: Sequence[float]) -> None:
        if self._body:  # Ursina gives every new entity a position of its own first.
            self._doubt_moves()
            self._creature.move_to(to_point(place, self._around.is_2d))

    @property
    def velocity(self) -> Velocity:
        """Blocks a second. Set it whole, or by .x, .y and .z. What is set sideways lasts."""
        return Velocity(self._creature, self._around.is_2d)

    @velocity.setter
    def velocity(self, speeds: Sequence[float]) -> None:
        set_whole(self.velocity, speeds)

    @property
    def ahead(self) -> Cell:
        """The cell in front of its feet."""
        creature, (x, y, z) = self._creature, self._creature.body.cell
        dx, dy, dz = creature.way_of(orders.settled_heading(creature))
        return Cell(x + round(dx), y + round(dy), z + round(dz))

    x, y, z = coordinate("x"), coordinate("y"), coordinate("z")

    def wander(
        self, speed: float | None = None, only_where: Callable[[Cell], object] | None = None
    ) -> None:
        """Stroll and rest. With `only_where`, keep to, or hurry home to, where it is true."""
        if only_where is not None and not callable(only_where):
            raise Mistake(
                f"only_where must be a function, not {show(only_where)}.",
                "Try only_where=world.has_roof, with no brackets after it.",
            )
        creature, usual = self._creature, self.speed
        pace = usual if speed is None else number(speed, "speed", -FASTEST, FASTEST)
        if creature.accepts((Creature.wander, creature, pace, only_where, usual)):
            creature.wander(pace, only_where, usual)

    def chase(self, target: object, speed: float | None = None) -> None:
        """Walk towards the player, a creature or a place. A speed below 0 runs away."""
        creature, around = self._creature, self._around
        pace = self.speed if speed is None else number(speed, "speed", -FASTEST, FASTEST)
        if creature.accepts((orders.chase, creature, target, around, pace)):
            orders.chase(creature, target, around, pace)

    @example("yield robot.walk(3)")
    def walk(self, blocks: float) -> Pending:
        """Go straight ahead, or back. Yield it to wait, and to learn whether it arrived."""
        far = number(blocks, "The number of blocks", -MAX_COORDINATE, MAX_COORDINATE)
        return orders.begin(self._creature, manoeuvres.walk(self._creature, far, abs(self.speed)))

    @example("yield robot.turn(90)")
    def turn(self, degrees: float) -> Pending:
        """To the right, or with a number below 0 to the left."""
        angle = number(degrees, "The number of degrees", -36_000, 36_000)
        if self._around.is_2d and not self._around.grid.is_plan and angle % 180:
            raise Mistake(
                f"In a 2D world a creature faces left or right, so it cannot turn by {angle:g}.",
                "Use turn(180) to face the other way.",
            )
        return orders.begin(self._creature, manoeuvres.turn(self._creature, angle, abs(self.speed)))

    @example("yield robot.go_to((x, y, z))")
    def go_to(self, place: object) -> Pending:
        """Go to a place, or to where the player or a creature is now."""
        creature, around = self._creature, self._around
        goal, prey = orders.goal_of(creature, place, around), body_of(place)
        stop_at = orders.stopping_distance(creature, prey, around) if prey else 0.0
        steps = manoeuvres.go_to(creature, goal, abs(self.speed), stop_at)
        return orders.begin(creature, steps, redirects=True)

    @example("robot.jump(1)")
    def jump(self, height: float = 1) -> Pending:
        """Hop. Yield it to wait for the top of the jump."""
        if self._around.grid.is_plan:
            notice(*guesses.NO_JUMP)
            height = 0
        return orders.jump(self._creature, number(height, "The height", 0, 1000), abs(self.speed))

    @example("robot.face(player)")
    def face(self, target: object) -> None:
        """Turn towards the player, a creature or a place."""
        creature, place = self._creature, place_of(target, self._around)
        if creature.moves.waiting:
            orders.begin(creature, manoeuvres.face(creature, place))
        elif not creature.deaf:
            creature.pause()
            creature.turn_to(place)

    def say(self, *words: object) -> None:
        """Show a speech bubble. Like print, it takes any number of things."""
        self._creature.say(as_text(" ".join("None" if w is None else as_text(w) for w in words)))

    @example("self.shoot(Snowball, at=player)")
    def shoot(self, kind: type[AnyShot], at: object = None) -> AnyShot:
        """Throw a shot so that it lands on a target, or with none, straight ahead."""
        creature, body = self._creature, self._creature.body
        start = Point(body.x, body.y + body.height * SHOULDER, body.z)
        goal = None if at is None else middle_of(at, self._around)
        ahead = creature.way_of(orders.settled_heading(creature))
        return self._around.shots.throw(kind, body, start, ahead, goal)

    def distance_to(self, target: object) -> float:
        body, there = self._creature.body, body_of(target) or place_of(target, self._around)
        return hypot(body.x - there.x, body.y - there.y, body.z - there.z)

    def can_see(self, target: object) -> bool:
        there = place_of(target, self._around, middle=True)
        return is_clear(self._around.grid, self._creature.body.middle, there)

    def sometimes(self, every: float) -> bool:
        """True at random: about once in `every` seconds."""
        return self._creature.random.random() * number(every, "every", low=0) < STEP

    def ready(self, action: str, every: float) -> bool:
        """True now, and then not again for this action until `every` seconds have passed."""
        if self._around.steps < self._creature.ready_at.get(action, NEVER):
            return False
        self._creature.ready_at[action] = self._around.steps + steps_in(
            number(every, "every", low=0)
        )
        return True

    def play(self, sound: object) -> None:
        """Make a sound, which is quieter the further away the player is."""
        self._around.sound(sound, self.position)

    def hurt(self, damage: float = 1, flash: bool = True) -> None:
        """Take health away. It flashes red, as from a blow, unless `flash` is False."""
        if not self._creature.alive:
            return
        lost = damage if isinstance(damage, int) else number(damage, "The damage")
        if flash:
            self._creature.hurt_at = self._around.steps
        self.health -= lost

    def knock_back(self, away_from: object, distance: float = 1.5) -> None:
        far = number(distance, "The distance", -FASTEST, FASTEST)
        self._creature.knock(pushed_from(away_from, self._creature.body, self._around), far)

    @example("self.bounce_off(thing)")
    def bounce_off(self, thing: object) -> None:
        """Turn its velocity away from a creature, a player or a cell that it has bumped into."""
        body, around = self._creature.body, self._around
        if other := body_of(thing):
            way = way_from_body(body, other)
        else:
            way = way_from_cell(body, place_of(thing, around).cell)
        rebound(self._creature, around.is_2d, way)

    def respawn(self, after: float = 0) -> None:
        """Vanish, and return at full health to where it was spawned."""
        self._doubt_moves()
        self._creature.alive = self.burning = False
        self._creature.returns_at = self._around.steps + steps_in(number(after, "after", low=0))

    def remove(self) -> None:
        """Leave the game for good."""
        self._doubt_moves()
        self._creature.alive, self._creature.returns_at = False, None

    def _fall_if_beaten(self) -> None:
        """One that is still hatching has no `full_health` yet, and cannot fall."""
        creature = self._creature
        if creature.alive and creature.full_health and self.health <= 0:
            creature.defeated_at = self._around.steps
            creature.alive = self.burning = False
            self._around.call(self.on_defeat)

    def _doubt_moves(self) -> None:
        """Its moves are about to be thrown away, perhaps before they have begun."""
        if self.alive and self._creature.moves.lacks_a_yield:
            notice(
                f"This line runs at once, so the {type(self)} never makes the move before it.",
                "To wait for a move, put yield in front of it: yield self.go_to(place)",
            )


def _check_setting(mob: Mob, name: str, value: object) -> None:
    kind = type(mob)
    if name == "on_touch":
        raise Mistake(
            "on_touch belongs to a whole kind, not to one creature.",
            f"Inside class {kind}, write: def on_touch(self, thing):",
        )
    if name in CHECKS:
        CHECKS[name](value)
    elif name in vars(Mob):
        check_settable(name, getattr(kind, name), value)
    elif body_of(mob) is None:  # Ursina is giving a new entity its own settings.
        return
    elif name == "rotation_y":
        number(value, name)
    elif name in PLACING:
        notice(f"Setting {name} does not move a creature.", "Set its position.")
    elif name in PAINTING and not getattr(mob, "model", None):
        notice(f"Setting {name} does not paint a creature.", "Give it new parts or paint.")
    elif name not in vars(mob) and not hasattr(kind, name):
        check_new_name(name, [*CHECKS, "burning", "position"], kind, guesses.MOB)


def size_of(kind: Mob | type[Mob], is_2d: bool, is_plan: bool) -> tuple[float, float]:
    """The width and height that it collides with. A size that the scene gives is exact."""
    size = kind.size or _measured(kind, is_2d)
    stands_up = kind._stands_up or not kind.size  # noqa: SLF001
    return footprint(*size) if is_plan and stands_up else size


def _measured(kind: Mob | type[Mob], is_2d: bool) -> tuple[float, float]:
    look = creature_look(kind)
    width, height, length = extent_of(look)
    if isinstance(look, Sprite):
        height = min(height, SPRITE_HEIGHT)
    width = length if is_2d else max(width, length * 0.7)
    if width < 1.25:  # Nearly a block wide? Then it should fit through a gap of one.
        width = min(width, 0.8)
    return max(width, 0.2), min(max(height, 0.2), 32)


def bar_of(mob: Mob) -> float:
    """How full its bar is. It is full at the most health that the creature has ever had."""
    most = max(mob._creature.full_health, mob._most_health)  # noqa: SLF001
    return ceil(max(mob.health, 0) / most * BAR_STEPS) / BAR_STEPS if mob.health < most else 1.0


def reach_of(mob: Mob) -> float:
    """How far its figure sticks out in front of its middle, before any scale."""
    look = creature_look(mob)
    if isinstance(look, Sprite):
        return 0  # It always turns its flat side to the eye.
    parts = parts_of(look) or parts_of(GREY_CUBE)
    return max(part.center[2] + part.size[2] / 2 for part in parts)


def solid_size(mob: Mob) -> tuple[float, float, float]:
    """The width, height and length of one that is stood on: just as big as it looks."""
    if size := mob.size:
        return size[0], size[1], size[0]
    sides = zip(extent_of(creature_look(mob)), scale_of(mob), strict=True)
    width, height, length = (min(max(abs(side * scale), 0.05), 32) for side, scale in sides)
    return width, height, length


AnyMob = TypeVar("AnyMob", bound=Mob)


def hatch(
    kind: type[AnyMob], around: Surroundings, creature: Creature, start_carrying: Carrier
) -> AnyMob:
    """Make a mob that already has its body when its own `__init__`, if it has one, runs."""
    mob: AnyMob = kind.__new__(kind)
    mob._around, mob._creature, mob._start_carrying = around, creature, start_carrying  # noqa: SLF001
    creature.flying = kind.flying is True  # Its __init__ may give it a velocity, whose y must last.
    kind.__init__(mob)
    if body_of(mob) is None:
        raise Mistake(
            f"The __init__ of {kind.__name__} did not finish making it.",
            "Make its first line: super().__init__()",
        )
    if mob.health <= 0:
        raise Mistake(
            f"{kind} starts with no health, so it would be defeated at once.", "Try health = 1."
        )
    creature.full_health = mob.health
    return mob
