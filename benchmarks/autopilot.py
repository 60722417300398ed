"""Play a scene in a real window, uncapped and with autosave on, with a script for a player.

Once the view is meshed it plays one activity. Then it prints what it found, and which of Mesa's
frames were the activity's, and draws until it is ended.
"""

import argparse
import cProfile
import gc
import json
import os
from collections.abc import Callable
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from blockyard.desktop.sessions import open_session

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command line does, before numpy loads.

from benchmarks.process import Failure, frames_in, megabytes
from benchmarks.variants import repaintings
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.session.keeper import AUTOSAVE_SECONDS
from blockyard.simulation.simulation import Simulation
from blockyard.storage.folders import default_save
from blockyard.storage.save_file import SaveFile
from blockyard.storage.save_options import SaveOptions
from core.protocol.inputs import KeyPress

EDITS_A_SECOND = 10
EDITING_PITCH = -35  # Degrees: at the ground, a few blocks ahead.
MOMENTS = 12
MOMENT_WATCHED = 0.06  # Seconds.
RELOADS = 200
TORCHES = 12
FRAMES_BETWEEN_RELOADS = 3  # The watcher waits about this long for a file to settle.
PROMENADE = (120, 158)  # In Paper Blocks: no tree bars the way, and the camera follows.
FACING_ONE_WAY = ("fill", "watch", "torch", "flood")

Found = dict[str, float]


class Pilot:
    """The loop of `launch.play` and `GameScreen.run`, one frame at a time."""

    def __init__(self, scene: Path, turn: float) -> None:
        self.app = DesktopApp(WindowOptions(fps=0))
        self.app.close_on_signals()
        gc.freeze()
        self.session = open_session(scene, *SaveOptions().open(scene))
        self.screen = GameScreen(self.app, self.session)
        self.turn = turn
        self._pacer = FramePacer(0)
        self._seconds = 0.0

    @property
    def simulation(self) -> Simulation:
        if self.session.problems or not self.session.simulation:
            raise Failure(f"The scene has a problem: {self.session.problems}")
        return self.session.simulation

    def frame(self) -> float:
        """Returns the seconds that it took before the drawing."""
        self.simulation.seat.avatar.turn(self.turn * self._seconds, 0)
        start = perf_counter()
        self.screen.frame(self._seconds)
        work = perf_counter() - start
        self._seconds = self._pacer.next_frame(self.app.window.focused)
        return work

    def run(self, seconds: float = 0) -> None:
        """For that long, and then until everything in view is meshed."""
        end = perf_counter() + seconds
        self.frame()
        while perf_counter() < end or self.screen.terrain.progress < 1:
            self.frame()

    def click(self, button: str) -> bool:
        """True if a block changed."""
        version = self.simulation.grid.version
        self.session.send(KeyPress(button))
        self.session.send(KeyPress(button, down=False))
        return self.simulation.grid.version != version


def look(pilot: Pilot, seconds: float) -> Found:
    """Turn on the spot or, seen from the side, walk and jump to and fro."""
    simulation, key, end = pilot.simulation, "d", perf_counter() + seconds
    while perf_counter() < end:
        if simulation.is_2d:
            x = simulation.seat.player.position.x
            key = "d" if x < PROMENADE[0] else "a" if x > PROMENADE[1] else key
            pilot.app.window.held = {key, "space"}
        pilot.frame()
    return {
        "blocks": pilot.simulation.grid.total(),
        "mobs": sum(mob.alive for mob in pilot.simulation.mobs),
    }


def inside(pilot: Pilot, seconds: float) -> Found:
    """The same as `look`, with "See inside" open."""
    pilot.session.ask_inside("open")
    return look(pilot, seconds)


def edit(pilot: Pilot, seconds: float) -> Found:
    """An edit's cost is its handler and the next frame's work, less a plain frame's work."""
    pilot.simulation.seat.avatar.pitch = EDITING_PITCH
    buttons = ["right click", "left click"]
    plain = [pilot.frame()]
    edited: list[float] = []
    start = perf_counter()
    while (now := perf_counter()) < start + max(seconds, AUTOSAVE_SECONDS + 1):
        is_due = len(edited) < (now - start) * EDITS_A_SECOND
        if is_due and any(pilot.click(button) for button in buttons):
            edited.append(perf_counter() - now + pilot.frame())
            buttons.reverse()
        else:
            plain.append(pilot.frame())
    if len(edited) < 0.8 * EDITS_A_SECOND * (now - start):
        raise Failure(f"Only {len(edited)} edits were made in {now - start:.1f} seconds.")
    return {"edit_ms": 1000 * (median(edited) - median(plain))}


