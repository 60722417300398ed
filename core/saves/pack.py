"""A game to hand in as one zip, and back. docs/packs.md describes the layout.

Reading also takes zips that people make themselves: a script's folder, or a pack zipped again.
"""

import json
import re
import stat
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from core.mistakes.errors import Mistake
from core.saves import format as save_format
from core.saves.accents import composed
from core.saves.pack_contents import CONTENTS
from core.saves.zip_names import real_names, without_litter

PACK_VERSION = 1
MAX_PACK_BYTES = 100_000_000  # Zipped or unpacked.
MAX_PACK_FILES = 2_000
# A zip may be much bigger than the game in it, because a .venv is left out unread.
MAX_ZIP_BYTES, MAX_ZIP_FILES = 1_000_000_000, 100_000
PACK_AGAIN = "Make it again with --game SCRIPT.py --pack FILE.zip."

_MAKES_A_GAME = re.compile(rb"(?m)^[^#\n]*?\bGame[ \t]*\(")
_HAS_PASSWORD = 0x1  # A flag of a file in a zip.
_ENTRY_MARK = b"PK\x01\x02"  # Begins each entry in a zip's list of files.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


class Label(NamedTuple):
    """Whose a pack is, and how far through which lesson. Each part may be unknown."""

    pupil: str = ""  # A first name.
    lesson: str = ""  # Such as "lesson2".
    step: int = 0  # The first is 1.


@dataclass(frozen=True)
class Pack:
    """`files` go by their paths from the scene's folder, with slashes. `scene` is one of them."""

    scene: str
    files: Mapping[str, bytes]
    save: bytes | None = None
    screenshot: bytes | None = None
    label: Label = field(default_factory=Label)


class NoGame(Mistake):
    """A sound zip, but of something else."""


def encode(pack: Pack, name: str) -> bytes:
    """The zip called `name`. Raises a Mistake rather than make one that would not open."""
    files, contents = dict(pack.files), {"version": PACK_VERSION, "scene": pack.scene}
    contents |= {part: value for part, value in pack.label._asdict().items() if value}
    for role, path, content in (
        ("save", _save_beside(pack.scene), pack.save),
        ("screenshot", "screenshot.png", pack.screenshot),
    ):
        if content is not None:
            while path.casefold() in map(str.casefold, files):  # The game has one of its own.
                path = f"pack-{path}"
            files[path], contents[role] = content, path
    files[CONTENTS] = json.dumps(contents, indent=2).encode()
    check_size(name, sum(map(len, files.values())), len(files))
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        archive.comment = _signature(pack.scene)
        for path, content in sorted(files.items()):
            entry = ZipInfo(_safe_path(path, name))  # Undated: the same game is the same bytes.
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    check_size(name, stream.tell(), len(files))
    return stream.getvalue()


def decode(raw: bytes, name: str) -> Pack:
    """The game in the zip called `name`. Raises a Mistake that names it, and nothing else."""
    files = _unzip(raw, name)
    lists = [path for path in files if PurePosixPath(path).name == CONTENTS]
    contents = _read_contents(files.pop(lists[0]), name) if len(lists) == 1 else {}
    listed = str(PurePosixPath(lists[0]).parent) if contents else ""
    scene = PurePosixPath(listed, contents.get("scene", ""))
    if str(scene) not in files:
        scene, contents = _find_scene(files, name), {}
    files = {
        str(path.relative_to(scene.parent)): files[str(path)]
        for path in map(PurePosixPath, files)
        if scene.parent in path.parents
    }
    script = files.pop(scene.name)
    save = files.pop(contents.get("save") or _find_save(files, scene.name), None)
    screenshot = files.pop(contents.get("screenshot", ""), None)
    if save is not None:
        try:
            save_format.decode(save)
        except Mistake as why:
            raise Mistake(
                f"The builds in {name} cannot be opened. {why.message}", why.hint
            ) from why
    return Pack(scene.name, {scene.name: script, **files}, save, screenshot, _label(contents))


def is_pack_of(scene: str, raw: bytes) -> bool:
    """Whether `encode` wrote these bytes for a script of that name."""
    return raw.endswith(_signature(scene))


def check_size(name: str, size: int, count: int) -> None:
    hint = "Leave out what the game does not use, and try smaller pictures and sounds."
    if size > MAX_PACK_BYTES:
        limit = MAX_PACK_BYTES // 10**6
        raise Mistake(f"{name} is too big: a pack holds at most {limit} MB, unpacked.", hint)
    if count > MAX_PACK_FILES:
        raise Mistake(f"{name} is too big: a pack holds at most {MAX_PACK_FILES:,} files.", hint)


def check_zip_size(name: str, size: int, count: int = 0) -> None:
    if size > MAX_ZIP_BYTES or count > MAX_ZIP_FILES:
        raise Mistake(f"{name} is too big to look through.", PACK_AGAIN)


