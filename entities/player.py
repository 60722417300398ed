"""What the first-person and side-view players share."""

from collections.abc import Sequence
from typing import Any

from core.mistakes.errors import Mistake
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import Cell, Point, number, numbers, to_point
from core.physics.body import Body
from core.physics.player_motion import STRIDE, Intent, MotionSettings, PlayerMotion
from core.physics.rays import Target, Vector, is_clear
from entities.mob import AnyMob, Mob
from entities.surroundings import Surroundings
from entities.voxel import check_kind
from sounds_gen.synth import Sound, check_sound

FALL_RESET = 25  # Blocks below the world.
AIM_CONE = 0.707  # The cosine of 45 degrees.


def _setting(name: str, low: float, high: float) -> Any:
    def change(player: "Player", value: float) -> None:
        setattr(player._gait, name, number(value, name, low, high))

    return property(lambda player: getattr(player._gait, name), change)


class Player(SpellChecked):
    speed: float = _setting("speed", 0, 1000)
    jump_height: float = _setting("jump_height", 0, 1000)
    gravity: float = _setting("gravity", 0, 1000)
    step_up: float = _setting("step_up", 0, 64)
    reach: float = _setting("reach", 0, 256)

    _guesses = {
        **{
            axis: f"Read player.position.{axis}. To move, write player.position = (x, y, z)."
            for axis in "xyz"
        },
        **{name: f"Put {name}=(x, y, z) in the player's brackets." for name in ("start", "facing")},
        **dict.fromkeys(("pos", "teleport", "move", "goto"), "Try player.position = (x, y, z)."),
    }
    _side_view: bool
    _size: tuple[float, float]

    def __init__(self, start: Sequence[float] | None, grip: float, **settings: float) -> None:
        self._gait = MotionSettings(grip=grip)
        for name, value in settings.items():
            setattr(self, name, value)
        if start is not None:
            numbers(start, "The start", (3, 2), "start=(0, 5, 0)")
        self._given_start = start
        self._yaw = self._pitch = 0.0
        self._step_sound: Sound | None = None
        self._jump_sound: Sound | None = None
        self._joined: tuple[Surroundings, PlayerMotion] | None = None

    @property
    def position(self) -> Point:
        """Where the feet are."""
        return self._body.position

    @position.setter
    def position(self, place: Sequence[float]) -> None:
        self._body.place(to_point(place, self._side_view))

    @property
    def cell(self) -> Cell:
        return self._body.cell

    @property
    def flying(self) -> bool:
        return self._gait.flying

    @flying.setter
    def flying(self, on: bool) -> None:
        self._gait.flying = bool(on)

    @property
    def target(self) -> Target | None:
        raise NotImplementedError

    def jump(self, height: float | None = None) -> None:
        """Spring upwards, even in mid-air."""
        blocks = self.jump_height if height is None else number(height, "The height", 0, 1000)
        self._walker.launch(blocks)

    def respawn(self) -> None:
        self._body.place(self._start)

    def sounds(self, step: Sound | None = None, jump: Sound | None = None) -> None:
        self._step_sound = None if step is None else check_sound(step)
        self._jump_sound = None if jump is None else check_sound(jump)

    def best_in_front(self, kind: type[AnyMob], within: float) -> AnyMob | None:
        """The living creature nearest the aim, within 45 degrees and with no wall in between."""
        check_kind(kind, Mob)
        reach, eye, aim = number(within, "within", low=0), self._eye, self._aim
        best, best_score = None, AIM_CONE
        for mob in self._host.mobs:
            if not (isinstance(mob, kind) and mob.alive and mob.distance_to(self) <= reach):
                continue
            body = mob._creature.body
            for share in (0.1, 0.5, 0.9):  # Feet, middle and head: any of them may be aimed at.
                spot = body.x, body.y + body.height * share, body.z
                offset = [b - a for a, b in zip(eye, spot, strict=True)]
                length = sum(part * part for part in offset) ** 0.5 or 1.0
                score = sum(a * b for a, b in zip(aim, offset, strict=True)) / length
                if score > best_score and is_clear(self._host.grid, eye, spot):
                    best, best_score = mob, score
        return best

    @property
    def _eye(self) -> Point:
        raise NotImplementedError

    @property
    def _aim(self) -> Vector:
        raise NotImplementedError

    @property
    def _host(self) -> Surroundings:
        return self._in_game()[0]

    @property
    def _walker(self) -> PlayerMotion:
        return self._in_game()[1]

    @property
    def _body(self) -> Body:
        return self._in_game()[1].body

    def _in_game(self) -> tuple[Surroundings, PlayerMotion]:
        if self._joined is None:
            raise Mistake(
                "The player is not in a game yet.", "Move this line below game = Game(...)."
            )
        return self._joined

    def _join(self, host: Surroundings) -> None:
        bounds = host.grid.bounds
        middle = (bounds.x0 + bounds.x1) // 2, bounds.y0, (bounds.z0 + bounds.z1) // 2
        self._start = to_point(self._given_start or middle, self._side_view)
        self._joined = host, PlayerMotion(Body(host.grid, *self._size), self._gait)
        self.respawn()

    def _step(self, intent: Intent) -> None:
        host, walker = self._in_game()
        strides = walker.walked // STRIDE
        walker.step(intent, self._yaw)
        if walker.jumped and self._jump_sound:
            host.sound(self._jump_sound)
        if walker.walked // STRIDE != strides and self._step_sound:
            host.sound(self._step_sound)
        if walker.body.y < host.grid.bounds.y0 - FALL_RESET:
            self.respawn()
