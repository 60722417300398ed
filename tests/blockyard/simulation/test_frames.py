"""What crosses from a game to a front end."""

from itertools import islice

import numpy as np
import pytest

from core.physics import avatar
from core.protocol.assets import Catalogue
from core.protocol.events import BlockBroken, Flashed, SoundPlayed, ToolSwung
from core.protocol.inputs import ChooseSlot, PlayerInput
from core.protocol.mirror import Mirror
from support.playing import title_path
from support.scenes import meadow

BUSY = """
    from blockyard.scene import sounds
    import random

    hotbar = game.hud.hotbar(Grass, Stone)
    wand = player.hold(Box("gold", size=(1, 9, 1)))
    game.spawn(Mob, (4, 1, 4))
    game.spawn(Mob, (6, 1, 6))

    @game.on("e")
    def everything():
        world.remove((3, 0, 3))
        game.play(sounds.chime)
        game.flash("blue")
        wand.swing()
        game.say(random.random())
"""


def leaves(value):
    if isinstance(value, dict):
        value = [*value.items()]
    if isinstance(value, tuple | list | frozenset):
        return [leaf for part in value for leaf in leaves(part)]
    return [value]


@pytest.mark.parametrize("title", ["blockbound", "block_valley", "paper_blocks", "playground"])
def test_a_frame_holds_only_numbers_text_and_arrays(play, title):
    game = play(title_path(title))
    game.session.start()
    game.wait(0.5)
    game.press("e")
    kinds = {type(leaf) for leaf in leaves(game.session.frame())}
    assert kinds <= {int, float, bool, str, bytes, type(None), np.ndarray}


def test_assets_and_events_come_once(play, tmp_path):
    game = play(meadow(tmp_path, BUSY))
    game.press("e")
    first = game.session.frame()
    assert {type(each) for each in first.events} == {SoundPlayed, BlockBroken, Flashed, ToolSwung}
    assert (len(first.assets.figures), len(first.assets.sounds)) == (2, 1)
    second = game.session.frame()
    assert (second.blocks, second.kinds, second.changed, second.events) == (None, None, [], [])
    game.press("e")
    third = game.session.frame()
    assert third.events and not any(third.assets)


def test_a_mirror_follows_the_blocks_and_cannot_change_them(play, tmp_path):
    game = play(meadow(tmp_path, BUSY))
    frame = game.session.frame()
    mirror = Mirror(frame.blocks)
    mirror.follow(frame)
    ours, theirs = mirror.grid.new_feed(), game.simulation.grid.new_feed()
    game.world[2, 9, 2] = game["Stone"]
    assert len(theirs.take()) == 1  # Which takes nothing from the frame.
    mirror.follow(game.session.frame())
    assert ours.take() == [(2, 9, 2, 2, 9, 2)]
    assert mirror.grid.palette.names[mirror.grid.at(2, 9, 2)] == "Stone"
    with pytest.raises(ValueError, match="read-only"):
        mirror.grid.write(mirror.grid.bounds, 0)


def test_looking_and_choosing_are_inputs(play, tmp_path):
    game = play(meadow(tmp_path, BUSY))
    for message in (PlayerInput(turn=(30, -200)), ChooseSlot(1), ChooseSlot(7)):
        game.session.send(message)
    frame = game.session.frame()
    assert (frame.camera.yaw, frame.camera.pitch, frame.hud.selected) == (30, -89.5, 1)
    assert game["world"][game.player.target.cell] is game["Grass"]
    game.press("wheel down")
    assert game["hotbar"].selected is game["Grass"]


@pytest.mark.parametrize("outline", [False, True])
def test_a_frame_casts_a_ray_only_for_an_outline(outline, play, tmp_path, monkeypatch):
    session = play(meadow(tmp_path, "game.hud.outline()" if outline else "")).session
    session.send(PlayerInput(turn=(0, -80)))
    rays, cast = [], avatar.cast
    monkeypatch.setattr(avatar, "cast", lambda *ray, **how: rays.append(ray) or cast(*ray, **how))
    assert bool(session.frame().target) == bool(rays) == outline


def test_the_dice_depend_on_the_seed_alone(play, tmp_path):
    def throw(seed, draws=False):
        game = play(meadow(tmp_path, BUSY), seed=seed)
        if draws:
            game.session.frame()
        game.press("e")
        return game.status

    assert throw(7) == throw(7, draws=True) != throw(8)
    assert throw(None) != throw(None)


def test_a_full_catalogue_reuses_the_number_longest_unused():
    catalogue, (a, b, c) = Catalogue(2, sum), ([1], [2], [3])
    assert [catalogue.number(thing) for thing in (a, b, a, c, a)] == [0, 1, 0, 1, 0]
    assert catalogue.take_unsent() == {0: 1, 1: 3}


@pytest.mark.parametrize("style", ["plain", "panel", "none"])
def test_a_status_fades_and_the_same_words_bring_it_back(play, tmp_path, style):
    game = play(meadow(tmp_path, f"game.hud.title({style!r})"))
    session = game.session

    def opacities():
        while (hud := session.frame().hud).status:
            yield hud.status_opacity
            session.advance(1 / 60)

    session.simulation.say("Ouch")
    assert any(opacity < 0.5 for opacity in islice(opacities(), 600))
    session.simulation.say("Ouch")
    seen = list(islice(opacities(), 600))
    assert 60 < len(seen) < 600 and seen == sorted(seen, reverse=True)
    assert seen[30] == 1 and seen[-1] < 0.2
