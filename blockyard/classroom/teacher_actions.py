"""What the teacher's page can ask for. An action gives a sentence to show, or raises a Mistake."""

import asyncio
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from blockyard.classroom.board.board import Board
from blockyard.classroom.room import Room
from blockyard.classroom.shared_world import SharedWorld
from blockyard.multiplayer.roster import NotLetIn
from core.mistakes.errors import Mistake
from core.protocol.wording import WENT_BACK


class Action(Struct, tag=True, tag_field="action"):
    pass


class Switch(Action):
    which: Literal["paused", "look_only", "may_break", "closed", "eyes"]
    on: bool


class SetToday(Action):
    choice: str


class LowerHand(Action):
    name: str


class Gather(Action):
    pass


class Remove(Action):
    name: str


class LetBack(Action):
    name: str


class ResetPass(Action):
    name: str


class Rename(Action):
    name: str
    to: str


class TakeBack(Action):
    name: str
    minutes: Annotated[float, Meta(gt=0, le=24 * 60)]


class WhoBuilt(Action):
    column: int
    row: int


class Answer(Action):
    card: int
    choice: int


class GoBack(Action):
    moment: int
    part: Literal["both", "builds", "code"]


AnyAction = (
    Switch
    | SetToday
    | LowerHand
    | Gather
    | Remove
    | LetBack
    | ResetPass
    | Rename
    | TakeBack
    | WhoBuilt
    | Answer
    | GoBack
)


def read_action(text: bytes) -> AnyAction:
    try:
        action: AnyAction = msgspec.json.decode(text, type=AnyAction)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"That was not understood: {error}.", "Reload this page.") from None
    return action


def world_of(room: Room) -> SharedWorld:
    if not room.world:
        raise Mistake("This class has no shared world.", "For one, add --game NAME --host.")
    return room.world


class Actions:
    def __init__(self, room: Room) -> None:
        self._room, self._roster = room, room.roster
        self._was_paused = False  # Whether the world was, before eyes were asked for.

    @property
    def _board(self) -> Board:
        if not self._room.board:
            raise Mistake("This class has no board.", "For one, add --class FOLDER.")
        return self._room.board

    async def carry_out(self, action: AnyAction) -> str:
        said = ""
        match action:
            case Switch("closed", on):
                self._roster.is_open = not on
            case Switch("eyes", on):
                self._ask_for_eyes(on)
            case SetToday(choice):
                await asyncio.to_thread(self._board.today.set, choice)
                task = self._board.today.task
                said = f"Pupils now see {task.title}." if task else "There is no lesson for today."
            case LowerHand(name):
                self._board.lower_hand(self._pupil(name))
            case Remove() | LetBack() | ResetPass() | Rename():
                said = self._change_pupil(action)
            case _:
                said = _change_world(action, world_of(self._room))
        self._room.keep_class()
        if self._room.board:
            self._room.board.tell_everyone()
        return said

    def _ask_for_eyes(self, on: bool) -> None:
        if (world := self._room.world) and on != self._board.eyes_on_the_board:
            host = world.host
            self._was_paused, host.is_paused = host.is_paused, on or self._was_paused
        self._board.eyes_on_the_board = on

    def _change_pupil(self, action: Remove | LetBack | ResetPass | Rename) -> str:
        """A shared world has more to do than the roster has, such as sending a player away."""
        name = self._pupil(action.name)
        keeper = self._room.world.teacher if self._room.world else self._roster
        match action:
            case Remove():
                keeper.remove(name)
                return (
                    f"{name} has been removed. "
                    "To keep them out under another name, tick No new names."
                )
            case LetBack():
                keeper.let_back(name)
                return f"{name} can join again."
            case ResetPass():
                keeper.reset_pass(name)
                return f"{name} has a new pass, and must type it to join."
            case Rename(to=to):
                try:
                    return f"{name} is now called {keeper.rename(name, to)}."
                except NotLetIn as refusal:
                    raise Mistake(refusal.text, "Try another name.") from None

    def _pupil(self, name: str) -> str:
        if name not in self._roster.passes:
            raise Mistake(f"Nobody is called {name}.", "Choose a name from the list.")
        return name


def _change_world(action: Action, world: SharedWorld) -> str:
    teacher = world.teacher
    match action:
        case Switch("paused", on):
            world.host.is_paused = on
        case Switch(which, on):
            setattr(teacher.allowed, which, on)
        case Gather():
            teacher.gather()
            return "Everyone has been gathered."
        case TakeBack(name, minutes):
            count = teacher.take_back(name, minutes)
            return f"Took back {count:,} of {name}'s changes."
        case WhoBuilt(column, row):
            return _who_built(column, row, world)
        case Answer(card, choice):
            teacher.answer(card, choice)
        case GoBack(moment, part):
            teacher.go_back(moment, builds=part != "code", code=part != "builds")
            return WENT_BACK[part]
    return ""


def _who_built(column: int, row: int, world: SharedWorld) -> str:
    cell, block, author = world.teacher.builder_at(column, row)
    place = f"({cell.x}, {cell.y}, {cell.z})"
    if block == "air":
        return f"There is nothing at {place}."
    if author:
        return f"{author} built the {block} at {place}."
    return f"The {block} at {place} is the game's own."
