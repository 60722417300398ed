"""One whole lesson on a real --class: a teacher and three pupils, one of whom changes device."""

import csv
import re

import pytest
from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press, text_of
from support.browser_lessons import Keyboard
from support.desktop import CHECKOUT
from support.hosted import Hosted

LAPTOP, PHONE = {"width": 900, "height": 520}, {"width": 390, "height": 844}


@pytest.fixture
def hosted(tmp_path, site_files):
    with Hosted(None, folder=tmp_path / "7b") as started:
        yield started


def faults_of_access(page):
    page.evaluate((CHECKOUT / "page/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return [fault["help"] for fault in page.evaluate("axe.run()")["violations"]]


def replace_value(page, variable, value):
    """Type over what follows `variable = `, key by key, and run."""
    line = next(
        n for n, text in enumerate(text_of(page).split("\n"), 1) if text.startswith(variable)
    )
    Keyboard(page).place_cursor(line, len(f"{variable} = "))
    page.keyboard.press("Shift+End")
    page.keyboard.type(value)
    page.keyboard.press("Control+s")


def test_a_teacher_and_three_pupils_have_a_lesson(hosted, open_page):
    def arrive(name, password=None, viewport=LAPTOP):
        page = open_page(viewport=viewport)
        page.add_init_script(WITHOUT_DRAWING)
        page.goto(hosted.address)
        page.get_by_label("Your first name").press_sequentially(f"{name}\n")
        if password:
            page.get_by_label("Your pass").press_sequentially(f"{password}\n")
        else:
            passes[name] = page.locator(".join-pass").inner_text()
            press(page, "Start")
        return page

    def open_todays(page):
        page.get_by_role("region", name="Today").get_by_role("link").click()
        expect(code(page)).to_be_attached()

    def tile(name):
        return teacher.locator(".tile").filter(has=teacher.get_by_text(name, exact=True))

    def set_today(choice):
        press(teacher, "Set today's lesson")
        teacher.get_by_label("Lesson or starter").select_option(choice)
        press(teacher, "Set it")
        expect(teacher.locator("#choosing")).to_be_hidden()

    passes, teacher = {}, open_page(viewport={"width": 1100, "height": 700})
    teacher.add_init_script(WITHOUT_DRAWING)
    teacher.goto(hosted.teacher)
    expect(teacher.locator("#guide").get_by_role("listitem")).to_have_count(5)
    press(teacher, "Put the guide away")

    # Ada is there before the lesson is set, and earns two ticks.
    ada = arrive("Ada")
    set_today("lesson1")
    open_todays(ada)
    replace_value(ada, "JUMP_HEIGHT", "6")
    replace_value(ada, "NAME", '"Moon of Ada"')
    replace_value(ada, "SKY", '"black"')
    expect(tile("Ada").locator("i.done")).to_have_count(2)
    expect(tile("Ada").locator("img")).to_be_visible()

    # Eyes on the board come in the middle of a line, and she types on afterwards.
    ada.keyboard.type("  # Spa")
    teacher.get_by_label("Eyes on the board").check()
    expect(ada.get_by_role("dialog", name="Eyes on the board")).to_be_visible()
    ada.keyboard.type("xyz")
    teacher.get_by_label("Eyes on the board").uncheck()
    expect(ada.get_by_role("dialog")).to_have_count(0)
    ada.keyboard.type("ce.")
    assert 'SKY = "black"  # Space.\n' in text_of(ada)
    press(ada, "Hand in")
    expect(ada.get_by_role("dialog", name="Handed in")).to_be_visible()
    expect(tile("Ada")).to_contain_text("handed in")
    ada.close()
    expect(tile("Ada")).to_contain_text("away")

    # Ben comes late and makes a mistake. Cy puts his hand up, and goes ahead of him.
    ben, cy = arrive("Ben"), arrive("Cy", viewport=PHONE)
    open_todays(ben)
    replace_value(ben, "GROUND", "grey")
    expect(tile("Ben")).to_contain_text(re.compile(r"Line \d+ · \d+ s .*grey"))
    expect(teacher.locator("#common")).to_contain_text("grey")
    press(cy, "Raise my hand")
    expect(teacher.locator(".tile-line b")).to_have_text(["Cy", "Ben", "Ada"])
    assert faults_of_access(teacher) == []
    press(teacher, "Lower Cy's hand")
    expect(cy.get_by_role("button", name="Raise my hand")).to_be_visible()
    expect(teacher.locator(".tile-line b")).to_have_text(["Cy", "Ben", "Ada"])  # His is in use.
    teacher.mouse.move(0, 0)
    expect(teacher.locator(".tile-line b")).to_have_text(["Ben", "Cy", "Ada"])

    # With the server away, Ben is told that nothing has arrived. It comes back with the lesson.
    hosted.kill()
    press(ben, "Hand in")
    expect(ben.get_by_role("dialog", name="Not handed in yet")).to_be_visible()
    press(ben, "OK")
    hosted.start()
    press(ben, "Hand in")
    expect(ben.get_by_role("dialog", name="Handed in")).to_be_visible()
    expect(tile("Ben")).to_contain_text("grey")
    expect(teacher.locator("#today")).to_contain_text("Lesson 1")
    ben.close()

    # The teacher changes a copy of Ada's game, on a page that cannot reach the secret.
    teacher.get_by_role("region", name="The board").get_by_label("Hide names").check()
    expect(teacher.locator("#board")).not_to_contain_text(re.compile("Ada|Ben|Cy"))
    teacher.locator(".tile", has=teacher.locator("i.done")).get_by_role("button").click()
    frame = teacher.frame_locator("#screen iframe")
    expect(frame.locator(".page-stage")).to_contain_text("Moon of Ada")
    frame.locator(".cm-content").press_sequentially("# The teacher was here.\n")
    frame.get_by_role("button", name="Run", exact=True).click()
    inside = frame.locator("body")
    assert {*inside.evaluate("() => [...CSS.highlights.get('pupils-names')].map(String)")} == {
        "Ada"
    }
    assert inside.evaluate("() => origin") != teacher.evaluate("origin")
    assert teacher.evaluate("indexedDB.databases()") == []
    press(teacher, "Close")
    press(teacher, "Show the games")
    press(teacher, "Next")
    expect(teacher.locator("#viewer-place")).to_have_text("2 of 2")
    expect(teacher.locator("#viewer-heading")).to_have_text(re.compile(r"Pupil \d's game"))
    teacher.locator("#viewer").get_by_label("Hide names").uncheck()
    press(teacher, "Close")

    # Ada carries on at another device, from her own work.
    ada = arrive("Ada", passes["Ada"])
    open_todays(ada)
    assert "# Space." in text_of(ada) and "teacher was here" not in text_of(ada)
    replace_value(ada, "GRAVITY", "5")
    expect(tile("Ada").locator("i.done")).to_have_count(3)
    with teacher.expect_download() as download:
        press(teacher, "Export marks")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    marks = [(row["Name"], row["Steps done"], "grey" in row["Mistake"]) for row in rows]
    assert marks == [("Ada", "3", False), ("Ben", "0", True), ("Cy", "", False)]

    # A starter of the teacher's own takes her away from half a line, and that is kept.
    cy.close()
    (hosted.folder / "maze.py").write_text("# Build a maze.\n")
    set_today("maze.py")
    ada.keyboard.type("  # Flo")
    press(ada, "Go to Maze")
    expect(ada.get_by_role("heading", level=1)).to_have_text("Maze")
    expect(code(ada)).to_contain_text("# Build a maze.")
    ada.go_back()
    expect(code(ada)).to_contain_text("GRAVITY = 5  # Flo")
