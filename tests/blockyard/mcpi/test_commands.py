from itertools import product
from random import Random

import pytest
from mcpi import block
from mcpi.connection import RequestError
from mcpi.vec3 import Vec3
from minecraftstuff import MinecraftDrawing, MinecraftShape, MinecraftTurtle

from blockyard.mcpi import overlay, world_adapter
from blockyard.storage.background_saver import BackgroundSaver
from entities.voxel import Unknown
from support.playing import title_path, write_scene

ODD = [(1, 0), (1, 3), (9, 0), (35, 0), (35, 14), (35, 30), (53, 2), (95, 5), (200, 0), (4000, 7)]
NAMED = sorted({each.id for each in vars(block).values() if isinstance(each, block.Block)})


def write_in_a_row(mc, codes):
    for x, code in enumerate(codes):
        mc.setBlock(x, 10, 0, code)


def read_the_row(game, count):
    return [game.block(x, 10, 0) for x in range(count)]


def test_the_player_starts_on_grass_at_the_origin(game):
    assert game.run(game.mc.player.getTilePos) == Vec3(0, 0, 0)
    assert game.run(game.mc.getHeight, 0, 0) == 0
    corners = [(-128, -1, -128), (127, -1, 127), (128, -1, 0), (0, -1, -129), (0, -65, 0)]
    assert [game.block(corner)[0] for corner in corners] == [2, 2, 0, 0, 0]


def test_the_playground_has_its_own_kind_for_every_named_block_and_wool(game):
    codes = [(id, 0) for id in NAMED[1:]] + [(35, data) for data in range(1, 16)]
    game.do(write_in_a_row, game.mc, codes)
    kinds = {game.playing.world[x, 10, -1] for x in range(len(codes))}
    assert len(kinds - {None, Unknown}) == len(codes)
    assert read_the_row(game, len(codes)) == codes


@pytest.mark.parametrize("title", ["playground", "block_valley", "paper_blocks"])
def test_ids_and_data_read_back_after_a_reload_and_a_relaunch(host, tmp_path, title):
    def launch():
        saver = BackgroundSaver(tmp_path / "game.save", title)
        return host(title_path(title), memory=saver.open(False), store=saver)

    game = launch()
    game.do(write_in_a_row, game.mc, ODD)
    assert read_the_row(game, len(ODD)) == ODD
    game.session.reload()
    assert read_the_row(game, len(ODD)) == ODD
    game.session.close()
    assert read_the_row(launch(), len(ODD)) == ODD


def test_the_names_that_saves_hold(game):
    game.do(write_in_a_row, game.mc, [(1, 0), (35, 14), (53, 2), (200, 0)])
    (patch,) = game.playing.simulation.blocks.edits.snapshot().values()
    assert patch.names == ("RedWool", "StairsWood#53:2", "Stone", "Unknown#200:0")
    assert game.playing.world[3, 10, -1] is Unknown


def test_other_scenes_map_ids_to_kinds_by_name(host, tmp_path):
    scene = """
        from blockyard.scene import FirstPerson, Game, Voxel, World
        class WATER(Voxel): pass
        class wood_planks(Voxel): pass
        class Log(Voxel): pass
        class Wool(Voxel): pass
        class Cheese(Voxel): pass
        world = World(x=(0, 9), y=(0, 19), z=(0, 4))
        world[0, 0, 4], world[1, 0, 4] = Cheese, Log
        Game("Mine", world, FirstPerson()).on("h")(lambda: None)
    """
    game = host(write_scene(tmp_path, scene))
    codes = [(8, 0), (9, 0), (5, 0), (17, 0), (35, 14), (41, 0)]
    game.do(write_in_a_row, game.mc, codes)
    shown = [game.playing.world[x, 10, 4].__name__ for x in range(6)]
    assert shown == ["WATER", "WATER", "wood_planks", "Log", "Wool", "Unknown"]
    assert [game.block(0, 0, 0), game.block(1, 0, 0)] == [(1, 0), (17, 0)]
    assert game.playing.hud.hint == "G hit a block"
    game.playing.edit("Cheese", "GoldBlock")
    assert game.playing.world[5, 10, 4].__name__ == "GoldBlock"
    assert read_the_row(game, 6) == codes


@pytest.mark.parametrize("piece", [1, 5, 1000])
def test_get_blocks_lists_y_then_x_then_z(game, monkeypatch, piece):
    monkeypatch.setattr(world_adapter, "PIECE", piece)
    cells = [(x, y, z) for y, x, z in product(range(3, 5), range(-1, 2), range(-2, 2))]
    game.do(lambda: [game.mc.setBlock(cell, id) for id, cell in enumerate(cells, 1)])
    assert list(game.run(game.mc.getBlocks, 1, 3, 1, -1, 4, -2)) == list(range(1, 25))


