"""`--doctor`: whether this computer is ready for a lesson, and what to do if it is not."""

import os
import platform
import sys
from dataclasses import asdict
from importlib.metadata import version
from typing import Any, NamedTuple

from blockyard import __version__
from blockyard.cli.new_game import STARTER
from blockyard.desktop.options import WindowOptions
from blockyard.isolated_job import IsolatedJob
from blockyard.storage.folders import saves_folder
from blockyard.storage.titles import titles
from blockyard.terminal import print_result

OK, NOTE, FAIL = "ok", "note", "FAIL"
SMOOTH_FPS, PLAYABLE_FPS = 30, 15
JOB = "blockyard.desktop.jobs:measure"
TRIAL_SECONDS = 60
NEW_DRIVER = "Install the graphics card's own driver."


class Finding(NamedTuple):
    verdict: str
    subject: str
    fact: str
    advice: str = ""


def examine(options: WindowOptions) -> int:
    findings = [python(), saves(), *judge(_trial(options))]
    for verdict, subject, fact, advice in findings:
        print_result(
            f"{verdict:<5} {subject:<11} {fact}" + (f"\n{'':<17} {advice}" if advice else "")
        )
    ready = all(finding.verdict != FAIL for finding in findings)
    print_result(
        "This computer is ready." if ready else "This computer is not ready: see FAIL above."
    )
    return 0 if ready else 1


def python() -> Finding:
    """Too old a Python has been turned away before this runs."""
    packages = f"Ursina {version('ursina')} and Blockyard {__version__}"
    return Finding(OK, "Python", f"{platform.python_version()}, with {packages}")


def saves() -> Finding:
    folder = saves_folder()
    # Not `tempfile`: where Windows refuses, that tries another name, two billion times.
    trial = folder / f".doctor-{os.getpid()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            trial.write_bytes(bytes(65536))
            # The Microsoft Store's Python keeps its files somewhere other than it says.
            real_folder = trial.resolve().parent
        finally:
            trial.unlink(missing_ok=True)
    except OSError as error:
        fact = f"{folder} cannot be written: {error.strerror or error}."
        return Finding(
            FAIL, "Saves", fact, "Set BLOCKYARD_HOME to a folder that pupils can write to."
        )
    return Finding(OK, "Saves", str(real_folder))


def judge(trial: dict[str, Any]) -> list[Finding]:
    """`trial` is what `jobs.measure` found."""
    if "failure" in trial:
        advice = f"Try --doctor --software, and if that works, play with --software. {NEW_DRIVER}"
        if sys.platform == "darwin":  # It has no window without OpenGL, and no drivers to install.
            advice = "Run --doctor by itself, and if that fails too, update macOS."
        return [Finding(FAIL, "Graphics", trial["failure"], advice)]
    return [_graphics(trial), _sound(trial), _frame_rate(trial)]


def _trial(options: WindowOptions) -> dict[str, Any]:
    """In a process of its own, because a bad graphics driver crashes or hangs."""
    scene = next((title.path for title in titles()), STARTER)
    with IsolatedJob(JOB, TRIAL_SECONDS, scene=str(scene), options=asdict(options)) as job:
        job.wait()
        fate = "froze" if job.timed_out() else "crashed"
        return job.result() or {"failure": f"The test game {fate}."}


def _graphics(trial: dict[str, Any]) -> Finding:
    if not trial["display"]:
        advice = "Start from a desktop. Only --check and --screenshot work without one."
        return Finding(FAIL, "Graphics", "There is no display to open a window on.", advice)
    if trial["software"]:
        fact = "The software renderer is drawing, not OpenGL."
        return Finding(NOTE, "Graphics", fact, f"It works, but has no fog. {NEW_DRIVER}")
    return Finding(OK, "Graphics", f"{trial['driver']} on {trial['card']}")


def _sound(trial: dict[str, Any]) -> Finding:
    if trial["sound"]:
        return Finding(OK, "Sound", "A sound device was found.")
    advice = "The games play silently. For sound, plug in headphones or speakers."
    return Finding(NOTE, "Sound", "No sound device was found.", advice)


def _frame_rate(trial: dict[str, Any]) -> Finding:
    fps, (width, height) = int(trial["fps"]), trial["size"]
    fact = f"{fps} frames a second at {width}x{height}"
    fact += "" if trial["display"] else ", with no window"
    if fps >= SMOOTH_FPS:
        return Finding(OK, "Frame rate", fact)
    smaller = f"{max(200, width * 2 // 3)}x{max(200, height * 2 // 3)}"
    advice = f"Plug in the charger, close other programs, or play with --size {smaller}."
    return Finding(NOTE if fps >= PLAYABLE_FPS else FAIL, "Frame rate", fact, advice)
