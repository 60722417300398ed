"""A HUD as declared: plain data that a scene fills in and `ui` draws."""

from collections.abc import Callable
from dataclasses import dataclass, field

from textures_gen.colors import Color
from textures_gen.paints import Paint

PLACES = ("top left", "top", "top right", "bottom left", "bottom right")
TITLE_STYLES = ("plain", "panel", "none")
NARROW_WIDTH = 700  # A window narrower than this gets the touch layout.


@dataclass
class Label:
    """A dark panel of live text. `narrow` replaces `text` in a narrow window."""

    place: str
    text: Callable[[], str]
    narrow: Callable[[], str] | None = None


@dataclass(frozen=True)
class Slot:
    name: str
    paint: Paint
    icon: str


@dataclass(frozen=True)
class ActionButton:
    """An on-screen button that stands for `key`."""

    label: str
    key: str


@dataclass(frozen=True)
class StartCard:
    """With `text`, a card over a dimmed game; without, just the button."""

    text: str
    button: str
    color: Color


@dataclass
class HudState:
    title: str
    side_view: bool
    title_style: str
    hint: str = ""
    touch_hint: str = ""
    labels: list[Label] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    selected: int = 0
    buttons: list[ActionButton] = field(default_factory=list)
    buttons_on_desktop: bool = False
    direction_pad: bool = False
    start_card: StartCard | None = None
    status: str = ""  # What the game last said, for as long as it should show.
