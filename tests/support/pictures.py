"""Pictures of a scene, made by the product's own `--screenshot`."""

import os
import subprocess
import sys

import numpy as np
from PIL import Image

from support.desktop import CHECKOUT
from support.tools import require


def screenshot(folder, game, *flags, env=None, main=CHECKOUT / "main.py"):
    """The picture as an array of rows of (red, green, blue), and what the command printed."""
    require(libraries=["EGL"])
    file = folder / "picture.png"
    variables = {**os.environ, **(env or {})}
    variables.pop("DISPLAY", None)
    command = [sys.executable, main, "--game", game, "--screenshot", file, *flags]
    result = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    with Image.open(file) as image:
        return np.asarray(image.convert("RGB"), int), result.stdout + result.stderr
