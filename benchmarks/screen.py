"""A private X screen whose pixels can be watched from outside the program that draws them."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

WIDTH, HEIGHT = 1280, 720
SPACING = 16  # Pixels between probes. Reading them all would take time from the contender.
LOOK_EVERY = 0.003

Probes = NDArray[np.int16]
Film = list[tuple[float, Probes]]


class Screen:
    def __init__(self, display: str, file: Path) -> None:
        self.display = display
        with file.open("rb") as stream:
            memory = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", memory)  # An XWD file: header, colour map, pixels.
        start = header[0] + 12 * header[19]
        pixels = np.frombuffer(memory, np.uint8, WIDTH * HEIGHT * 4, start)
        self._rgb = pixels.reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def probes(self) -> Probes:
        return self._rgb[SPACING // 2 :: SPACING, SPACING // 2 :: SPACING].astype(np.int16)

    def film(self, until: Callable[[Film], bool]) -> Film:
        """Each different picture, with the time at which it was first seen."""
        film = [(time.perf_counter(), self.probes())]
        while not until(film):
            time.sleep(LOOK_EVERY)
            probes = self.probes()
            if not np.array_equal(probes, film[-1][1]):
                film.append((time.perf_counter(), probes))
        return film

    def save(self, file: Path) -> None:
        Image.fromarray(self._rgb.copy()).save(file)

    def xdotool(self, *words: str) -> None:
        environment = {**os.environ, "DISPLAY": self.display}
        subprocess.run(["xdotool", *words], env=environment, check=True, timeout=30)

    def focus_game(self) -> None:
        self.xdotool("search", "--onlyvisible", "--name", "Blockyard", "windowfocus")

    def focus_desktop(self) -> None:
        self.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus")


@contextmanager
def private_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br"]
    command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().decode().strip()
            if not number:
                raise SystemExit("Xvfb did not start. Run it by hand to see why.")
            yield Screen(f":{number}", folder / "Xvfb_screen0")
        finally:
            server.terminate()


def near_ground(probes: Probes) -> Probes:
    """The bottom third of the picture: on level land, what lies within about eight blocks."""
    return probes[len(probes) * 2 // 3 :]
