"""What "See inside" shows of a running game. It is already worded, so a front end only draws it."""

from typing import Literal, NamedTuple

LOOK_SECONDS = 0.2  # Between two looks at the game.
MOST_VALUES = 100  # In each list of them.
MOST_RULES = 100
LONGEST_VALUE = 80  # Letters.

# What a front end can ask for. "freeze" and "boxes" switch on, and then off again.
InsideAction = Literal["open", "close", "freeze", "step", "boxes"]
INSIDE_KEYS: dict[str, InsideAction] = {"f6": "freeze", "f7": "step", "f8": "boxes"}  # While open.

RuleState = Literal["never ran", "ran", "waiting", "stopped"]


class Line(NamedTuple):
    """A line of the pupil's code, which a front end offers to jump to."""

    file: str  # Its path from the scene's folder, such as "castle.py" or "parts/towers.py".
    number: int  # From 1.


class Value(NamedTuple):
    name: str
    text: str
    changed: bool = False  # Just now or, in a frozen game, by the last step.


class RuleNote(NamedTuple):
    name: str  # Such as "open_door" or "Zombie.think".
    cause: str  # What sets it off, such as "every 2 s" or "touch Coin".
    line: Line  # Its `def`, which is where `text` goes beside the code.
    state: RuleState
    text: str  # Such as "never ran", "ran 3 times" or "ran once, waiting at line 38".
    lit: bool  # Whether it ran just now or, in a frozen game, in the last step.
    waiting_at: Line | None


class PrintedLine(NamedTuple):
    text: str
    line: Line
    times: int  # How often that line has printed this in a row.


class Clue(NamedTuple):
    text: str  # Such as "Laid by line 12" or "called from line 40".
    line: Line | None = None


class Aimed(NamedTuple):
    """The block or creature under the crosshair or the mouse, however far away."""

    title: str  # Such as "Grass at (3, 0, 4)".
    clues: tuple[Clue, ...] = ()
    values: tuple[Value, ...] = ()

    @property
    def line(self) -> Line | None:
        """The best one to jump to."""
        return next((clue.line for clue in self.clues if clue.line), None)


class Inside(NamedTuple):
    readout: str = ""  # Where the player is. A front end adds its frame rate.
    notice: str = ""  # A sentence on what cannot be shown or done, and why.
    is_on_offer: bool = False  # If not, there is only the readout and the notice.
    is_current: bool = False  # If not, the files have changed, so no note goes beside their lines.
    can_replay: bool = True  # "Watch it build" is on offer even where no game has loaded.
    is_frozen: bool = False
    shows_boxes: bool = False
    tick: int = 0  # Steps since the load.
    aimed: Aimed | None = None
    kept: tuple[Value, ...] = ()
    bags: tuple[Value, ...] = ()
    variables: tuple[Value, ...] = ()  # Those that have changed come first, and CONSTANTS last.
    rules: tuple[RuleNote, ...] = ()  # In the order of the code.
    printed: tuple[PrintedLine, ...] = ()  # The oldest is first.
