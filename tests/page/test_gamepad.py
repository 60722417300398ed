"""A game in the page, played through a stand-in for the browser's gamepad."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.browser_play import label, layout_faults
from support.command import run
from support.playing import write_scene

SCENE = """
from blockyard.scene import Game, SideView, Voxel, World

world = World(x=(-30, 30), y=(0, 20))
world.fill(Voxel, (-30, 0), (30, 5))
player = SideView(start=(0, 6))
game = Game("Pad", world, player)
kept = game.keep(dug=0)
game.hud.title("plain")
game.hud.hint("Walk with the keys, dig with the mouse, and talk when you have dug enough")
game.hud.start_card("Ready?")
game.hud.label("top", "Dig a hole, and then say that you are done with it for today")
game.hud.label("bottom left", lambda: f"Moved: {player.position.x > 1}")
game.hud.label("bottom left", lambda: f"Talking: {game.held('t')}")
game.hud.bar(lambda: kept.dug, 2, "Dug")

@game.on("left click")
def dig():
    kept.dug += bool(player.target)

@game.on("t")
def hum():
    pass

@game.on("q")
def talk():
    if (yield game.ask("Done?", "No", "Yes")) == "Yes":
        game.burst(player, "gold")
        game.win()
"""
STAND_IN = """
window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({value: 0})};
window.pads = [null, pad];
window.reads = 0;
navigator.getGamepads = () => (reads++, pads);
window.change = async (changing) => {
    changing();
    for (const before = reads; reads === before; ) await new Promise(requestAnimationFrame);
};
"""
A, B, X, Y, RT, BACK, START, RIGHT = 0, 1, 2, 3, 7, 8, 9, 15


def test_a_game_is_played_from_its_start_card_to_its_end(site_files, page, tmp_path):
    def change(code):
        page.evaluate(f"change(() => {{{code}}})")

    def tap(*buttons):
        for button in buttons:
            for value in (1, 0):
                change(f"pad.buttons[{button}] = {{value: {value}}}")

    file = tmp_path / "pad.html"
    run("--game", write_scene(tmp_path, SCENE), "--export", file, cwd=tmp_path)
    page.add_init_script(WITHOUT_DRAWING + STAND_IN)
    page.goto(file.as_uri())
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("Ready?")
    assert page.evaluate("reads") == 0
    page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    tap(A)
    change("pad.axes = [1, 0, 0, 0]")
    expect(label(page, "Moved")).to_have_text("Moved: True")
    change("pad.axes = [0, 0, 0, 0.8]")
    page.wait_for_function(
        "document.querySelector('.play-pad-pointer').getBoundingClientRect().top > 260"
    )
    change("pad.axes = [0, 0, 0, 0]")
    expect(page.locator(".play-pad-pointer")).to_be_visible()
    tap(RT)
    expect(page.get_by_role("meter", name="Dug")).to_have_attribute("aria-valuenow", "50")

    change(f"pad.buttons[{X}] = {{value: 1}}")
    expect(label(page, "Talking")).to_have_text("Talking: True")
    change("pads = [null, null]")
    expect(label(page, "Talking")).to_have_text("Talking: False")
    change(f"pad.buttons[{X}] = {{value: 0}}; pads = [pad]")

    for width, height in ((1280, 720), (390, 844), (800, 450)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert layout_faults(page) == []
        top, title = (page.locator(part).bounding_box() for part in (".top > *", ".hud-title"))
        assert top["y"] == title["y"]

    tap(BACK)
    expect(card).to_contain_text("Pad: Y")
    tap(B, START)
    expect(card).to_have_accessible_name("Paused")
    tap(START, Y)
    expect(card.get_by_role("button", name="Yes")).to_have_attribute("aria-disabled", "false")
    tap(RIGHT, A)
    expect(page.locator(".play-ending.win")).to_be_visible()
