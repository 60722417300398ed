"""Pupils who share a browser each keep their own work, whatever they do."""

import json
import random
from pathlib import Path

from playwright.sync_api import expect

from core.saves import pack as packs
from support.browser import NO_WEBGL, WITHOUT_DRAWING
from support.browser_editor import code, my_games, press, text_of, type_first, wait_until_saved

ROOMY = {"width": 900, "height": 640}
RELEASED_PROFILE = Path(__file__).with_name("released_profile.json")
WRITE_PROFILE = """({records, parts}) => new Promise(done => {
    const bytes = text => text && Uint8Array.fromBase64(text);
    const request = indexedDB.open("blockyard", 1);
    request.onupgradeneeded = () => {
        const stores = [
            request.result.createObjectStore("records", {keyPath: "id"}),
            request.result.createObjectStore("parts", {keyPath: ["id", "kind", "name"]}),
        ];
        for (const record of records) stores[0].put({...record, picture: bytes(record.picture)});
        for (const part of parts) stores[1].put({...part, content: bytes(part.content)});
    };
    request.onsuccess = () => done(request.result.close());
})"""


def start_my_own(page, name):
    page.get_by_label("Type your first name").fill(name)
    press(page, "Start my own")


def open_moments(page):
    """The game must have loaded, well or badly."""
    expect(page.locator(".play-loading progress")).to_be_hidden()
    page.get_by_role("application").press("p")
    press(page, "Go back…")
    expect(page.locator(".play-moment").first).to_be_visible()
    return page.locator(".play-moment")


def go_back(page, moment):
    """To its code. The notice that says so is cleared first, so that the next one is new."""
    said = page.get_by_text("The code is back")
    said.evaluate_all("notices => notices.forEach(notice => notice.replaceChildren())")
    moment.click()
    press(page, "Only code")
    expect(said).to_be_attached()


def test_a_second_pupil_starts_their_own_lesson_with_the_keyboard_alone(open_page, site_url):
    def tab_to(name):
        while page.evaluate("document.activeElement.textContent") != name:
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")

    page, lesson = open_page(viewport=ROOMY), f"{site_url}?game=lesson1"
    page.context.add_init_script(NO_WEBGL)
    page.goto(lesson)
    press(page, "Next")
    type_first(page, "# Ada's\n")
    press(page, "Games")

    page.get_by_role("region", name="Lessons", exact=True).get_by_role("link").first.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already worked on Lesson 1")
    page.keyboard.press("Tab")
    page.keyboard.type("<b>Ben\n")
    expect(page.locator(".lesson select")).to_have_value("Lesson 1: Moon jump")
    assert "Ada" not in text_of(page)
    type_first(page, "# Ben's\n")
    page.keyboard.press("Escape")
    tab_to("<b>Ben")
    expect(page.get_by_role("dialog")).to_contain_text("gave no name, and worked on: Lesson 1")
    page.get_by_label("Type your first name").press_sequentially("<b>ben\n")  # It is not new.
    tab_to("I was here first")
    expect(page.get_by_role("dialog")).to_contain_text("What is your first name?")
    page.keyboard.type("<B>ben\n")  # It is taken, so the question stays.
    page.keyboard.press("Control+a")
    page.keyboard.type("Ada\n")
    expect(code(page)).to_contain_text("# Ada's")
    expect(page.locator(".lesson select")).to_have_value("Play")

    # Her pack is made with no game running, and is the same lesson on another computer.
    with page.expect_download() as coming:
        press(page, "Download")
    name, raw = coming.value.suggested_filename, Path(coming.value.path()).read_bytes()
    assert name == "Ada_Lesson_1_Moon_jump.zip"
    assert packs.decode(raw, name).label == ("Ada", "lesson1", 2)
    home = open_page(viewport=ROOMY)
    home.add_init_script(NO_WEBGL)
    home.goto(site_url)
    home.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": raw})
    expect(home.locator(".lesson select")).to_have_value("Play")
    assert text_of(home).startswith("# Ada's")


