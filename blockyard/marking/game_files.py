"""Copy the files that a game may use. Its folder may be someone's home, so not all of them."""

import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path
from string import digits

from blockyard.marking.code_parts import Code
from blockyard.scripting.reading import decode, read_bytes
from blockyard.scripting.sources import parse
from blockyard.session.nearby_files import media_in
from core.mistakes.errors import Mistake
from core.saves.accents import composed

MOST_NAMES, MOST_BYTES = 1_000, 50_000_000


def copy_files_beside(scene: Path, source: str, to: Path, code: Code) -> None:
    """Those that the scene, or a helper of it, names. `f"map{n}.txt"` names map1.txt."""
    home, room = scene.parent, MOST_BYTES
    waiting = {*islice(home.glob("*"), MOST_NAMES), *media_in(home)} - {scene}
    texts = [source]
    for text in texts:
        words = composed(text).lower()
        named = {path for path in waiting if _name_in_code(path) in words}
        waiting -= named
        inside = [file for folder in named for file in islice(folder.rglob("*"), MOST_NAMES)]
        for path in [*named, *inside]:
            # A file that cannot be copied is missed only if the game really needs it.
            with suppress(OSError, Mistake, SyntaxError, ValueError, RecursionError):
                copy, size = to / path.relative_to(home), path.stat().st_size
                if path.is_file() and size <= room and not copy.exists():
                    room -= size
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    if path.suffix == ".py":
                        texts.append(decode(path, read_bytes(path)))
                        code.write(parse(texts[-1]), copy)
                    else:
                        shutil.copyfile(path, copy)


def _name_in_code(path: Path) -> str:
    stem = composed(path.stem).lower()
    return stem.rstrip(digits + "_") or stem
