"""Measure the site against noa-engine, a bare Pyodide and the desktop; print Markdown.

It needs Linux with Xvfb, xdotool, Mesa, Node and Chromium.
"""

import argparse
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import sync_playwright

from benchmarks.browser import pages, report
from benchmarks.browser.visits import Visitor
from benchmarks.figures import Figures, Results
from benchmarks.process import Failure
from benchmarks.scenarios import Trial
from benchmarks.screen import private_screen
from blockyard.classroom.server import answering_in_a_thread, listen
from blockyard.classroom.site import Site
from blockyard.publishing.archives import Files
from blockyard.publishing.build import build_site
from core.mistakes.errors import Mistake

TOOLS = {"Xvfb": "xvfb", "xdotool": "xdotool", "npm": "npm", "chromium": "chromium"}
STEPS = {"starts": Visitor.starts, "saves": Visitor.saves, "frames": Visitor.frames}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.browser", description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=5, metavar="N", help="5 by default")
    add("--seconds", type=float, default=3, metavar="S", help="of frames in a round; 3 by default")
    add("--only", nargs="+", choices=STEPS, default=list(STEPS), help="measure only these")
    add("--pictures", type=Path, metavar="FOLDER", help="save what each page showed")
    args = parser.parse_args()
    if args.rounds < 1 or not 1 <= args.seconds <= 60:
        parser.error("--rounds must be 1 or more, and --seconds from 1 to 60")
    return args


def main() -> int:
    args = parse()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # So that what it started ends too.
    if missing := [package for tool, package in TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"The benchmark needs more programs. On Debian: apt install {' '.join(missing)}")
    site = build_site()
    rounds: list[Results] = []
    failed = False
    with TemporaryDirectory() as scratch, private_screen(Path(scratch)) as screen:
        trial = Trial(screen, Path(scratch, "round"), args.seconds)
        files = site | pages.turning_blockbound(site, trial.turn)
        files |= pages.noa(trial.reference_world()) | pages.bare_pyodide()
        with serving(files) as address, sync_playwright() as playwright:
            for number in range(1, args.rounds + 1):
                trial = replace(trial, folder=Path(scratch, f"round {number}"))
                trial.folder.mkdir()
                visitor = Visitor(playwright, address, trial, args.pictures)
                found, complete = measure(visitor, args.only)
                rounds.append(found)
                failed |= not complete

    chromium = subprocess.run(["chromium", "--version"], capture_output=True, text=True).stdout
    print(f"`python -m benchmarks.browser`: rounds {args.rounds}, {chromium.strip()}.\n")
    print(report.describe(rounds, pages.sizes(site)))
    return int(failed)


def measure(visitor: Visitor, steps: list[str]) -> tuple[dict[str, Figures], bool]:
    """One round's figures, and whether all of them were measured."""
    found: dict[str, Figures] = {}
    complete = True
    for step in filter(steps.__contains__, STEPS):
        try:
            found |= STEPS[step](visitor)
        except (Failure, BrowserError) as failure:
            print(f"Measuring the {step} failed. {failure}", file=sys.stderr)
            complete = False
    for name, figures in found.items():
        print(name, *(f"{k}={v:.4g}" for k, v in figures.items()), file=sys.stderr)
    return found, complete


@contextmanager
def serving(files: Files) -> Iterator[str]:
    with answering_in_a_thread(listen(0), Site(files).routes()) as address:
        yield address


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Mistake as mistake:
        sys.exit(f"{mistake.message} {mistake.hint}")
    except Failure as failure:
        sys.exit(str(failure))