def moments(pilot: Pilot, seconds: float) -> Found:
    """A moment's cost is the longest of the frames in which it is taken, drawn and written."""
    pilot.simulation.seat.avatar.pitch = EDITING_PITCH
    longest = []
    for count in range(MOMENTS):
        pilot.click("right click" if count % 2 else "left click")  # Or there is nothing to record.
        pilot.run(0.1)
        times = [perf_counter()]
        pilot.session.mark("While playing")
        while times[-1] < times[0] + MOMENT_WATCHED:
            pilot.frame()
            times.append(perf_counter())
        longest.append(max(after - before for before, after in pairwise(times)))
    assert pilot.session.history
    if pilot.session.history.use(lambda past: past.moments[-1].number) < MOMENTS // 2:
        raise Failure("Too few moments were recorded.")
    return {"moment_ms": 1000 * median(longest)}


def fill(pilot: Pilot, seconds: float) -> Found:
    if not pilot.click("f"):
        raise Failure("The fill changed nothing.")
    pilot.run(AUTOSAVE_SECONDS + 1)
    return {}


def watch(pilot: Pilot, seconds: float) -> Found:
    """Stand still in the meadow."""
    pilot.run(seconds)
    return {"shots": sum(len(rows[1]) for rows in pilot.simulation.shots.volleys(1))}


def torch(pilot: Pilot, seconds: float) -> Found:
    """How many frames pass before every chunk that a new torch lights has been meshed again."""
    terrain, feed, slowest = pilot.screen.terrain, pilot.simulation.grid.new_feed(), 0
    for _ in range(TORCHES):
        pilot.click("t")
        x, y, z = feed.take()[0][:3]
        before, frames = sum(terrain.light_at(x, y, z)), 1
        pilot.frame()
        while terrain.progress < 1:
            pilot.frame()
            frames += 1
        if sum(terrain.light_at(x, y, z)) <= before:
            raise Failure("The torch gave no light.")
        slowest = max(slowest, frames)
        pilot.run(seconds / TORCHES)
    return {"lit_frames": slowest}


def flood(pilot: Pilot, seconds: float) -> Found:
    if not pilot.click("f"):
        raise Failure("The flood changed nothing.")
    blocks = pilot.simulation.grid.total()
    pilot.run(max(seconds, AUTOSAVE_SECONDS + 1))
    if pilot.simulation.grid.total() < blocks + 1000:
        raise Failure("The water did not flow.")
    return {}


def reload(pilot: Pilot, seconds: float) -> Found:
    scene = pilot.session.path
    versions = repaintings(scene)
    before = megabytes(os.getpid(), "VmRSS")
    for count in range(RELOADS):
        scene.write_text(versions[count % 2], "utf-8")
        pilot.session.reload()
        for _ in range(FRAMES_BETWEEN_RELOADS):
            pilot.run()
    return {"growth_mb": megabytes(os.getpid(), "VmRSS") - before}


ACTIVITIES: dict[str, Callable[[Pilot, float], Found]] = {
    activity.__name__: activity
    for activity in (look, inside, edit, moments, fill, watch, torch, flood, reload)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("activity", choices=ACTIVITIES)
    parser.add_argument("scene", type=Path)
    parser.add_argument("seconds", type=float)
    parser.add_argument("turn", type=float, help="degrees a second")
    parser.add_argument("--profile", type=Path)
    args = parser.parse_args()

    pilot = Pilot(args.scene, 0 if args.activity in FACING_ONE_WAY else args.turn)
    pilot.session.start()
    if pilot.simulation.is_2d:
        pilot.simulation.seat.player.position = (
            PROMENADE[0],
            (pilot.simulation.grid.top(PROMENADE[0], 0) or 0) + 1,
        )
    pilot.simulation.seat.avatar.pitch = 0  # Level, like the other contenders.
    pilot.run(0.5)  # The player lands.
    dump = Path(os.environ["GALLIUM_HUD_DUMP_DIR"])
    first = len(frames_in(dump))
    with cProfile.Profile() if args.profile else nullcontext() as profile:
        found = ACTIVITIES[args.activity](pilot, args.seconds)
    found |= {"first": first, "last": len(frames_in(dump))}
    if profile:
        profile.dump_stats(args.profile)
    if args.activity in ("edit", "fill"):
        _check_saved(pilot)
    print("benchmark done", json.dumps(found), flush=True)
    while not pilot.app.window.closed:
        pilot.frame()
    pilot.session.close()


def _check_saved(pilot: Pilot) -> None:
    scene = pilot.session.path
    saved = SaveFile(default_save(scene), scene.stem, print).load(surely_a_save=True)
    if not saved or not saved.patches:
        raise Failure("The autosave did not happen while the frames were measured.")


if __name__ == "__main__":
    main()
