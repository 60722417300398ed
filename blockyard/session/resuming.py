"""What is carried from one load of a scene to the next, and to its save."""

from dataclasses import replace

from blockyard.simulation.simulation import Simulation
from core.mistakes.values import Point
from core.saves.format import PlayerState, SaveData


def remember(simulation: Simulation, memory: SaveData) -> SaveData:
    """`memory`, brought up to date with the game."""
    seat, (kept, complaints) = simulation.seat, simulation.kept.snapshot()
    for mistake in complaints:
        simulation.notice(mistake.message, mistake.hint)
    avatar, slots, flying = seat.avatar, simulation.hud.slots, seat.character.settings.flying
    return replace(
        memory,
        patches=simulation.blocks.edits.snapshot(),
        kinds=simulation.blocks.kind_records(),
        player=PlayerState(avatar.body.position, avatar.yaw, avatar.pitch, flying, avatar.start),
        kept=kept,
        selected=slots[seat.selected].name if slots else memory.selected,
    )


def resume(simulation: Simulation, memory: SaveData, *, keep_flight: bool) -> None:
    """Put the player of a fresh load back as they were."""
    seat, was = simulation.seat, memory.player
    names = [slot.name for slot in simulation.hud.slots]
    if memory.selected in names:
        seat.selected = names.index(memory.selected)
    if was and keep_flight:
        seat.character.settings.flying = was.flying
    if was and tuple(was.start) == seat.avatar.start:  # An edited start moves the player.
        seat.avatar.body.place(Point(*was.position))
        if not simulation.side_view:
            seat.avatar.yaw, seat.avatar.pitch = was.yaw, was.pitch
    simulation.creatures.carry_entities(0)
