"""The front page, and keeping and sharing games."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from blockyard.cli import main
from blockyard.publishing.catalogue import catalogue_files
from core.saves import format as save_format
from core.saves import pack as packs
from support.browser import NO_WEBGL
from support.browser_editor import code, my_games, press, text_of, type_first, wait_until_saved

PHONE = {"width": 390, "height": 844}
AS_OVER_PLAIN_HTTP = """delete Navigator.prototype.locks; delete Navigator.prototype.clipboard;
delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID"""
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value) {
    if (window.full && value.content) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value);
}"""
BLOCKED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
AS_IF_CRASHED = "addEventListener('pagehide', event => event.stopImmediatePropagation())"
TOWER = """from blockyard.scene import FirstPerson, Game, Voxel, World
from sizes import TALL
class Stone(Voxel):
    pass
world = World(x=(-4, 4), y=(0, 9), z=(-4, 4))
world.fill(Stone, (-4, 0, -4), (4, 0, 4))
game = Game("Tower", world, FirstPerson(start=(0, 1, 0)))
@game.on("b")
def build():
    world[3, TALL, 3] = Stone
    print("built")
@game.on("c")
def count():
    print("standing", [y for y in range(1, 9) if world[3, y, 3]])
"""


@pytest.fixture
def visit(open_page, site_url):
    """A new visitor with no WebGL, so that the page is quick and no game finishes loading."""

    def new_visitor(address="", script="", **options):
        page = open_page(**options)
        page.context.add_init_script(f"{NO_WEBGL}; {AS_OVER_PLAIN_HTTP}; {script}")
        page.goto(site_url + address)
        return page

    return new_visitor


def downloaded(page, button, name):
    with page.expect_download() as coming:
        press(page, button)
    assert coming.value.suggested_filename == name
    return Path(coming.value.path()).read_bytes()


def fragment(files, title="Sent", script="a.py"):
    sizes = [[name, len(content)] for name, content in files.items()]
    listing = json.dumps({"title": title, "script": script, "sizes": sizes}).encode()
    deflated = zlib.compress(listing + b"\n" + b"".join(files.values()))
    return "#share=" + base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def test_back_returns_to_the_same_part_of_the_front_page(visit):
    page = visit()
    card = page.get_by_role("region", name="Lessons").get_by_role("link").last
    card.click()
    expect(page.locator(".page-stage")).to_be_visible()
    page.go_back()
    expect(card).to_be_visible()
    assert page.evaluate("scrollY") > 500


def test_a_new_game_is_kept_renamed_deleted_and_brought_back(visit):
    page = visit(viewport=PHONE)
    expect(page.get_by_role("region", name="Lessons").get_by_role("link").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, "New game")
    expect(page.get_by_label("Name")).to_be_focused()
    page.keyboard.type("<b>Castle\n")
    type_first(page, "# mine\n")
    assert 'Game("<b>Castle"' in text_of(page)
    stage, pane = (page.locator(part).bounding_box() for part in (".page-stage", ".page-code"))
    assert pane["y"] >= stage["y"] + stage["height"] > 300

    page.go_back()
    expect(my_games(page)).to_have_text(["<b>Castle"])
    press(page, "Rename <b>Castle")
    page.keyboard.type("Fort\n")
    press(page, "Delete Fort")
    page.keyboard.press("Enter")  # The harmless answer is the one that is ready.
    my_games(page).click()
    expect(code(page)).to_contain_text("# mine")
    press(page, "Games")
    press(page, "Delete Fort")
    press(page, "Delete")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    page.get_by_text("Deleted games").click()
    press(page, "Bring back Fort")
    my_games(page).click()
    expect(code(page)).to_contain_text("# mine")


def test_code_is_blamed_for_a_crash_while_loading_but_not_for_a_reload(visit):
    page = visit("?game=blockbound", f"if (localStorage.crash) {AS_IF_CRASHED}")
    type_first(page, "# mine\n")
    for crashes in (False, False, True):
        page.evaluate("crashes => { if (crashes) localStorage.crash = 'next time' }", crashes)
        page.reload()
        expect(page.get_by_text("Blockyard draws with WebGL2")).to_be_visible()
    page.reload()
    expect(page.get_by_text("did not finish loading last time")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_text("Blockyard draws with WebGL2")).to_be_visible()


def test_only_an_unedited_title_follows_a_newer_build(visit, site_url, site_files):
    page = visit("?game=blockbound")
    type_first(page, "# mine\n")
    page.goto(f"{site_url}?game=paper_blocks")
    type_first(page, "#")
    page.keyboard.press("Backspace")
    wait_until_saved(page)

    newer = json.loads(catalogue_files()["catalogue.json"])
    for title in newer["titles"]:
        title["code"] = "# newer\n" + title["code"]
    page.route("**/catalogue.*.json", lambda route: route.fulfill(json=newer))
    page.reload()
    expect(code(page)).to_contain_text("# newer")
    page.goto(f"{site_url}?game=blockbound")
    press(page, "Carry on with my work")
    expect(code(page)).to_contain_text("# mine")
    expect(code(page)).not_to_contain_text("# newer")


