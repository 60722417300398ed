"""The Minecraft Pi page's picture, built by its first example through the real server."""

import re
import subprocess
import sys

from PIL.Image import Image

from blockyard.mcpi import Server
from scripts.pictures.studio import CHECKOUT, Studio


def build(studio: Studio) -> Image:
    page = (CHECKOUT / "docs/minecraft-pi.md").read_text(encoding="utf-8")
    example = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0]
    studio.open("worlds/playground.py")
    with Server(0) as server:
        code = example.replace(
            "Minecraft.create()", f'Minecraft.create("127.0.0.1", {server.port})'
        )
        with subprocess.Popen([sys.executable, "-c", code]) as script:
            while script.poll() is None:
                server.serve(studio.session, 0.02)
        if script.returncode:
            raise SystemExit("The example in docs/minecraft-pi.md failed.")
        server.serve(studio.session, 0.02)
    studio.hover((0.5, 6.5, -9), (0.5, 3, 14))
    return studio.picture()
