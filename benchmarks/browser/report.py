"""What Blockyard promises in a browser, and the Markdown that compares a run with it."""

from collections.abc import Sequence
from statistics import median

from benchmarks.figures import Figures, Results, Target
from benchmarks.report import table

BARE_AGAIN = "bare", "second_ms"
TARGETS = [
    Target(
        "The page's Blockbound frame / noa-engine's",
        ("blockbound", "median_ms"),
        ("noa", "median_ms"),
        "at most",
        0.75,
    ),
    Target(
        "First visit: playable / a bare Pyodide's first visit",
        ("page", "first_ms"),
        ("bare", "first_ms"),
        "at most",
        1.3,
    ),
    Target(
        "Second visit: playable / a bare Pyodide's second visit",
        ("page", "second_ms"),
        BARE_AGAIN,
        "at most",
        0.5,
    ),
    Target(
        "Front page to playable / a bare Pyodide's second visit",
        ("page", "click_ms"),
        BARE_AGAIN,
        "at most",
        0.25,
    ),
    Target(
        "Save to changed picture: the page's / the desktop's",
        ("editing", "save_ms"),
        ("desktop", "focused_save_ms"),
        "at most",
        3,
    ),
    Target("The whole site, compressed", ("sizes", "download_mb"), None, "at most", 13),
    Target("Blockbound as one file", ("sizes", "one_file_mb"), None, "at most", 17),
]

METHOD = """\
Each figure is the median of the rounds, over loopback. A bare Pyodide is timed until it has
imported numpy, and a game until WebGL draws grass. A second visit starts Chromium again with the
first one's profile. The front page is timed from the click, five seconds into a first visit.
Frames are timed over one turn on the spot, uncapped, on canvases of one size. noa-engine has no
antialiasing, kept drawing buffer or player's shadow."""


def describe(rounds: Sequence[Results], sizes: Figures) -> str:
    rows = [_row(each, rounds if each.over else [{"sizes": sizes}]) for each in TARGETS]
    return f"{table(['Measure', 'Target', 'Measured', 'Range'], rows)}\n\n{METHOD}"


def _row(target: Target, rounds: Sequence[Results]) -> list[str]:
    """A ratio is taken within each round, because a machine's speed drifts between them."""
    values = [value for each in rounds if (value := target.measure(each)) is not None]
    unit, digits = ("×", 2) if target.over else (" MB", 1)
    measured = f"{median(values):.{digits}f}{unit}" if values else "not measured"
    if values and median(values) > target.limit:
        measured += ", missed"
    spread = f"{min(values):.{digits}f}–{max(values):.{digits}f}" if len(values) > 1 else "–"
    return [target.label, f"{target.rule} {target.limit:g}{unit}", measured, spread]
