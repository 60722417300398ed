"""Joining as pupils do: a real window and a real browser, in one hosted world."""

import sys
from contextlib import closing

import pytest

from blockyard.classroom.connection import Connection, JoinAddress
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from support import probe
from support.command import run
from support.desktop import wait_until
from support.hosted import Hosted, free_port
from support.scenes import meadow

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="hides Node in Linux's way")

SCENE = """
mine = player.keep(built=0)
game.hud.scores(lambda: mine.built)
game.hud.label("top", lambda: f"{len(game.players)} here, {world.count(Stone)} stones")

@game.on("b")
def build():
    world[world.count(Stone), 1, 5] = Stone
    mine.built += 1
    game.announce(f"{player.name} built")
"""


def window_for(name, hosted, desktop):
    return probe.launch(desktop, "--join", hosted.address, "--name", name, "--size", "640x360")


def shows(window, *texts):
    window.wait_until(lambda: set(texts) <= set(window.ask("texts")))


@pytest.mark.parametrize(
    "typed",
    [
        "http://10.0.0.2:8411/join/ACDEFH",
        " 10.0.0.2:8411/join/acdefh/ ",
        "HTTP://10.0.0.2:8411/index.html?join=ACDEFH",
    ],
)
def test_an_address_is_read_however_it_is_typed(typed):
    assert JoinAddress.read(typed) == ("10.0.0.2:8411", "ACDEFH")


def test_each_refusal_is_told_before_any_window_opens(tmp_path):
    def refusal(address, name="Ada", *more):
        result = run("--join", address, "--name", name, *more, cwd=tmp_path)
        assert result.returncode == 1
        return result.stderr

    assert "ACDEFH is not a join address" in refusal("ACDEFH")
    assert "does not answer" in refusal(f"127.0.0.1:{free_port()}/join/ACDEFH")
    with Hosted(meadow(tmp_path, SCENE)) as hosted:
        assert "not this class's code" in refusal(f"{hosted.address[:-1]}2")
        assert "--pass" in refusal(hosted.address, "Teacher", "--pass", "a guess")
        assert hosted.do("Switch", which="closed", on=True)[0] == 200
        assert "No new names" in refusal(hosted.address)


def test_a_window_builds_outlasts_its_host_and_remembers_its_pass(tmp_path, desktop):
    with Hosted(meadow(tmp_path, SCENE)) as hosted:
        window = window_for("Cy", hosted, desktop)
        assert hosted.state()["pupils"][0]["pass"] in window.output()
        window.key("b")
        shows(window, "1 here, 1 stones", "Cy built")
        hosted.process.terminate()
        shows(window, "Waiting for the teacher's computer…")
        hosted.process.wait()
        hosted.start()
        window.wait_until(lambda: window.ask("session.guest.readout()"))
        window.key("b")
        shows(window, "1 here, 2 stones")
        assert window.terminate() == 0

        window = window_for("cy", hosted, desktop)
        shows(window, "Cy", "2")
        assert hosted.do("Remove", name="Cy")[0] == 200
        window.wait_until(lambda: "taken you out" in " ".join(window.ask("texts")))
        window.key("Return")
        assert window.process.wait(30) == 1


def test_a_browser_and_a_window_share_a_world(tmp_path, desktop, open_page, site_files):
    from playwright.sync_api import expect

    with Hosted(scene := meadow(tmp_path, SCENE), with_site=True) as hosted:
        window, page = window_for("Cy", hosted, desktop), open_page()
        page.goto(hosted.address)
        page.get_by_label("Your first name").press_sequentially("cy\n")
        expect(page.get_by_role("alert")).to_contain_text("Someone is called Cy already")
        page.get_by_label("Your first name").press_sequentially("nthia\n")
        expect(page.locator(".join-pass")).to_be_visible()
        (pupil,) = [each for each in hosted.state()["pupils"] if each["name"] != "Cy"]
        expect(page.locator(".join-pass")).to_have_text(pupil["pass"])
        page.keyboard.press("Enter")
        expect(page.get_by_text("2 here, 0 stones").first).to_be_visible()

        page.keyboard.press("b")
        shows(window, "2 here, 1 stones", pupil["name"])
        scene.write_text(scene.read_text().replace(" stones", " rocks"))
        window.key("b")
        expect(page.get_by_text("2 here, 2 rocks").first).to_be_visible()

        page.reload()
        expect(page.get_by_role("heading")).to_have_text(f"Are you still {pupil['name']}?")
        page.keyboard.press("Enter")
        expect(page.locator(".hud-scores [aria-current]")).to_have_text(f"1{pupil['name']}1")
        assert hosted.do("Remove", name=pupil["name"])[0] == 200
        expect(page.get_by_text("Your teacher has taken you out")).to_be_visible()


def test_a_connection_learns_that_the_host_has_another_code(tmp_path):
    with Hosted(meadow(tmp_path, SCENE)) as hosted:
        session = GuestSession(Guest("Ada"))
        with closing(Connection(JoinAddress.read(f"{hosted.address[:-1]}2"))) as connection:
            wait_until(lambda: session.take_in(connection.take()) or session.guest.refusal)
    assert "another game" in session.guest.refusal.text
