"""Play a scene offscreen, put the player somewhere, and take its picture."""

from collections.abc import Sequence
from math import atan2, degrees, hypot
from pathlib import Path
from typing import Any

from PIL.Image import Image

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.session.session import REPEATABLE, Session
from blockyard.simulation.simulation import Simulation
from core.mistakes.report import describe
from core.physics.avatar import EYE_HEIGHT
from core.physics.clock import STEP, steps_in
from core.physics.creatures.creature import Creature
from core.protocol.inputs import KeyPress

CHECKOUT = Path(__file__).resolve().parents[2]

Size = tuple[int, int]
Place = Sequence[float]


class Studio:
    """`studio["Pig"]` is a name in the open scene. `scratch` is an empty folder."""

    def __init__(self, size: Size, scratch: Path) -> None:
        self.app = DesktopApp(WindowOptions(size=size), offscreen=True)
        self.scratch = scratch
        self._screen: GameScreen | None = None

    def __getitem__(self, name: str) -> Any:
        assert self.session.scene
        return self.session.scene.script.namespaces[0][name]

    @property
    def screen(self) -> GameScreen:
        assert self._screen, "Open a scene first."
        return self._screen

    @property
    def session(self) -> Session:
        return self.screen.session

    @property
    def simulation(self) -> Simulation:
        assert self.session.simulation
        return self.session.simulation

    def open(self, scene: str | Path) -> None:
        """Start a scene, named by its path from the top of the checkout."""
        self.close()
        self.show(Session(CHECKOUT / scene, seed=REPEATABLE))

    def show(self, session: Session) -> None:
        self._screen = GameScreen(self.app, session)
        if self.session.problems:
            raise SystemExit(describe(self.session.problems[0]))
        self.session.start()

    def close(self) -> None:
        if self._screen:
            self.session.close()
            self._screen.close()
            self._screen = None

    def hover(self, eye: Place, looking_at: Place) -> None:
        """Hold the player's eye in mid-air."""
        self.simulation.seat.player.flying = True
        self.simulation.seat.player.position = eye[0], eye[1] - EYE_HEIGHT, eye[2]
        self.look_at(looking_at)

    def look_at(self, place: Place) -> None:
        player = self.simulation.seat.avatar
        dx, dy, dz = (b - a for a, b in zip(player.eye, place, strict=True))
        player.yaw, player.pitch = degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz)))

    def pose(self, mob: Any, x: float, z: float, heading: float) -> None:
        """Stand a creature on the ground. A heading of 0 is along z, and 90 is along x."""
        mob.position = x, self["world"].top(x, z) + 1, z
        self.creature_of(mob).face(heading)

    def creature_of(self, mob: Any) -> Creature:
        return next(each.creature for each in self.simulation.creatures.spawned if each.mob is mob)

    def press(self, key: str) -> None:
        self.session.send(KeyPress(key))
        self.session.send(KeyPress(key, down=False))

    def wait(self, seconds: float) -> None:
        for _ in range(steps_in(seconds)):
            self.screen.frame(STEP)

    def picture(self, hud: bool = True) -> Image:
        """Once every chunk in view has been meshed."""
        if not hud:
            self.simulation.hud.outline = lambda: None
        for _ in range(30):  # Brightness eases from frame to frame.
            self.screen.frame(0)
        while self.screen.terrain.progress < 1:
            self.screen.frame(0)
        self.screen.frame(0)
        if not hud:
            self.app.interface.show_hud(None)
            self.app.interface.update(0)
        return self.app.window.picture()
