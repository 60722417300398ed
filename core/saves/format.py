"""A saved game as bytes, and back. docs/save-format.md describes the layout.

Every released version must open for ever. To change the layout, raise FORMAT_VERSION, keep
reading the old one, and add a sample to tests/samples/.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from itertools import accumulate, chain
from typing import TypeVar

from core.blocks.kind_names import KindRecord
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SAVE_BYTES
from core.saves.kept_values import from_json, to_json
from core.saves.patch_table import read_tables, write_tables

FORMAT_VERSION = 3
SIGNATURE = b"Blockyard save "

# Parsed JSON can take thirty times its size in memory, so it has a tighter limit than the file.
MAX_HEADER_BYTES = 8_000_000
_MAX_HEADER_DEPTH = 128  # Room for the deepest kept value, at two brackets a level.
_MAX_PLAYER_NUMBER = 1e9

_FIRST_LINE = re.compile(re.escape(SIGNATURE) + rb"([1-9][0-9]{0,8})\r?\n")
_KEYS_OF_VERSION_1 = "scene", "player", "selected", "names", "kept"
_ADDED_IN_VERSION_2: dict[str, object] = {"kinds": {}, "levels": [], "state": {}}
_ADDED_IN_VERSION_3: dict[str, object] = {"authors": []}
_T = TypeVar("_T")


@dataclass(frozen=True)
class PlayerState:
    """`start` is where the scene put the player, so that an edited start can be noticed."""

    position: tuple[float, float, float]
    yaw: float
    pitch: float
    flying: bool
    start: tuple[float, float, float]


@dataclass(frozen=True)
class KeptValue:
    """`default` is what the scene asked for, so that an edited default can be noticed."""

    value: object
    default: object


@dataclass(frozen=True)
class SaveData:
    """`patches` is the edits of a game with no levels, and `levels` each level's own, by its name.

    `kinds` says which kind each block name means. `state` is the game's own named values, such as
    the level or the hour, where `kept` is the scene's. `authors` says, for each level of a shared
    world, who made each edit: its patches hold players' names in place of blocks.
    """

    scene: str
    patches: Mapping[ChunkKey, Patch] = field(default_factory=dict)
    player: PlayerState | None = None
    kept: Mapping[str, KeptValue] = field(default_factory=dict)
    selected: str | None = None
    kinds: Mapping[str, KindRecord] = field(default_factory=dict)
    levels: Mapping[str, Mapping[ChunkKey, Patch]] = field(default_factory=dict)
    state: Mapping[str, object] = field(default_factory=dict)
    authors: Mapping[str, Mapping[ChunkKey, Patch]] = field(default_factory=dict)


class DamagedSave(Mistake):
    """The bytes are not a whole save."""


class NewerSave(Mistake):
    """The save may well be whole, but only a later Blockyard can read it."""


class OversizedSave(Mistake):
    """The save is past a size limit."""


def encode(data: SaveData) -> bytes:
    """The bytes of a save file. Raises a Mistake rather than make one too big to open."""
    names, table = write_tables([data.patches, *data.levels.values(), *data.authors.values()])
    header = {
        "scene": data.scene,
        "player": _write_player(data.player),
        "selected": data.selected,
        "names": names,
        "kept": {
            name: {"value": to_json(name, kept.value), "default": to_json(name, kept.default)}
            for name, kept in data.kept.items()
        },
        "kinds": {name: vars(kind) for name, kind in data.kinds.items()},
        "levels": list(data.levels),
        "state": {name: to_json(name, value) for name, value in data.state.items()},
        "authors": list(data.authors),
    }
    text = json.dumps(header, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    line = text.encode("utf-8", "surrogatepass")
    if len(line) > MAX_HEADER_BYTES:
        raise OversizedSave(
            f"The kept values take more than {MAX_HEADER_BYTES // 10**6} MB, too much to save.",
            "Look for a loop that keeps adding to one of them.",
        )
    body = line + b"\n" + table
    raw = b"%s%d\n%s\n%s" % (SIGNATURE, FORMAT_VERSION, _checksum(body), body)
    _check_size(raw, "Clear away some of what was built.")
    return raw


def decode(raw: bytes) -> SaveData:
    """The game in a save file. Raises DamagedSave, NewerSave or OversizedSave, and no other."""
    first_line = _FIRST_LINE.match(raw)
    if first_line is None:
        raise _damaged("its first line is wrong")
    version = int(first_line[1])
    if version > FORMAT_VERSION:
        raise NewerSave(
            f"The save comes from a newer Blockyard: it is in format {version}, and this "
            f"Blockyard reads up to format {FORMAT_VERSION}.",
            "Update Blockyard to open it.",
        )
    _check_size(raw, "Try another copy of it.")
    checksum, _, body = raw[first_line.end() :].partition(b"\n")
    if checksum != _checksum(body):
        raise _damaged("part of it is missing or has changed")
    try:
        return _read(body, version)
    except ValueError as error:
        raise _damaged(str(error)) from error


def _checksum(body: bytes) -> bytes:
    return b"sha256 " + hashlib.sha256(body).hexdigest().encode()


def _check_size(raw: bytes, hint: str) -> None:
    if len(raw) > MAX_SAVE_BYTES:
        limit = MAX_SAVE_BYTES // 10**6
        raise OversizedSave(f"The save is bigger than the limit of {limit} MB.", hint)


def _damaged(reason: str) -> DamagedSave:
    return DamagedSave(f"The save is damaged: {reason}.", "Try another copy of it.")


def _write_player(player: PlayerState | None) -> dict[str, object] | None:
    """A player lost at infinity is left out, so that the builds are still saved."""
    if player is None:
        return None
    try:
        return asdict(
            PlayerState(
                _triple([float(number) for number in player.position]),
                _number(float(player.yaw)),
                _number(float(player.pitch)),
                bool(player.flying),
                _triple([float(number) for number in player.start]),
            )
        )
    except ValueError:
        return None


def _read(body: bytes, version: int) -> SaveData:
    line, _, tables = body.partition(b"\n")
    header = _parse_json(line)
    added = _ADDED_IN_VERSION_2, _ADDED_IN_VERSION_3
    fields = _fields(header, *_KEYS_OF_VERSION_1, *chain(*added[: version - 1]))
    fields += chain.from_iterable(later.values() for later in added[version - 1 :])
    scene, player, selected, names, kept, kinds, levels, state, authors = fields
    level_names, authored = _texts(levels), _texts(authors)
    if any(len(set(each)) < len(each) for each in (level_names, authored)):
        raise ValueError("two of its levels have one name")
    patches, *of_levels = read_tables(_texts(names), tables, 1 + len(level_names) + len(authored))
    return SaveData(
        scene=_expect(scene, str),
        patches=patches,
        player=None if player is None else _read_player(player),
        kept={name: _read_kept(entry) for name, entry in _expect(kept, dict).items()},
        selected=None if selected is None else _expect(selected, str),
        kinds={name: _read_kind(name, entry) for name, entry in _expect(kinds, dict).items()},
        levels=dict(zip(level_names, of_levels, strict=False)),
        authors=dict(zip(authored, of_levels[len(level_names) :], strict=True)),
        state={name: from_json(value) for name, value in _expect(state, dict).items()},
    )


def _parse_json(line: bytes) -> object:
    if len(line) > MAX_HEADER_BYTES:
        raise ValueError("its header is too long")
    # The parser calls itself for each bracket, so count those outside of text before it starts.
    unescaped = line.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_text = re.sub(rb'"[^"]*"', b"", unescaped)
    steps = (1 if byte in b"[{" else -1 for byte in outside_text if byte in b"[]{}")
    if any(depth > _MAX_HEADER_DEPTH for depth in accumulate(steps)):
        raise ValueError("its header is nested too deeply")
    try:
        return json.loads(line.decode("utf-8", "surrogatepass"))
    except ValueError as error:
        raise ValueError("its header cannot be read") from error


def _read_player(data: object) -> PlayerState:
    position, yaw, pitch, flying, start = _fields(
        data, "position", "yaw", "pitch", "flying", "start"
    )
    return PlayerState(
        _triple(position), _number(yaw), _number(pitch), _expect(flying, bool), _triple(start)
    )


def _read_kept(data: object) -> KeptValue:
    value, default = _fields(data, "value", "default")
    return KeptValue(from_json(value), from_json(default))


def _read_kind(name: str, data: object) -> KindRecord:
    family, look, color, removed = _fields(data, "family", "look", "color", "removed")
    if not name:
        raise ValueError("a kind of block has no name")
    match color:
        case [int(red), int(green), int(blue)] if 0 <= min(color) <= max(color) <= 255:
            return KindRecord(
                _expect(family, str), _expect(look, str), (red, green, blue), _expect(removed, bool)
            )
    raise ValueError("a colour is not three numbers from 0 to 255")


def _texts(data: object) -> list[str]:
    return [_expect(text, str) for text in _expect(data, list)]


def _fields(data: object, *names: str) -> list[object]:
    if not isinstance(data, dict) or data.keys() != set(names):
        raise ValueError(f"a part of it should hold exactly {', '.join(names)}")
    return [data[name] for name in names]


def _expect(data: object, kind: type[_T]) -> _T:
    if not isinstance(data, kind):
        raise ValueError(f"it has {type(data).__name__} where {kind.__name__} belongs")
    return data


def _number(data: object) -> float:
    if (type(data) is int or type(data) is float) and abs(data) <= _MAX_PLAYER_NUMBER:
        return float(data)
    raise ValueError("the player's place or view is not a usable number")


def _triple(data: object) -> tuple[float, float, float]:
    if not isinstance(data, list) or len(data) != 3:
        raise ValueError("a position is not three numbers")
    return _number(data[0]), _number(data[1]), _number(data[2])
