"""What Blockyard promises about speed and memory."""

from benchmarks.figures import Key, Target
from benchmarks.variants import TITLES


def _frame(scenario: str) -> Key:
    return scenario, "median_ms"


def _ratio(label: str, figure: str, scenario: str, other: str, limit: float) -> Target:
    return Target(label, (scenario, figure), (other, figure), "at most", limit)


TARGETS = [
    _ratio("Blockbound frame / Luanti's", "median_ms", "blockbound", "luanti", 0.6),
    Target(
        "Button per block frame / Blockbound's",
        _frame("buttons"),
        _frame("blockbound"),
        "at least",
        10,
    ),
    _ratio("Block Valley frame / Luanti's", "median_ms", "block_valley", "luanti", 0.75),
    _ratio("Paper Blocks frame / Luanti's", "median_ms", "paper_blocks", "luanti", 0.55),
    Target(
        "Editing 10 times a second: 99th-percentile frame / median",
        ("edit_blockbound", "p99_ms"),
        _frame("edit_blockbound"),
        "at most",
        1.8,
    ),
    Target(
        "Recording a moment: longest frame / median",
        ("moments", "moment_ms"),
        _frame("moments"),
        "at most",
        2,
    ),
    *(
        _ratio(f"{title} launch / empty window's", "start_s", name, "empty", 1.45)
        for name, title in TITLES.items()
    ),
    *(
        _ratio(f"{title} peak memory / empty window's", "peak_mb", name, "empty", 1.35)
        for name, title in TITLES.items()
    ),
    *(
        Target(
            f"{title}: growth in 200 reloads", (f"reload_{name}", "growth_mb"), None, "under", 10
        )
        for name, title in TITLES.items()
    ),
    *(
        Target(
            f"{title}: save to changed picture, {state}",
            (f"save_{name}", f"{state}_save_ms"),
            None,
            "at most",
            250,
        )
        for name, title in TITLES.items()
        for state in ("focused", "unfocused")
    ),
    _ratio("513×513×64 hills frame / Blockbound's", "median_ms", "hills_100x", "blockbound", 2),
    _ratio("Hills launch / Blockbound's", "start_s", "hills_100x", "blockbound", 3),
    _ratio("An edit in the hills / in Blockbound", "edit_ms", "edit_hills", "edit_blockbound", 1.5),
    Target("Hills peak memory", ("hills_100x", "peak_mb"), None, "under", 400),
    _ratio("100 creatures: frame / Block Valley's", "median_ms", "mobs", "block_valley", 1.4),
    _ratio("1,000 creatures: frame / Block Valley's", "median_ms", "horde", "block_valley", 5),
    Target(
        "Standing still in Blockbound: share of a core", ("still", "still_cpu"), None, "at most", 20
    ),
    Target("100,000-block fill: longest frame", ("fill", "longest_ms"), None, "at most", 100),
    _ratio(
        "See inside: Block Valley frame, open / closed", "median_ms", "inside", "block_valley", 1.2
    ),
    _ratio("Dusk with 200 lamps: frame / plain", "median_ms", "lamps", "meadow", 1.3),
    _ratio("200 shots in flight: frame / plain", "median_ms", "shots", "meadow", 1.5),
    _ratio("200 animated sprites: frame / plain", "median_ms", "sprites", "meadow", 1.5),
    _ratio("20 bursts of sparks: frame / plain", "median_ms", "bursts", "meadow", 1.5),
    Target("A placed torch: frames until it is lit", ("torch", "lit_frames"), None, "at most", 1),
    Target("A flood: longest frame", ("flood", "longest_ms"), None, "at most", 100),
]
