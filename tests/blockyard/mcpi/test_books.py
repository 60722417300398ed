"""What the Minecraft Pi books take for granted, with the real client."""

from dataclasses import replace

import pytest

from blockyard.desktop.game_screen import advance_in_turns
from core.physics.player_motion import Intent
from core.protocol.inputs import PlayerInput
from support.minecraft_pi import Hosting
from support.saves import Shelf
from support.tools import not_under_wine


def count(game, ids, *box):
    return sum(block in ids for block in game.run(game.mc.getBlocks, *box))


def test_a_marker_on_the_surface_leaves_no_hole(game):
    def mark(mc):
        for _ in range(3):
            top = mc.getHeight(4, 4)
            mc.setBlock(4, top, 4, 41)
            mc.setBlock(4, top, 4, 0)
        return mc.getHeight(4, 4)

    assert game.run(mark, game.mc) == 0


def test_a_trail_of_plants_lifts_nobody(game):
    for block in (6, 31, 37, 38, 39, 50, 51, 66, 78, 83):
        game.do(game.mc.setBlock, 0, 0, 0, block)
        game.playing.wait(0.1)
    assert game.playing.player.position.y == 0


@pytest.mark.parametrize(("poured", "still"), [(8, 9), (10, 11), (9, 9)])
def test_a_fluid_reads_as_poured_and_then_as_still(game, poured, still):
    def read():
        listed = game.run(lambda: list(game.mc.getBlocks(3, -1, -3, 6, -1, -3)))
        assert listed == [game.block(x, -1, -3)[0] for x in range(3, 7)]
        return listed

    game.do(game.mc.setBlock, 3, -1, -3, poured)
    game.playing.wait(0.5)
    assert read() == [poured, 2, 2, 2]
    game.playing.wait(1)
    game.do(game.mc.setBlocks, 5, -1, -3, 6, -1, -3, poured)
    assert read() == [still, 2, poured, poured]
    game.session.reload()
    assert read() == [still, 2, still, still]


def test_a_script_lays_a_bridge_underfoot_at_ten_frames_a_second(game):
    def lay_ice():
        x, y, z = game.mc.player.getTilePos()
        if game.mc.getBlock(x, y - 1, z) == 9:
            game.mc.setBlock(x, y - 1, z, 79)

    game.do(game.mc.setBlocks, -2, -4, -16, 2, -1, -3, 9)
    game.session.send(PlayerInput(Intent(forward=1)))
    for _ in range(30):
        advance_in_turns(game.session, 0.1, lambda seconds: game.do(lay_ice))
        game.do(lay_ice)
        assert game.playing.player.position.y == 0
    assert count(game, (79,), 0, -1, -16, 0, -1, -3) == 14


def test_lava_flows_and_hardens_under_water_and_sand_falls(game):
    game.do(lambda: [game.mc.setBlock(10, 3, -5, 10), game.mc.setBlock(-5, 9, -5, 12)])
    game.playing.wait(3)
    assert count(game, (10, 11), 5, 0, -10, 15, 3, 0) > 20
    assert (game.block(11, 0, -5), game.block(-5, 0, -5)) == ((11, 1), (12, 0))
    game.do(game.mc.setBlock, 10, 5, -5, 8)
    game.playing.wait(4)
    assert game.block(10, 3, -5) == (49, 0)
    assert count(game, (4,), 5, 0, -10, 15, 3, 0) > 3


@pytest.mark.parametrize("key", ["left click", "h"])
def test_live_tnt_sets_off_its_neighbours_and_can_be_undone(game, key):
    game.do(game.mc.setBlocks, 0, 0, -5, 0, 1, -20, 46, 1)
    game.playing.aim_at(0.5, 1.5, 4)
    game.playing.press(key)
    game.playing.wait(4)
    assert (count(game, (46,), 0, 0, -5, 0, 1, -20), game.block(0, -1, -20)) == (0, (0, 0))
    assert len(game.run(game.mc.events.pollBlockHits)) == (key == "h")
    game.playing.press("ctrl+z")
    assert [game.block(0, y, -5) for y in (-1, 0, 1)] == [(2, 0), (46, 1), (46, 1)]


def test_plain_tnt_only_breaks(game):
    game.do(game.mc.setBlocks, 0, 0, -5, 0, 1, -5, 46)
    game.playing.aim_at(0.5, 1.5, 4)
    game.playing.press("left click")
    game.playing.wait(2)
    assert [game.block(0, y, -5)[0] for y in (0, 1)] == [46, 0]


@pytest.mark.parametrize(("data", "climbs"), [(3, True), (2, False)])
def test_stairs_are_walked_up_from_their_low_side_alone(game, data, climbs):
    game.do(game.mc.player.setting, "autojump", False)
    game.do(lambda: [game.mc.setBlock(0, n, -2 - n, 53, data) for n in range(8)])
    game.playing.wait(1, forward=1)
    assert (game.playing.player.position.y > 2) == climbs


