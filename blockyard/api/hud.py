"""`game.hud`: how a scene says what to show over the world."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from blockyard.api.label_checks import notice_stuck_text
from blockyard.simulation.hud_layout import LiveLabel
from blockyard.simulation.rules.scheduler import check_answers, check_rule
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, did_you_mean, example
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import as_text, show
from core.protocol.hud import PLACES, TITLE_STYLES, Slot, StartCard
from entities.voxel import Voxel, paint_of, traits_of
from textures_gen.colors import to_color

MOST_SLOTS = 9
MOST_LABELS = 20

Value = TypeVar("Value")


class Hotbar(SpellChecked):
    _guesses = dict.fromkeys(("block", "current", "kind"), "Did you mean selected?")
    _false_settings = tuple(_guesses)

    def __init__(self, simulation: Simulation, kinds: Sequence[type[Voxel]]) -> None:
        self._seat, self._kinds = simulation.seat, list(kinds)

    @property
    def selected(self) -> type[Voxel]:
        """The kind of block in the chosen slot."""
        return self._kinds[min(self._seat.selected, len(self._kinds) - 1)]

    @selected.setter
    def selected(self, kind: type[Voxel]) -> None:
        if kind not in self._kinds:
            raise Mistake(f"{show(kind)} is not in the hotbar.", "Add it to game.hud.hotbar(...).")
        self._seat.selected = self._kinds.index(kind)


class Hud(SpellChecked):
    _guesses = dict.fromkeys(("text", "show", "add"), 'Try game.hud.label("top left", "Hello").')

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._layout = simulation, simulation.hud

    def title(self, style: str) -> None:
        """How the game's name shows: "plain", in a "panel" with a status line, or "none"."""
        self._layout.title_style = _one_of(style, TITLE_STYLES, "title style")

    def hint(self, text: object, touch: object = "") -> None:
        """A reminder of the controls. The touch layout shows `touch` in its place."""
        self._layout.hint, self._layout.touch_hint = as_text(text), as_text(touch)

    @example('game.hud.label("top left", lambda: f"Score: {kept.score}")')
    def label(self, place: str, text: object, narrow: object = None) -> None:
        """A panel of text. Give a function, such as a lambda, for text that changes."""
        if len(self._layout.labels) >= MOST_LABELS:
            raise Mistake(
                f"The HUD has room for {MOST_LABELS} labels.",
                'Make each label once. For changing text use lambda: f"Score: {kept.score}".',
            )
        place = _one_of(place, PLACES, "place on the screen")
        notice_stuck_text(text)
        short = None if narrow is None else self._live(narrow, as_text, "")
        self._layout.labels.append(LiveLabel(place, self._live(text, as_text, ""), short))

    def hotbar(self, *kinds: type[Voxel]) -> Hotbar:
        """Slots to choose a block from, with the digits, the wheel or a click."""
        if len(kinds) == 1 and isinstance(kinds[0], list | tuple):
            kinds = tuple(kinds[0])
        if not 0 < len(kinds) <= MOST_SLOTS or None in kinds:
            raise Mistake(
                f"A hotbar holds from 1 to {MOST_SLOTS} kinds of block.",
                "Try game.hud.hotbar(Grass, Stone).",
            )
        blocks, seat = self._simulation.blocks, self._simulation.seat
        names = blocks.grid.palette.names
        self._layout.slots = [
            Slot(names[blocks.id_of(kind)], kind.icon, paint_of(kind).values, traits_of(kind).parts)
            for kind in kinds
        ]
        seat.selected = min(seat.selected, len(kinds) - 1)
        return Hotbar(self._simulation, kinds)

    def outline(self, color: object = "white") -> None:
        """Frame the block that is aimed at. `color` may be a function."""
        self._layout.outline = self._live(color, to_color, None)

    def start_card(
        self,
        text: object = "",
        button: object = "Play",
        color: object = "green",
        then_say: object = "",
    ) -> None:
        """Hold the game until a button is clicked."""
        self._layout.start_card = StartCard(as_text(text), as_text(button), to_color(color))
        self._layout.greeting = as_text(then_say)

    def show_buttons(self) -> None:
        """Show the buttons of `game.on` always, and not only in the touch layout."""
        self._layout.buttons_on_desktop = True

    def direction_pad(self) -> None:
        """In the touch layout, walk with four arrows and not a joystick."""
        self._layout.direction_pad = True

    def _live(
        self, source: object, convert: Callable[[object], Value], broken: Value
    ) -> Callable[[], Value]:
        if not callable(source) or isinstance(source, type):
            fixed = convert(source)
            return lambda: fixed
        rule = check_rule(source)
        check_answers(rule)

        @wraps(rule)
        def read() -> Value:
            return convert(rule())

        return lambda: self._simulation.rules.ask(read) or broken


def _one_of(value: object, choices: Sequence[str], what: str) -> str:
    name = str(value).lower().replace("_", " ").replace("-", " ")
    if name not in choices:
        quoted = [f'"{choice}"' for choice in choices]
        hint = did_you_mean(f'"{name}"', quoted, f"Choose from {', '.join(quoted)}.")
        raise Mistake(f"{show(value)} is not a {what}.", hint)
    return name
