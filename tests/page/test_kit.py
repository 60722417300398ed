"""Questions, endings, hearts, counts and music, in a game that was exported as one file."""

from playwright.sync_api import expect

from support.browser_play import Fingers, label, layout_faults, middle
from support.command import run
from support.scenes import meadow

SIZES = [{"width": w, "height": h} for w, h in ((800, 600), (844, 390), (390, 844))]
QUEST = """
from blockyard.scene import sounds
world.fill(Stone, (-2, 1, 2), (2, 4, 2))
kept = game.keep(name="nobody", health=2.5, throws=0)
bag = game.inventory({Stone: 1})
game.hud.title("panel")
game.hud.hotbar(Stone, Grass, counts=bag)
game.hud.hearts(lambda: kept.health, most=20)
game.hud.label("top right", lambda: f"Name: {kept.name}")
game.hud.label("top right", lambda: f"Throws: {min(kept.throws, 3)}")
game.hud.scores(lambda: kept.throws)
game.music(sounds.chime)

@game.on_use(Stone)
def talk():
    if (yield game.ask("Will you <b>help</b>?", "No", "Later", "Yes")) == "Yes":
        kept.name = yield game.ask("Who are you?")
        bag.give(Stone, 11)

@game.on("t", button="Throw", repeat=0.05)
def throw():
    kept.throws += 1

@game.on("r")
def count_again():
    kept.throws = 0
    game.say("Once upon a time. " * 55 + "The end.")

@game.every(0.5)
def cheer():
    if kept.name == "nobody":
        game.announce("<i>Go!</i>")

@game.on("v")
def win():
    game.win("Well done")
"""
WATCH_MUSIC = """
window.loops = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) loops.push(this);
    start.call(this);
};
"""
# In the page, because it must happen in the very moment that the card appears.
PRESS_AT_ONCE = """() => new MutationObserver((_, watcher) => {
    const first = document.querySelector(".play-question button");
    first?.click();
    if (first) watcher.disconnect();
}).observe(document.body, {childList: true, subtree: true})"""


def assert_fits(page):
    for size in (*SIZES[1:], SIZES[0]):
        page.set_viewport_size(size)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert layout_faults(page) == [], size


def test_a_quest_by_keyboard_mouse_and_finger(site_files, open_page, tmp_path):
    file = tmp_path / "quest.html"
    run("--game", meadow(tmp_path, QUEST), "--export", file, cwd=tmp_path)
    page = open_page(viewport=SIZES[0])
    page.add_init_script(WATCH_MUSIC)
    page.goto(file.as_uri())
    keys, card = page.keyboard, page.get_by_role("dialog")

    def choice(name):
        """Once the card will take an answer."""
        button = card.get_by_role("button", name=name, exact=True)
        expect(button).to_have_attribute("aria-disabled", "false")
        return button

    def wait_for_music(state):
        page.wait_for_function(f"() => loops[0]?.context.state === '{state}'")

    expect(page.locator(".hud-prompt")).to_have_text("eTalk")
    assert [page.locator(f".hud-heart.{fill}").count() for fill in ("full", "half")] == [2, 1]
    expect(page.locator(".hud-slot.empty")).to_have_accessible_name("Grass: 0")
    expect(page.locator(".hud-announcement")).to_have_text("<i>Go!</i>")
    expect(page.locator(".hud-scores [aria-current] td")).to_have_text(["1", "0"])
    assert_fits(page)

    # A conversation borrows the mouse, and takes nothing that was meant for the game.
    page.mouse.click(400, 250)
    page.wait_for_function("() => document.pointerLockElement")
    wait_for_music("running")
    page.evaluate(PRESS_AT_ONCE)
    keys.down("x")
    keys.press("e")
    expect(card).to_contain_text("Will you <b>help</b>?")
    page.wait_for_function("() => !document.pointerLockElement")
    choice("No")
    assert_fits(page)
    for key in ("Space", "ArrowRight", "Tab", "Enter"):
        keys.press(key)
    expect(card.get_by_role("textbox")).to_be_focused()
    keys.down("x")  # It has been held all along, and repeats.
    keys.up("x")
    keys.type("tv pm 2")
    choice("OK")
    keys.press("Enter")
    expect(label(page, "Name")).to_have_text("Name: tv pm 2")
    expect(page.locator(".hud-count").first).to_have_text("12")
    expect(label(page, "Throws")).to_have_text("Throws: 0")
    page.wait_for_function("() => document.pointerLockElement")
    expect(card).to_have_count(0)

    keys.press("p")
    wait_for_music("suspended")
    keys.press("p")
    wait_for_music("running")
    keys.press("m")
    wait_for_music("suspended")

    # A reload takes the question away, and leaves the keyboard in the editor.
    keys.press("e")
    choice("No")
    page.get_by_role("button", name="Code", exact=True).click()
    page.locator(".cm-content").focus()
    keys.press("Control+s")
    expect(card).to_have_count(0)
    expect(page.locator(".cm-content")).to_be_focused()
    assert page.evaluate("[loops.length, document.pointerLockElement]") == [1, None]
    page.get_by_role("button", name="Code", exact=True).click()

    # A finger holds a key down for as long as it stays.
    page.set_viewport_size(SIZES[2])
    fingers = Fingers(page)
    fingers.put(0, middle(page.get_by_role("button", name="Throw")))
    expect(label(page, "Throws")).to_have_text("Throws: 3")
    fingers.tap(middle(page.get_by_role("button", name="Talk")))
    fingers.tap(middle(choice("Later")))
    expect(card).to_have_count(0)
    fingers.lift(0)
    keys.press("r")
    speech = page.locator(".hud-speech")
    expect(speech).to_contain_text("The end.")
    assert speech.evaluate("box => box.scrollHeight - box.clientHeight") == 0

    keys.press("v")
    expect(card).to_have_text("You win!Well donePlay again")
    expect(label(page, "Throws")).to_have_text("Throws: 0")
    choice("Play again").click()
    expect(label(page, "Name")).to_have_text("Name: nobody")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Go back…").click()
    page.get_by_role("button", name="Only builds").first.click()
    expect(label(page, "Name")).to_have_text("Name: tv pm 2")
