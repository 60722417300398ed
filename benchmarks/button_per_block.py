"""One textured Button for each block, with the engine's defaults, as Ursina's sample teaches.

Arguments: the reference world's file, and the degrees to turn in a second.
"""

import json
import sys
import time
from pathlib import Path

import ursina

world, turn = json.loads(Path(sys.argv[1]).read_text()), float(sys.argv[2])
app = ursina.Ursina(size=(1280, 720), fullscreen=False)
for x, y, z, kind in world["blocks"]:
    ursina.Button(
        parent=ursina.scene,
        position=(x + 0.5, y + 0.5, z + 0.5),
        model="cube",
        texture="white_cube",
        color=ursina.Color(*world["colors"][kind]),
    )
ursina.camera.position = tuple(world["eye"])
ursina.camera.fov = world["horizontal_fov"]
app.step()
app.step()
print("benchmark ready", flush=True)
start = time.perf_counter()
while True:
    ursina.camera.rotation_y = world["yaw"] + turn * (time.perf_counter() - start)
    app.step()
