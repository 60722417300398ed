"""Play a scene with no window, on simulated time."""

from math import atan2, degrees, hypot
from textwrap import dedent

from blockyard.desktop import ursina_app
from blockyard.session.session import Session
from blockyard.storage.folders import titles_folder
from core.physics.clock import STEP
from core.physics.player_motion import Intent


class Playing:
    """A session with short ways to act in it. `playing["Grass"]` is a name in the scene."""

    def __init__(self, path, **options):
        ursina_app.start("none")
        self.path = path
        self.session = Session(path, **options)

    def __getitem__(self, name):
        return self.session.scene.script.namespaces[0][name]

    @property
    def simulation(self):
        return self.session.simulation

    @property
    def world(self):
        return self.simulation.world

    @property
    def player(self):
        return self.simulation.player

    @property
    def status(self):
        return self.simulation.plan.status

    def labels(self):
        return [label.text() for label in self.simulation.plan.labels]

    def wait(self, seconds, **keys):
        """Let time pass, holding keys such as forward=1 or jump=True."""
        for _ in range(round(seconds / STEP)):
            self.session.advance(STEP, Intent(**keys))

    def press(self, key):
        self.session.press(key)
        self.session.release(key)

    def aim_at(self, x, y, z=0.5):
        """Put the crosshair, or the side view's mouse, on a point."""
        player = self.player
        if self.simulation.side_view:
            player._pointer = player.position._replace(x=x, y=y)
            return
        dx, dy, dz = (b - a for a, b in zip(player._eye, (x, y, z), strict=True))
        player._yaw, player._pitch = degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz)))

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
