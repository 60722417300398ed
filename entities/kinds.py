"""Kinds of block and creature: check a pupil's class as it is defined, and where it is used."""

from abc import ABCMeta
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from core.mistakes.errors import Mistake, nearest
from core.mistakes.notices import called_by_scene, notice, scene_frame
from core.mistakes.spelling import check_new_name, is_read
from core.mistakes.taken_names import check_settable
from core.mistakes.values import Cell, show
from entities.backend import Entity
from entities.looks import take_paint_off

Checks = Mapping[str, Callable[[Any], object]]


class KindClass(ABCMeta, type(Entity)):  # type: ignore[misc]
    """How a kind itself behaves: `Grass` shows as its name, and `Grass.paint = ...` is checked."""

    def __str__(cls) -> str:
        return str(cls.__name__)

    __repr__ = __str__

    # ABCMeta is here only so that `class Animal(Mob, ABC)` works. Its own checks are slow.
    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__

    @property
    def name(cls) -> str:
        return str(vars(cls).get("name", cls.__name__))

    def __setattr__(cls, name: str, value: object) -> None:
        if not name.startswith("_") and hasattr(cls, "_rules"):
            _check_member(cls, name, value, *cls._rules)
        super().__setattr__(name, value)
        if name == "parts" and hasattr(cls, "_paint_hides_parts"):
            take_paint_off(cls)

    def __eq__(cls, other: object) -> bool:
        if isinstance(other, str) and other.lower() == cls.__name__.lower():
            notice(
                f'A kind is never equal to the text "{other}".',
                f"Leave out the quotes: {cls.__name__}",
            )
        elif isinstance(other, cls) and called_by_scene():
            notice(
                f"One {cls} is never equal to {cls}, which is the whole kind.",
                f"To ask what kind a thing is, write isinstance(thing, {cls}).",
            )
        return cls is other

    __hash__ = type.__hash__


def check_members(kind: type, base: type, checks: Checks, looks: str) -> None:
    """`checks` has a check for each name that `base` understands; `looks` sets its appearance."""
    settings = {name: getattr(kind, name) for name in checks}  # Some may come from a mixin.
    for name, value in {**vars(kind), **settings}.items():
        try:
            _check_member(kind, name, value, base, checks, looks)
        except Mistake as mistake:
            raise Mistake(mistake.message, mistake.hint, member=name) from None
    kind._rules = base, checks, looks  # type: ignore[attr-defined]  # noqa: SLF001
    if "parts" in vars(kind) and hasattr(kind, "_paint_hides_parts"):
        if "paint" not in vars(kind):
            take_paint_off(kind)
        elif vars(kind)["paint"] is not None:
            message = f"{kind} has both paint and parts, so only its paint shows."
            notice(message, "Take one of them out.", member="parts")


def _check_member(
    kind: type, name: str, value: object, base: type, checks: Checks, looks: str
) -> None:
    setting, hidden = looks.split()[0], getattr(base, name, None)
    if name in checks:
        if not (isinstance(value, property) and isinstance(hidden, int | float)):
            checks[name](value)
    elif name in ("color", "colour", "texture", "model", *getattr(base, "_false_looks", ())):
        has_look = setting in vars(kind) or getattr(kind, setting) is not getattr(base, setting)
        in_class_body = name in vars(kind)
        if not (has_look and in_class_body) and not is_read(name, in_class=True):
            message = f"{kind.__name__} gets its look from {setting}, not {name}."
            notice(message, f"Write {looks}", member=name)
    elif name != "name" and isinstance(hidden, property) and not isinstance(value, property):
        message = f"Every {base.__name__} already has a {name}, and this would hide it."
        hint = f"Pick another name, such as my_{name}."
        if name in vars(base):  # Blockyard relies on these. The rest are Ursina's.
            raise Mistake(message, hint)
        if not is_read(name, in_class=True):
            notice(message, hint, member=name)
    elif name in vars(base) and not name.startswith("_") and not _is_method(value):
        check_settable(name, hidden, value)
    elif not hasattr(base, name):
        guesses = {} if _is_method(value) else getattr(base, "_guesses", {})
        check_new_name(name, checks, base, guesses, member=True)