def test_corners_are_inclusive_in_any_order_and_clipped_with_one_notice(game):
    before = game.playing.world.count()
    game.do(game.mc.setBlocks, 3, 2, -1, 1, 3, 2, block.STONE)
    assert game.playing.world.count() == before + 3 * 2 * 4
    assert game.session.notices() == []
    game.do(game.mc.setBlocks, 126, 111, 127, 10**30, 500, 200, block.STONE)
    game.do(write_in_a_row, game.mc, [(0, 0)] * 140)
    game.do(game.mc.setBlock, 0, 112, 0, block.STONE)
    assert list(game.run(game.mc.getBlocks, 125, 111, 127, 128, 111, 127)) == [0, 1, 1, 0]
    (notice,) = game.session.notices()
    assert "outside the world" in notice


def test_height_counts_water_and_is_the_bottom_of_the_world_where_there_is_nothing(game):
    game.do(game.mc.setBlock, 4, 7, 9, block.WATER)
    assert [game.run(game.mc.getHeight, *spot) for spot in [(4, 9), (500, 0)]] == [8, -64]


def test_thousands_of_blocks_apply_in_order_and_undo_together(game, monkeypatch):
    monkeypatch.setattr(world_adapter, "BURST_GAP", 1000)
    dice = Random(1)
    writes = [
        (dice.randrange(-9, 9), dice.randrange(18), dice.randrange(-9, 9), dice.choice(NAMED))
        for _ in range(14_000)
    ]
    expected = {write[:3]: write[3] for write in writes}
    cells = [(x, y, z) for y, x, z in product(range(18), range(-9, 9), range(-9, 9))]
    lines = "".join("world.setBlock({},{},{},{})\n".format(*write) for write in writes[:7000])
    game.ask(lines.encode())
    game.do(lambda: [game.mc.setBlock(write) for write in writes[7000:]])

    def read():
        return list(game.run(game.mc.getBlocks, -9, 0, -9, 8, 17, 8))

    assert read() == [expected.get(cell, 0) for cell in cells]
    game.playing.press("ctrl+z")
    assert not any(read())
    game.playing.press("ctrl+y")
    assert read() == [expected.get(cell, 0) for cell in cells]


def test_a_pause_begins_another_undo(game, monkeypatch):
    monkeypatch.setattr(world_adapter, "BURST_GAP", 0)
    game.do(game.mc.setBlock, 5, 0, 0, block.STONE)
    game.do(game.mc.setBlocks, -50, -10, -50, 49, 9, 49, block.AIR)
    assert game.block(49, -10, 49) == (0, 0)
    game.playing.press("ctrl+z")
    assert game.block(49, -10, 49) == game.block(5, 0, 0) == (1, 0)


def test_a_checkpoint_outlives_a_reload_and_restoring_can_be_undone(game, monkeypatch):
    monkeypatch.setattr(world_adapter, "BURST_GAP", 0)
    game.do(game.mc.restoreCheckpoint)
    assert "no checkpoint" in game.session.notices()[0]
    game.do(game.mc.setBlock, 5, 0, 0, 53, 2)
    game.do(game.mc.saveCheckpoint)
    game.do(game.mc.setBlocks, 5, -1, 0, 40, 0, 0, block.TNT)
    game.session.reload()
    game.do(game.mc.restoreCheckpoint)
    assert [game.block(5, 0, 0), game.block(40, -1, 0)] == [(53, 2), (2, 0)]
    game.playing.press("ctrl+z")
    assert game.block(5, 0, 0) == (46, 0)


def test_positions_agree_with_blocks(game):
    player, entity = game.mc.player, game.mc.entity
    game.do(player.setPos, -3.25, 10.5, -7.75)
    assert game.run(entity.getPos, 1) == Vec3(-3.25, 10.5, -7.75)
    assert game.run(player.getTilePos) == Vec3(-4, 10, -8)
    game.do(game.mc.setBlock, 7, 5, -9, block.STONE)
    game.do(entity.setTilePos, 1, 7, 8, -9)
    game.playing.wait(1)
    assert game.run(player.getPos) == Vec3(7.5, 6, -8.5)
    with pytest.raises(RequestError):
        game.run(entity.getPos, 2)


