"""What a renderer is sent: nothing twice, and nothing that it is never told to let go of."""

import gc

import pytest

from blockyard.worker.recorder import Recorder
from core.physics.clock import STEP
from support.drawn import Drawn
from support.playing import title_path, write_scene


def draw(recorder, game, frames=1):
    drawings = [recorder.draw(game.session.frame(), STEP, (640, 360)) for _ in range(frames)]
    return [command for drawing in drawings for command in drawing["commands"]]


@pytest.mark.parametrize("title", ["blockbound", "block_valley", "paper_blocks"])
def test_a_game_in_which_nothing_happens_sends_nothing(play, title):
    game, recorder = play(title_path(title)), Recorder()
    assert {"mesh", "lens", "air"} <= {name for name, *_ in draw(recorder, game, 90)}
    assert draw(recorder, game) == []


def test_reloads_leave_no_mesh_or_texture_behind(play, tmp_path):
    game = play(write_scene(tmp_path, title_path("block_valley").read_text(encoding="utf-8")))
    recorder, held, counts = Recorder(), set(), []
    for old, new in [("#7cc84a", "#7cc840"), ("#7cc840", "#7cc84a")] * 3:
        game.edit(old, new)
        commands = draw(recorder, game, 60)
        gc.collect()
        for name, number, *values in commands + draw(recorder, game):
            if name in ("mesh", "texture"):
                held.add(number)
            elif name == "free":
                held.remove(number)
            elif name == "show":
                assert values[0] in held
        counts.append(len(held))
    assert counts[0] > 10 and counts[-2:] == counts[2:4]


def test_a_reload_leaves_no_creature_behind(play):
    drawn = Drawn(play(title_path("block_valley")))
    before = sum(node.get("parent") == 0 for node in drawn.nodes.values())
    drawn.game.session.reload()
    drawn.draw(3)
    assert sum(node.get("parent") == 0 for node in drawn.nodes.values()) == before
