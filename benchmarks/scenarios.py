"""Every scenario: what is started, and how it is measured from outside."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks import luanti, variants
from benchmarks.figures import Figures, arrival, of_frames
from benchmarks.process import CHECKOUT, Failure, Process, running
from benchmarks.screen import Film, Probes, Screen, near_ground
from benchmarks.variants import CROWDS, HILL_SIDES, MEADOWS, TITLES

READY, DONE = "benchmark ready", "benchmark done"
ALIKE = 0.2  # Grass in sun and in shade is alike; grass and sky are not.
PLAYABLE_SHARE = 0.8
STILL_SECONDS, STILL_FRAMES = 0.5, 15
FEWEST_FRAMES = 8
SAVES = 6


@dataclass(frozen=True)
class Trial:
    """One run of one scenario."""

    screen: Screen
    folder: Path  # Empty, and thrown away afterwards.
    seconds: float
    picture: Path | None = None
    profile: Path | None = None

    @property
    def turn(self) -> float:
        """Degrees a second: one whole turn while it is measured, but none for a picture."""
        return 0 if self.picture else 360 / self.seconds

    def start(self, command: Sequence[object]) -> AbstractContextManager[Process]:
        time.sleep(0.05)
        if self.screen.probes().any():  # A leftover picture would pass for a quick start.
            raise Failure("The screen is not blank.")
        return running(command, self.screen.display, self.folder)

    def python(self, *words: object) -> AbstractContextManager[Process]:
        profiler = ["-m", "cProfile", "-o", self.profile] if self.profile else []
        return self.start([sys.executable, *profiler, *words])

    def reference_world(self) -> Path:
        file = self.folder.parent / "reference.json"
        if not file.exists():
            command = [sys.executable, "-m", "benchmarks.reference_world", str(file)]
            subprocess.run(command, cwd=CHECKOUT, check=True)
        return file

    def finish(self, process: Process, frames: Sequence[float]) -> Figures:
        if not frames:
            process.check()
            raise Failure("Mesa reported no frames.")
        if self.picture:
            self.screen.save(self.picture)
        return {**of_frames(frames), "peak_mb": process.megabytes()}

    def watch(self, process: Process) -> Figures:
        first = len(process.frames()) + 1  # The frame under way began before now.
        time.sleep(self.seconds)
        while len(process.frames()) < first + FEWEST_FRAMES:
            process.check()
            time.sleep(0.05)
        return self.finish(process, process.frames()[first:])

    def settle(self, process: Process, frames: int = STILL_FRAMES) -> float:
        """Wait until frames pass and the near ground stays as it is. Returns when it appeared."""
        seen, since, frame = None, 0.0, 0

        def is_still(film: Film) -> bool:
            nonlocal seen, since, frame
            process.check()
            ground = near_ground(film[-1][1])
            if seen is None or _likeness(ground, seen) < 0.97:
                seen, since, frame = ground, time.perf_counter(), len(process.frames())
            waited = time.perf_counter() > since + STILL_SECONDS
            return waited and len(process.frames()) >= frame + frames

        film = self.screen.film(is_still)
        last = near_ground(film[-1][1])
        shares = [(at, _likeness(near_ground(probes), last)) for at, probes in film]
        if not last.any():
            raise Failure("The window stayed black.")
        return arrival(shares, PLAYABLE_SHARE)


def empty(trial: Trial) -> Figures:
    with trial.python("benchmarks/empty_window.py") as process:
        start = trial.settle(process) - process.started
        return {**trial.watch(process), "start_s": start}


def buttons(trial: Trial) -> Figures:
    script = "benchmarks/button_per_block.py"
    with trial.python(script, trial.reference_world(), trial.turn) as process:
        process.wait_for(READY)
        start = time.perf_counter() - process.started
        return {**trial.watch(process), "start_s": start}


def luanti_world(trial: Trial) -> Figures:
    with trial.start(luanti.prepare(trial.folder, trial.reference_world(), trial.turn)) as process:
        process.wait_for(READY)
        while not _shows_grass(trial.screen):
            process.check()
            time.sleep(0.1)
        trial.settle(process)
        luanti.start_turning(trial.folder)
        time.sleep(max(2, trial.seconds))  # A whole turn, in which the last of the map is meshed.
        figures = trial.watch(process)
        if not _shows_grass(trial.screen):
            raise Failure("The world went out of view.")
        return figures


def piloted(activity: str, scene: str, trial: Trial) -> Figures:
    command: list[object] = [sys.executable, "-m", "benchmarks.autopilot", activity]
    command += [variants.copy(scene, trial.folder), trial.seconds, trial.turn]
    command += ["--profile", trial.profile] if trial.profile else []
    with trial.start(command) as process:
        found: Figures = json.loads(process.wait_for(DONE))
        frames = process.frames()[int(found.pop("first")) : int(found.pop("last"))]
        return {**trial.finish(process, frames), **found}


def launch(scene: str, trial: Trial) -> Figures:
    game = scene if scene in TITLES else variants.copy(scene, trial.folder)
    with trial.python("main.py", "--game", game, "--fps", "0") as process:
        start = trial.settle(process) - process.started
        return {"start_s": start, "peak_mb": trial.finish(process, process.frames())["peak_mb"]}


def lesson(title: str, trial: Trial) -> Figures:
    """The game as a learner runs it: at the default cap, and then behind the editor."""
    scene, screen = variants.copy(title, trial.folder), trial.screen
    versions = variants.repaintings(scene)
    figures = {}
    with trial.python("main.py", "--game", scene) as process:
        _settle_at_the_cap(trial, process)
        screen.focus_game()
        screen.xdotool("key", "Return")  # Past the start card.
        time.sleep(1)
        for state, focus in (("focused", screen.focus_game), ("unfocused", screen.focus_desktop)):
            focus()
            time.sleep(0.1)
            figures[f"{state}_fps"], figures[f"{state}_cpu"] = _rates(process, trial.seconds)
            saves = [_save(process, screen, scene, versions[count % 2]) for count in range(SAVES)]
            figures[f"{state}_save_ms"] = median(saves)
            figures[f"{state}_slowest_ms"] = max(saves)
    return figures


def still(trial: Trial) -> Figures:
    with trial.python("main.py", "--game", "blockbound") as process:
        _settle_at_the_cap(trial, process)
        trial.screen.focus_game()
        time.sleep(1)
        return {"still_cpu": _rates(process, trial.seconds)[1]}


def _settle_at_the_cap(trial: Trial, process: Process) -> None:
    """There, a picture that has stopped changing brings no more frames to wait for."""
    while not trial.screen.probes().any():
        process.check()
        time.sleep(0.05)
    trial.settle(process, frames=0)


def _rates(process: Process, seconds: float) -> tuple[float, float]:
    """Frames a second, and per cent of a core."""
    frames, cpu, start = len(process.frames()), process.cpu_seconds(), time.perf_counter()
    time.sleep(seconds)
    seconds = time.perf_counter() - start
    return (len(process.frames()) - frames) / seconds, 100 * (process.cpu_seconds() - cpu) / seconds


def _save(process: Process, screen: Screen, scene: Path, text: str) -> float:
    return time_repainting(screen, lambda: scene.write_text(text, "utf-8"), process.check)


def time_repainting(
    screen: Screen, save: Callable[[], object], check: Callable[[], None], quiet: float = 0.2
) -> float:
    """Milliseconds from `save` until nine tenths of the repainting are on the screen.

    It is over once little has changed for `quiet` seconds.
    """
    time.sleep(random.uniform(0, 0.05))  # A save falls anywhere in a frame.
    before = _magenta(screen.probes())
    latest, since = before, 0.0

    def is_over(film: Film) -> bool:
        nonlocal latest, since
        check()
        count = _magenta(film[-1][1])
        if abs(count - latest) > 0.1 * max(count, before, 50):
            latest, since = count, time.perf_counter()
        return latest != before and time.perf_counter() > since + quiet

    start = time.perf_counter()
    save()
    counts = [(at, _magenta(probes) - before) for at, probes in screen.film(is_over)]
    return 1000 * (arrival([(at, count / counts[-1][1]) for at, count in counts], 0.9) - start)


def _magenta(probes: Probes) -> int:
    red, green, blue = probes.T
    return int(np.count_nonzero(np.minimum(red, blue) > green + 50))


def _likeness(one: Probes, other: Probes) -> float:
    """The share of probes with the same colour, however bright: the player may still be landing."""
    first, second = (each / each.max(axis=-1, keepdims=True).clip(16) for each in (one, other))
    return float(np.mean(np.abs(first - second).max(axis=-1) <= ALIKE))


def _shows_grass(screen: Screen) -> bool:
    red, green, blue = near_ground(screen.probes()).T
    return bool(np.mean(green > np.maximum(red, blue)) > 0.5)


class Scenario(NamedTuple):
    measure: Callable[[Trial], Figures]
    once: bool = False  # It repeats itself within one process, or no target depends on it.


SMALL_HILLS = ("hills_1x", "hills_10x")
SHORT_LAUNCHES = ("empty", *(f"launch_{name}" for name in TITLES))
SCENARIOS = {
    "empty": Scenario(empty),
    "buttons": Scenario(buttons),
    "luanti": Scenario(luanti_world),
    **{
        name: Scenario(partial(piloted, "look", name), once=name in SMALL_HILLS)
        for name in (*TITLES, *CROWDS, *HILL_SIDES)
    },
    "edit_blockbound": Scenario(partial(piloted, "edit", "blockbound")),
    "inside": Scenario(partial(piloted, "inside", "block_valley")),
    "still": Scenario(still),
    "moments": Scenario(partial(piloted, "moments", "blockbound")),
    "edit_hills": Scenario(partial(piloted, "edit", "hills_100x")),
    "fill": Scenario(partial(piloted, "fill", "hills_100x")),
    **{name: Scenario(partial(piloted, "watch", name)) for name in MEADOWS},
    "torch": Scenario(partial(piloted, "torch", "lamps")),
    "flood": Scenario(partial(piloted, "flood", "meadow")),
    **{
        f"launch_{name}": Scenario(partial(launch, name), once=name in SMALL_HILLS)
        for name in (*TITLES, *HILL_SIDES)
    },
    **{f"save_{name}": Scenario(partial(lesson, name), once=True) for name in TITLES},
    **{f"reload_{name}": Scenario(partial(piloted, "reload", name), once=True) for name in TITLES},
}
