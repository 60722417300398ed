"""Play a scene offscreen, put the player somewhere, and take its picture."""

from collections.abc import Sequence
from math import atan2, degrees, hypot
from pathlib import Path
from typing import Any

from PIL.Image import Image

from blockyard.desk import Desk, Settings
from blockyard.play import Play
from blockyard.runner import Runner
from blockyard.scripting.report import describe
from blockyard.session import Session
from core.clock import STEP, steps_in
from entities.first_person import EYE_HEIGHT

CHECKOUT = Path(__file__).resolve().parents[2]

Size = tuple[int, int]
Place = Sequence[float]


class Studio:
    """`studio["Pig"]` is a name in the open scene. `scratch` is an empty folder."""

    def __init__(self, size: Size, scratch: Path) -> None:
        self.desk = Desk(Settings(size=size), offscreen=True)
        self.scratch = scratch
        self._runner: Runner | None = None

    def __getitem__(self, name: str) -> Any:
        assert self.session.stage
        return self.session.stage.script.namespaces[0][name]

    @property
    def runner(self) -> Runner:
        assert self._runner, "Open a scene first."
        return self._runner

    @property
    def session(self) -> Session:
        return self.runner.session

    @property
    def play(self) -> Play:
        assert self.session.play
        return self.session.play

    def open(self, scene: str | Path) -> None:
        """Start a scene, named by its path from the top of the checkout."""
        self.close()
        self._runner = Runner(self.desk, Session(CHECKOUT / scene))
        if self.session.problems:
            raise SystemExit(describe(self.session.problems[0]))
        self.session.start()

    def close(self) -> None:
        if self._runner:
            self.session.close()
            self._runner.close()
            self._runner = None

    def hover(self, eye: Place, looking_at: Place) -> None:
        """Hold the player's eye in mid-air."""
        self.play.player.flying = True
        self.play.player.position = eye[0], eye[1] - EYE_HEIGHT, eye[2]
        self.look_at(looking_at)

    def look_at(self, place: Place) -> None:
        player = self.play.player
        dx, dy, dz = (b - a for a, b in zip(player._eye, place, strict=True))
        player._yaw, player._pitch = degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz)))

    def pose(self, mob: Any, x: float, z: float, heading: float) -> None:
        """Stand a creature on the ground. A heading of 0 is along z, and 90 is along x."""
        mob.position = x, self.play.world.top(x, z) + 1, z
        creature = mob._creature
        creature.heading = creature.heading_before = creature._course = heading

    def press(self, key: str) -> None:
        self.session.press(key)
        self.session.release(key)

    def wait(self, seconds: float) -> None:
        for _ in range(steps_in(seconds)):
            self.runner.frame(STEP)

    def picture(self, hud: bool = True) -> Image:
        """Once every chunk in view has been meshed."""
        if not hud:
            self.play.outline = lambda: None
        for _ in range(30):  # Brightness eases from frame to frame.
            self.runner.frame(0)
        while self.runner.terrain.progress < 1:
            self.runner.frame(0)
        self.runner.frame(0)
        if not hud:
            self.desk.interface.set_plan(None)
            self.desk.interface.update(0)
        return self.desk.window.picture()
