"""A scene's own Ursina buttons, fields, sounds and view, in a real window."""

import numpy as np
import pytest
from PIL import Image

from sounds_gen.synth import to_wav
from support.probe import launch
from support.scenes import meadow

CONTROLS = """
    from ursina import *

    heard = []
    camera.fov = 120
    Entity(model="cube", texture="tile", position=(0, 2, 3))
    Button("Yes", scale=0.2, x=-0.4, on_click=lambda: heard.append("yes"))
    name = InputField(x=0.4)
    game.on("left click")(lambda: heard.append("click rule"))
    game.on("e")(lambda: heard.append("e rule"))

    def input(key):
        if key == "enter":
            heard.append(name.text)
"""
WIDTH = "screen.app.base.camNode.get_lens().get_hfov()"


def test_buttons_fields_and_the_view(desktop, tmp_path):
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "tile.png")
    game = launch(desktop, "--game", meadow(tmp_path, CONTROLS), "--size", "1000x600", "--mute")
    assert game.ask(WIDTH) == pytest.approx(120, abs=0.1)
    game.click(260, 300)
    game.until("heard")
    game.settle()
    assert game.ask("[heard, window.captured]") == [["yes"], False]

    start = game.ask("[avatar.body.x, avatar.body.z, avatar.yaw]")
    game.click(740, 300)
    game.until("name.active")
    game.key_down("w")
    game.until("name.text")
    game.key_up("w")
    game.settle()
    game.ask("setattr(name, 'text', '')")
    game.key("P", "e", "l", "space", "m", "x", "BackSpace", "Return")
    game.until("len(heard) > 1")
    game.screenshot().save(tmp_path / "typed.png")
    assert game.ask("[heard, screen.router.paused]") == [["yes", "Pel m"], False]
    assert game.ask("[avatar.body.x, avatar.body.z, avatar.yaw]") == start
    game.key("Escape")
    game.until("not name.active")
    game.key("e")
    game.until("'e rule' in heard")

    meadow(tmp_path)
    game.until(f"{WIDTH} < 100")
    assert "line" not in game.output()


def test_audio_is_heard_until_muted_or_reloaded(desktop, tmp_path):
    tone = np.sin(np.arange(8000) * np.pi / 10).astype(np.float32) / 2
    (tmp_path / "hum.wav").write_bytes(to_wav(tone, 8000))
    recording, settings = tmp_path / "recording", tmp_path / "alsoft.conf"
    settings.write_text(
        f"[general]\ndrivers=wave\nchannels=mono\nsample-type=int16\n[wave]\nfile={recording}\n"
    )
    scene = meadow(tmp_path, 'from ursina import Audio\nAudio("hum", loop=True)\n')
    game = launch(desktop, "--game", scene, "--size", "640x400", env={"ALSOFT_CONF": settings})

    def is_loud():
        return np.abs(np.fromfile(recording, np.int16)[34:][-4000:]).max(initial=0) > 1000

    game.wait_until(is_loud)
    game.key("m")
    game.wait_until(lambda: not is_loud())
    game.key("m")
    game.wait_until(is_loud)
    game.ask("[screen.app.speaker.works]")  # Which keeps the recording going.
    meadow(tmp_path)
    game.wait_until(lambda: not is_loud())
    meadow(tmp_path, 'from ursina import Audio\nAudio("hum", loop=True)\n')
    game.wait_until(is_loud)
    game.process.terminate()
    assert game.process.wait(30) == 0
