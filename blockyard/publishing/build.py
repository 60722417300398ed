"""The whole site, as a dictionary of files."""

import json
from collections.abc import Sequence
from pathlib import Path

from blockyard.publishing.archives import Files
from blockyard.publishing.bundles import page_files, worker_files
from blockyard.publishing.cache import cache_folder
from blockyard.publishing.catalogue import SHELVES, catalogue_files
from blockyard.publishing.licences import licence_files
from blockyard.publishing.python_files import python_files
from blockyard.publishing.versioned_names import plain_name, versioned
from core.mistakes.errors import Mistake


def build_site(lessons: Sequence[Path] = ()) -> Files:
    """`lessons` are the folders of a teacher's own, which `require_good_lessons` has passed."""
    try:
        loaded = versioned(worker_files() | python_files() | catalogue_files(lessons))
        return loaded | page_files(loaded) | licence_files()
    except OSError as error:
        raise Mistake(
            f"The site could not be built: {error.strerror} ({error.filename or cache_folder()}).",
            f"Check that the disk has room. It is safe to delete {cache_folder()} and try again.",
        ) from error


def catalogue_in(site: Files) -> bytes:
    return next(site[name] for name in site if plain_name(name) == "catalogue.json")


def game_names(lessons: Sequence[Path] = ()) -> list[str]:
    """What index.html?game=NAME can open."""
    catalogue = json.loads(catalogue_files(lessons)["catalogue.json"])
    return [each["name"] for shelf in SHELVES for each in catalogue[shelf]]
