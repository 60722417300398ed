"""The one object through which a game draws its interface and hears back from it."""

from collections.abc import Sequence

from PIL.Image import Image

from core.mistakes.errors import Problem
from core.protocol.hud import NARROW_WIDTH, HudState
from textures_gen.colors import Color, to_bytes
from textures_gen.paints import Paint
from ui.events import Event, PauseState, TitleCard
from ui.hud.hud import HudView
from ui.hud.messages import Messages, progress_bar
from ui.hud.touch_controls import JUMP
from ui.menus.dialogs import Dialog, StartDialog, step_aside
from ui.menus.help_sheet import help_sheet
from ui.menus.pause_menu import PauseDialog
from ui.menus.title_menu import TitleMenu
from ui.theme import DIM
from ui.toolkit.layer import Screen
from ui.toolkit.rect import Pixel, Rect, Size, window_rect
from ui.toolkit.shapes import Line, Look, Rgba, RoundedBox, Vignette, Widget, widget_at

FLASH_SECONDS = 0.4
STRONGEST_FLASH = 0.85
FLASH_DEPTH = 0.17  # Of the window. The middle stays clear, so you can see what hurt you.
SMALLEST_LAYOUT = (200, 64)  # A smaller window shows the top left of this.

LAYERS = (  # From back to front.
    *("tint", "flash", "crosshair", "buttons", "panels", "readout"),
    *("dim", "menu", "problem", "notices", "dialog", "help", "progress", "cursor"),
)


