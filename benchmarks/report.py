"""The results as Markdown tables."""

import os
import platform
import subprocess
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from benchmarks import luanti
from benchmarks.figures import Figures, Results, Target, summed_up
from benchmarks.targets import TARGETS
from benchmarks.variants import HILL_SIDES, TITLES

LABELS = {
    "empty": "Empty window",
    "buttons": "Button per block",
    "luanti": "Luanti",
    **TITLES,
    "mobs": "Block Valley, 100 creatures",
    "horde": "Block Valley, 1,000 creatures",
    "edit_blockbound": "Blockbound, 10 edits a second",
    "moments": "Blockbound, recording moments",
    "hills_100x": "513×513×64 hills",
    "edit_hills": "Hills, 10 edits a second",
    "fill": "Hills, 100,000-block fill",
    "meadow": "Meadow",
    "lamps": "Meadow, dusk with 200 lamps",
    "shots": "Meadow, 200 shots in flight",
    "sprites": "Meadow, 200 animated sprites",
    "bursts": "Meadow, 20 bursts of sparks",
    "torch": "Meadow, placing torches at dusk",
    "flood": "Meadow, a flood",
}
UNITS = {"ms": " ms", "mb": " MB", "frames": "", "cpu": "%"}


def with_launches(results: Results) -> Results:
    """Each launch's start time and memory, joined to the figures of the same scene in play."""
    joined = {name: dict(figures) for name, figures in results.items()}
    for name in (*TITLES, *HILL_SIDES):
        if launch := joined.pop(f"launch_{name}", None):
            play = joined.get(name, {})
            peak = max(launch["peak_mb"], play.get("peak_mb", 0))
            joined[name] = {**play, **launch, "peak_mb": peak}
    return joined


def tables(results: Results, rounds: Sequence[Results]) -> str:
    """`results` are those of all the `rounds` together. docs/performance.md has the method."""
    results, rounds = with_launches(results), [with_launches(each) for each in rounds]
    sections = {
        "Targets": target_table(TARGETS, rounds),
        "Figures": _figures(results),
        "Growth with the world's area": _growth(results),
        "At the default 60 fps cap": _capped(results),
    }
    return "\n\n".join(f"## {title}\n\n{text}" for title, text in sections.items() if text)


def target_table(targets: Sequence[Target], rounds: Sequence[Results]) -> str:
    rows = (_target_row(target, target.over_rounds(rounds)) for target in targets)
    return table(["Measure", "Target", "Measured", "Range"], rows)


def _target_row(target: Target, values: Sequence[float]) -> list[str]:
    figure = target.figure[1]
    unit, digits = ("×", 2) if target.over else (UNITS[figure.rpartition("_")[2]], 1)
    measured = "not measured"
    if values:
        value = summed_up(figure, values)
        measured = f"{value:.{digits}f}{unit}" + ("" if target.is_met_by(value) else ", missed")
    spread = f"{min(values):.{digits}f}–{max(values):.{digits}f}" if len(values) > 1 else "–"
    return [target.label, f"{target.rule} {target.limit:g}{unit}", measured, spread]


def machine(mesa: str) -> str:
    processor = _field("/proc/cpuinfo", "model name") or platform.machine()
    memory = int(_field("/proc/meminfo", "MemTotal").split()[0]) / 2**20
    rows = [
        ["Processor", f"{processor}, {len(os.sched_getaffinity(0))} cores"],
        ["Memory", f"{memory:.0f} GiB"],
        ["System", platform.freedesktop_os_release()["PRETTY_NAME"]],
        ["OpenGL", mesa],
        ["Python", platform.python_version()],
        *([name, version(name)] for name in ("Ursina", "Panda3D", "numpy")),
        ["Luanti", _luanti_version()],
    ]
    return f"## Hardware and versions\n\n{table(['Part', 'Version'], rows)}"


def _figures(results: Results) -> str:
    columns = {
        "Median frame (ms)": "{median_ms:.1f}",
        "Rounds (ms)": "{best_round_ms:.1f}–{worst_round_ms:.1f}",
        "99th percentile (ms)": "{p99_ms:.1f}",
        "Longest (ms)": "{longest_ms:.0f}",
        "Edit (ms)": "{edit_ms:.1f}",
        "Start (s)": "{start_s:.2f}",
        "Peak memory (MB)": "{peak_mb:.0f}",
    }
    return _rows("Scenario", LABELS, columns, results)


def _growth(results: Results) -> str:
    smallest = min(HILL_SIDES.values())
    labels = {
        name: f"{side}×{side}×64 ({(side / smallest) ** 2:.0f}× the area)"
        for name, side in HILL_SIDES.items()
    }
    columns = {
        "Blocks": "{blocks:,.0f}",
        "Median frame (ms)": "{median_ms:.1f}",
        "99th percentile (ms)": "{p99_ms:.1f}",
        "Start (s)": "{start_s:.2f}",
        "Peak memory (MB)": "{peak_mb:.0f}",
    }
    return _rows("Hills", labels, columns, results)


def _capped(results: Results) -> str:
    states = ("focused", "unfocused")
    labels = {f"{name} {state}": f"{TITLES[name]}, {state}" for name in TITLES for state in states}
    split = {
        f"{name} {state}": {key.removeprefix(f"{state}_"): value for key, value in found.items()}
        for name in TITLES
        for state in states
        if (found := results.get(f"save_{name}"))
    }
    columns = {
        "Frames a second": "{fps:.0f}",
        "CPU (% of a core)": "{cpu:.0f}",
        "Save to picture (ms)": "{save_ms:.0f}",
        "Slowest save (ms)": "{slowest_ms:.0f}",
    }
    return _rows("Title", labels, columns, split)


def _rows(heading: str, labels: dict[str, str], columns: dict[str, str], results: Results) -> str:
    rows = [
        [label, *(_cell(form, results[name]) for form in columns.values())]
        for name, label in labels.items()
        if name in results
    ]
    return table([heading, *columns], rows) if rows else ""


def _cell(form: str, figures: Figures) -> str:
    try:
        return form.format_map(figures)
    except KeyError:
        return "–"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _field(file: str, name: str) -> str:
    lines = (line.partition(":") for line in Path(file).read_text().splitlines())
    return next((value.strip() for key, _, value in lines if key.strip() == name), "")


def _luanti_version() -> str:
    program = luanti.find()
    if not program:
        return "not installed, so its rows are not measured"
    return subprocess.check_output([program, "--version"], text=True).splitlines()[0]
