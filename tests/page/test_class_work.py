"""A pupil's work follows them from one browser to another, through a real `--class`."""

import shutil

from playwright.sync_api import expect

from blockyard.storage.pack_file import read_pack
from support.browser import NO_WEBGL
from support.browser_editor import code, my_games, press, type_first
from support.desktop import wait_until
from support.hosted import Hosted


def sign_in(page, name, password=None):
    """Gives the pass."""
    page.get_by_label("Your first name").press_sequentially(name)
    press(page, "Join")
    if password:
        page.get_by_label("Your pass").press_sequentially(password)
        press(page, "Join")
    else:
        password = page.locator(".join-pass").inner_text()
        press(page, "Start")
    expect(page.get_by_role("region", name="My games")).to_be_visible()
    return password


def copying_is(page, words):
    expect(page.locator(".class-copied")).to_have_text(words)


def first_lines(folder):
    """Of each pack's script, by the name of the pack's own folder."""
    packs = [(path.parent.name, read_pack(path)) for path in folder.rglob("*.zip")]
    return sorted((name, pack.files[pack.scene].decode().split("\n")[0]) for name, pack in packs)


def test_work_follows_a_pupil_and_outlasts_an_absent_server(open_page, tmp_path):
    folder, laptop, tablet = tmp_path / "8b", open_page(), open_page()
    with Hosted(None, folder=folder) as hosted:
        address, lesson = hosted.address, f"http://127.0.0.1:{hosted.port}/index.html?game=lesson1"
        for device in (laptop, tablet):
            device.add_init_script(NO_WEBGL)
            device.goto(address)
        password = sign_in(laptop, "Ada")
        laptop.goto(lesson)
        type_first(laptop, "# Monday\n")
        copying_is(laptop, "Your teacher has this")
        assert first_lines(folder) == [("Ada", "# Monday")]

        # The server dies, and the work goes on.
        hosted.kill()
        type_first(laptop, "# Alone\n")
        copying_is(laptop, "Not copied to your teacher")
        press(laptop, "Games")
        expect(laptop.get_by_role("dialog")).to_contain_text("Stay in this game")
        press(laptop, "OK")

        # It comes back at the same address. The tablet gets there first, so there are two versions.
        laptop.context.set_offline(True)
        hosted.start()
        assert hosted.address == address
        sign_in(tablet, "ada", password)
        my_games(tablet).click()
        expect(code(tablet)).to_contain_text("# Monday")
        type_first(tablet, "# Tuesday\n")
        wait_until(lambda: first_lines(folder) == [("Ada", "# Tuesday")])
        copying_is(tablet, "Your teacher has this")
        laptop.context.set_offline(False)
        copying_is(laptop, "Your teacher has this")
        expect(laptop.locator(".page-name h1")).to_contain_text("(copy)")
        assert first_lines(folder) == [("Ada", "# Alone"), ("Ada", "# Tuesday")]

        # A game that is deleted on one device goes to the bin on both.
        press(laptop, "Games")
        expect(my_games(laptop)).to_have_count(2)
        title = my_games(laptop).filter(has_not_text="(copy)").inner_text()
        press(laptop, f"Delete {title}")
        press(laptop, "Delete")
        wait_until(lambda: len([*folder.glob("Ada/*.zip")]) == 1)
        backup = shutil.copytree(
            folder, tmp_path / "backup", ignore=shutil.ignore_patterns("*.draft")
        )
        press(tablet, "Games")
        expect(my_games(tablet)).to_have_text([f"{title} (copy)"])
        tablet.get_by_text("Deleted games").click()
        press(tablet, f"Bring back {title}")
        expect(my_games(tablet)).to_have_count(2)
        laptop.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(my_games(laptop)).to_have_count(2)

        # The teacher goes back to a backup in which that game is deleted, and nothing is lost.
        hosted.kill()
        shutil.rmtree(folder)
        backup.rename(folder)
        hosted.start()
        laptop.reload()
        wait_until(lambda: len([*folder.glob("Ada/*.zip")]) == 2)
        expect(my_games(laptop)).to_have_count(2)

        # The next pupil at the laptop finds nothing of Ada's.
        laptop.goto(address)
        press(laptop, "No, I am someone else")
        sign_in(laptop, "Ben")
        expect(my_games(laptop)).to_have_count(0)
        laptop.goto(lesson)
        expect(code(laptop)).not_to_contain_text("# Tuesday")
        press(laptop, "Ben")
        press(laptop, "Sign out")
        expect(laptop.get_by_role("heading", name="Who are you?")).to_be_visible()
        assert {("Ada", "# Alone"), ("Ada", "# Tuesday")} <= {*first_lines(folder)}


def test_a_tab_with_an_old_pass_stops_using_up_the_pupils_tries(open_page, tmp_path):
    page, knocks = open_page(), []
    page.on("websocket", knocks.append)
    page.on("request", lambda request: "/class/" in request.url and knocks.append(request))
    with Hosted(None, folder=tmp_path / "8b") as hosted:
        page.goto(hosted.address)
        sign_in(page, "Ada")
        hosted.do("ResetPass", name="Ada")
        with page.expect_response(lambda response: response.status in (403, 429)):
            pass

        def is_quiet():
            knocks.clear()
            page.wait_for_timeout(6000)
            return not knocks

        assert any(is_quiet() for _ in range(4))
