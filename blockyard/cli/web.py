"""`--web` and `--export`: the games, in a browser."""

from pathlib import Path

from blockyard.terminal import print_result
from blockyard.website.archives import write_folder
from blockyard.website.build import build_site


def export_site(folder: Path) -> int:
    write_folder(folder, build_site())
    print_result(f"Wrote the site to {folder}.")
    return 0
