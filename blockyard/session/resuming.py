"""What is carried from one load of a scene to the next, and to its save.

A save's `state` may have been written by anyone, so a part that has the wrong shape is ignored.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import isfinite

from blockyard.simulation.kept import KeptStore, Values
from blockyard.simulation.levels import NO_LEVEL, Levels
from blockyard.simulation.simulation import Inscription, Simulation
from core.blocks.regions import ChunkKey
from core.mistakes.values import Cell, Point
from core.protocol.frame import Sign
from core.saves.format import KeptValue, PlayerState, SaveData


def remember(simulation: Simulation, memory: SaveData, code: int) -> SaveData:
    """`memory`, brought up to date with the game. `code` is a fingerprint of the scene."""
    seat, slots = simulation.seat, simulation.hud.read_slots()
    kept, forever, bags = (_snapshot(store, simulation) for store in simulation.values)
    avatar, levels, air = seat.avatar, simulation.levels, simulation.atmosphere
    state = {
        "records": {name: (each.value, each.default) for name, each in forever.items()},
        "bags": {name: (each.value, each.default) for name, each in bags.items()},
        "level": levels.current and (levels.current, levels.first, levels.names),
        "hour": air.hour is not None and (air.hour, air.first_hour),
        "checkpoint": avatar.start != seat.first_start and tuple(map(float, avatar.start)),
        "resting": sorted(simulation.flowing.resting),
        "signs": [(cell, block, *sign) for cell, (block, sign) in simulation.inscriptions.items()],
        "ending": (ending := seat.cards.ending) and (ending.kind, ending.text, code),
    }
    flying = seat.character.settings.flying
    return replace(
        with_edits(simulation, memory),
        kinds=simulation.blocks.kind_records(),
        player=PlayerState(
            avatar.body.position, avatar.yaw, avatar.pitch, flying, seat.first_start
        ),
        kept=kept,
        selected=slots[min(seat.selected, len(slots) - 1)].name if slots else memory.selected,
        state={name: value for name, value in state.items() if value},
    )


def with_edits(simulation: Simulation, memory: SaveData) -> SaveData:
    levels = simulation.levels
    edits = {**levels.edits, levels.current: simulation.blocks.edits.snapshot()}
    patches = edits.pop(NO_LEVEL, {})
    return replace(
        memory, patches=patches, levels={name: each for name, each in edits.items() if each}
    )


def after_a_restart(memory: SaveData) -> SaveData:
    return SaveData(memory.scene, state={k: v for k, v in memory.state.items() if k == "records"})


def values_in(memory: SaveData) -> Values:
    bags = {
        name: bag
        for name, bag in _pairs(memory.state.get("bags")).items()
        if isinstance(bag.value, dict) and all(type(n) is int for n in bag.value.values())
    }
    return Values(*map(KeptStore, (memory.kept, _pairs(memory.state.get("records")), bags)))


def resting_in(memory: SaveData) -> list[ChunkKey]:
    """Nothing flowed or fell when saves had no `kinds`. What was built then must stand."""
    if not memory.kinds:
        return list(memory.patches)
    listed = set(map(repr, _items(memory.state.get("resting"))))
    return [key for key in memory.patches if repr(key) in listed]


def resume_levels(levels: Levels, memory: SaveData) -> None:
    edits = {NO_LEVEL: memory.patches, **memory.levels} if memory.patches else memory.levels
    match memory.state.get("level"):
        case (str(was), str(first), list(names)):
            levels.resume(edits, [str(name) for name in names], was, first)
        case _:
            levels.resume(edits, [NO_LEVEL], NO_LEVEL, NO_LEVEL)


def resume(simulation: Simulation, memory: SaveData, code: int, *, keep_flight: bool) -> None:
    """Put the player of a fresh load back as they were, and the clock."""
    seat, was, air = simulation.seat, memory.player, simulation.atmosphere
    names = [slot.name for slot in simulation.hud.read_slots()]
    if memory.selected in names:
        seat.selected = names.index(memory.selected)
    if was and keep_flight:
        seat.character.settings.flying = was.flying
    # An edited start moves the player, and so does a level that has gone.
    if was and tuple(was.start) == seat.first_start and simulation.levels.is_resumed:
        _place_player(simulation, was, memory.state.get("checkpoint"))
    for entry in _items(memory.state.get("signs")):
        match entry:
            case (
                Cell(int(), int(), int()) as cell,
                str(block),
                str(text),
                Point(float(), float(), float()) as middle,
            ):
                simulation.inscriptions[cell] = Inscription(block, Sign(text, middle))
    match memory.state.get("hour"):
        case (float(hour), first) if (
            first == air.first_hour and air.hour is not None and 0 <= hour < 24
        ):
            air.hour = hour
    match memory.state.get("ending"):
        case ("win" | "lose" as kind, str(text), ended) if ended == code:  # An edit plays on.
            seat.cards.end("win" if kind == "win" else "lose", text)
        case (_, _, _):
            simulation.triggers.excuse_steps(seat.avatar.body)  # Or a goal would end it again.
    simulation.creatures.poser.carry_entities(0)


def _place_player(simulation: Simulation, was: PlayerState, checkpoint: object) -> None:
    avatar = simulation.seat.avatar
    avatar.body.place(Point(*was.position))
    if not simulation.side_view:
        avatar.yaw, avatar.pitch = was.yaw, was.pitch
    match checkpoint:
        case (float(x), float(y), float(z)) if isfinite(x + y + z):
            avatar.start = Point(x, y, z)
    simulation.triggers.newly_touched(avatar.body, [])  # Those blocks have had their turn.


def _snapshot(store: KeptStore, simulation: Simulation) -> dict[str, KeptValue]:
    values, complaints = store.snapshot()
    for mistake in complaints:
        simulation.notice(mistake.message, mistake.hint)
    return values


def _items(saved: object) -> list[object]:
    return saved if isinstance(saved, list) else []


def _pairs(saved: object) -> Mapping[str, KeptValue]:
    entries = saved.items() if isinstance(saved, dict) else ()
    return {
        name: KeptValue(*pair)
        for name, pair in entries
        if isinstance(pair, tuple) and len(pair) == 2
    }
