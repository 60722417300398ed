"""A pack is still someone else's after it has been unzipped."""

import os
import sys
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from blockyard.storage.folders import data_folder, titles_folder
from core.mistakes.errors import Mistake
from core.saves.pack_contents import CONTENTS

IF_IT_IS_YOURS = f"If you trust it, add --trust. If it is yours, delete the {CONTENTS} beside it."


def unzipped_folder(scene: Path) -> Path | None:
    """The script's folder, if a pack's list of contents lies in it."""
    if scene.suffix.lower() == ".zip" or not os.path.isfile(scene.with_name(CONTENTS)):
        return None
    folder = scene.parent.resolve()
    shared = user_desktop_path(), user_documents_path(), user_downloads_path(), data_folder()
    programs = titles_folder(), Path(sys.prefix)
    if any(each.resolve().is_relative_to(folder) for each in (*shared, *programs)):
        raise Mistake(
            f"A pack was unzipped straight into {folder}, so it could change all that is there.",
            f"Unzip it into a folder of its own. {IF_IT_IS_YOURS}",
        )
    return folder
