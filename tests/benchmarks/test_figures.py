"""The benchmark's arithmetic. Nothing here is timed."""

import pytest

from benchmarks import report, variants
from benchmarks.figures import Target, arrival, combine, of_frames, percentile
from benchmarks.scenarios import SCENARIOS
from benchmarks.targets import TARGETS


@pytest.mark.parametrize(("count", "expected"), [(1, 1), (50, 50), (100, 99), (1000, 990)])
def test_the_99th_percentile_is_by_nearest_rank(count, expected):
    assert percentile(range(count, 0, -1), 99) == expected


def test_one_hitch_shows_as_the_longest_frame_and_not_in_the_median():
    figures = of_frames([5] * 199 + [80])
    assert figures == {"median_ms": 5, "p99_ms": 5, "longest_ms": 80, "frames": 200}


def test_rounds_give_their_median_but_their_worst_hitch_and_peak():
    rounds = [{"median_ms": n, "longest_ms": 10 * n, "peak_mb": 100 + n} for n in (9, 4, 5)]
    assert combine(rounds) == {
        "median_ms": 5,
        "best_round_ms": 4,
        "worst_round_ms": 9,
        "longest_ms": 90,
        "peak_mb": 109,
    }


def test_a_picture_arrives_when_enough_of_it_first_shows():
    assert arrival([(0.1, 0), (0.2, 0.5), (0.3, 0.8), (0.4, 1)], 0.8) == 0.3


@pytest.mark.parametrize(
    ("rule", "verdicts"),
    [
        ("at most", [True, True, False]),
        ("under", [True, False, False]),
        ("at least", [False, True, True]),
    ],
)
def test_verdicts_below_at_and_above_the_limit(rule, verdicts):
    target = Target("", ("ours", "median_ms"), ("theirs", "median_ms"), rule, 0.75)
    results = [{"ours": {"median_ms": ms}, "theirs": {"median_ms": 12}} for ms in (8.9, 9, 9.1)]
    assert [target.is_met_by(target.measure(each)) for each in results] == verdicts


def test_rows_show_a_ratio_or_a_unit_and_a_missing_contender_is_never_met():
    results = {
        "blockbound": {"median_ms": 8},
        "buttons": {"median_ms": 200},
        "fill": {"longest_ms": 120},
    }
    text = report.tables(results, [results])
    assert "| Blockbound frame / Luanti's | at most 0.6× | not measured | – |" in text
    assert "| Button per block frame / Blockbound's | at least 10× | 25.00× | – |" in text
    assert "| 100,000-block fill: longest frame | at most 100 ms | 120.0 ms, missed | – |" in text


def test_a_ratio_compares_each_round_with_itself_and_a_hitch_counts_at_its_worst():
    rounds = [
        {"blockbound": {"median_ms": a}, "luanti": {"median_ms": b}, "fill": {"longest_ms": a}}
        for a, b in ((5, 10), (9, 15), (8, 20))
    ]
    text = report.tables(rounds[0], rounds)
    assert "| 0.50× | 0.40–0.60 |" in text and "| 9.0 ms | 5.0–9.0 |" in text


@pytest.mark.parametrize(("launch", "play"), [(210, 200), (200, 210)])
def test_peak_memory_is_the_higher_of_launch_and_play(launch, play):
    results = {
        "launch_blockbound": {"start_s": 1, "peak_mb": launch},
        "blockbound": {"median_ms": 8, "peak_mb": play},
    }
    joined = {"blockbound": {"median_ms": 8, "start_s": 1, "peak_mb": 210}}
    assert report.with_launches(results) == joined


def test_every_target_names_scenarios_that_exist():
    named = {key[0] for target in TARGETS for key in (target.figure, target.over) if key}
    assert named <= SCENARIOS.keys()


@pytest.mark.parametrize("title", variants.TITLES)
def test_each_title_can_still_be_repainted(title, tmp_path):
    magenta, original = variants.repaintings(variants.copy(title, tmp_path))
    assert (magenta.count("#ff00ff"), original.count("#ff00ff")) == (1, 0)
