"""`--export`: the site as a folder, or one game as a file. Neither replaces anything else."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from blockyard.cli.make_pack import gather
from blockyard.publishing.archives import write_folder
from blockyard.publishing.build import build_site
from blockyard.publishing.licences import HEADING, LICENCES
from blockyard.publishing.one_file import one_file, signature
from blockyard.storage.file_safety import require_writable, write_atomically
from blockyard.storage.pack_file import is_pack, read_pack
from blockyard.storage.save_options import SaveOptions
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake
from core.saves.pack import Pack


def export_site(folder: Path, lessons: list[Path]) -> int:
    if os.path.isfile(folder):
        raise Mistake(f"{folder} is a file, so it was left as it is.", "Name a folder instead.")
    site = build_site(lessons)
    with _writing(folder):
        mark = folder / LICENCES
        is_ours = mark.is_file() and mark.read_bytes().startswith(HEADING)
        if not is_ours and (taken := [name for name in site if os.path.lexists(folder / name)]):
            raise Mistake(
                f"{folder} has its own {taken[0]}, so nothing was written.",
                "Name a new folder after --export.",
            )
        write_folder(folder, {LICENCES: site[LICENCES]} | site)  # First, in case the disk fills.
    print_result(f"Wrote the site to {folder}. Put that folder on any web host.")
    print_result("It cannot be opened straight from the disk. To try it here, use --web.")
    return 0


def export_game(
    scene: Path, saving: SaveOptions, file: Path, lessons: list[Path], *, trust: bool
) -> int:
    site = build_site(lessons)
    game = game_for_browser(scene, saving, file, trust)
    with _writing(file):
        earlier = file.is_file() and file.read_bytes().endswith(signature(game.scene))
        if os.path.lexists(file) and not earlier:
            raise Mistake(
                f"{file} exists and was not made from {game.scene}, so it was left as it is.",
                "Choose another name after --export.",
            )
        content = one_file(game, site)
        file.parent.mkdir(parents=True, exist_ok=True)
        require_writable(file)
        write_atomically(file, content)
    holds = ", ".join([*game.files, *["your builds"] * bool(game.save)])
    print_result(f"Wrote {file} ({len(content) / 1e6:.1f} MB), with {holds}.")
    print_result("Open it in a browser to play. It needs no internet.")
    print_result("An iPad or iPhone only previews such a file. For those, put it on a web host.")
    return 0


def game_for_browser(scene: Path, saving: SaveOptions, file: Path, trust: bool) -> Pack:
    """A script with its files and builds, or what a pack holds."""
    if is_pack(scene):
        pack = read_pack(scene)
        return Pack(pack.scene, pack.files) if saving.off or saving.fresh else pack
    found = gather(scene, saving, file, trust)
    for path in found.outside:
        print_message(f"{path} was left out. Move it into the script's folder, and try again.")
    for problem in found.problems:
        print_message(f"This game has a problem. {problem}")
    return found.pack


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(
            f"{path} could not be written: {error.strerror or error}.",
            "Choose a folder that you can write to, such as Documents.",
        ) from error