class Interface:
    """Positions are window pixels from the top left. Call `hover` and `update` once a frame."""

    def __init__(self, size: Size, touch: bool) -> None:
        self._always_touch = touch
        self._screen = Screen()
        self._layers = {name: self._screen.new_layer() for name in LAYERS}
        self._hud: HudView | None = None
        self._pause: PauseDialog | None = None
        self._asking: Dialog | None = None
        self._menu: TitleMenu | None = None
        self._start: StartDialog | None = None
        self._start_shown = False
        self._messages = Messages()
        self._help: list[tuple[str, str]] | None = None
        self._progress: float | None = None
        self._tint: Color | None = None
        self._flash_left = 0.0
        self._events: list[Event] = []
        self._pointer: Pixel | None = None
        self._hovered = self._pressed = ""
        self._buttons_state: object = None
        self.resize(size)

    # The window and the HUD

    @property
    def touch(self) -> bool:
        return self._always_touch or self._size[0] < NARROW_WIDTH

    def resize(self, size: Size) -> None:
        width, height = max(1, int(size[0])), max(1, int(size[1]))
        self._size = max(width, SMALLEST_LAYOUT[0]), max(height, SMALLEST_LAYOUT[1])
        self._screen.fit((width, height))
        self._wash("tint", self._tint and to_bytes(self._tint))
        self.show_progress(self._progress)
        self._lay_out(*((self._hud.state, self._hud.paints) if self._hud else (None, ())))

    def show_hud(self, state: HudState | None, paints: Sequence[Paint] = ()) -> None:
        """Call this every frame. `paints` are those of the hotbar's slots."""
        if not (state and self._hud and self._hud.fits(state, paints)):
            self._lay_out(state, paints)
        elif self._hud.follow(state):
            self._draw_words()

    def update(self, dt: float) -> None:
        if self._messages.age(dt):
            self._draw_words()
        self._draw_buttons()
        if self._flash_left > 0:
            self._flash_left -= dt
            self._layers["flash"].root.set_alpha_scale(max(0, self._flash_left / FLASH_SECONDS))
            if self._flash_left <= 0:
                self._wash("flash", None)

    # Input

    def hover(self, position: Pixel | None) -> None:
        if position == self._pointer:
            return
        moved, self._pointer = self._pointer is not None, position
        part = self._part_at(position)
        if (name := part.name if part else "") != self._hovered:
            self._hovered = name
            if (dialog := self._dialog) and moved:  # A mouse that is just set free chose nothing.
                dialog.point_at(name)
                self._draw_dialog()
        self._draw_buttons()
        self._draw_cursor()

    def press(self, position: Pixel) -> bool:
        self.hover(position)
        taken, part = self.covers(position), self._part_at(position)
        if dialog := self._dialog:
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
        return self._dialog is not None or self._part_at(position) is not None

    def key(self, name: str) -> bool:
        dialog = self._dialog
        if dialog is None or self._help is not None:
            return False
        taken, event = dialog.key(name)
        self._send(event)
        self._draw_dialog()
        return taken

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
        if shown != self._start_shown:
            self._start_shown = shown
            self._draw_everything()

    def show_pause(self, state: PauseState | None) -> None:
        if state == (self._pause.state if self._pause else None):
            return
        if state and self._pause:
            self._pause.state = state
        else:
            self._pause = PauseDialog(state) if state else None
        self._draw_everything()

    def show_dialog(self, dialog: Dialog | None) -> None:
        """In front of any other."""
        self._asking = dialog
        self._draw_everything()

    def show_menu(self, cards: list[TitleCard] | None, focus: str = "") -> None:
        """`focus` names the card to start on. New cards for an open menu keep its focus."""
        if cards is not None or self._menu:
            focus = focus or (self._menu.focused if self._menu else "")
            self._menu = None if cards is None else TitleMenu(cards, self._size, focus)
            self._draw_everything()

    def set_card_picture(self, name: str, image: Image) -> None:
        if self._menu:
            self._menu.set_picture(name, image)
            self._draw_dialog()

    def show_help(self, rows: list[tuple[str, str]] | None) -> None:
        if rows != self._help:
            self._help = None if rows is None else list(rows)
            self._draw_everything()

    # Messages and effects

    def show_readout(self, text: str | None) -> None:
        if text != self._messages.readout:
            self._messages.readout = text
            self._draw_words()

    def show_problem(self, problem: Problem | None, more: int = 0) -> None:
        if (problem, more) != (self._messages.problem, self._messages.more):
            self._messages.problem, self._messages.more = problem, more
            self._draw_words()
            self._draw_dialog()

    def notice(self, text: str) -> None:
        self._messages.add_notice(text)
        self._draw_words()

    def show_progress(self, fraction: float | None) -> None:
        self._progress = fraction
        bar = [] if fraction is None else [progress_bar(fraction, self._size)]
        self._layers["progress"].draw(bar)

    def tint(self, color: Color | None) -> None:
        if color != self._tint:
            self._tint = color
            self._wash("tint", color and to_bytes(color))

    def flash(self, color: Color) -> None:
        self._flash_left = FLASH_SECONDS
        self._layers["flash"].root.set_alpha_scale(1)
        window = window_rect(self._size)
        strongest = to_bytes((*color[:3], min(color[3], STRONGEST_FLASH)))
        edges = Vignette(window, strongest, round(min(self._size) * FLASH_DEPTH))
        self._layers["flash"].draw([Widget("flash", window, [edges], solid=False)])

    # What is on the screen

    def boxes(self) -> dict[str, Rect]:
        return {part.name: part.rect for part in self._parts()}

    def texts(self) -> list[str]:
        """Every visible text as it was given, before any wrapping or cutting."""
        shapes = (shape for part in self._parts() for shape in part.shapes)
        return [shape.source for shape in shapes if isinstance(shape, Line) and shape.source]

    @property
    def _dialog(self) -> Dialog | None:
        return (
            self._asking
            or self._menu
            or self._pause
            or (self._start if self._start_shown else None)
        )

    @property
    def _shown_hud(self) -> HudView | None:
        return None if self._menu else self._hud

    def _parts(self) -> list[Widget]:
        return [part for layer in self._layers.values() for part in layer.parts]

    def _part_at(self, position: Pixel | None) -> Widget | None:
        names = LAYERS[LAYERS.index("menu") :] if self._dialog else LAYERS
        return widget_at([part for name in names for part in self._layers[name].parts], position)

    def _send(self, event: Event | None) -> None:
        if event:
            self._events.append(event)

    def _wash(self, name: str, color: Rgba | None) -> None:
        """Colour the whole window."""
        window = window_rect(self._size)
        parts = (
            [Widget(name, window, [RoundedBox(window, Look(color))], solid=False)] if color else []
        )
        self._layers[name].draw(parts)

    def _lay_out(self, state: HudState | None, paints: Sequence[Paint]) -> None:
        self._hud = HudView(state, paints, self._size, self.touch) if state else None
        card = state.start_card if state else None
        self._start = StartDialog(state.title, card) if state and card else None
        self._draw_everything()

    def _draw_everything(self) -> None:
        hud, dialog, rows = self._shown_hud, self._dialog, self._help
        if dialog or not hud:
            self._pressed = ""
        self._layers["crosshair"].draw(hud.crosshair() if hud and not dialog else [])
        self._layers["help"].draw([] if rows is None else [help_sheet(rows, self._size)])
        self._wash("dim", DIM if dialog and dialog.dims else None)
        self._draw_buttons()
        self._draw_words()
        self._draw_dialog()
        self._draw_cursor()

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
        fixed = [*self._layers["buttons"].parts, *self._layers["crosshair"].parts]
        layout = self._messages.arrange(self._size, hud.panels if hud else [], fixed)
        for name, parts in layout.items():
            self._layers[name].draw(parts)

    def _draw_dialog(self) -> None:
        dialog = self._dialog if self._help is None else None
        parts = dialog.parts(self._size, self._hovered) if dialog else []
        menu, card = (parts, []) if dialog is self._menu else ([], parts)
        if card and (problem := self._layers["problem"].parts):
            card = step_aside(card, problem[0].rect, self._size)
        self._layers["menu"].draw(menu)
        self._layers["dialog"].draw(card)

    def _draw_cursor(self) -> None:
        hud = self._shown_hud
        self._layers["cursor"].draw(hud.cursor(self._pointer) if hud else [])
