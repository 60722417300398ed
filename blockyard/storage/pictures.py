"""Write pictures to files, and say plainly when that cannot be done."""

import time
from collections.abc import Callable
from pathlib import Path

from PIL.Image import Image

from blockyard.storage.file_safety import free_name
from blockyard.storage.folders import data_folder
from core.mistakes.errors import Mistake


def write_picture(picture: Image, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, "PNG")
    except OSError as error:
        raise Mistake(
            f"The picture could not be saved to {path}: {error.strerror or error}.",
            "Choose a folder that you can write to.",
        ) from error


def save_screenshot(take: Callable[[], Image], name: str) -> str:
    """For F2: in ./screenshots, or else beside the saves. Returns what to tell the player."""
    stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
    for folder in (Path("screenshots").absolute(), data_folder() / "screenshots"):
        path = free_name(folder / f"{stem}.png")
        try:
            write_picture(take(), path)
        except Mistake as mistake:
            outcome = mistake.message
        else:
            return f"Screenshot saved to {path}"
    return outcome
