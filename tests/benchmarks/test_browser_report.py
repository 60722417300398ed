from benchmarks.browser.report import describe


def test_a_row_gives_the_verdict_and_both_figures_or_says_that_it_was_not_measured():
    text = describe({"blockbound": {"median_ms": 9}, "noa": {"median_ms": 10}})
    frame, *others = [line for line in text.splitlines() if line.startswith("|")][2:]
    assert frame.endswith("| at most 0.8× | 0.90× | missed | 9.0 ms | 10.0 ms |")
    assert ["not measured" in row for row in others] == [True] * 4