@pytest.mark.parametrize(
    ("rotation", "ahead", "right"),
    [(0, (0, 1), (-1, 0)), (90, (-1, 0), (0, -1)), (180, (0, -1), (1, 0)), (270, (1, 0), (0, 1))],
)
def test_the_world_is_right_handed(game, rotation, ahead, right):
    player = game.mc.player
    game.do(player.setRotation, rotation - 360)
    assert game.run(player.getRotation) == rotation
    assert game.run(player.getDirection) == Vec3(ahead[0], 0, ahead[1])
    game.playing.wait(0.5, right=1)
    moved = (game.run(player.getPos) - Vec3(0.5, 0, 0.5)) * 0.4
    assert (round(moved.x), round(moved.z)) == right


def test_pitch_and_direction(game):
    player = game.mc.player
    game.do(player.setPitch, 30)
    assert game.run(player.getDirection).y == -0.5
    game.do(player.setDirection, 3, 3, 0)
    assert (game.run(player.getPitch), game.run(player.getRotation)) == (-45, 270)


@pytest.mark.parametrize(
    ("face", "normal"),
    list(enumerate([(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0)])),
)
def test_a_hit_names_its_face_and_breaks_nothing(game, face, normal):
    game.do(game.mc.setBlock, 4, 20, 9, block.STONE)
    game.do(game.mc.player.setPos, Vec3(4.5, 19, 9.5) + Vec3(*normal) * 4)
    game.do(game.mc.player.setDirection, Vec3(*normal) * -1)
    game.playing.press("h")
    (hit,) = game.run(game.mc.events.pollBlockHits)
    assert (hit.pos, hit.face, hit.entityId) == (Vec3(4, 20, 9), face, 1)
    assert game.run(game.mc.events.pollBlockHits) == []
    assert game.block(4, 20, 9) == (1, 0)


def test_each_script_has_its_own_hits_through_a_reload(game):
    other = game.connect()
    game.do(game.mc.player.setPitch, 80)
    game.playing.press("h")
    game.session.reload()
    game.do(game.mc.events.clearAll)
    (button,) = (each for each in game.playing.hud.buttons if each.label == "HIT")
    game.playing.press(button.key)
    assert len(game.run(game.mc.player.pollBlockHits)) == 1
    assert len(game.run(other.events.pollBlockHits)) == 2
    assert game.run(other.events.pollChatPosts) == []


def test_a_side_view_can_be_hit_but_not_turned(host):
    game = host(title_path("paper_blocks"))
    game.session.start()
    game.playing.wait(1)
    x, y, z = game.run(game.mc.player.getTilePos)
    game.playing.aim_at(x + 0.5, y - 0.5)
    game.playing.press("h")
    (hit,) = game.run(game.mc.events.pollBlockHits)
    assert (hit.pos, hit.face, z) == (Vec3(x, y - 1, 0), 3, 0)
    game.do(game.mc.player.setRotation, 90)
    assert "cannot be turned" in game.session.notices()[0]


def test_chat_shows_several_lines_as_they_were_written_for_a_while(game, monkeypatch):
    lines = ["one, two (three))", "<red>é ü", "same", "same", "f(x)"]
    game.do(lambda: [game.mc.postToChat(line) for line in lines])
    game.session.reload()
    game.serve()
    assert [text for text in game.playing.labels() if text] == ["x 0   y 0   z 0", *lines[::-1]]
    monkeypatch.setattr(overlay, "CHAT_SECONDS", 0)
    assert not any(game.playing.labels()[1:])


def test_the_turtle_draws_a_corner(game):
    def draw():
        turtle = MinecraftTurtle(game.mc, Vec3(10, 5, 10))
        turtle.speed(0)
        turtle.penblock(block.WOOL.id, 11)
        for _ in range(2):
            turtle.forward(6)
            turtle.right(90)

    game.do(draw)
    assert game.block(16, 4, 16) == game.block(13, 4, 10) == (35, 11)  # The pen is underneath.
    assert list(game.run(game.mc.getBlocks, 0, 4, 0, 20, 4, 20)).count(35) == 13


def test_shapes_move_and_spheres_are_round(game):
    def draw():
        shape = MinecraftShape(game.mc, Vec3(0, 20, 0))
        shape.setBlocks(0, 0, 0, 2, 0, 0, block.GOLD_BLOCK.id)
        shape.moveBy(1, 0, 0)
        MinecraftDrawing(game.mc).drawSphere(30, 30, 30, 5, block.GLASS)

    game.do(draw)
    assert list(game.run(game.mc.getBlocks, 0, 20, 0, 4, 20, 0)) == [0, 41, 41, 41, 0]
    inside = sum(x * x + y * y + z * z < 25 for x, y, z in product(range(-5, 6), repeat=3))
    assert list(game.run(game.mc.getBlocks, 20, 20, 20, 40, 40, 40)).count(20) == inside
