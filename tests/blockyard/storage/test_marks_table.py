import csv

import pytest

from blockyard.storage.marks_table import PupilRow, marks_csv


def cells(*rows):
    return list(csv.reader(marks_csv(rows).decode("utf-8-sig").splitlines()))


def test_each_pupil_has_a_row_with_each_step():
    steps = [("A floor", True), ("A tower", False)]
    assert cells(
        PupilRow("Zoë", "Towers", "lesson2", steps, note='Said "hi",\ntwice'),
        PupilRow("Sam", "Own game", mistake="line 3: oops"),
    ) == [
        [
            *("Name", "Game", "Lesson", "Steps done", "Steps in all"),
            *("Step 1: A floor", "Step 2: A tower", "Mistake", "Note"),
        ],
        ["Zoë", "Towers", "lesson2", "1", "2", "yes", "no", "", 'Said "hi", twice'],
        ["Sam", "Own game", "", "", "", "", "", "line 3: oops", ""],
    ]


def test_a_column_that_two_lessons_share_has_no_title():
    one, two = [("A floor", True)], [("A key", True), ("A door", True)]
    headings = cells(PupilRow("A", steps=one), PupilRow("B", steps=two))[0]
    assert headings[5:7] == ["Step 1", "Step 2: A door"]


def test_excel_is_told_that_the_file_is_utf_8():
    assert marks_csv([PupilRow("Zoë \ud800")]).startswith(b"\xef\xbb\xbfName,")


@pytest.mark.parametrize("formula", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", " \t\r\n=1+1"])
def test_a_formula_stays_text(formula):
    row = cells(PupilRow(formula, note=f"a;{formula.strip()}"))[1]
    assert (row[0], row[-1]) == (f"'{formula.strip()}", f"a;'{formula.strip()}")
