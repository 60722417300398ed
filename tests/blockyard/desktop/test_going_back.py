"""From a runaway timer to the castle restored, in a real window."""

from support import probe
from support.scenes import meadow

CASTLE = """
    kept = game.keep(level=1)

    @game.on("b")
    def build():
        world.fill(Stone, (-3, 1, 6), (3, 4, 10), hollow=True)
        kept.level = "2"
"""
TIMER = "@game.every(0.1)\ndef tidy():\n    world.fill(None, (-20, 1, -20), (20, 12, 20))\n"


def test_a_castle_that_a_timer_wiped_comes_back(desktop, tmp_path):
    path = meadow(tmp_path, CASTLE)
    good = path.read_text()
    game = probe.launch(desktop, "--game", path)
    game.until("not session.history.wants_picture")
    game.key("b")
    castle = game.until("world.count(Stone)")
    path.write_text(good + TIMER)
    game.until("world.count(Stone) == 0")
    game.key("p")
    game.click_on("go back button")
    game.until("'+ 20: @game.every(0.1)' in texts")
    assert game.ask("session.history.use(lambda past: all(m.picture for m in past.moments))")
    game.click_on("moment 2")
    game.click_on("both button")
    game.until(f"world.count(Stone) == {castle}")
    assert path.read_text() == good

    game.key("p")
    game.click_on("saved values button")
    game.click_on("choice 0 button")
    game.until("kept.level == 1")
    assert game.ask("world.count(Stone)") == castle
