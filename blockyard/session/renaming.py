"""Follow levels and bags through an edit that renames them, and ask where that is not certain."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from blockyard.session.level_names import (
    Fingerprints,
    levels_with_play,
    match_levels,
    with_levels_renamed,
)
from blockyard.session.saved_state import Doubt, Missed, State
from blockyard.simulation.cards import Question
from blockyard.simulation.levels import NO_LEVEL
from core.mistakes.values import Point
from core.protocol.hud import MOST_CHOICES
from core.saves.format import PlayerState, SaveData

NO_NEW_NAME = "No, leave it in the save"


def follow_levels(memory: SaveData, present: Fingerprints) -> SaveData:
    """The save, with its levels under the names that the file has for them now."""
    was, played = State.of(memory), levels_with_play(memory)
    saved = {name: was.fingerprints.get(name) for name in (*was.level_names, *sorted(played))}
    renamed, added = match_levels(saved, present)
    first = next(iter(present))
    if was.level == NO_LEVEL and NO_LEVEL not in {*played, *present} and first in added:
        renamed[NO_LEVEL] = added.pop(0)  # Nothing is at stake but where the player stands.
    memory = with_levels_renamed(memory, renamed)
    state = State.of(memory)

    stood_in = None if was.missed else was.level or None
    at_stake = [name for name in was.level_names if name in played or name == stood_in]
    doubts = [_renamed(each, renamed) if each.about == "level" else each for each in was.doubts]
    for old in at_stake:
        if renamed[old] not in present:
            doubts.append(Doubt("level", renamed[old], True, added))
        elif renamed[old] != old and old in present and _is_by_name(old, saved, present):
            doubts.append(Doubt("level", renamed[old], False, [old]))
    state.doubts = _still_open(doubts, "level", present)

    state.level_names = list(present)
    absent = {renamed[name]: saved[name] for name in {*played, was.level} if name in renamed}
    state.fingerprints = {name: mark for name, mark in {**absent, **present}.items() if mark}
    return _follow_player(memory, state)


def levels_gone(was: State, now: State, played: Collection[str]) -> list[str]:
    """Those with something of the player's in them, that this edit took with no question asked."""
    asked = {doubt.name for doubt in now.doubts}
    gone = [name for name in was.level_names if name not in (*now.level_names, *asked, NO_LEVEL)]
    return [name for name in gone if name in played]


def doubts_about_bags(was: State, names: Collection[str], waiting: Collection[str]) -> list[Doubt]:
    """`names` are the file's bags now, and `waiting` the saved ones that it has no place for."""
    added = [name for name in names if name not in was.bags]
    gone = [name for name in was.bag_names if name in waiting]
    played = [name for name in gone if was.bags[name].value != was.bags[name].default]
    doubts = [*was.doubts, *(Doubt("bag", name, True, added) for name in played)]
    return _still_open(doubts, "bag", names)


def question_about(doubt: Doubt, queue: list[Question]) -> Question:
    others = doubt.others[: MOST_CHOICES - 1]
    if doubt.name == NO_LEVEL:
        text = "This game has levels now. Should your builds go in one of them?"
    elif doubt.has_gone:
        text = (
            f"Your file has no {doubt.about} called {doubt.name} now. What you played in it is "
            "safe. Has it got one of these new names?"
        )
    else:
        text = (
            f"{doubt.name} has the lines that {others[0]} had. "
            f"Which of them is the level that you played as {others[0]}?"
        )
    choices = [*others, NO_NEW_NAME] if doubt.has_gone else [doubt.name, *others]
    return Question(queue, text, choices)


def with_answer(memory: SaveData, doubt: Doubt, chosen: str) -> SaveData:
    """The two names change places, so that no answer can lose anything."""
    swap = {doubt.name: chosen, chosen: doubt.name} if chosen in doubt.others else {}
    first_level = State.of(memory).first_level  # This one is the file's, and not play's.
    if doubt.about == "level":
        memory = with_levels_renamed(memory, swap)
    state = replace(State.of(memory), first_level=first_level)
    if doubt.about == "bag":
        state.bags = {swap.get(name, name): bag for name, bag in state.bags.items()}
        state.bag_names = [name for name in state.bag_names if name != doubt.name]
    elif swap and doubt.has_gone and state.level == doubt.name:  # The player had been moved there.
        state.level = chosen
    state.doubts = [
        each._replace(others=[name for name in each.others if not (each.has_gone and name in swap)])
        for each in state.doubts
        if each != doubt
    ]
    return state.saved_in(memory)


def _follow_player(memory: SaveData, state: State) -> SaveData:
    """The player's place in a level that has gone is kept, until they change level in play."""
    player, missed = memory.player, state.missed
    if player and missed and missed.level in state.level_names:
        state.level, state.checkpoint, state.missed = missed.level, missed.checkpoint, None
        player = PlayerState(missed.position, *missed.view, player.flying, missed.start)
    elif player and not missed and state.level not in state.level_names:
        position, start = Point(*player.position), Point(*player.start)
        view = float(player.yaw), float(player.pitch)
        state.missed = Missed(state.level, position, view, start, state.checkpoint)
    return state.saved_in(replace(memory, player=player))


def _is_by_name(name: str, saved: Fingerprints, present: Fingerprints) -> bool:
    """Whether a level was called after its own function, rather than numbered among namesakes."""
    marks = [*saved.values()], [*present.values()]
    return all([mark and mark.function for mark in each].count(name) == 1 for each in marks)


def _renamed(doubt: Doubt, renamed: Mapping[str, str]) -> Doubt:
    name, *others = (renamed.get(each, each) for each in (doubt.name, *doubt.others))
    return doubt._replace(name=name, others=others)


def _still_open(doubts: Iterable[Doubt], about: str, names: Collection[str]) -> list[Doubt]:
    """A later edit may have settled a doubt, by bringing a name back or taking one away."""
    still_open = []
    for doubt in doubts:
        others = [name for name in doubt.others if name in names and name not in (doubt.name, "")]
        if doubt.about != about:
            still_open.append(doubt)
        elif others and doubt.has_gone == (doubt.name not in names):
            still_open.append(doubt._replace(others=others))
    return still_open
