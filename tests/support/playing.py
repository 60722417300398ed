"""Play a scene with no window, on simulated time."""

from math import atan2, degrees, hypot
from textwrap import dedent

from blockyard.desktop import ursina_app
from blockyard.session.session import REPEATABLE, Session
from blockyard.storage.folders import titles_folder
from core.mistakes.values import Point
from core.physics.clock import STEP
from core.physics.player_motion import Intent
from core.protocol.inputs import KeyPress, PlayerInput


class Playing:
    """A session with short ways to act in it. `playing["Grass"]` is a name in the scene."""

    def __init__(self, path, **options):
        ursina_app.start("none")
        self.path = path
        self.session = Session(path, **{"seed": REPEATABLE, **options})

    def __getitem__(self, name):
        return self.session.scene.script.namespaces[0][name]

    @property
    def simulation(self):
        return self.session.simulation

    @property
    def world(self):
        return self["world"]

    @property
    def seat(self):
        return self.simulation.seat

    @property
    def player(self):
        return self.seat.player

    @property
    def avatar(self):
        return self.seat.avatar

    @property
    def hud(self):
        return self.simulation.hud_state()

    @property
    def status(self):
        return self.seat.status

    def creature(self, mob):
        return next(each.creature for each in self.simulation.creatures.spawned if each.mob is mob)

    def labels(self):
        return [label.text for label in self.hud.labels]

    def wait(self, seconds, **keys):
        """Let time pass, holding keys such as forward=1 or jump=True."""
        for _ in range(round(seconds / STEP)):
            self.advance(STEP, Intent(**keys))

    def advance(self, seconds, intent):
        self.session.send(PlayerInput(intent, pointer=self.simulation and self.avatar.pointer))
        self.session.advance(seconds)

    def press(self, key):
        self.session.send(KeyPress(key))
        self.session.send(KeyPress(key, down=False))

    def aim_at(self, x, y, z=0.5):
        """Put the crosshair, or a free mouse, on a point."""
        avatar = self.avatar
        if self.simulation.view.mouse == "points":
            avatar.pointer = Point(x, y, z)
            return
        dx, dy, dz = (b - a for a, b in zip(avatar.eye, (x, y, z), strict=True))
        avatar.yaw, avatar.pitch = degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz)))

    def edit(self, old, new):
        """Change the scene's file, and reload."""
        text = self.path.read_text(encoding="utf-8")
        assert old in text
        self.path.write_text(text.replace(old, new), encoding="utf-8")
        self.session.reload()


def title_path(name):
    return titles_folder() / f"{name}.py"


def write_scene(folder, text, name="my_game.py"):
    path = folder / name
    path.write_text(dedent(text), encoding="utf-8")
    return path
