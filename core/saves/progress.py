"""What every store asks of a game: has it changed, has it been played, and what of it will fit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from typing import TypeVar

from core.blocks.patches import Patch
from core.mistakes.errors import Mistake
from core.saves.format import SaveData
from core.saves.kept_values import to_json

Result = TypeVar("Result")

# State that changes whether or not anybody plays, or that only says how the file stood.
NO_ACHIEVEMENT = {
    *("hour", "time", "unread time", "later", "abilities", "players"),
    *("fingerprints", "entered", "doubts", "bags left out", "no handiwork"),
}


def all_patches(data: SaveData) -> dict[object, Patch]:
    """The edits of every level, each under its level and its place."""
    layers = [(None, data.patches), *data.levels.items()]
    return {(name, key): patch for name, layer in layers for key, patch in layer.items()}


def detached(data: SaveData) -> SaveData:
    """A copy that the game cannot change. Kept values and state must be snapshots already."""
    return replace(
        data,
        patches=dict(data.patches),
        kept=dict(data.kept),
        kinds=dict(data.kinds),
        levels={name: dict(patches) for name, patches in data.levels.items()},
        state=dict(data.state),
        authors={name: dict(patches) for name, patches in data.authors.items()},
    )


def summary(data: SaveData) -> object:
    """Equal for games that save alike. `==` on the games is not enough: it takes 1 for True."""
    kept = [
        (name, to_json(name, each.value), to_json(name, each.default))
        for name, each in data.kept.items()
    ]
    names = data.state.keys() - {"unread time"}  # Or a game that is left alone would be saved on.
    state = [(name, to_json(name, data.state[name])) for name in sorted(names)]
    return replace(data, kept={}, state={}), repr([kept, state])


def achieved(data: SaveData) -> SaveData:
    """The game without what changes when one only walks about or waits."""
    return replace(
        data,
        scene="",
        player=None,
        selected=None,
        levels={name: patches for name, patches in data.levels.items() if patches},
        state={
            name: _kinds_of(value) if name == "creatures" else value
            for name, value in data.state.items()
            if name not in NO_ACHIEVEMENT
        },
    )


def _kinds_of(creatures: object) -> object:
    """Each one's level and kind, without where it has walked to."""
    saved = creatures if isinstance(creatures, list) else []
    return [each[:2] for each in saved if isinstance(each, tuple)]


def has_been_played(data: SaveData) -> bool:
    changed = any(each.value != each.default for each in data.kept.values())
    return changed or bool(all_patches(data)) or any(starmap(_earned, achieved(data).state.items()))


def _earned(name: str, value: object) -> bool:
    """Some state is there from the start, and is saved together with what it began as."""
    match name, value:
        case "level", (now, chosen_start, [first, *_]):
            return bool(now != (chosen_start or first))
        case "bags" | "records", dict(pairs):
            return not all(
                isinstance(pair, tuple) and pair[:1] == pair[1:] for pair in pairs.values()
            )
    return bool(value)


def with_earlier_values(
    save: Callable[[SaveData], Result], data: SaveData, earlier: SaveData
) -> Result:
    """For a game that `save` has refused: values that are too big must not cost the builds."""
    for values in (replace(data, kept=earlier.kept), replace(data, state=earlier.state)):
        with suppress(Mistake):
            return save(values)
    return save(replace(data, kept=earlier.kept, state=earlier.state))
