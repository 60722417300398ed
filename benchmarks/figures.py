"""The benchmark's arithmetic: percentiles, rounds, ratios and verdicts."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import median
from typing import Literal, NamedTuple

Figures = dict[str, float]
Results = Mapping[str, Figures]  # By scenario.
Key = tuple[str, str]  # A scenario, and one of its figures.

WORST_COUNTS = ("longest_ms", "peak_mb", "lit_frames")


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so it is always a value that occurred."""
    return sorted(values)[max(1, ceil(len(values) * percent / 100)) - 1]


def of_frames(frames: Sequence[float]) -> Figures:
    return {
        "median_ms": median(frames),
        "p99_ms": percentile(frames, 99),
        "longest_ms": max(frames),
        "frames": len(frames),
    }


def summed_up(figure: str, values: Sequence[float]) -> float:
    """The median of the rounds, but the worst of them for a longest frame, a peak or a delay."""
    return max(values) if figure in WORST_COUNTS else median(values)


def combine(rounds: Sequence[Figures]) -> Figures:
    combined = {name: summed_up(name, [each[name] for each in rounds]) for name in rounds[0]}
    if "median_ms" in combined:
        medians = [figures["median_ms"] for figures in rounds]
        combined |= {"best_round_ms": min(medians), "worst_round_ms": max(medians)}
    return combined


def arrival(shares: Sequence[tuple[float, float]], enough: float) -> float:
    """The first time at which the share was enough."""
    return next(time for time, share in shares if share >= enough)


class Target(NamedTuple):
    """A figure, or with `over` its ratio to another, and the limit that it must keep."""

    label: str
    figure: Key
    over: Key | None
    rule: Literal["at most", "at least", "under"]
    limit: float

    def measure(self, results: Results) -> float | None:
        """None if a scenario that it needs did not run."""
        try:
            value = results[self.figure[0]][self.figure[1]]
            return value / results[self.over[0]][self.over[1]] if self.over else value
        except KeyError:
            return None

    def over_rounds(self, rounds: Sequence[Results]) -> list[float]:
        """A ratio is taken within each round, because a machine's speed drifts between them."""
        return [value for each in rounds if (value := self.measure(each)) is not None]

    def is_met_by(self, value: float) -> bool:
        limit = self.limit
        met = {"at most": value <= limit, "at least": value >= limit, "under": value < limit}
        return met[self.rule]
