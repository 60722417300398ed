"""The scripts on the docs page, with no window and in a real one."""

import re
import socket

from mcpi.minecraft import Minecraft

from support.desktop import CHECKOUT

PAGE = (CHECKOUT / "docs/minecraft-pi.md").read_text(encoding="utf-8")
SHOWCASE, MIDAS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def run_example(code, port):
    names = {}
    exec(code.replace("Minecraft.create()", f'Minecraft.create("127.0.0.1", {port})'), names)
    names["mc"].conn.socket.close()


def test_the_showcase_builds_without_a_complaint(game):
    game.do(run_example, SHOWCASE, game.server.port)
    assert game.block(-4, 4, -14) == game.block(0, 18, -26) == (35, 14)
    assert game.session.notices() == []
    game.until(lambda: "You stand at y = 0." in game.playing.labels())


def test_hit_blocks_turn_to_gold(game):
    script = game.start(run_example, MIDAS, game.server.port)
    game.until(lambda: "Aim at a block and press H." in game.playing.labels())
    for x in (1, 2, 3):
        game.playing.aim_at(x + 0.5, 0, 2.5)
        game.playing.press("h")
    game.until(script.done)
    script.result()
    assert list(game.run(game.mc.getBlocks, 0, -1, -3, 4, -1, -3)) == [2, 41, 41, 41, 2]


def test_in_a_real_window_lettering_is_not_mirrored_and_h_hits(desktop):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    window = desktop.launch("--mcpi", port, "--size", "800x450", "--mute")
    window.wait_until_drawn()
    mc = Minecraft.create("127.0.0.1", port)
    with mc.conn.socket:
        mc.conn.socket.settimeout(60)
        mc.setBlocks(-3, 0, -5, 0, 3, -5, 35, 14)  # Facing -z, Minecraft has -x on the left.
        mc.setBlocks(1, 0, -5, 4, 3, -5, 35, 11)

        def red_then_blue():
            picture = window.screenshot()
            left, right = picture.getpixel((300, 200)), picture.getpixel((520, 200))
            return left[0] > 2 * left[2] and right[2] > 2 * right[0]

        window.wait_until(red_then_blue)
        window.key("h")
        (hit,) = window.wait_until(mc.events.pollBlockHits)
        assert (*hit.pos, hit.face) == (0, 1, -5, 3)
        window.unfocus()
        assert mc.getBlock(hit.pos) == 35
    assert window.terminate() == 0
    assert "Traceback" not in window.output()
