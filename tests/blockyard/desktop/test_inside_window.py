"""F3 in a real window: watch a rule, freeze, step, and go to the line that laid a block."""

import pytest

from support.probe import launch
from support.scenes import meadow

pytestmark = pytest.mark.window

CODE = """
    state = game.keep(score=0)
    world.fill(Stone, (-3, 1, 9), (3, 4, 9))

    @game.on("e")
    def win():
        state.score += 5
        print("won", state.score)
        yield 1000
"""


def test_seeing_inside(desktop, tmp_path):
    game = launch(desktop, "--game", meadow(tmp_path, CODE), "--size", "800x560", "--mute")
    game.key("F3")
    game.until("'never ran' in texts and 'Laid by line 15' in texts")
    game.key("e")
    game.until("'won 5' in texts and 'ran once, waiting at line 21 for' in str(texts)")
    game.click_on("freeze button")
    tick = game.until("session.inside.is_frozen and session.simulation.steps")
    game.key("F7")
    game.until(f"'Frozen at tick {tick + 1:,}' in texts")
    game.key("F4")
    game.until("box('note 18') and 'waiting here' in texts")
    assert game.ask("session.last_save.listing(None).sought") == 15
    game.key("F3")
    game.until(
        f"not box('inside') and not box('note 18') and session.simulation.steps > {tick + 1}"
    )
