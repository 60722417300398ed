"""The one object through which a game draws its interface and hears back from it."""

from PIL.Image import Image

from core.mistakes.errors import Problem
from core.protocol.hud import Help, HudState
from core.protocol.listing import Listing
from ui.cards.card import CardDialog
from ui.events import Event, PauseState, TitleCard
from ui.hud.code_view import CodeView
from ui.hud.effects import Effects
from ui.hud.hud import HudView
from ui.hud.messages import Messages
from ui.hud.touch_controls import JUMP, is_phone_shaped
from ui.layers import Layers
from ui.menus.dialog_stack import DialogStack
from ui.menus.dialogs import Dialog
from ui.menus.help_sheet import help_sheet
from ui.menus.pause_menu import PauseDialog
from ui.menus.title_menu import TitleMenu
from ui.theme import DIM
from ui.toolkit.rect import Pixel, Rect, Size
from ui.toolkit.shapes import Line, Widget
from ui.toolkit.zoom import zoomed_rect


class Interface:
    """Positions are window pixels from the top left. Call `hover` and `update` once a frame."""

    def __init__(self, size: Size, touch: bool, zoom: float = 1) -> None:
        self._always_touch = touch
        self._layers = Layers()
        self.effects = Effects(self._layers)
        self._hud: HudView | None = None
        self._dialogs = DialogStack()
        self._messages = Messages()
        self._help: Help | None = None
        self._code: CodeView | None = None
        self._events: list[Event] = []
        self._pointer: Pixel | None = None
        self._hovered = self._pressed = ""
        self._buttons_state: object = None
        self.resize(size, zoom)

    # The window and the HUD

    @property
    def zoom(self) -> float:
        """As drawn, which in a small window is less than was asked for."""
        return self._layers.zoom

    def resize(self, size: Size, zoom: float = 1) -> None:
        self.touch = self._always_touch or is_phone_shaped(size)
        self._layers.resize(size, zoom)
        self._size = self._layers.size
        self.effects.fit()
        self._lay_out(self._hud.state if self._hud else None)

    def show_hud(self, state: HudState | None) -> None:
        """Call this every frame."""
        if not (state and self._hud and self._hud.fits(state)):
            self._lay_out(state)
        elif self._hud.follow(state):
            self._draw_words()

    def update(self, dt: float) -> None:
        if self._messages.age(dt):
            self._draw_words()
        if (card := self.card) and card.age(dt):
            self._draw_dialog()
        self._draw_buttons()
        self.effects.age(dt)

    # Input

    def hover(self, position: Pixel | None) -> None:
        position = position and self._in_layout(position)
        if position == self._pointer:
            return
        moved, self._pointer = self._pointer is not None, position
        part = self._part_at(position)
        if (name := part.name if part else "") != self._hovered:
            self._hovered = name
            if (
                dialog := self._dialogs.front
            ) and moved:  # A mouse that is just set free chose nothing.
                dialog.point_at(name)
                self._draw_dialog()
        self._draw_buttons()
        self._draw_cursor()

    def press(self, position: Pixel) -> bool:
        self.hover(position)
        taken, part = self.covers(position), self._part_at(self._pointer)
        if self._help and self._dialogs.front:  # The dialog is hidden behind it.
            self._send(Event("help"))
        elif dialog := self._dialogs.front:
            self._send(dialog.choose(part.event if part else None))
            self._draw_dialog()
        elif part:
            self._pressed = part.name
            self._send(part.event)
            self._draw_buttons()
        return taken

    def release(self) -> None:
        self._pressed = ""
        self._draw_buttons()

    def covers(self, position: Pixel) -> bool:
        return bool(self._dialogs.front or self._part_at(self._in_layout(position)))

    def key(self, name: str) -> bool:
        dialog = self._dialogs.front
        if self._code and not dialog and self._code.scroll(name):
            self._draw_code()
            return True
        if dialog is None or self._help is not None:
            return False
        taken, event = dialog.key(name)
        self._send(event)
        self._draw_dialog()
        return taken

    def type(self, text: str) -> None:
        """`text` is one character, or the name of an editing key."""
        if card := self.card:
            card.type(text)
            self._draw_dialog()

    def events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    @property
    def move(self) -> Pixel:
        """How far right and forward the on-screen controls are pushed, each from -1 to 1."""
        return self._hud.controls.move if self._hud else (0.0, 0.0)

    @property
    def jumping(self) -> bool:
        return self._pressed == JUMP

    # Cards and menus

    def show_start_card(self, shown: bool) -> None:
        if shown != self._dialogs.start_shown:
            self._dialogs.start_shown = shown
            self._draw_everything()

    def show_pause(self, state: PauseState | None) -> None:
        if state == (self._dialogs.pause.state if self._dialogs.pause else None):
            return
        if state and self._dialogs.pause:
            self._dialogs.pause.state = state
        else:
            self._dialogs.pause = PauseDialog(state) if state else None
        self._draw_everything()

    def show_dialog(self, dialog: Dialog | None) -> None:
        """In front of any other."""
        self._dialogs.asking = dialog
        self._draw_everything()

    def show_menu(self, cards: list[TitleCard] | None, focus: str = "") -> None:
        """`focus` names the card to start on. New cards for an open menu keep its focus."""
        if cards is not None or self._dialogs.menu:
            focus = focus or (self._dialogs.menu.focused if self._dialogs.menu else "")
            self._dialogs.menu = None if cards is None else TitleMenu(cards, self._size, focus)
            self._draw_everything()

    def set_card_picture(self, name: str, image: Image) -> None:
        if self._dialogs.menu:
            self._dialogs.menu.set_picture(name, image)
            self._draw_dialog()

    def show_help(self, controls: Help | None) -> None:
        if controls != self._help:
            self._help = controls
            self._draw_everything()

    # Messages

    def show_readout(self, text: str | None) -> None:
        if text != self._messages.readout:
            self._messages.readout = text
            self._draw_words()

    def show_problem(self, problem: Problem | None, more: int = 0) -> None:
        if (problem, more) != (self._messages.problem, self._messages.more):
            self._messages.problem, self._messages.more = problem, more
            self._draw_words()
            self._draw_dialog()

    def show_code(self, listing: Listing | None) -> None:
        if listing is not (self._code.listing if self._code else None):
            self._code = CodeView(listing, self._code) if listing else None
            self._draw_everything()

    def notice(self, text: str) -> None:
        self._messages.add_notice(text)
        self._draw_words()

    # What is on the screen

    def parts(self) -> list[Widget]:
        """In the layout's own pixels."""
        return self._layers.parts()

    def boxes(self) -> dict[str, Rect]:
        return {part.name: zoomed_rect(part.rect, self.zoom) for part in self.parts()}

    def texts(self) -> list[str]:
        """Every visible text as it was given, before any wrapping or cutting."""
        shapes = (shape for part in self.parts() for shape in part.shapes)
        return [shape.source for shape in shapes if isinstance(shape, Line) and shape.source]

    @property
    def card(self) -> CardDialog | None:
        """The game's card, if nothing is in front of it."""
        card = self._dialogs.card
        return card if card is self._dialogs.front and self._help is None else None

    @property
    def _shown_hud(self) -> HudView | None:
        return None if self._dialogs.menu else self._hud

    def _in_layout(self, position: Pixel) -> Pixel:
        return position[0] / self.zoom, position[1] / self.zoom

    def _part_at(self, position: Pixel | None) -> Widget | None:
        return self._layers.part_at(position, in_dialog=self._dialogs.front is not None)

    def _send(self, event: Event | None) -> None:
        if event:
            self._events.append(event)

    def _lay_out(self, state: HudState | None) -> None:
        if self._dialogs.follow(state):
            self.effects.celebrate(bool(state and state.card and state.card.kind == "win"))
        card = self._dialogs.card.parts(self._size, "")[0].rect if self._dialogs.card else None
        self._hud = HudView(state, self._size, self.touch, card) if state else None
        self._draw_everything()

    def _draw_everything(self) -> None:
        hud, dialog = self._shown_hud, self._dialogs.front
        if dialog or not hud:
            self._pressed = ""
        sheets = [help_sheet(self._help, self._size, self.touch)] if self._help else []
        self._layers["help"].draw(sheets)
        self._layers.wash("dim", DIM if dialog and dialog.dims else None)
        self._draw_buttons()
        self._draw_code()
        self._draw_words()
        self._draw_dialog()
        self._draw_cursor()

    def _draw_code(self) -> None:
        self._layers["code"].draw([self._code.part(self._size)] if self._code else [])

    def _draw_buttons(self) -> None:
        hud = self._shown_hud
        if self._hud:
            self._hud.controls.steer(self._pressed, self._pointer)
        state = hud, hud and hud.state.selected, self._hovered, self._pressed, self.move
        if state != self._buttons_state:
            self._buttons_state = state
            self._layers["buttons"].draw(hud.buttons(self._hovered, self._pressed) if hud else [])

    def _draw_words(self) -> None:
        hud = self._shown_hud
        self._layers["crosshair"].draw(hud.crosshair() if hud and not self._dialogs.front else [])
        fixed = [*self._layers["buttons"].parts, *self._layers["crosshair"].parts]
        panels, code = hud.panels if hud else [], self._layers["code"].parts
        layout = self._messages.arrange(self._size, panels, fixed, self.card, code)
        for name, parts in layout.items():
            self._layers[name].draw(parts)

    def _draw_dialog(self) -> None:
        dialog = self._dialogs.front if self._help is None else None
        is_menu = dialog is self._dialogs.menu  # That fills the window, behind the problem.
        problem = next((part.rect for part in self._layers["problem"].parts if not is_menu), None)
        parts = dialog.clear_of(problem, self._size, self._hovered) if dialog else []
        self._layers["menu"].draw(parts if is_menu else [])
        self._layers["dialog"].draw([] if is_menu else parts)

    def _draw_cursor(self) -> None:
        hud = self._shown_hud
        self._layers["cursor"].draw(hud.cursor(self._pointer) if hud else [])
