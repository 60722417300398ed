"""The teacher's page, in Chromium, with guests playing in a thread beside it."""

import asyncio
import re
import sys
from threading import Thread

import pytest

from blockyard.simulation.authors import LOOK_ONLY
from support.desktop import CHECKOUT
from support.hosted import Client, Hosted, until
from support.scenes import meadow

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="hides Node in Linux's way")

SCENE = """
shop = game.inventory({Stone: 1})

@game.on("b")
def build():
    world[10, 1, -5] = Stone
    shop.give(Stone, 7)

game.on("x")(lambda: world.remove((5, 0, 5)))

@game.on("t")
def travel():
    player.position = (10.5, 1, 10.5)
"""


@pytest.fixture
def hosted(tmp_path):
    with Hosted(meadow(tmp_path, SCENE)) as started:
        yield started


@pytest.fixture
def among_guests():
    """Runs a function in the guests' thread, and gives its result."""

    async def call(function):
        result = function()
        return await result if asyncio.iscoroutine(result) else result

    async def stay():
        loops.append(asyncio.get_running_loop())
        while not is_over:
            await asyncio.sleep(0.05)

    loops, is_over = [], False
    thread = Thread(target=asyncio.run, args=(stay(),))
    thread.start()
    yield lambda function: asyncio.run_coroutine_threadsafe(call(function), loops[0]).result()
    is_over = True
    thread.join()


def faults_of_access(page):
    page.evaluate((CHECKOUT / "page/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return [fault["help"] for fault in page.evaluate("axe.run()")["violations"]]


def test_the_teacher_runs_a_lesson_from_the_page(among_guests, hosted, open_page):
    from playwright.sync_api import expect

    def wait_until(is_so):
        among_guests(lambda: until(is_so))

    def press(label):
        page.get_by_role("button", name=label, exact=True).first.click()

    def choose(name):
        page.locator("#pupils button", has_text=name).click()

    def has_built():
        return ada.block_at(10, 1, -5) == "Stone"

    page = open_page(viewport={"width": 1280, "height": 900})
    page.goto(hosted.teacher)
    page.wait_for_url("**/teacher")  # The secret is off the projector.
    page.reload()
    expect(page.locator("#code")).to_have_text(hosted.code)
    expect(page.locator("#nobody")).to_contain_text("firewall")
    secret = hosted.teacher.rpartition("/")[2]
    link = f"/index.html?join={hosted.code}#teacher={secret}"
    expect(page.locator("#join-too")).to_have_attribute("href", link)

    ada, ben = among_guests(lambda: [Client(hosted, name) for name in ("Ada", "O'Ben")])
    wait_until(lambda: ada.is_playing and ben.is_playing)
    expect(page.locator("#count")).to_have_text("2 pupils here")
    expect(page.locator("#pupils")).not_to_contain_text(ada.guest.password)
    page.get_by_label("Show passes").check()
    expect(page.locator("#pupils")).to_contain_text(ada.guest.password)
    page.emulate_media(media="print")
    assert ben.guest.password in page.inner_text("body") and not page.is_visible("#class")
    page.emulate_media(media="screen")

    among_guests(lambda: ada.press("t"))
    expect(page.locator(".marker", has_text="Ada")).to_have_attribute(
        "style", re.compile(r"left: 74\.39\d*%; top: 25\.6")
    )
    press("Gather everyone")
    wait_until(lambda: ada.frame.player.feet.x < 2)
    page.get_by_label("Pause everyone").check()
    wait_until(lambda: "paused" in ben.frame.hud.announcement)
    page.get_by_label("Pause everyone").uncheck()
    wait_until(lambda: not ben.frame.hud.announcement)

    among_guests(lambda: ada.press("b"))
    wait_until(has_built)
    expect(page.locator("#land")).to_have_attribute("width", "41")
    cell = page.locator("#land").bounding_box()["width"] / 41
    page.locator("#map").click(position={"x": 30.5 * cell, "y": 25.5 * cell})
    expect(page.locator("#builder")).to_have_text("Ada built the Stone at (10, 1, -5).")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#builder")).to_have_text("The Grass at (9, 0, -5) is the game's own.")
    choose("Ada")
    press("Take back")
    wait_until(lambda: not has_built())
    press("Go back…")
    page.locator("#moments li", has_text="Before taking back").get_by_text("Builds").click()
    wait_until(has_built)
    with page.expect_response("**/do"):
        page.get_by_label("Look only").check()
    among_guests(lambda: ben.press("x"))
    wait_until(lambda: ben.frame.hud.status == LOOK_ONLY)

    good = hosted.scene.read_text()
    hosted.scene.write_text(f'{good}game.sya("<b>")\n')
    expect(page.locator(".mistake pre")).to_have_text('game.sya("<b>")')
    assert faults_of_access(page) == []
    hosted.scene.write_text(good.replace("shop", "store"))
    page.locator("#news button").first.click()
    expect(page.locator("#news button")).to_have_count(0)

    choose("Ada")
    page.get_by_label("Change their name to").fill("o'ben")
    press("Rename")
    expect(page.locator("#pupil .complaint")).to_contain_text("already")
    assert faults_of_access(page) == []
    page.get_by_label("Change their name to").fill("Ada L")
    page.keyboard.press("Enter")
    wait_until(lambda: ada.guest.name == "Ada L")
    choose("Ada L")
    press("Give a new pass")
    wait_until(lambda: ada.guest.refusal)
    choose("O'Ben")
    press("Remove from the class")
    expect(page.locator("#pupils")).to_contain_text("removed")
    choose("O'Ben")
    press("Let back in")
    expect(page.locator("#pupils")).not_to_contain_text("removed")
    hosted.kill()
    expect(page.locator("#away")).to_contain_text("not running")
