"""Where the titles are, and where a player's own files go. Nothing here creates a folder."""

import hashlib
import os
import sys
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The home of saves and preferences. BLOCKYARD_HOME moves it, to a USB stick for example."""
    chosen = os.environ.get("BLOCKYARD_HOME")
    if chosen:
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    # Roaming, so that on a school's Windows network the saves follow the pupil.
    return user_data_path("Blockyard", appauthor=False, roaming=True)


def saves_folder() -> Path:
    return data_folder() / "saves"


def example_saves_folder() -> Path:
    """Apart, because a script of the player's own in worlds/ may have an example's name."""
    return saves_folder() / "examples"


def titles_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "worlds"
    return installed if installed.is_dir() else package.parent / "worlds"


def examples_folder() -> Path:
    return titles_folder() / "examples"


def is_title(scene: Path) -> bool:
    """Whether it has a card in the menu, as the examples do too."""
    return scene.resolve().parent in (titles_folder().resolve(), examples_folder().resolve())


def stock_scripts() -> list[Path]:
    """Every script that a pupil's own may have begun as."""
    starter = Path(__file__).resolve().parents[1] / "cli" / "starter.py"
    folders = (titles_folder().with_name(name) for name in ("worlds", "lessons", "examples"))
    return [starter, *(script for folder in folders for script in folder.rglob("*.py"))]


def default_save(scene: Path) -> Path:
    """Where a script is first saved. Changing these names would strand every existing save.

    A title goes by its name alone, so it keeps its save when Blockyard is moved or upgraded.
    Any other script goes by its whole path, so two called my_game.py do not share one.
    """
    scene = scene.resolve()
    if scene.parent == examples_folder().resolve():
        return example_saves_folder() / f"{scene.stem}.save"
    if is_title(scene):
        return saves_folder() / f"{scene.stem}.save"
    # Windows and macOS find a file whatever capitals it is typed with.
    spelling = str(scene).lower() if sys.platform in ("win32", "darwin") else str(scene)
    place = hashlib.sha256(os.fsencode(spelling)).hexdigest()[:12]
    return saves_folder() / f"{scene.stem[:40]}-{place}.save"  # Cut to leave room for dates.