def test_a_fence_holds_you_in_even_if_you_jump(game):
    game.do(game.mc.setBlocks, -5, 0, -3, 5, 0, -3, 85)
    for x in (0.5, 1.0):
        game.do(game.mc.player.setPos, x, 0, 0)
        game.playing.wait(2, forward=1, jump=True)
        assert game.run(game.mc.player.getPos).z > -2.5


def test_a_door_opens(game):
    def build(mc):
        mc.setBlocks(-5, 0, -3, 5, 2, -3, 45)
        mc.setBlock(0, 0, -3, 64, 3)
        mc.setBlock(0, 1, -3, 64, 8)

    game.do(build, game.mc)
    game.playing.wait(1, forward=1)
    assert game.run(game.mc.player.getTilePos).z == -2
    game.playing.press("right click")
    game.playing.wait(1, forward=1)
    assert game.run(game.mc.player.getTilePos).z < -5
    assert [game.block(0, y, -3) for y in (0, 1)] == [(64, 7), (64, 8)]


def test_data_changes_the_look_and_the_usual_ids_are_known(game):
    codes = [(17, 0), (17, 2), (18, 0), (18, 1), (24, 0), (24, 1), (155, 0), (156, 0), (159, 14)]
    game.do(lambda: [game.mc.setBlock(x, -40, 3, *code) for x, code in enumerate(codes)])
    assert [game.block(x, -40, 3) for x in range(len(codes))] == codes
    grid, kinds = game.playing.simulation.grid, game.session.frame().kinds
    found = [kinds[grid.at(x, -40, -4)] for x in range(len(codes))]
    assert len({(kind.paint, kind.traits) for kind in found}) == len(codes)
    assert not any(kind.name.startswith("Unknown") for kind in found)


def test_a_locked_world_is_locked_to_the_player_alone_through_a_reload(game):
    game.do(game.mc.setting, "world_immutable", True)
    game.session.reload()
    game.do(game.mc.setBlock, 0, 1, -3, 41)
    for locked, left in ((True, 41), (False, 0)):
        game.do(game.mc.setting, "world_immutable", locked)
        game.playing.aim_at(0.5, 1.5, 2)
        game.playing.press("left click")
        assert game.block(0, 1, -3) == (left, 0)


def test_the_camera_follows_stays_and_comes_back(game):
    def view():
        frame = game.session.frame()
        return round(frame.camera.eye.y), round(frame.camera.pitch / 90), len(frame.poses)

    game.do(game.mc.camera.setFollow)
    assert view() == (10, -1, 1)
    game.do(game.mc.camera.setFixed)
    game.do(game.mc.player.setPos, 0, 5, 0)
    assert view() == (10, -1, 1)
    game.do(game.mc.camera.setPos, 3, 30, 4)
    assert game.session.frame().camera.eye == (3, 30, -4)
    game.do(game.mc.camera.setNormal)
    assert view() == (7, 0, 0)


def test_a_signs_words_last_as_long_as_its_block(game):
    game.do(game.mc.setSign, 0, 0, -3, 63, 0, "Keep", "out!")
    game.session.reload()
    assert [sign.text for sign in game.session.frame().signs] == ["Keep\nout!"]
    game.do(game.mc.setBlock, 0, 0, -3, 0)
    assert game.session.frame().signs == ()


def test_any_chat_shows_without_a_complaint(game):
    game.do(game.mc.conn.socket.sendall, "chat.post(Käse für José)\n".encode("cp437"))
    game.do(game.mc.postToChat, "Hi :)\nGET / www.example.com\n\nmc.setBlock(1, 2)\nbye")
    game.do(game.mc.postToChat, "é" * 100_000)
    said = ["Käse für José", "GET / www.example.com", "bye", "é" * 1000]
    assert set(said) <= set(game.playing.labels())
    assert game.session.notices() == []


@not_under_wine("Wine closes every socket politely")
def test_a_script_ends_with_one_error_when_the_game_closes(play, playground):
    game = Hosting(play(playground))
    game.do(game.mc.postToChat, "still here")
    game.server.__exit__()
    with game.mc.conn.socket, pytest.raises(ConnectionResetError):
        game.mc.conn.socket.recv(1)  # The client's next call does this until it fails.


def test_what_was_built_before_anything_fell_still_stands(host, playground):
    game = host(playground, store=Shelf())
    game.do(lambda: [game.mc.setBlock(x, 5, -5, block) for x, block in enumerate((12, 8))])
    game.session.save()
    memory = replace(Shelf.latest, kinds={}, state={})  # As version 1 holds it.
    for _ in range(2):
        game = host(playground, memory=memory, store=Shelf())
        game.playing.wait(2)
        game.session.save()
        assert Shelf.latest.patches == memory.patches
        memory = Shelf.latest
