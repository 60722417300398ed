"""The one object through which a game shows its interface and hears back from it."""

from collections.abc import Sequence

from PIL.Image import Image

from core.mistakes.errors import Problem
from core.protocol.hud import Card, Help, HudState, StartCard
from core.protocol.inside import Inside
from core.protocol.listing import Listing
from core.protocol.marks import Mark
from core.protocol.replay import Replay
from ui.cards.card import CardDialog
from ui.cards.ending import EndingCard
from ui.cards.question import QuestionCard, TypedQuestionCard
from ui.cards.start import StartDialog
from ui.events import Event, PauseState, TitleCard
from ui.hud.code_view import CodeView
from ui.hud.touch_controls import is_phone_shaped
from ui.menus.dialog import Dialog
from ui.menus.pause_menu import PauseMenu
from ui.menus.title_menu import TitleMenu
from ui.stage import Stage
from ui.toolkit.pointer import Pointer, widgets_at
from ui.toolkit.rect import Pixel, Rect, Size
from ui.toolkit.words import Words
from ui.toolkit.zoom import Zoom, pixels


class Interface:
    """Positions are window pixels from the top left. Call `hover` and `update` once a frame."""

    def __init__(self, size: Size, touch: bool, zoom: float = 1) -> None:
        self._always_touch = touch
        self._events: list[Event] = []
        self._stage = stage = Stage(self._events.append)
        self.screen, self.effects, self._dialogs = stage.screen, stage.effects, stage.dialogs
        self._pointer = Pointer()
        self._waiting = False
        self.resize(size, zoom)

    def resize(self, size: Size, zoom: float = 1) -> None:
        self.screen.fit(size, zoom)
        self.zoom = Zoom.factor  # In a small window this is less than was asked for.
        self.touch = self._stage.touch = self._always_touch or is_phone_shaped(size)
        self._stage.arrange()

    def update(self, seconds: float) -> None:
        if self._stage.messages.age(seconds) | self._stage.lesson.age(seconds):
            self._stage.arrange()
        if card := self.card:
            card.age(seconds)
        self.effects.age(seconds)

    # What the player does

    def hover(self, position: Pixel | None) -> None:
        self._pointer.move(position and self._in_layout(position), self._stage.reachable)
        self._stage.move_cursor(self._pointer.position)

    def press(self, position: Pixel) -> bool:
        self.hover(position)
        taken = self.covers(position)
        if self._stage.help and self._dialogs.front:  # The dialog is hidden behind the help.
            self._events.append(Event("help"))
        else:
            self._pointer.press(self._stage.reachable)
        return taken

    def release(self) -> None:
        self._pointer.release()

    def covers(self, position: Pixel) -> bool:
        point = self._in_layout(position)
        return bool(self._dialogs.front or widgets_at(point, self._stage.reachable))

    def key(self, name: str) -> bool:
        """Whether the key was taken."""
        if dialog := self._dialogs.front:
            return self._stage.help is None and dialog.key(name)
        stage, position = self._stage, self._pointer.position
        is_hovered = bool(position and widgets_at(position, [self.screen.layers["inside"]]))
        is_taken = bool(stage.code and not is_hovered and stage.code.scroll(name))
        if is_taken or stage.inside.turn_page(name, is_hovered):
            stage.arrange()
            return True
        return False

    def type(self, text: str) -> None:
        """`text` is one character, or the name of an editing key."""
        if card := self.card:
            card.type(text)

    def events(self) -> list[Event]:
        events, self._events[:] = self._events[:], []
        return events

    @property
    def move(self) -> Pixel:
        """How far right and forward the on-screen controls are pushed, each from -1 to 1."""
        return self._stage.hud.controls.move if self._stage.hud else (0, 0)

    @property
    def jumping(self) -> bool:
        button = self._stage.hud.controls.jump if self._stage.hud else None
        return bool(button and button.held)

    # What the game shows. Each of these costs next to nothing when nothing has changed.

    def show_hud(self, state: HudState | None) -> None:
        before, self._stage.state = self._stage.state, state
        if state == before:
            return
        if _start_of(state) != _start_of(before):
            self._put_start_card()
        if (card := state and state.card) != (before and before.card):
            self._put("card", _dialog_for(card, bool(state.slots)) if state and card else None)
            self.effects.celebrate(bool(card and card.kind == "win"))
        self._stage.arrange()

    def show_start_card(self, shown: bool) -> None:
        if shown != self._waiting:
            self._waiting = shown
            self._put_start_card()

    def show_pause(self, state: PauseState | None) -> None:
        menu = self._dialogs.open.get("pause")
        if state == (menu.state if menu else None):
            return
        if state and menu:
            menu.follow(state)
            self._stage.arrange()
        else:
            self._put("pause", PauseMenu(state) if state else None)

    def show_dialog(self, dialog: Dialog | None) -> None:
        """It goes in front of any other."""
        self._put("asking", dialog)

    def show_menu(self, cards: list[TitleCard] | None, focus: str = "") -> None:
        """`focus` names the card to start on. New cards for an open menu keep its focus."""
        menu = self._dialogs.open.get("menu")
        focus = focus or (menu.focused if menu else "")
        self._put("menu", None if cards is None else TitleMenu(cards, focus))

    def set_card_picture(self, name: str, image: Image) -> None:
        if menu := self._dialogs.open.get("menu"):
            menu.set_picture(name, image)

    def show_help(self, controls: Help | None) -> None:
        if controls != self._stage.help:
            self._stage.help = controls
            self._stage.arrange()

    def show_inside(self, inside: Inside | None) -> None:
        if inside != self._stage.inside.inside:
            self._stage.inside.inside = inside
            self._stage.arrange()

    def show_replay(self, replay: Replay | None, listing: Listing | None = None) -> None:
        panel = self._stage.replay
        if replay != panel.replay:
            panel.replay, panel.listing = replay, listing
            self._stage.arrange()

    @property
    def covered_by_replay(self) -> tuple[float, float]:
        return self._stage.replay.covered

    def show_problem(self, problem: Problem | None, more: int = 0) -> None:
        if (problem, more) != (self._stage.problem, self._stage.more_problems):
            self._stage.problem, self._stage.more_problems = problem, more
            self._stage.arrange()

    def show_code(self, listing: Listing | None) -> None:
        code = self._stage.code
        if listing is not (code.listing if code else None):
            self._stage.code = CodeView(listing, code) if listing else None
            self._stage.arrange()

    def show_marks(self, marks: Sequence[Mark], newly_done: Sequence[Mark] = ()) -> None:
        """Call this only when a lesson has been marked. With no marks, the panel goes."""
        self._stage.lesson.follow(marks, newly_done)
        if newly_done and all(mark.done for mark in marks):
            self.effects.celebrate(True)
        self._stage.arrange()

    def notice(self, text: str) -> None:
        self._stage.messages.add_notice(text)
        self._stage.arrange()

    # What is on the screen

    def boxes(self) -> dict[str, Rect]:
        """Where each widget with a role is, in the window's pixels."""
        return {
            each.role: Rect(*map(pixels, each.place)) for each in self.screen.walk() if each.role
        }

    def texts(self) -> list[str]:
        """Every visible text as it was given, before any wrapping or cutting."""
        return [each.text for each in self.screen.walk() if isinstance(each, Words) and each.text]

    @property
    def card(self) -> CardDialog | None:
        """The game's card, if nothing is in front of it."""
        front = self._dialogs.front
        return front if isinstance(front, CardDialog) and front.enabled else None

    def _in_layout(self, position: Pixel) -> Pixel:
        return position[0] / self.zoom, position[1] / self.zoom

    def _put_start_card(self) -> None:
        start = _start_of(self._stage.state) if self._waiting else None
        self._put("start", StartDialog(*start) if start else None)

    def _put(self, place: str, dialog: Dialog | None) -> None:
        if dialog:
            self._pointer.release()
        self._dialogs.put(place, dialog)
        self._stage.arrange()


def _start_of(state: HudState | None) -> tuple[str, StartCard] | None:
    return (state.title, state.start_card) if state and state.start_card else None


def _dialog_for(card: Card, over_hotbar: bool) -> CardDialog:
    if card.kind != "question":
        return EndingCard(card)
    return (QuestionCard if card.choices else TypedQuestionCard)(card, over_hotbar)
