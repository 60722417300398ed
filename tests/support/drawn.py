"""What a renderer would be holding, after frames that a test has altered."""

import gc

import numpy as np

from blockyard.worker.recorder import Recorder
from core.meshing.cube import VERTEX
from core.physics.clock import STEP


class Drawn:
    def __init__(self, game):
        self.game, self.recorder = game, Recorder()
        self.nodes = {0: {}, 1: {}}
        self.meshes, self.letterings = {}, {}
        self.air = None
        self.frame = game.session.frame()
        self._replay(self.frame)
        self.draw(30)

    def draw(self, frames=1, **changes):
        """Returns the names of the commands that were sent."""
        names = []
        for _ in range(frames):
            names += self._replay(self.game.session.frame()._replace(**changes))
        return names

    def let_go(self, **changes):
        gc.collect()
        self.draw(**changes)

    def texts(self):
        return sorted(" ".join(lines) for lines in self.letterings.values())

    def placard(self):
        """The node that carries the only lettering."""
        (texture,) = self.letterings
        (face,) = [node for node in self.nodes.values() if texture in node.get("material", ())]
        return self.nodes[face["parent"]]

    def tints(self):
        return [node["tint"] for node in self.nodes.values() if "tint" in node]

    def _replay(self, frame):
        commands = self.recorder.draw(frame, STEP, (640, 360))["commands"]
        for name, number, *values in commands:
            if name == "node":
                self.nodes[number] = {"parent": values[0]}
            elif name == "remove":
                self._remove(number)
            elif name == "mesh":
                self.meshes[number] = np.frombuffer(values[0], VERTEX)
            elif name == "lettering":
                self.letterings[number] = values[0]
            elif name == "free":
                self.meshes.pop(number, None)
                self.letterings.pop(number, None)
            elif name == "air":
                self.air = number, *values
            elif name in ("material", "show", "visible", "move", "turn", "resize", "tint"):
                self.nodes[number][name] = values
        return [name for name, *_ in commands]

    def _remove(self, number):
        self.nodes.pop(number, None)
        for child in [child for child, node in self.nodes.items() if node.get("parent") == number]:
            self._remove(child)