def test_two_tabs_never_overwrite_each_other(visit):
    first = visit("?game=blockbound")
    wait_until_saved(first)
    second = first.context.new_page()
    second.goto(first.url)
    wait_until_saved(second)
    type_first(first, "# first\n")
    type_first(second, "# second\n")
    expect(second.get_by_text("its own copy: Blockbound (copy)")).to_be_visible()
    type_first(first, "# again\n")

    for page, kept, absent in ((first, "again# first", "second"), (second, "second", "first")):
        page.reload()
        expect(code(page)).to_contain_text(f"# {kept}")
        expect(code(page)).not_to_contain_text(f"# {absent}")
    press(first, "Games")
    expect(my_games(first)).to_have_text(["Blockbound", "Blockbound (copy)"])


def test_a_shared_link_opens_beside_the_visitors_own_game(visit):
    sender = visit("?game=blockbound")
    type_first(sender, "# from Ødegård 🐷\n")
    press(sender, "Share")
    link = sender.get_by_label("Link", exact=True).input_value()
    assert "?" not in link

    page = visit("?game=blockbound")
    type_first(page, "# my own\n")
    page.goto(link + ".")  # As at the end of a sentence.
    expect(code(page)).to_contain_text("# from Ødegård 🐷")
    wait_until_saved(page)
    press(page, "Games")
    expect(my_games(page)).to_have_count(2)
    page.goto(link)
    press(page, "Carry on with my work")
    press(page, "Games")
    expect(my_games(page)).to_have_text(["Blockbound 2", "Blockbound"])
    my_games(page).last.click()
    expect(code(page)).to_contain_text("# my own")


def test_a_bad_address_is_explained_and_stores_nothing(visit, site_url):
    page = visit()
    for address, words in {
        fragment({"a.py": b"print(1)"})[:-6]: "not whole",
        fragment({"a.py": b"", "../b.py": b""}): "not whole",
        fragment({"b.py": b""}): "not whole",
        fragment({"a.py": bytes(30_000_000)}): "more than a Blockyard link can",
        "?game=<i>nope": 'no game called "<i>nope"',
    }.items():
        page.goto(site_url + address)
        expect(page.get_by_role("dialog")).to_contain_text(words)
        expect(page.get_by_text("Nothing here yet")).to_be_visible()


def test_full_storage_is_said_and_nothing_is_lost_once_there_is_room(visit):
    page = visit("?game=blockbound", FULL)
    wait_until_saved(page)
    page.evaluate("window.full = true")
    type_first(page, "# while full\n")
    expect(page.locator(".page-banner")).to_contain_text("storage is full")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    page.evaluate("window.full = false")
    type_first(page, "# later\n")
    expect(page.locator(".page-banner")).to_be_hidden()
    page.reload()
    expect(code(page)).to_contain_text("# later# while full")


@pytest.mark.parametrize("agrees", ["true", "false"])
def test_a_download_is_suggested_unless_the_browser_agrees_to_keep_games(visit, agrees):
    page = visit("?game=blockbound", f"navigator.storage.persist = async () => {agrees}")
    page.clock.install()
    type_first(page, "# mine\n")
    page.clock.fast_forward("15:01")
    assert page.get_by_text("may clear out your games").is_visible() == (agrees == "false")


def test_with_storage_blocked_a_game_can_still_be_made_and_downloaded(visit):
    page = visit("", BLOCKED)
    expect(page.get_by_text("not letting Blockyard keep games")).to_be_visible()
    press(page, "New game")
    press(page, "Make it")
    type_first(page, "# mine\n")
    page.route("**/*.wasm", lambda route: route.abort())  # Without Python there is no pack.
    press(page, "Download my game")
    assert downloaded(page, "Download the code", "my_game.py").startswith(b"# mine\n")


def test_a_desktop_pack_is_edited_broken_fixed_reloaded_and_packed_again(page, site_url, tmp_path):
    def play(key, printed):
        press(page, "Code")  # Closing the code gives the keys back to the game.
        page.keyboard.press(key)
        press(page, "Code")
        expect(page.locator(".page-code")).to_contain_text(printed)

    def run(first_line):
        type_first(page, first_line)
        page.keyboard.press("Control+s")

    (tmp_path / "tower.py").write_text(TOWER)
    (tmp_path / "sizes.py").write_text("TALL = 3\n")
    desktop, browser = tmp_path / "desktop.zip", tmp_path / "browser.zip"
    assert main(["--game", str(tmp_path / "tower.py"), "--pack", str(desktop)]) == 0
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(site_url)
    page.locator("input[type=file]").set_input_files(desktop)
    run("print('ready')\n")
    expect(page.locator(".editor-output")).to_contain_text("ready")
    play("b", "built")

    run("print(gold)\n")
    expect(page.locator(".page-code")).to_contain_text("does not know the name gold")
    run("gold = 5\n")
    expect(page.locator(".editor-output")).to_contain_text("ready")
    expect(page.locator(".page-code")).not_to_contain_text("does not know")
    wait_until_saved(page)
    page.reload()
    expect(code(page)).to_contain_text("gold = 5")
    expect(page.locator(".editor-output")).to_contain_text("ready")
    play("c", "standing [3]")

    browser.write_bytes(downloaded(page, "Download", "Desktop.zip"))
    pack = packs.decode(browser.read_bytes(), browser.name)
    assert pack.files["tower.py"].startswith(b"gold = 5\n")
    assert save_format.decode(pack.save).patches
    assert main(["--check", str(browser)]) == 0
    press(page, "Games")
    expect(page.get_by_role("region", name="My games").locator("img")).to_be_visible()
    assert all(url.startswith((site_url, "blob:", "data:")) for url in requests)
