"""The HUD as it reads now: text and numbers for a front end to lay out.

After a change here, run scripts/write_hud_shapes.py, which writes the page's types.
"""

from typing import Annotated, Literal, NamedTuple, get_args

from core.physics.rays import Vector
from core.protocol.assets import Color, PaintValues
from core.protocol.views import View

Place = Literal["top left", "top", "top right", "bottom left", "bottom right"]
TitleStyle = Literal["plain", "panel", "none"]
PLACES, TITLE_STYLES = get_args(Place), get_args(TitleStyle)
MOST_HEARTS, MOST_HEART_ROWS, MOST_CHOICES = 20, 3, 6
MOST_BARS = 4
NARROW_WIDTH = 700  # A HUD narrower than this shows its labels' `narrow` text.


class Limit(NamedTuple):
    """The page holds a number, or the length of a list, to this."""

    most: int


class Label(NamedTuple):
    """A dark panel of text. `narrow` replaces it in a narrow window, `touch` in that layout."""

    place: Place
    text: str
    narrow: str | None = None
    touch: str | None = None


class Slot(NamedTuple):
    name: str
    icon: str  # A block's icon, or "item" for a flat picture of the paint.
    paint: PaintValues
    parts: tuple[tuple[Color, Vector, Vector], ...] = ()  # Of a shaped block: tints and corners.
    amount: int | None = None  # How many are in the bag, if the hotbar shows that.


class Hearts(NamedTuple):
    full: float  # In halves, from 0 to `most`.
    most: Annotated[int, Limit(MOST_HEARTS)]


class Bar(NamedTuple):
    full: Annotated[float, Limit(1)]
    text: str
    color: Color


class Score(NamedTuple):
    """One row of the ranked table."""

    rank: int
    name: str
    color: Color
    points: str
    is_you: bool = False


class Card(NamedTuple):
    """A question or an ending. It holds the game until an `Answer` with its `number` comes."""

    number: int
    kind: Literal["question", "win", "lose"]
    text: str
    choices: Annotated[tuple[str, ...], Limit(MOST_CHOICES)]  # With none, the answer is typed.


class ActionButton(NamedTuple):
    """An on-screen button that stands for `key`, and holds it down while it is held."""

    label: str
    key: str


class StartCard(NamedTuple):
    """With `text`, a card over a dimmed game; without, just the button."""

    text: str
    button: str
    color: Color


HelpRow = tuple[str, str]  # A control, and what it does.


class Help(NamedTuple):
    keys: tuple[HelpRow, ...] = ()
    touch: tuple[HelpRow, ...] = ()
    pad: tuple[HelpRow, ...] = ()  # These are added to either, while a gamepad is plugged in.
    pad_keys: tuple[tuple[str, str], ...] = ()  # Each of its buttons, and the key that it is.


class HudState(NamedTuple):
    title: str
    is_2d: bool
    view: View
    title_style: TitleStyle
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
    hearts: Annotated[tuple[Hearts, ...], Limit(MOST_HEART_ROWS)] = ()
    prompt: ActionButton | None = None  # For what is aimed at, if it can be used.
    card: Card | None = None
    status_opacity: float = 1.0  # It falls as the status grows old.
    announcement: str = ""  # In large letters, for as long as it should show.
    scores: tuple[Score, ...] = ()
    touch_status: str | None = None  # This replaces the status in the touch layout.
    undoable: bool = False
    walks: bool = True  # Whether arrows or a joystick would be of any use.
    bars: Annotated[tuple[Bar, ...], Limit(MOST_BARS)] = ()