def _is_method(value: object) -> bool:
    """A def, whatever stands above it: @property and @classmethod make things with no __call__."""
    return hasattr(value, "__get__")


def true_or_false(name: str) -> Callable[[object], bool]:
    def check(value: object) -> bool:
        if value not in (True, False):
            raise Mistake(
                f"{name} must be True or False.", f"Write it with no quotes: {name} = False"
            )
        return bool(value)

    return check


def _instead_of_text(text: str, bases: tuple[type, ...]) -> str:
    frame = scene_frame()
    names = {**frame.f_globals, **frame.f_locals} if frame else {}
    kinds = [
        n
        for n, v in names.items()
        if isinstance(v, KindClass) and issubclass(v, bases) and v not in bases
    ]
    if meant := text if text in kinds else nearest(text, kinds, 0.8):
        return f"Leave out the quotes: {meant}"
    name, base = "".join(filter(str.isalpha, text.title())) or "Thing", bases[0]
    return f"Make the kind first, with class {name}({base.__name__}): and use it with no quotes."


class _Sort(NamedTuple):
    noun: str
    example: str
    use: str


_SORTS = {
    "Voxel": _Sort("block", "Grass", "world[x, y, z] = {}"),
    "Mob": _Sort("creature", "Pig", "game.spawn({}, (x, y, z))"),
    "Item": _Sort("item", "Key", "bag.give({})"),
    "Shot": _Sort("shot", "Snowball", "player.shoot({})"),
}


def check_kind(kind: object, *bases: type) -> None:
    """Refuse anything but a subclass of one of `bases`, and say what was probably meant."""
    if isinstance(kind, type) and issubclass(kind, bases):
        return
    base = bases[0]
    noun, example = " or ".join(_SORTS[each.__name__].noun for each in bases), _sort(base).example
    if isinstance(kind, str):
        raise Mistake(
            f'"{kind}" is text, but a kind of {noun} is needed here.',
            _instead_of_text(kind, bases),
        )
    if isinstance(kind, bases):
        name, one = type(kind).__name__, _sort(type(kind)).noun
        raise Mistake(
            f"{name}() is one {one}, but a kind of {noun} is needed here.",
            f"Leave out the brackets: {name}",
        )
    if isinstance(kind, tuple | list) and kind and isinstance(kind[0], int | float):
        raise Mistake(
            f"{show(kind)} is a place, but a kind of {noun} is needed here.",
            "For the kind of block that is in a cell, write world[cell]."
            if isinstance(kind, Cell)
            else f"Put the kind first, and places after it: ({example}, {show(kind)}, ...)",
        )
    if isinstance(kind, tuple | list) and kind and isinstance(kind[0], KindClass):
        raise Mistake(
            f"{show(kind)} is a list, but one kind of {noun} is needed here.",
            "Write this line once for each kind.",
        )
    if isinstance(kind, int | float):
        raise Mistake(
            f"{show(kind)} is a number, but a kind of {noun} is needed here.",
            f"Write a kind's name there, such as {example}. Are the values in the right order?",
        )
    if isinstance(kind, KindClass):
        other = _sort(kind)
        raise Mistake(
            f"{kind} is a kind of {other.noun}, but a kind of {noun} is needed here.",
            f"Write {other.use.format(kind)}, "
            f"or change its first line to: class {kind}({base.__name__}):",
        )
    name = kind.__name__ if isinstance(kind, type) and not issubclass(kind, Entity) else example
    raise Mistake(
        f"{show(kind)} is not a kind of {noun}.",
        f"A kind of {_sort(base).noun} is made with: class {name}({base.__name__}):",
    )


def _sort(kind: type) -> _Sort:
    return next(_SORTS[each.__name__] for each in kind.__mro__[::-1] if each.__name__ in _SORTS)
