"""What Blockyard promises in a browser, and the Markdown that compares a run with it."""

from benchmarks.figures import Key, Results, Target
from benchmarks.report import UNITS, table, target_row

TARGETS = [
    Target(
        "Blockbound frame / noa-engine's",
        ("blockbound", "median_ms"),
        ("noa", "median_ms"),
        "at most",
        0.8,
    ),
    Target(
        "First playable frame / a bare Pyodide importing numpy",
        ("page", "start_ms"),
        ("bare", "start_ms"),
        "at most",
        1.3,
    ),
    Target(
        "Save to changed picture / the desktop's",
        ("page", "save_ms"),
        ("desktop", "focused_save_ms"),
        "at most",
        3,
    ),
    Target("The whole site, compressed", ("sizes", "download_mb"), None, "under", 12),
    Target("Blockbound as one file", ("sizes", "one_file_mb"), None, "under", 16),
]

METHOD = """\
Each figure is the median of the rounds. Every page is a first visit over loopback. Chromium and
the desktop both draw with Mesa's software renderer. Frames are timed over one whole turn on the
spot, with no cap, on canvases of one size, and each is finished before the next begins. noa-
engine has its default settings, less antialiasing, the kept drawing buffer and the player's
shadow. The first playable frame is the first that WebGL draws with grass in it. A save runs from
Ctrl+S, or from writing the file while the desktop's window has the focus, until nine tenths of
the repainted grass is on the screen."""


def describe(results: Results) -> str:
    headings = ["Measure", "Target", "Measured", "Verdict", "Blockyard", "The other"]
    rows = [
        [*target_row(target, results), _shown(target.figure, results), _shown(target.over, results)]
        for target in TARGETS
    ]
    paint = f"The page first shows something after {_shown(('page', 'paint_ms'), results)}."
    return "\n\n".join([table(headings, rows), paint, METHOD])


def _shown(key: Key | None, results: Results) -> str:
    if key is None or key[0] not in results:
        return "–"
    return f"{results[key[0]][key[1]]:.1f}{UNITS[key[1].rpartition('_')[2]]}"
