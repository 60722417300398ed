"""The names that scenes use for keys and mouse buttons."""

from string import ascii_lowercase, digits

from core.mistakes.errors import Mistake, did_you_mean
from core.mistakes.values import show

CLICKS = ("left click", "right click", "middle click")
ARROWS = ("up", "down", "left", "right")
KEYS = (
    *ascii_lowercase,
    *digits,
    *CLICKS,
    *ARROWS,
    *("space", "enter", "tab", "backspace", "delete", "shift", "wheel up", "wheel down"),
    *(f"f{number}" for number in range(1, 13)),
)
_IN_URSINA = {
    **{click: click.replace("click", "mouse down") for click in CLICKS},
    **{arrow: f"{arrow} arrow" for arrow in ARROWS},
    "wheel up": "scroll up",
    "wheel down": "scroll down",
}
_ALIASES = {
    **{theirs: ours for ours, theirs in _IN_URSINA.items()},
    " ": "space",
    "click": "left click",
    "return": "enter",
}


def key_name(value: object, used_as: str = '@game.on("{}")') -> str:
    """The key that a scene means. Capitals do not matter, and Ursina's names work too."""
    if isinstance(value, int) and str(value) in KEYS:
        return str(value)
    if callable(value):
        call = used_as.lstrip("@").partition("(")[0]
        raise Mistake(f"{call} needs to know which key.", f"Try {used_as.format('e')}.")
    if not isinstance(value, str):
        raise Mistake(
            f"A key is named in quotes, and {show(value)} is not.",
            f"Try {used_as.format('e')} or {used_as.format('left click')}.",
        )
    name = _ALIASES.get(value.lower(), value.lower())
    if name in ("escape", "esc"):
        raise Mistake("Escape is kept for freeing the mouse.", "Pick another key.")
    if name not in KEYS:
        choices = 'Try a letter, a digit, "space", "enter", "left click" or "right click".'
        quoted = [f'"{key}"' for key in KEYS if len(key) > 1]
        hint = did_you_mean(f'"{name}"', quoted, choices)
        raise Mistake(f"There is no key called {show(value)}.", hint)
    return name


def in_ursina(key: str, down: bool) -> str:
    """What a scene's own `input(key)` is given."""
    name = _IN_URSINA.get(key, key)
    return name if down else f"{name.removesuffix(' down') if key in CLICKS else name} up"
