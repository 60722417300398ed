"""What the teacher's page can ask for. An action gives a sentence to show, or raises a Mistake."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from blockyard.classroom.shared_world import SharedWorld
from core.mistakes.errors import Mistake
from core.protocol.wording import WENT_BACK


class Action(Struct, tag=True, tag_field="action"):
    pass


class Switch(Action):
    which: Literal["paused", "look_only", "may_break", "closed"]
    on: bool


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
    Switch | Gather | Remove | LetBack | ResetPass | Rename | TakeBack | WhoBuilt | Answer | GoBack
)


def read_action(text: bytes) -> AnyAction:
    try:
        action: AnyAction = msgspec.json.decode(text, type=AnyAction)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"That was not understood: {error}.", "Reload this page.") from None
    return action


def carry_out(action: AnyAction, world: SharedWorld) -> str:
    teacher = world.teacher
    match action:
        case Switch("paused", on):
            world.host.is_paused = on
        case Switch("closed", on):
            world.host.roster.is_open = not on
        case Switch(which, on):
            setattr(teacher.allowed, which, on)
        case Gather():
            teacher.gather()
            return "Everyone has been gathered."
        case Remove(name):
            teacher.remove(name)
            return (
                f"{name} has been removed. To keep them out under another name, tick No new names."
            )
        case LetBack(name):
            teacher.let_back(name)
            return f"{name} can join again."
        case ResetPass(name):
            teacher.reset_pass(name)
            return f"{name} has a new pass, and must type it to join."
        case Rename(name, to):
            return f"{name} is now called {teacher.rename(name, to)}."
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
