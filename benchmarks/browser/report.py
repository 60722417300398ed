"""What Blockyard promises in a browser, and the Markdown that compares a run with it."""

from collections.abc import Sequence

from benchmarks.figures import Figures, Results, Target
from benchmarks.report import target_table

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


def describe(rounds: Sequence[Results], sizes: Figures) -> str:
    """The sizes are the same in every round, so they count once."""
    return target_table(TARGETS, [*rounds, {"sizes": sizes}])
