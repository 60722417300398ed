"""`game.hud`: how a scene says what to show over the world."""

from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from math import ceil
from typing import Any, TypeVar

from blockyard.api.bag import Bag
from blockyard.api.label_checks import notice_stuck_text
from blockyard.simulation.hud_layout import LiveLabel
from blockyard.simulation.rules.signatures import check_answers, check_rule
from blockyard.simulation.scores import Scores
from blockyard.simulation.seats import LiveSlot
from blockyard.simulation.simulation import Simulation
from core.mistakes import guesses
from core.mistakes.errors import Mistake, did_you_mean, example
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import as_text, number, show
from core.protocol.assets import PaintValues
from core.protocol.hud import (
    MOST_BARS,
    MOST_HEART_ROWS,
    MOST_HEARTS,
    PLACES,
    TITLE_STYLES,
    Bar,
    Hearts,
    Slot,
    StartCard,
)
from entities.item import Carried, check_carried
from entities.voxel import Voxel, paint_of, traits_of
from textures_gen.colors import to_color
from textures_gen.paints import to_paint

MOST_SLOTS = 9
MOST_LABELS = 20
BAR_STEPS = 200  # A bar moves in steps of about a pixel, so a slow one seldom needs drawing.

Value = TypeVar("Value")
Choice = TypeVar("Choice", bound=str)


class Hotbar(SpellChecked):
    _guesses = guesses.HOTBAR
    _false_settings = tuple(_guesses)

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    @property
    def _kinds(self) -> list[Carried]:
        return [slot.kind for slot in self._simulation.hud.slots_of(self._simulation.seat)]

    @property
    def selected(self) -> Any:
        """The kind of block or item in the chosen slot."""
        return self._kinds[min(self._simulation.seat.selected, len(self._kinds) - 1)]

    @selected.setter
    def selected(self, kind: Carried) -> None:
        if kind not in self._kinds:
            raise Mistake(f"{show(kind)} is not in the hotbar.", "Add it to game.hud.hotbar(...).")
        self._simulation.seat.selected = self._kinds.index(kind)


