"""What is carried from one load of a scene to the next, and to its save."""

from dataclasses import replace

from blockyard.session.company import saved_player, seat_everyone
from blockyard.session.saved_state import Ending, State
from blockyard.simulation.abilities import Ability
from blockyard.simulation.bags import Bags
from blockyard.simulation.kept import KeptStore
from blockyard.simulation.levels import NO_LEVEL
from blockyard.simulation.simulation import Simulation
from blockyard.simulation.values import Values
from core.blocks.regions import ChunkKey
from core.mistakes.values import Point
from core.saves.format import PlayerState, SaveData


def remember(simulation: Simulation, memory: SaveData, loaded: State, code: int) -> SaveData:
    """`memory`, brought up to date with the game. `code` is a fingerprint of the scene.

    `loaded` is the state as the load left it, for the parts that play does not change.
    """
    seat, slots, players = simulation.own_seat, simulation.slot_names(), simulation.players
    kept, records, bags = map(simulation.snapshot_of, simulation.values)
    avatar, levels, air = seat.avatar, simulation.levels, simulation.atmosphere
    ending = seat.cards.ending
    others = [each for each in players.known.values() if each is not seat]
    state = replace(
        loaded,
        records=records,
        bags=bags,
        bag_names=simulation.values.bags.names,
        level=levels.current,
        first_level=levels.first,
        has_entered=loaded.has_entered or bool(levels.current),
        has_handiwork=simulation.blocks.has_handiwork,
        missed=None if levels.has_changed else loaded.missed,
        creatures=simulation.played.saved(levels.current, simulation.steps),
        calls=simulation.later.calls,
        abilities=seat.abilities.saved(),
        hour=None if air.hour is None else (air.hour, air.first_hour),
        checkpoint=None if avatar.start == seat.first_start else avatar.start,
        resting=sorted(simulation.flowing.resting),
        signs=simulation.inscriptions,
        steps=simulation.earlier_steps + simulation.steps,
        is_time_read=simulation.is_time_read,
        players=loaded.players
        | {each.name: saved_player(simulation, each, slots) for each in others},
        ending=ending and Ending("win" if ending.kind == "win" else "lose", ending.text, code),
    )
    edits = {**levels.edits, levels.current: simulation.blocks.edits.snapshot()}
    flying = bool(state.abilities["flying"].in_level) if "flying" in state.abilities else False
    return state.saved_in(
        replace(
            memory,
            patches=edits.pop(NO_LEVEL, {}),
            levels={name: patches for name, patches in edits.items() if patches},
            kinds=simulation.blocks.kind_records(),
            player=PlayerState(
                avatar.body.position, avatar.yaw, avatar.pitch, flying, seat.first_start
            ),
            kept=kept,
            authors=simulation.all_authors(),
            selected=slots[min(seat.selected, len(slots) - 1)] if slots else memory.selected,
        )
    )


def after_a_restart(memory: SaveData) -> SaveData:
    return State(records=State.of(memory).records).saved_in(SaveData(memory.scene))


def without_value(memory: SaveData, name: str) -> SaveData:
    return replace(memory, kept={each: v for each, v in memory.kept.items() if each != name})


def without_ending(memory: SaveData) -> SaveData:
    """For going back to play on. A fingerprint of 0 is that of no code, so it counts as edited."""
    state = State.of(memory)
    if not state.ending:
        return memory
    return replace(state, ending=state.ending._replace(code=0)).saved_in(memory)


def values_in(memory: SaveData) -> Values:
    state = State.of(memory)
    return Values(KeptStore(memory.kept), KeptStore(state.records), Bags(state.bags))


def abilities_in(memory: SaveData, state: State) -> dict[str, Ability]:
    """Saves before format 3 have only the player's flight."""
    flew = memory.player and memory.player.flying
    return ({"flying": Ability(True, False, True, False)} if flew else {}) | state.abilities


def resting_in(memory: SaveData, state: State) -> list[ChunkKey]:
    """Nothing flowed or fell when saves had no `kinds`. What was built then must stand."""
    listed = set(map(repr, state.resting))
    return [key for key in memory.patches if not memory.kinds or repr(key) in listed]


def resume(simulation: Simulation, memory: SaveData, state: State, code: int) -> None:
    """Put the player of a fresh load back as they were, and the clock."""
    seat, was, air = simulation.seat, memory.player, simulation.atmosphere
    names = simulation.slot_names()
    if memory.selected in names:
        seat.selected = names.index(memory.selected)
    # An edited start moves the player, and so does a level that has gone.
    if was and tuple(was.start) == seat.first_start and simulation.levels.is_resumed:
        _place_player(simulation, was, state.checkpoint)
    simulation.inscriptions.update(state.signs)
    if state.hour and state.hour[1] == air.first_hour:
        air.hour = state.hour[0]
    if state.ending and state.ending.code == code:  # An edit plays on.
        seat.cards.end(state.ending.kind, state.ending.text)
    if simulation.players.is_shared:
        seat_everyone(simulation, state)
    simulation.creatures.poser.carry_entities(0)


def _place_player(simulation: Simulation, was: PlayerState, checkpoint: Point | None) -> None:
    avatar = simulation.seat.avatar
    avatar.body.place(Point(*was.position))
    if not simulation.is_2d:
        avatar.yaw, avatar.pitch = was.yaw, was.pitch
    avatar.start = checkpoint or avatar.start
    simulation.excuse_contacts(simulation.seat)
