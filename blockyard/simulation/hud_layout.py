"""The HUD as a scene declared it, with the functions that keep its text up to date."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from blockyard.simulation.scores import Scores
from blockyard.simulation.seats import Seat, Slots
from core.protocol.assets import Color
from core.protocol.hud import (
    ActionButton,
    Bar,
    Hearts,
    HudState,
    Label,
    Place,
    StartCard,
    TitleStyle,
)
from core.protocol.views import View


class LiveLabel(NamedTuple):
    place: Place
    text: Callable[[], str]
    narrow: Callable[[], str] | None = None
    touch: Callable[[], str] | None = None

    def read(self) -> Label:
        narrow, touch = self.narrow, self.touch
        return Label(
            self.place, self.text(), narrow() if narrow else None, touch() if touch else None
        )


@dataclass
class HudLayout:
    title: str
    is_2d: bool
    view: View
    title_style: TitleStyle
    hint: str = ""
    touch_hint: str = ""
    labels: list[LiveLabel] = field(default_factory=list)
    slots: Slots = ()
    hearts: list[Callable[[], Hearts]] = field(default_factory=list)
    bars: list[Callable[[], Bar]] = field(default_factory=list)
    buttons: list[ActionButton] = field(default_factory=list)  # Those that the scene labelled.
    buttons_on_desktop: bool = False
    direction_pad: bool = False
    start_card: StartCard | None = None
    greeting: str = ""  # Said once the start card has gone.
    scores: Scores | None = None
    outline: Callable[[], Color | None] = lambda: None

    def slots_of(self, seat: Seat) -> Slots:
        return seat.own_slots or self.slots

    def state(self, seat: Seat, now: int) -> HudState:
        labels = tuple(label.read() for label in self.labels[:])  # Reading one may add another.
        slots = self.slots_of(seat)
        return HudState(
            title=self.title,
            is_2d=self.is_2d,
            view=self.view,
            title_style=self.title_style,
            hint=self.hint,
            touch_hint=self.touch_hint,
            labels=labels,
            slots=tuple(slot.read() for slot in slots),
            selected=min(seat.selected, max(len(slots) - 1, 0)),
            buttons_on_desktop=self.buttons_on_desktop,
            direction_pad=self.direction_pad,
            start_card=self.start_card,
            status=seat.status,
            touch_status=seat.touch_status,
            status_opacity=seat.status_opacity,
            hearts=tuple(read() for read in self.hearts[:]),
            bars=tuple(read() for read in self.bars[:]),
            card=seat.cards.showing,
            scores=self.scores.seen_by(seat, now) if self.scores else (),
        )
