"""Set Luanti up in a scratch folder, offline, with a bare game and the reference world."""

import json
import os
import shutil
from pathlib import Path

from PIL import Image

from benchmarks.screen import HEIGHT, WIDTH

SETTINGS = {
    "mg_name": "singlenode",
    "viewing_range": 64,
    "leaves_style": "opaque",
    "fps_max": 1000,
    "fps_max_unfocused": 1000,
    "vsync": "false",
    "screen_w": WIDTH,
    "screen_h": HEIGHT,
    "time_speed": 0,
    "enable_sound": "false",
    "enable_damage": "false",
    "bind_address": "127.0.0.1",
    "ipv6_server": "false",
    "server_announce": "false",
    "serverlist_url": "",
    "update_information_url": "",
    "contentdb_url": "",
}


def find() -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    return shutil.which("luanti", path=path) or shutil.which("minetest", path=path)


def prepare(folder: Path, reference: Path, turn: float) -> list[object]:
    """Returns the command that starts it."""
    described = json.loads(reference.read_text())
    world = folder / "world"
    mod = world / "worldmods" / "reference"
    for made in (mod / "textures", world / "game" / "mods"):
        made.mkdir(parents=True)
    (world / "world.mt").write_text("gameid = bare\nbackend = sqlite3\n")
    (world / "game" / "game.conf").write_text("title = Bare\n")
    (mod / "mod.conf").write_text("name = reference\n")
    (mod / "world.json").write_text(json.dumps({**described, "turn": turn}))
    shutil.copy(Path(__file__).with_name("luanti_mod.lua"), mod / "init.lua")
    for kind, color in described["colors"].items():
        tile = Image.new("RGB", (16, 16), tuple(round(255 * part) for part in color[:3]))
        tile.save(mod / "textures" / f"reference_{kind.lower()}.png")
    settings, config = {**SETTINGS, "fov": described["vertical_fov"]}, folder / "luanti.conf"
    config.write_text("".join(f"{name} = {value}\n" for name, value in settings.items()))
    homes = ("HOME", "XDG_CACHE_HOME", "MINETEST_USER_PATH", "LUANTI_USER_PATH")
    private = [f"{name}={folder}" for name in homes]
    return ["env", *private, find(), "--go", "--world", world, "--config", config]


def start_turning(folder: Path) -> None:
    (folder / "world" / "turn").touch()