def test_a_profile_that_the_released_site_wrote_opens_whole(open_page, site_url):
    """In it, lesson 1 is at step 2 with an edit, and Fort has a helper and one block built."""
    page = open_page(viewport=ROOMY)
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(f"{site_url}licences.txt")
    page.evaluate(WRITE_PROFILE, json.loads(RELEASED_PROFILE.read_bytes()))
    page.evaluate("localStorage['blockyard.step.lesson1'] = 2")
    page.goto(f"{site_url}?game=lesson1")
    press(page, "Carry on with my work")
    expect(page.locator(".lesson select")).to_have_value("1. Paint the ground")
    assert text_of(page).startswith("# Typed in the released site.")
    press(page, "Games")
    expect(my_games(page)).to_have_text(["Fort", "Lesson 1: Moon jump"])
    my_games(page).first.click()
    expect(page.locator(".hud-title")).to_contain_text("Tower, edited")
    page.get_by_role("application").press("c")
    expect(page.locator(".editor-output")).to_contain_text("standing [3]")

    # All the code is overtyped by accident. After a reload it shows, and so does the way back.
    code(page).press("Control+a")
    page.keyboard.type("oops")
    wait_until_saved(page)
    page.reload()
    expect(page.locator(".editor-faulty-line")).to_be_visible()
    press(page, "Menu")
    press(page, "Go back…")
    go_back(page, page.locator(".play-moment").last)
    assert 'Game("Tower",' in text_of(page)


class Classroom:
    """Two pupils use one lesson, and `saved` is what each was last told is saved."""

    def __init__(self, page, address, dice):
        self.page, self.address, self.dice = page, address, dice
        page.goto(address)
        press(page, "Add my name")
        expect(page.get_by_label("First name", exact=True)).to_be_focused()
        page.keyboard.type("Ada\n")
        self.pupil, self.saved = "Ada", dict.fromkeys(("Ada", "Ben"), text_of(page))
        self.copies = {"Ada": [], "Ben": []}

    def type(self):
        self.saved[self.pupil] = self._type_in(self.page)

    def run(self):
        press(self.page, "Run")

    def go_back(self):
        """What was typed and never run comes back from the moment that going back makes."""
        self.type()
        moments = open_moments(self.page)
        go_back(self.page, moments.nth(self.dice.randrange(moments.count())))
        assert text_of(self.page) != self.saved[self.pupil]
        go_back(self.page, open_moments(self.page).filter(has_text="Before going back").first)
        wait_until_saved(self.page)

    def reload(self):
        self.page.reload()

    def look_in_a_second_tab(self):
        with self._second_tab() as tab:
            expect(tab.locator(".play-loading progress")).to_be_hidden()
            tab.get_by_role("application").press("w")
            self.type()
            tab.get_by_role("application").press("p")  # Pausing saves.
            press(tab, "All games")
            expect(my_games(tab)).to_have_count(1 + len(self.copies[self.pupil]))

    def type_in_a_second_tab(self):
        with self._second_tab(NO_WEBGL) as tab:
            self.type()
            typed = self._type_in(tab)
            self.copies[self.pupil].append((tab.url, typed))

    def change_pupil(self):
        press(self.page, self.pupil)
        self.pupil = "Ben" if self.pupil == "Ada" else "Ada"
        expect(self.page.get_by_role("dialog")).to_be_visible()
        if self.page.get_by_role("button", name=f"I am {self.pupil}").count():
            press(self.page, f"I am {self.pupil}")
        else:
            start_my_own(self.page, self.pupil)
        expect(self.page.get_by_role("button", name=self.pupil, exact=True)).to_be_visible()

    def _type_in(self, tab):
        code(tab).press("Control+End")
        tab.keyboard.type(f"\n# {self.dice.getrandbits(20)}")
        expect(tab.locator(".page-saved")).to_have_text("Saved")
        return text_of(tab)

    def _second_tab(self, script=""):
        self.type()
        tab = self.page.context.new_page()
        tab.add_init_script(script)
        tab.goto(self.address)
        press(tab, f"I am {self.pupil}")
        assert text_of(tab) == self.saved[self.pupil]
        return tab


def test_no_letter_that_was_called_saved_is_lost(open_page, site_url):
    page, dice = open_page(viewport=ROOMY), random.Random(23)
    page.context.add_init_script(WITHOUT_DRAWING)
    room = Classroom(page, f"{site_url}?game=lesson2", dice)
    actions = [room.type, room.run] * 4 + [room.go_back, room.reload, room.change_pupil] * 2
    actions += [room.look_in_a_second_tab, room.type_in_a_second_tab]
    dice.shuffle(actions)
    for action in actions:
        action()
        assert text_of(page) == room.saved[room.pupil], action.__name__

    for pupil, saved in room.saved.items():
        for address, text in [(room.address, saved), *room.copies[pupil]]:
            with page.context.new_page() as tab:
                tab.add_init_script(NO_WEBGL)
                tab.goto(address)
                press(tab, f"I am {pupil}")
                assert text_of(tab) == text
