"""How fast the real `mcpi` client is served, and what that costs the playground's frame rate.

    python -m benchmarks.mcpi_speed

The game plays in a 1280x720 window on a private X screen, and this process is its client.
Unfocused is how a lesson runs: the editor has the keyboard, and the game slows down to spare it.
"""

import socket
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from mcpi.minecraft import Minecraft

from benchmarks import variants
from benchmarks.process import Failure, Process, running
from benchmarks.screen import private_screen

SECONDS = 4  # For each figure.
SETTLING_SECONDS = 3  # For the chunks that are still being meshed.
WOOL, WATER = 35, 8
SPRINGS = 8
LAKE = (-30, 0, -16, 30, 2 * SPRINGS, 0)  # Between the start and the cube.
SIDE = 24  # Of the cube that is built, in view of the start: 13,824 blocks.


def measure() -> dict[str, float]:
    """Rates a second, and frame rates as a share of the idle one."""
    figures: dict[str, float] = {}
    port = _free_port()
    command = [
        sys.executable,
        "main.py",
        "--mcpi",
        str(port),
        "--size",
        "1280x720",
        "--mute",
        "--game",
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        private_screen(Path(folder)) as screen,
        running(
            [*command, variants.copy("spinner", Path(folder))], screen.display, Path(folder)
        ) as game,
    ):
        game.wait_for("Playing ")
        mc = Minecraft.create("127.0.0.1", port)
        mc.getBlock(0, 0, 0)
        for state, focus in (("focused", screen.focus_game), ("unfocused", screen.focus_desktop)):
            focus()
            figures |= {f"{state} {name}": value for name, value in _figures(game, mc).items()}
    return figures


def _figures(game: Process, mc: Minecraft) -> dict[str, float]:
    calls = count()

    def ask() -> int:
        mc.player.getTilePos()
        return 1

    def build() -> int:
        """A whole cube, a block at a time. It counts once the last block has been read back."""
        color = next(calls) % 16
        for y in range(SIDE):
            for x in range(-SIDE // 2, SIDE // 2):
                for z in range(-40, -40 + SIDE):
                    mc.setBlock(x, y, z, WOOL, color)
        if tuple(mc.getBlockWithData(x, y, z)) != (WOOL, color):
            raise Failure("A block did not read back as it was written.")
        return SIDE**3

    def rest() -> int:
        time.sleep(0.1)
        return 0

    build()  # So that the idle frames show the cube too.
    time.sleep(SETTLING_SECONDS)
    _, idle = _rates(game, rest)
    round_trips, while_asking = _rates(game, ask)
    blocks, while_building = _rates(game, build)
    _pour_a_lake(mc)
    _, flowing = _rates(game, rest)
    _pour_a_lake(mc)
    flowing_trips, asking_by_a_lake = _rates(game, ask)
    _pour_a_lake(mc)
    flowing_blocks, building_by_a_lake = _rates(game, build)
    mc.setBlocks(*LAKE, 0)
    return {
        "idle frames a second": idle,
        "round trips a second": round_trips,
        "frame rate ratio during round trips": while_asking / idle,
        "setBlock calls a second": blocks,
        "frame rate ratio during setBlock": while_building / idle,
        "lake: frame rate ratio with no script": flowing / idle,
        "lake: round trips a second": flowing_trips,
        "lake: frame rate ratio during round trips": asking_by_a_lake / idle,
        "lake: setBlock calls a second": flowing_blocks,
        "lake: frame rate ratio during setBlock": building_by_a_lake / idle,
    }


def _pour_a_lake(mc: Minecraft) -> None:
    """From springs at many heights, so that it is still spreading when the figure is done."""
    mc.setBlocks(*LAKE, 0)
    for spring in range(SPRINGS):
        mc.setBlock(-21 + 6 * spring, 1 + 2 * spring, -8, WATER)
    mc.getBlock(0, 0, 0)


def _rates(game: Process, work: Callable[[], int]) -> tuple[float, float]:
    """How much work is done in a second, and how many frames are drawn meanwhile."""
    frames, done, start = len(game.frames()), 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < SECONDS:
        done += work()
    game.check()
    return done / seconds, (len(game.frames()) - frames) / seconds


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


if __name__ == "__main__":
    for name, value in measure().items():
        print(f"{name:<56}{value:>10,.{2 if 'ratio' in name else 0}f}")
