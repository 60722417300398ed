"""The part of `Game` that gives it a beginning and an end: levels, words and questions."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import CO_GENERATOR, isgeneratorfunction
from numbers import Integral
from typing import Any, cast

from blockyard.api.game_rules import AnyRule
from blockyard.simulation.cards import NEEDS_YIELD, Question
from blockyard.simulation.rules.signatures import check_rule
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, did_you_mean, example
from core.mistakes.limits import LONGEST_SIGN, MOST_SIGNS
from core.mistakes.notices import scene_frame
from core.mistakes.taken_names import renaming
from core.mistakes.values import as_text, as_words, show, to_point
from core.protocol.frame import Sign
from core.protocol.hud import MOST_CHOICES


class _AtLoadOnly:
    """In play, `game.level` is being taken for a number, and would compare and print in silence."""

    def __init__(self, method: Callable[..., Any]) -> None:
        self._method = method

    def __get__(self, game: Any, kind: type | None = None) -> Callable[[AnyRule], AnyRule]:
        if game is not None and vars(game)["_simulation"].levels.current:
            raise _level_in_play()
        return self._method.__get__(game, kind)  # type: ignore[no-any-return]


class GameStory:
    _simulation: Simulation

    def __setattr__(self, name: str, value: object) -> None:
        if name == "level":
            raise Mistake(
                "Setting game.level does not change the level.",
                f"Use game.next_level(), or game.go_to with the name of a level.\n{renaming(name)}",
            )
        super().__setattr__(name, value)

    @_AtLoadOnly
    @example("@game.level, with no brackets and a def right under it")
    def level(self, function: AnyRule) -> AnyRule:
        """The function below lays one level, and spawns its creatures."""
        if not callable(function):
            raise Mistake("game.level takes nothing in brackets.", "Write just @game.level")
        if self._simulation.has_begun or self._simulation.levels.current:
            raise _level_in_play()
        if isgeneratorfunction(function):
            raise Mistake(
                "A level is laid all at once, so it cannot yield.",
                "Wait or ask in a rule, such as one under @game.on_touch(...).",
            )
        simulation = self._simulation
        simulation.levels.add(check_rule(function, what="A level"))

        @wraps(function)
        def called_by_name(*values: object, **named: object) -> object:
            """One level may build on another. In play, it would be built into the one there."""
            if not simulation.blocks.is_laying:
                name = getattr(function, "__name__", "level")
                raise Mistake(
                    f"{name} is a level, and calling it does not take the player there.",
                    f"Write game.go_to({name}), with no brackets after its name.",
                )
            return function(*values, **named)

        return cast(AnyRule, called_by_name)

    def next_level(self) -> None:
        """Go on, once this rule ends or waits. After the last level, the game is won."""
        if not (simulation := self._simulation).has_begun:
            raise _too_early("next_level")
        if following := simulation.levels.following:
            simulation.change_level(following)
        else:
            simulation.players.model.cards.end("win", "")

    @example("game.go_to(cave)")
    def go_to(self, level: object) -> None:
        """Change level, once this rule ends or waits. Give its function, or its number from 1."""
        functions = self._simulation.levels.functions
        for place, (name, function) in enumerate(functions.items(), start=1):
            is_it = function is level or function is getattr(level, "__wrapped__", None)
            if is_it or (isinstance(level, str | Integral) and level in (name, place)):
                self._simulation.change_level(name)
                return
        if isinstance(level, tuple | list):
            hint = "To move the player, write player.position = (x, y, z)."
        elif level is None:
            hint = "Leave out the brackets after the level's name."
        elif callable(level) or not functions:
            hint = "Put @game.level above its def."
        else:
            hint = did_you_mean(str(level), functions, f"Choose from {', '.join(functions)}.")
        raise Mistake(f"{show(level)} is not a level.", hint)

    def restart(self) -> None:
        """A fresh game, once this rule ends or waits. The history keeps the old one."""
        if not self._simulation.has_begun or self._simulation.blocks.is_laying:
            raise _too_early("restart")
        self._simulation.wants_restart = True

    def win(self, text: object = "", *more: object) -> None:
        """End the game with a card that offers to play again."""
        self._simulation.players.model.cards.end("win", as_words((text, *more)))

    def lose(self, text: object = "", *more: object) -> None:
        """End the game with a card that offers to play again."""
        self._simulation.players.model.cards.end("lose", as_words((text, *more)))

    @example('answer = yield game.ask("Ready?", "Yes", "No")')
    def ask(self, question: object, *choices: object) -> Question:
        """Yield this to get the choice that was made. With no choices, the answer is typed."""
        frame = scene_frame()
        while frame and not frame.f_code.co_flags & CO_GENERATOR:
            frame = scene_frame(frame.f_back) if frame.f_back else None
        if frame is None:
            hint = (
                NEEDS_YIELD if self._simulation.has_begun else f"Ask inside a rule. {NEEDS_YIELD}"
            )
            raise Mistake("A question has to wait for its answer.", hint)
        if len(choices) == 1 and isinstance(choices[0], list | tuple):
            choices = tuple(choices[0])
        if len(choices) > MOST_CHOICES:
            raise Mistake(
                f"A question can have {MOST_CHOICES} choices, and this has {len(choices)}.",
                "Make it two questions, or leave the choices out for a typed answer.",
            )
        return Question(self._simulation.seat.cards.questions, as_text(question), choices)

    @example('game.sign((0, 2, 5), "Keep out!")')
    def sign(self, place: Sequence[float], text: object) -> None:
        """Show text in a cell. New text there replaces it, and "" takes it down."""
        signs, words = self._simulation.signs, as_text(text)
        foot = to_point(place, self._simulation.is_2d)
        middle = foot._replace(y=foot.y + 0.5)
        if len(words) > LONGEST_SIGN:
            raise Mistake(f"A sign holds {LONGEST_SIGN} letters.", "Put the rest on another sign.")
        if not words.strip():
            signs.pop(middle, None)
        elif middle in signs or len(signs) < MOST_SIGNS:
            signs[middle] = Sign(words, middle)
        else:
            raise Mistake(
                f"A game can show {MOST_SIGNS} signs, and this is one too many.",
                'Take one down with game.sign(place, "").',
            )


def _too_early(name: str) -> Mistake:
    return Mistake(
        f"game.{name}() here would run before anyone has played.",
        "Put it inside a rule, such as one under @game.on_touch(Flag).",
    )


def _level_in_play() -> Mistake:
    return Mistake(
        "game.level adds a level, so it only works after an @ at the left edge of the file.",
        "To know which level this is, make kept = game.keep(level=1), and set kept.level in each. "
        "To go on, use game.next_level().",
    )
