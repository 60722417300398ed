"""What every card and menu shares: buttons that the mouse and the keyboard can both choose."""

from functools import partial

from entities.backend.ursina_import import ursina
from ui.events import Event, Send
from ui.theme import CARD, HEADING, INK, SLATE, STRONG, SUBHEADING, WHITE, blend
from ui.toolkit.fonts import Style, text_width
from ui.toolkit.painting import Look, Rgba
from ui.toolkit.rect import GAP, MARGIN, NOWHERE, Rect
from ui.toolkit.widgets import Panel, PanelButton, Widget
from ui.toolkit.words import line

PADDING = 26
HEADER = 70  # The room for a card's heading.


class Dialog(Widget):
    """A card or a menu, which takes every click while it is in front."""

    dims = True  # Whether the game is darkened behind it.
    listening = True
    send: Send

    def __init__(self) -> None:
        super().__init__(ursina.camera.ui)
        self.enabled = False
        self.choices: list[PanelButton] = []  # The arrow keys move the focus through these.
        self.focus = 0
        self.home = NOWHERE  # It is here when no problem is in the way.

    def build(self, room: Rect) -> None:
        """Make its widgets, starting with the one that holds the others."""
        raise NotImplementedError

    def fit(self, window: Rect, problem: Rect | None) -> None:
        """Move out from under the problem panel, as far as the window lets it."""
        if self.outdated(window, problem):
            self._fitted = window, problem
            self._build_in(window)
            self.home = self.parts()[0].rect
            if problem and problem.overlaps(self.home):
                self.step_aside(window, problem)

    def rebuild(self) -> None:
        self.forget()
        self.fit(*self._fitted)

    def step_aside(self, window: Rect, problem: Rect) -> None:
        right = min(problem.right + GAP - self.home.x, window.right - MARGIN - self.home.right)
        down = min(problem.bottom + GAP - self.home.y, window.bottom - MARGIN - self.home.bottom)
        is_beside = problem.right <= window.width // 2
        self.rect = window.moved(right, 0) if is_beside else window.moved(0, down)

    def _build_in(self, room: Rect) -> None:
        self.empty()
        self.rect, self.choices = room, []
        self.build(room.inside)
        self.focus_on(self.focus)

    def key(self, name: str) -> bool:
        """Whether the key was taken."""
        if name in ("enter", "space"):
            self.choices[self.focus].on_click()
        elif name in ("up", "down", "left", "right", "tab"):
            self.focus_on((self.focus + (-1 if name in ("up", "left") else 1)) % len(self.choices))
        elif not name.isdecimal():
            return False
        elif 0 < int(name) <= len(self.choices):
            self.focus_on(int(name) - 1)  # A hotbar habit must not quit the game.
        return True

    def choose(self, event: Event) -> None:
        """A button was clicked. An event that concerns only the dialog goes no further."""
        self.send(event)

    def focus_on(self, index: int) -> None:
        self.focus = index
        for number, choice in enumerate(self.choices):
            choice.light(number == index and self.listening)

    def offer(self, button: PanelButton) -> None:
        """Make a button one of the choices, which is lit for as long as it has the focus."""
        button.on_mouse_enter = partial(self.focus_on, len(self.choices))  # type: ignore[method-assign]
        button.on_mouse_exit = lambda: None  # type: ignore[method-assign]
        self.choices.append(button)

    def button(
        self,
        parent: Widget,
        rect: Rect,
        role: str,
        text: str,
        event: Event,
        color: Rgba = SLATE,
        style: Style = STRONG,
    ) -> PanelButton:
        """A raised button, brighter and ringed while it is lit."""
        usual = Look(color, min(12, rect.height // 4), lip=4)
        lit = usual._replace(fill=blend(color, WHITE, 0.12), border=WHITE, border_width=2)
        button = PanelButton(parent, rect, (usual, lit), partial(self.choose, event), role)
        brightness = 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]
        style = style._replace(color=INK if brightness > 150 else WHITE)
        button.text_entity = line(button, rect.inside.grown(-4).moved(0, -2), text, style)
        return button

    def sheet(self, room: Rect, heading: str, width: int, height: int) -> tuple[Panel, Rect]:
        """A card with a heading, and the room of `height` beneath that heading."""
        rect = room.middle(min(width, room.width - 2 * MARGIN), HEADER + height + PADDING)
        card, inner = Panel(self, rect, CARD, "sheet"), rect.width - 2 * PADDING
        style = HEADING if text_width(heading, HEADING.font) <= inner else SUBHEADING
        line(card, Rect(PADDING, 16, inner, 42), heading, style)
        return card, Rect(PADDING, HEADER, inner, height)
