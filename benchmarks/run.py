"""Measure Blockyard against an empty window, a Button per block and Luanti; print Markdown.

It needs Linux with Xvfb, xdotool and Mesa. Luanti is skipped where it is not installed.
"""

import argparse
import shlex
import shutil
import signal
import sys
import time
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks import luanti, report
from benchmarks.figures import Figures, combine
from benchmarks.process import Failure
from benchmarks.scenarios import SCENARIOS, SHORT_LAUNCHES, Trial
from benchmarks.screen import Screen, private_screen

EXTRA_LAUNCHES = 2  # In each round. A launch is one sample, where a frame time is hundreds.

NAME_THE_DRIVER = """
from direct.showbase.ShowBase import ShowBase
gl = ShowBase().win.gsg
print("driver:", gl.driver_renderer + ",", gl.driver_version, flush=True)
import signal; signal.pause()
"""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Names: {' '.join(SCENARIOS)}")
    add = parser.add_argument
    add("--rounds", type=int, default=5, metavar="N", help="5 by default")
    add("--seconds", type=float, default=2, metavar="S", help="of frames in a round; 2 by default")
    add("--only", nargs="+", default=["*"], metavar="NAME", help="patterns work too: 'launch_*'")
    add("--pictures", type=Path, metavar="FOLDER", help="first save each, with the camera still")
    add("--profile", type=Path, metavar="FOLDER", help="write NAME.prof; this slows the figures")
    args = parser.parse_args()
    if args.rounds < 0 or not 1 <= args.seconds <= 60:
        parser.error("--rounds must be 0 or more, and --seconds from 1 to 60")
    for pattern in args.only:
        if not any(fnmatch(name, pattern) for name in SCENARIOS):
            parser.error(f"there is no scenario {pattern}. Choose from: {' '.join(SCENARIOS)}")
    return args


def main() -> int:
    args = parse()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # So that what it started ends too.
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        sys.exit(
            f"The benchmark needs {' and '.join(missing)}. On Debian: apt install xvfb xdotool"
        )
    names = [name for name in SCENARIOS if any(fnmatch(name, each) for each in args.only)]
    if "luanti" in names and not luanti.find():
        names.remove("luanti")
        print("Luanti is skipped. On Debian: apt install minetest", file=sys.stderr)

    rounds: dict[str, list[Figures]] = defaultdict(list)
    by_round: dict[int, dict[str, list[Figures]]] = defaultdict(lambda: defaultdict(list))
    failed = []
    with TemporaryDirectory() as scratch, private_screen(Path(scratch)) as screen:
        with Trial(screen, Path(scratch), 1).python("-c", NAME_THE_DRIVER) as process:
            driver = process.wait_for("driver:").strip()
        for number in range(0 if args.pictures else 1, args.rounds + 1):  # Round 0 is for pictures.
            launches = [name for name in names if name in SHORT_LAUNCHES]
            for name in launches * (EXTRA_LAUNCHES if number else 0) + names:
                if name in failed or (SCENARIOS[name].once and number != 1):
                    continue
                figures = attempt(name, number, screen, Path(scratch), args)
                if figures is None:
                    failed.append(name)
                elif number:
                    rounds[name].append(figures)
                    by_round[number][name].append(figures)

    if rounds:
        command = shlex.join(["python", "benchmarks/run.py", *sys.argv[1:]])
        print(f"`{command}`: rounds {args.rounds}, seconds {args.seconds:g}.\n")
        print(report.tables(_combined(rounds), [_combined(each) for each in by_round.values()]))
        print(f"\n{report.machine(driver)}")
    if failed:
        print(f"\nThese scenarios failed: {', '.join(failed)}.")
    return 1 if failed else 0


def _combined(runs: dict[str, list[Figures]]) -> dict[str, Figures]:
    return {name: combine(found) for name, found in runs.items()}


def attempt(
    name: str, number: int, screen: Screen, scratch: Path, args: argparse.Namespace
) -> Figures | None:
    picture = None if number else _file_in(args.pictures, f"{name}.png")
    profile = _file_in(args.profile, f"{name}.prof")
    start = time.perf_counter()
    with TemporaryDirectory(dir=scratch) as folder:
        try:
            figures = SCENARIOS[name].measure(
                Trial(screen, Path(folder), args.seconds, picture, profile)
            )
        except Failure as failure:
            print(f"{name} failed. {failure}", file=sys.stderr)
            return None
    found = " ".join(f"{key}={value:.4g}" for key, value in figures.items())
    print(f"round {number} {name} ({time.perf_counter() - start:.0f} s): {found}", file=sys.stderr)
    return figures


def _file_in(folder: Path | None, name: str) -> Path | None:
    if folder is None:
        return None
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve() / name


if __name__ == "__main__":
    sys.exit(main())