def _signature(scene: str) -> bytes:
    return f"Blockyard pack of {scene}".encode("utf-8", "replace")


def _save_beside(scene: str) -> str:
    return f"{PurePosixPath(scene).stem}.save"


def _unzip(raw: bytes, name: str) -> dict[str, bytes]:
    check_zip_size(name, len(raw), raw.count(_ENTRY_MARK))  # Even listing a million files is slow.
    try:
        with ZipFile(BytesIO(raw)) as archive:
            names = real_names(archive.infolist(), _texts(archive, name))
            paths = {entry: _safe_path(written, name) for entry, written in names.items()}
            own = without_litter(paths).items()
            wanted = {entry: path for entry, path in own if not names[entry].endswith(("/", "\\"))}
            return _read_all(archive, wanted, name)
    except _DAMAGE as error:
        raise Mistake(
            f"{name} is damaged, or is not a zip file.", f"Copy or download it again. {PACK_AGAIN}"
        ) from error


def _texts(archive: ZipFile, name: str) -> Iterator[bytes]:
    """Whatever may mention the zip's files: its own name, its scripts and a pack's contents."""
    yield name.encode("utf-8", "replace")
    paths = {entry: entry.filename.removeprefix("./") for entry in archive.infolist()}
    own = without_litter(paths).items()
    texts = {entry: path for entry, path in own if path.lower().endswith((".py", CONTENTS))}
    yield from _read_all(archive, texts, name).values()


def _read_all(archive: ZipFile, paths: Mapping[ZipInfo, str], name: str) -> dict[str, bytes]:
    check_size(name, sum(entry.file_size for entry in paths), len(paths))
    files = {}
    for entry, path in paths.items():
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise Mistake(f"{name} was not opened: {path} in it is a link, not a file.", PACK_AGAIN)
        if entry.flag_bits & _HAS_PASSWORD:
            raise Mistake(f"{name} is locked with a password.", PACK_AGAIN)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Mistake(f"{name} is a kind of zip that Blockyard cannot open.", PACK_AGAIN)
        if path in files:
            raise Mistake(f"{name} is damaged: it holds {path} twice.", PACK_AGAIN)
        with archive.open(entry) as file:  # With no count, a false size would be no limit.
            files[path] = file.read(entry.file_size + 1)
    return files


def _safe_path(written: str, name: str) -> str:
    """One spelling for every computer, of a path that stays in the folder on every computer."""
    path = PurePosixPath(composed(written).replace("\\", "/"))
    if path.is_absolute() or any(re.match(r"[. ]+$|.:", part) for part in path.parts):
        raise Mistake(f"{name} is not safe: {written} in it leads out of its folder.", PACK_AGAIN)
    return str(path)


def _read_contents(raw: bytes, name: str) -> dict[str, str]:
    try:
        contents = dict(json.loads(raw[:10_000]))
        newer = contents["version"] > PACK_VERSION
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Mistake(f"{name} is damaged: its {CONTENTS} cannot be read.", PACK_AGAIN) from error
    if newer:
        raise Mistake(f"{name} comes from a newer Blockyard.", "Update Blockyard to open it.")
    return {role: composed(str(path)) for role, path in contents.items()}


def _label(contents: Mapping[str, str]) -> Label:
    pupil, lesson, step = (contents.get(part, "") for part in Label._fields)
    return Label(pupil, lesson, int(step) if re.fullmatch("[0-9]{1,3}", step) else 0)


def _find_scene(files: Mapping[str, bytes], name: str) -> PurePosixPath:
    """The outermost script that makes a Game. Of several, the one that has the zip's name."""
    scripts = [path for path in files if path.lower().endswith(".py")]
    if not scripts:
        raise NoGame(f"There is no game in {name}: it holds no .py file.", PACK_AGAIN)
    texts = {path: files[path].replace(b"\0", b"") for path in scripts}  # Which undoes UTF-16.
    games = (
        [path for path in scripts if _MAKES_A_GAME.search(texts[path])]
        or [path for path in scripts if b"blockyard" in texts[path]]
        or scripts
    )
    depth = min(path.count("/") for path in games)
    found = sorted(PurePosixPath(path) for path in games if path.count("/") == depth)
    stem = composed(name[:-4]).casefold()
    named = [path for path in found if path.stem.casefold() == stem]
    if len(named or found) > 1:
        some = ", ".join(map(str, found[:4])) + (" and more" if found[4:] else "")
        raise Mistake(
            f"{name} holds more than one game: {some}.",
            "Unzip it, and open one script or --check the folder. To hand in one game, use --pack.",
        )
    return (named or found)[0]


def _find_save(files: Mapping[str, bytes], scene: str) -> str:
    saves = [path for path in files if path.endswith(".save") and "/" not in path]
    return saves[0] if len(saves) == 1 else _save_beside(scene)
