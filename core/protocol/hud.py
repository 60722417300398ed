"""The HUD as it reads now: text and numbers for a front end to lay out."""

from typing import NamedTuple

from core.protocol.assets import Color

PLACES = ("top left", "top", "top right", "bottom left", "bottom right")
TITLE_STYLES = ("plain", "panel", "none")
NARROW_WIDTH = 700  # A window narrower than this gets the touch layout.


class Label(NamedTuple):
    """A dark panel of text. `narrow` replaces `text` in a narrow window."""

    place: str
    text: str
    narrow: str | None = None


class Slot(NamedTuple):
    name: str  # Of its block, whose paint a front end already has.
    icon: str


class ActionButton(NamedTuple):
    """An on-screen button that stands for `key`."""

    label: str
    key: str


class StartCard(NamedTuple):
    """With `text`, a card over a dimmed game; without, just the button."""

    text: str
    button: str
    color: Color


class HudState(NamedTuple):
    title: str
    side_view: bool
    title_style: str
    hint: str = ""
    touch_hint: str = ""
    labels: tuple[Label, ...] = ()
    slots: tuple[Slot, ...] = ()
    selected: int = 0
    buttons: tuple[ActionButton, ...] = ()
    buttons_on_desktop: bool = False
    direction_pad: bool = False
    start_card: StartCard | None = None
    status: str = ""  # What the game last said, for as long as it should show.
