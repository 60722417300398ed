"""A pupil follows a teacher's own lesson in the page, with hints, nudges and ticks."""

from playwright.sync_api import expect

from blockyard.publishing.build import build_site
from support.browser import WITHOUT_DRAWING, serving
from support.browser_editor import code, press, text_of, wait_until_saved
from support.lessons import write_the_manuals_lesson


def test_a_step_is_nudged_then_ticked_and_a_mistake_takes_no_tick_away(open_page, tmp_path):
    page = open_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(WITHOUT_DRAWING)
    progress, nudge = page.locator(".lesson-progress"), page.locator(".lesson-nudge")

    def run(old, new):
        text = text_of(page).replace(old, new)
        code(page).press("Control+a")
        page.keyboard.insert_text(text)
        press(page, "Run")

    with serving(build_site([write_the_manuals_lesson(tmp_path / "bridge")])) as url:
        page.goto(url)
        page.get_by_role("region", name="Lessons").get_by_text("The bridge").click()
        expect(progress).to_contain_text("0 of 2 done")
        page.locator(".lesson select").select_option("1. Build a bridge")
        expect(page.get_by_text("Hint 2")).to_be_hidden()
        page.get_by_text("Hint 1").click()
        expect(page.get_by_text("Hint 2")).to_be_visible()
        expect(page.get_by_text("The gap goes from")).to_be_hidden()

        run("world[0, 3, 1] =", "print('Hi')\nfor z in range(5):\n    world[0, 3, z] =")
        expect(nudge).to_have_text("Your bridge does not reach all the way yet.")
        assert page.locator(".editor-output").inner_text().count("Hi") == 1
        run("range(5)", "range(11)")
        expect(progress).to_contain_text("1 of 2 done")
        expect(nudge).to_be_hidden()
        expect(page.locator(".lesson option:checked")).to_have_text("✓ 1. Build a bridge")

        run("range(11)", "range(11")
        expect(page.locator(".editor-faulty")).to_have_count(1)
        wait_until_saved(page)
        page.reload()  # The code does not load, so only the record can give the tick.
        expect(progress).to_contain_text("1 of 2 done")
