"""Ursina takes any numbers for a colour, and says nothing when they are on the wrong scale."""

from collections.abc import Callable
from functools import wraps
from numbers import Real
from typing import Any

from core.mistakes.notices import called_by_scene, notice
from entities.backend.ursina_import import ursina
from entities.backend.ursina_patching import replace_everywhere
from textures_gen.colors import to_color

TOO_BIG = 2  # A colour that is worked out may stray a little past 1.
WRONG_SCALE = "The numbers of this colour are not on the scale that Ursina expects."

Parts = list[float]
_plain_color = ursina.Entity.color


def any_color(color: Any) -> Any:
    """Ursina knows "#ff8800" but not "orange", which works everywhere else in a scene."""
    if isinstance(color, str):
        return ursina.Color(*to_color(color))
    if isinstance(color, tuple | list | ursina.Color) and (hint := _up_to_1(_parts(color))):
        notice(WRONG_SCALE, hint)
    return color


def _parts(values: Any) -> Parts:
    return [float(value) for value in values if isinstance(value, Real)]


def _call(name: str, parts: Parts) -> str:
    return f"color.{name}({', '.join(f'{part:g}' for part in parts)})"


def _up_to_1(parts: Parts) -> str | None:
    if max(parts, default=0) < TOO_BIG:
        return None
    if max(parts[:3]) < TOO_BIG:
        return "The last number goes from 0, which is clear, to 1, which is solid."
    parts = parts if parts[3:] > [1] else parts[:3]
    better = _call("rgba32" if parts[3:] else "rgb32", parts)
    return f"Here they go from 0 to 1. For 0 to 255, write {better}"


def _up_to_255(parts: Parts) -> str | None:
    if max(parts, default=0) > 1 or all(part.is_integer() for part in parts):
        return None
    better = _call("rgba" if parts[3:] else "rgb", parts)
    return f"Here they go from 0 to 255. For 0 to 1, write {better}"


def _after_a_hue(parts: Parts) -> str | None:
    if max(parts[1:], default=0) < TOO_BIG:
        return None
    return "The first goes from 0 to 360, and the others from 0 to 1: color.hsv(30, 1, 0.8)"


def _advising(make: Any, advise: Callable[[Parts], str | None]) -> Any:
    @wraps(make)
    def checked(*args: Any, **named: Any) -> Any:
        if called_by_scene() and (hint := advise(_parts([*args, *named.values()]))):
            notice(WRONG_SCALE, hint)
        return make(*args, **named)

    return checked


_SCALES = {
    **dict.fromkeys((ursina.color.rgb, ursina.color.rgba), _up_to_1),
    **dict.fromkeys((ursina.color.rgb32, ursina.color.rgba32), _up_to_255),
    ursina.color.hsv: _after_a_hue,
}
replace_everywhere({make: _advising(make, advise) for make, advise in _SCALES.items()})
ursina.Entity.color = _plain_color.setter(
    lambda entity, color: _plain_color.fset(entity, any_color(color))
)
