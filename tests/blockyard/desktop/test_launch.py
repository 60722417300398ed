"""What a launch leaves out, and that it is still there for a game that wants it."""

import base64
import json
import struct
import subprocess
import sys

from blockyard.cli.new_game import STARTER
from support.desktop import CHECKOUT

HEAVY = {
    *("charset_normalizer", "gltf", "pyperclip", "pstats", "fontTools", "msgspec", "aiohttp"),
    *("PIL.ExifTags", "numpy._core._add_newdocs", "numpy.ma", "numpy.random", "zipfile"),
    *("direct.gui.DirectGui", "importlib.metadata", "blockyard.marking"),
    "blockyard.inside.inspector",
}
RULES = """
import sys

@game.on("p")
def list_modules():
    print("loaded:", *sys.modules, "end")

@game.on("o")
def use_them():
    import numpy
    from PIL import Image
    from ursina import load_model
    Image.new("RGB", (1, 1)).getexif()
    print("used:", load_model("flag.gltf").get_tight_bounds()[1].length(), numpy.ma.arange(2))
"""
CORNERS = base64.b64encode(struct.pack("9f", 0, 0, 0, 3, 0, 0, 0, 4, 0)).decode()
TRIANGLE = {
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"byteLength": 36, "uri": f"data:application/octet-stream;base64,{CORNERS}"}],
}


def test_heavy_modules_wait_until_a_game_wants_them(desktop, tmp_path):
    scene = tmp_path / "game.py"
    scene.write_text(STARTER.read_text() + RULES)
    (tmp_path / "flag.gltf").write_text(json.dumps(TRIANGLE))
    game = desktop.launch("--game", scene)
    game.wait_until_drawn()
    game.key("p")
    game.wait_until(lambda: " end\n" in game.output())
    assert HEAVY & set(game.output().partition("loaded:")[2].split()) == set()
    game.key("o")
    game.wait_until(lambda: "used: 5.0 [0 1]" in game.output())


def test_importing_ursina_searches_no_modules_and_leaves_inspect_whole():
    code = (
        "import inspect, entities.backend.ursina_import\n"
        "print(len(inspect.modulesbyfile), inspect.stack()[0].function, inspect.getmodule(len))"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True)
    assert said.startswith("0 <module> <module 'builtins'")
