from benchmarks.browser.report import describe


def test_a_row_gives_the_median_and_range_of_the_rounds_or_says_that_it_was_not_measured():
    times = (9, 10), (14, 20), (30, 30)
    rounds = [{"blockbound": {"median_ms": a}, "noa": {"median_ms": b}} for a, b in times]
    text = describe([*rounds, {}], {"download_mb": 12.5, "one_file_mb": 16})
    frame, *others, site, _ = [line for line in text.splitlines() if line.startswith("|")][2:]
    assert frame.endswith("| at most 0.75× | 0.90×, missed | 0.70–1.00 |")
    assert site.endswith("| at most 13 MB | 12.5 MB | – |")
    assert ["not measured" in row for row in others] == [True] * 4
