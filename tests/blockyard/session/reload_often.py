"""Reload a scene 200 times while drawing it, and print what is alive early on and at the end."""

import gc
import json
import sys
from collections import Counter
from pathlib import Path

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.scene import Mob, Voxel
from blockyard.session.session import Session
from core.blocks.grid import Grid
from core.physics.clock import STEP
from entities.backend.ursina_import import ursina


def census():
    from panda3d.core import Texture, TexturePool

    gc.unfreeze()
    gc.collect()
    ursina_app.draw()  # The card lets go of a texture only at the next frame.
    alive = Counter(
        kind
        for thing in gc.get_objects()
        for kind in (ursina.Entity, ursina.Sequence, Texture)
        if issubclass(type(thing), kind)
    )
    grids = [thing for thing in gc.get_objects() if type(thing) is Grid]
    roots = app.base.render, ursina.camera.ui
    return {
        "entities": alive[ursina.Entity],
        "listed": len(ursina.scene.entities),
        "nodes": sum(root.find_all_matches("**").get_num_paths() for root in roots),
        "tasks": len(app.base.taskMgr.getAllTasks()) + alive[ursina.Sequence],
        "textures": alive[Texture] + len(TexturePool.find_all_textures()) + textures_on_the_card(),
        "kinds": len(Voxel.__subclasses__()) + len(Mob.__subclasses__()),
        "grids": len({grid.cells.ctypes.data for grid in grids}),  # A mirror shares its cells.
    }


def textures_on_the_card():
    return app.base.win.get_gsg().get_prepared_objects().get_num_prepared_textures()


def reload_with(text, frames):
    path.write_text(text, encoding="utf-8")
    session.reload()
    for _ in range(frames):
        screen.frame(STEP)
        ursina_app.draw()


path = Path(sys.argv[1])
scene = path.read_text(encoding="utf-8").replace("flat", "mottled")
app = DesktopApp(WindowOptions(size=(320, 240)), offscreen=True)
session = Session(path)
session.start()
screen = GameScreen(app, session)
gc.freeze()
for number in range(1, 201):
    repainted = scene.replace('"green"', f"({number}, 200, 0)")
    reload_with(repainted + ("oops" if number % 4 == 1 else ""), frames=1)
    assert bool(session.problems) == (number % 4 == 1), session.problems
    if number in (80, 200):  # By 80, each cache of paints is full.
        reload_with(scene, frames=30)
        print(json.dumps(census()))
        gc.freeze()
