"""Draw the pictures of the README, the manual and the lessons with Blockyard itself.

    python scripts/make_pictures.py              every picture
    python scripts/make_pictures.py pig lessons  those whose path holds one of these words

It needs no display. To add a picture, add a function to scripts/pictures/shots.py.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.pictures.files import write
from scripts.pictures.shots import SHOTS
from scripts.pictures.studio import CHECKOUT, Size, Studio


def take(size: Size, names: list[str], folder: Path) -> None:
    """Runs in a process of its own, because a process has one window, of one size."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOCKYARD_HOME"] = home  # Nobody's saves or preferences get into a picture.
        studio = Studio(size, Path(home))
        for name in names:
            write(SHOTS[name].draw(studio), folder / name)
            studio.close()
            print(f"{name}: {(folder / name).stat().st_size / 1000:.0f} KB", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*", help="parts of the paths of the pictures to draw")
    parser.add_argument("--into", type=Path, default=CHECKOUT, help="write under this folder")
    args = parser.parse_args()
    for word in args.words:
        if not any(word in name for name in SHOTS):
            parser.error("\n  ".join([f"no picture has {word} in its path. There are:", *SHOTS]))

    by_size: dict[Size, list[str]] = {}
    for name, shot in SHOTS.items():
        if not args.words or any(word in name for word in args.words):
            by_size.setdefault(shot.size, []).append(name)
    failed = False
    for size, names in by_size.items():
        process = multiprocessing.get_context("spawn").Process(
            target=take, args=(size, names, args.into)
        )
        process.start()
        process.join()
        failed |= process.exitcode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
