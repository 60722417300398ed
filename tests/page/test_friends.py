"""Two pupils and their teacher, each in a browser, round one pupil's own game."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press
from support.hosted import Hosted


def arrive(page, hosted, name):
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(hosted.address)
    page.get_by_label("Your first name").press_sequentially(f"{name}\n")
    press(page, "Start")
    expect(page.locator(".join-card")).to_have_count(0)
    return page


def test_a_friend_plays_while_the_host_edits_until_the_teacher_stops_it(
    tmp_path, open_page, site_files
):
    with Hosted(None, folder=tmp_path / "7b") as hosted:
        ada, bo = (arrive(open_page(), hosted, name) for name in ("Ada", "Bo"))
        ada.goto(ada.url.replace("?games", "?game=lesson1"))
        ada.set_viewport_size({"width": 390, "height": 844})
        expect(ada.get_by_role("button", name="Invite")).to_be_in_viewport(ratio=1)
        press(ada, "Invite")
        press(ada, "Invite Bo")
        press(ada, "Done")
        press(bo, "Join")

        code(ada).focus()
        ada.keyboard.press("Control+End")
        ada.keyboard.type('\ngame.hud.label("top", lambda: str([p.name for p in game.players]))')
        ada.keyboard.press("Control+s")
        for page in ada, bo:
            expect(page.get_by_text("['Ada', 'Bo']").first).to_be_visible()

        ada.reload()
        expect(bo.get_by_text("Waiting for Ada's game…").first).to_be_visible()
        expect(ada.get_by_text("['Ada', 'Bo']").first).to_be_visible()
        expect(bo.get_by_text("Waiting for Ada's game…").first).to_be_hidden()

        teacher = open_page()
        teacher.goto(hosted.teacher)
        expect(teacher.locator("#friends")).to_contain_text("with Bo")
        for is_on in True, False:
            teacher.get_by_label("Eyes on the board").set_checked(is_on)
            expect(bo.get_by_role("dialog", name="Eyes on the board")).to_have_count(int(is_on))
            expect(bo.get_by_text("Your teacher has paused the game")).to_have_count(int(is_on))
        press(teacher, "Stop Ada's game")
        expect(bo.get_by_text("Your teacher has stopped Ada's game.")).to_be_visible()
        expect(ada.get_by_text("['Player']").first).to_be_visible()
        bo.get_by_role("main").get_by_role("button", name="Back to my work").click()
        expect(bo).to_have_url(ada.url.replace("?game=lesson1", "?games"))
