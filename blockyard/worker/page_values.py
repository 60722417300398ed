"""Named tuples as the objects that the page reads."""

from functools import cache
from typing import Any

from core.protocol.hud import Slot

LEFT_OUT = {Slot: ("icon", "paint", "parts")}  # The page is sent each slot's finished picture.


def for_the_page(value: Any) -> Any:
    if hasattr(value, "_fields"):
        fields = fields_of(value.__class__)
        return {key: for_the_page(getattr(value, field)) for field, key in fields.items()}
    return [for_the_page(part) for part in value] if isinstance(value, tuple) else value


@cache
def fields_of(kind: Any) -> dict[str, str]:
    """Each field that the page is sent, and its name there."""
    return {name: page_name(name) for name in kind._fields if name not in LEFT_OUT.get(kind, ())}


def page_name(name: str) -> str:
    """As TypeScript writes it: touch_hint is touchHint."""
    return name[0] + name.title().replace("_", "")[1:]