class Hud(SpellChecked):
    _guesses = guesses.HUD

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._layout = simulation, simulation.hud

    def title(self, style: str) -> None:
        """How the game's name shows: "plain", in a "panel" with a status line, or "none"."""
        self._layout.title_style = _one_of(style, TITLE_STYLES, "title style")

    def hint(self, text: object, touch: object = "") -> None:
        """A reminder of the controls. The touch layout shows `touch` in its place."""
        self._layout.hint, self._layout.touch_hint = as_text(text), as_text(touch)

    @example('game.hud.label("top left", lambda: f"Score: {kept.score}")')
    def label(self, place: str, text: object, narrow: object = None, touch: object = None) -> None:
        """A panel of text. Give a function, such as a lambda, for text that changes."""
        if len(self._layout.labels) >= MOST_LABELS:
            raise Mistake(
                f"The HUD has room for {MOST_LABELS} labels.",
                'Make each label once. For changing text use lambda: f"Score: {kept.score}".',
            )
        where = _one_of(place, PLACES, "place on the screen")
        notice_stuck_text(text)
        others = [
            None if each is None else self._live(each, as_text, "") for each in (narrow, touch)
        ]
        self._layout.labels.append(LiveLabel(where, self._live(text, as_text, ""), *others))

    def hotbar(self, *kinds: Carried, counts: Bag | None = None) -> Hotbar:
        """Slots to choose from, with the digits, the wheel or a click. `counts` is a bag."""
        if len(kinds) == 1 and isinstance(kinds[0], list | tuple):
            kinds = tuple(kinds[0])
        if not 0 < len(kinds) <= MOST_SLOTS or None in kinds:
            raise Mistake(
                f"A hotbar holds from 1 to {MOST_SLOTS} kinds of block.",
                "Try game.hud.hotbar(Grass, Stone).",
            )
        if isinstance(kinds[-1], Bag):
            raise Mistake("A bag does not go in a slot.", "Write counts= in front of its name.")
        if counts is not None and not isinstance(counts, Bag):
            raise Mistake(
                f"counts must be a bag, not {show(counts)}.",
                "Make one with bag = game.inventory({Wood: 3}), and write counts=bag.",
            )
        slots = tuple(LiveSlot(kind, self._slot(kind, counts)) for kind in kinds)
        actor, everyone = self._simulation.players.actor, self._simulation.players.here
        if not actor:
            self._layout.slots = slots
        for seat in [actor] if actor else everyone:
            seat.own_slots = slots if actor else ()
            seat.selected = min(seat.selected, len(kinds) - 1)
        return Hotbar(self._simulation)

    @example("game.hud.hearts(lambda: kept.health, most=10)")
    def hearts(self, function: object, most: int = 10) -> None:
        """A row of `most` hearts, of which the function says how many are full."""
        if len(self._layout.hearts) >= MOST_HEART_ROWS:
            raise Mistake(
                f"The HUD has room for {MOST_HEART_ROWS} rows of hearts.",
                "Make the row once. It follows its function by itself.",
            )
        size = round(number(most, "most", 1, MOST_HEARTS))
        if not callable(function):
            raise Mistake(
                f"hearts needs a function that says how many are left, not {show(function)}.",
                "Put lambda: in front, as in game.hud.hearts(lambda: kept.health).",
            )

        def to_hearts(value: object) -> Hearts:
            return Hearts(
                min(max(ceil(number(value, "The number of hearts") * 2) / 2, 0), size), size
            )

        self._layout.hearts.append(self._live(function, to_hearts, Hearts(0, size)))

    @example('game.hud.bar(lambda: kept.fuel, 100, "Fuel", "orange")')
    def bar(self, function: object, most: object, text: object = "", color: object = "red") -> None:
        """A bar that is full when the function gives `most`. The others may be functions too."""
        if len(self._layout.bars) >= MOST_BARS:
            raise Mistake(
                f"The HUD has room for {MOST_BARS} bars.",
                "Make each bar once. It follows its function by itself.",
            )
        if not callable(function):
            raise Mistake(
                f"bar needs a function that says how much there is, not {show(function)}.",
                "Put lambda: in front, as in game.hud.bar(lambda: kept.fuel, 100).",
            )
        amount = self._live(function, lambda value: number(value, "A bar's amount"), 0.0)
        whole = self._live(most, lambda value: number(value, "most", low=0), 0.0)
        words, paint = self._live(text, as_text, ""), self._live(color, to_color, to_color("red"))

        def read() -> Bar:
            now, full = amount(), whole()
            share = min(max(now / full, 0), 1) if full else 0
            return Bar(ceil(round(share * BAR_STEPS, 6)) / BAR_STEPS, words(), paint())

        self._layout.bars.append(read)

    @example("game.hud.scores(lambda: mine.points)")
    def scores(self, function: object) -> None:
        """A ranked table of what the function gives for each player."""
        if not callable(function):
            raise Mistake(
                f"scores needs a function that gives one player's score, not {show(function)}.",
                "Put lambda: in front, as in game.hud.scores(lambda: mine.points).",
            )
        score = self._live(function, lambda value: number(value, "A score"), 0.0)
        self._layout.scores = Scores(score, self._simulation.players)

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

    def _slot(self, kind: Carried, bag: Bag | None) -> Callable[[], Slot]:
        check_carried(kind)
        name_of = self._simulation.blocks.name_of
        name_of(kind)  # A block that is only in the hotbar is a kind too.

        @lru_cache(maxsize=1)
        def look(settings: object) -> tuple[str, PaintValues, Any]:
            if issubclass(kind, Voxel):
                seen = (part for part in traits_of(kind).parts if part.is_seen)
                return kind.icon, paint_of(kind).values, tuple(part[:3] for part in seen)
            return "item", to_paint(kind.paint).values, ()

        def read() -> Slot:
            settings = id(kind.paint), id(getattr(kind, "parts", None))
            return Slot(name_of(kind), *look(settings), None if bag is None else bag[kind])

        return read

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


def _one_of(value: object, choices: Sequence[Choice], what: str) -> Choice:
    name = str(value).lower().replace("_", " ").replace("-", " ")
    if name not in choices:
        quoted = [f'"{choice}"' for choice in choices]
        hint = did_you_mean(f'"{name}"', quoted, f"Choose from {', '.join(quoted)}.")
        raise Mistake(f"{show(value)} is not a {what}.", hint)
    return choices[choices.index(name)]
