"""A last chance for a game that is closing while its save cannot be written."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_documents_path

from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.file_safety import dated_name, why_not, write_atomically
from blockyard.storage.folders import is_title
from blockyard.storage.save_options import Ask
from blockyard.terminal import quoted
from core.mistakes.errors import Mistake


def finish_saving(saver: BackgroundSaver, scene: Path, ask: Ask | None) -> str | None:
    """Call before closing. Returns what to tell the player, if the save could not be written.

    Only the player can choose to lose the game. Without an answer it goes wherever it can.
    """
    also = ""
    while trouble := saver.flush():
        places = _other_places(scene, saver.path.parent)
        choices = [*(f"Save in {place}" for place in places), "Try again", "Quit without saving"]
        answer = (
            ask("Your game is not saved", f"{trouble} {also}".strip(), choices) if ask else None
        )
        if answer == len(places):
            also = "That was tried again, and it still does not work."
            continue
        if answer == len(places) + 1:
            break
        for place in places if answer is None else [places[answer]]:
            try:
                rescued = dated_name(place / f"{scene.stem[:100]}.save", "rescued")
                write_atomically(rescued, saver.unsaved_bytes())
            except OSError as error:
                also = f"It cannot be saved in {place} either: {why_not(error)}."
            except Mistake:
                also = "No other place would help."
            else:
                return (
                    f"Your game was saved as {rescued} instead. "
                    f"To carry on with it, add: --save {quoted(rescued)}"
                )
        if answer is None:
            break
    return trouble and f"Your latest changes were not saved. {trouble}"


def _other_places(scene: Path, failing: Path) -> list[Path]:
    """The easiest to find again come first."""
    places = [] if is_title(scene) else [scene.parent]
    places += [user_documents_path(), Path(os.path.expanduser("~"))]
    with suppress(OSError):
        places.append(Path(tempfile.gettempdir()))
    real = dict.fromkeys(Path(os.path.realpath(place)) for place in places)
    return [each for each in real if each != failing and os.access(each, os.W_OK)]
