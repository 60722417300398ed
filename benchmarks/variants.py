"""Scratch copies of scenes, changed as a learner would change them."""

import re
from pathlib import Path

from benchmarks.process import CHECKOUT, Failure

TITLES = {
    "blockbound": "Blockbound",
    "block_valley": "Block Valley",
    "paper_blocks": "Paper Blocks",
}
HILL_SIDES = {"hills_1x": 49, "hills_10x": 155, "hills_100x": 513}  # Blockbound's side is 49.

CROWD = """
for place in range({count} - len(game.mobs())):
    x, z = place % {side} * {gap} - {edge}, place // {side} * {gap} - {edge}
    game.spawn(Zombie if (x + z) % 2 else Pig, (x, world.top(x, z) + 1, z))
"""
CROWDS = {
    "mobs": CROWD.format(count=100, side=10, gap=3, edge=14),
    "horde": CROWD.format(count=1000, side=32, gap=1, edge=16),
}
# A picture in which nothing moves is not drawn again, and so has no frame rate.
SPINNER = """
from blockyard.scene import Mob
class Spinner(Mob):
    def think(self):
        self.rotation_y += 3
game.spawn(Spinner, (-2, 0, 3))
"""

# Settings of scenes/meadow.py.
MEADOWS: dict[str, dict[str, float]] = {
    "meadow": {},
    "lamps": {"LAMPS": 200, "HOUR": 18.5},
    "shots": {"SHOTS": 200},
    "sprites": {"SPRITES": 200},
    "bursts": {"BURSTS": 20},
}


def source(name: str) -> str:
    if name in MEADOWS:
        meadow = (CHECKOUT / "benchmarks" / "scenes" / "meadow.py").read_text("utf-8")
        for setting, value in MEADOWS[name].items():
            meadow = _replace(rf"({setting} = )\d+", str(value), meadow)
        return meadow
    if name in HILL_SIDES:
        hills = (CHECKOUT / "benchmarks" / "scenes" / "hills.py").read_text("utf-8")
        return _replace(r"(SIDE = )\d+", str(HILL_SIDES[name]), hills)
    if name in CROWDS:
        return source("block_valley") + CROWDS[name]
    if name == "spinner":
        return source("playground") + SPINNER
    return (CHECKOUT / "worlds" / f"{name}.py").read_text("utf-8")


def copy(name: str, folder: Path) -> Path:
    path = folder / f"{name}.py"
    path.write_text(source(name), "utf-8")
    return path


def repaintings(scene: Path) -> tuple[str, str]:
    """The scene with magenta grass, and as it is. Each change reaches the whole surface."""
    text = scene.read_text("utf-8")
    return _replace(r'(class Grass\(Voxel\):.*\s+paint = [\w(=]+")#\w+', "#ff00ff", text), text


def _replace(pattern: str, ending: str, text: str) -> str:
    """Keeps the pattern's group, and puts `ending` in place of the rest."""
    changed, count = re.subn(pattern, lambda found: found[1] + ending, text, count=1)
    if not count:
        raise Failure(f"The scene no longer has anything like {pattern}")
    return changed
