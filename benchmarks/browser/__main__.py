"""Measure the site against noa-engine, a bare Pyodide and the desktop; print Markdown.

It needs Linux with Xvfb, xdotool, Mesa, Node and Chromium.
"""

import argparse
import shutil
import signal
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import sync_playwright

from benchmarks.browser import pages, report
from benchmarks.browser.visits import Visitor
from benchmarks.figures import Figures, combine
from benchmarks.process import Failure
from benchmarks.scenarios import Trial, lesson
from benchmarks.screen import private_screen
from blockyard.classroom.server import answering_in_a_thread, listen
from blockyard.classroom.site import Site
from blockyard.publishing.archives import Files
from blockyard.publishing.build import build_site
from core.mistakes.errors import Mistake

TOOLS = {"Xvfb": "xvfb", "xdotool": "xdotool", "npm": "npm", "chromium": "chromium"}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.browser", description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=3, metavar="N", help="3 by default")
    add("--seconds", type=float, default=4, metavar="S", help="of frames in a round; 4 by default")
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
    rounds: dict[str, list[Figures]] = defaultdict(list, sizes=[pages.sizes(site)])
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
                failed |= not measure(visitor, rounds)

    results = {name: combine(found) for name, found in rounds.items()}
    chromium = subprocess.run(["chromium", "--version"], capture_output=True, text=True).stdout
    print(f"`python -m benchmarks.browser`: rounds {args.rounds}, {chromium.strip()}.\n")
    print(report.describe(results))
    return int(failed)


def measure(visitor: Visitor, rounds: dict[str, list[Figures]]) -> bool:
    """Add one round's figures, and say whether all of them were measured."""

    def desktop() -> dict[str, Figures]:
        return {"desktop": lesson("blockbound", visitor.trial)}

    complete = True
    for step in (desktop, visitor.bare_start, visitor.start_and_save, visitor.frames):
        try:
            for name, figures in step().items():
                rounds[name].append(figures)
                print(name, *(f"{k}={v:.4g}" for k, v in figures.items()), file=sys.stderr)
        except (Failure, BrowserError) as failure:
            print(f"{step.__name__} failed. {failure}", file=sys.stderr)
            complete = False
    return complete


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
