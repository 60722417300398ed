"""Everything that the interface has been asked to show, and how it all shares the window."""

from core.mistakes.errors import Problem
from core.protocol.hud import Help, HudState
from ui.events import Send
from ui.hud.code_view import CodeView
from ui.hud.effects import Effects
from ui.hud.hud import Hud
from ui.hud.inside_panel import InsidePanel
from ui.hud.lesson_panel import LessonPanel
from ui.hud.messages import Messages
from ui.hud.problem_panel import add_problem, place_problem
from ui.hud.replay_panel import ReplayPanel
from ui.menus.dialog_stack import DialogStack
from ui.menus.help_sheet import add_help_sheet
from ui.theme import DIM
from ui.toolkit.painting import crosshair
from ui.toolkit.rect import Pixel, Rect
from ui.toolkit.screen import LAYERS, Screen
from ui.toolkit.widgets import Picture, Widget

CURSOR_SIZE = 22


class Stage:
    def __init__(self, send: Send) -> None:
        self.screen, self._send = Screen(), send
        self.effects, self.messages = Effects(self.screen), Messages(self.screen)
        self.dialogs = DialogStack(self.screen, send)
        self.lesson = LessonPanel(self.screen.layers["lesson"])
        self.inside = InsidePanel(self.screen.layers["inside"], send)
        self.replay = ReplayPanel(self.screen.layers["replay"], send)
        self.state: HudState | None = None
        self.hud: Hud | None = None
        self.help: Help | None = None
        self.code: CodeView | None = None
        self.problem: Problem | None = None
        self.more_problems, self.touch = 0, False
        self._problem_rect: Rect | None = None

    @property
    def reachable(self) -> list[Widget]:
        """The layers that hear the pointer. Those behind a dialog do not."""
        backmost = LAYERS.index("menu" if self.dialogs.front else "hud")
        layers = list(self.screen.layers.values())[backmost:]
        return [layer for layer in layers if layer.get_num_children()]

    def arrange(self) -> None:
        """Bring the widgets up to date. Each part leaves alone whatever is right already."""
        window, layers, front = self.screen.rect, self.screen.layers, self.dialogs.front
        if layers["help"].outdated(self.help, window, self.touch) and self.help:
            add_help_sheet(layers["help"], window, self.help, self.touch, self._send)
        if layers["code"].outdated(self.code, window) and self.code:
            self.code.build(layers["code"], window)
        self._arrange_hud()
        self._arrange_problem()
        if front:
            front.fit(window, None if front.parent == layers["menu"] else self._problem_rect)
        for dialog in self.dialogs.open.values():
            dialog.appear_if(dialog is front and not self.help)
        self.effects.wash("dim", DIM if front and front.dims else None)
        covers = [self._problem_rect] if self._problem_rect else []
        if front and front.enabled and front is self.dialogs.open.get("card"):
            covers.append(front.parts()[0].place)
        if self.hud:
            self.hud.panels.hide_under(covers + [part.rect for part in layers["code"].parts()])
            covers += self.hud.taken + [part.rect for part in self.hud.panels.parts()]
        code = [part.rect for part in layers["code"].parts()]
        covers += self.inside.arrange(window, covers, code) + self.replay.arrange(window)
        if self.code:
            self.code.annotate(self.inside.inside)
        self.messages.arrange(covers + self.lesson.arrange(window, covers + code))

    def move_cursor(self, position: Pixel | None) -> None:
        """A mouse that points has a crosshair in place of its arrow."""
        layer, wanted = (
            self.screen.layers["cursor"],
            self.hud and self.state and self.state.view.mouse == "points",
        )
        if layer.outdated(bool(wanted and position)) and wanted and position:
            plus = crosshair(CURSOR_SIZE, (10, 20, 34, 220))
            self._cursor = Picture(layer, Rect(0, 0, CURSOR_SIZE, CURSOR_SIZE), plus, "cursor")
        if wanted and position:
            self._cursor.rect = Rect(round(position[0]), round(position[1]), 0, 0).grown(
                CURSOR_SIZE // 2
            )

    def _arrange_hud(self) -> None:
        window, layer = self.screen.rect, self.screen.layers["hud"]
        state = None if "menu" in self.dialogs.open else self.state
        if layer.outdated(state and (state.title, state.title_style), window, self.touch):
            self.hud = Hud(layer, window, state, self.touch) if state else None
        if card := self.dialogs.open.get("card"):
            card.fit(window, self._problem_rect)
        if self.hud and state:
            self.hud.follow(state, card.home if card else None, not self.dialogs.front, self._send)

    def _arrange_problem(self) -> None:
        layer, placed = self.screen.layers["problem"], None
        if self.problem and not self.code:  # The code says what the problem is.
            panels = [part.rect for part in self.hud.panels.placed] if self.hud else []
            placed = place_problem(self.problem, self.more_problems, self.screen.rect, panels)
        if layer.outdated(placed) and placed:
            add_problem(layer, *placed)
        self._problem_rect = placed[0] if placed else None
