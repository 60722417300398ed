"""Hand each of a front end's inputs to the part of the game that it is for."""

from blockyard.session.loaded_scene import LoadedScene
from core.protocol.inputs import Answer, BackToStart, ChooseSlot, Input, KeyPress, PlayerInput
from core.protocol.keys import CLICKS, in_ursina


def deliver(message: Input, scene: LoadedScene, *, at_start_card: bool) -> None:
    """While a card holds the game, a key can be let go but not pressed."""
    simulation, is_held = scene.simulation, at_start_card or scene.is_held
    seat = simulation.seat
    is_held = is_held or bool(seat.cards.showing)
    match message:
        case PlayerInput(_, turn, pointer, corner):
            if pointer or seat.avatar.pointer:
                with scene.active():
                    simulation.controls.point(pointer, corner)
            if any(turn) and not is_held:
                seat.avatar.turn(*turn)
        case KeyPress(key, down=False) if at_start_card:
            simulation.controls.release(key)
        case KeyPress(key, down) if not (down and is_held):
            simulation.controls.release(key)
            with scene.active():
                is_unused = down and not simulation.controls.press(key)
                if is_unused and key in CLICKS:
                    _answer_an_unused_click(scene)
                if not key.startswith("ctrl+"):  # Ursina has no such key.
                    scene.input(in_ursina(key, down))
        case ChooseSlot(slot) if not is_held and 0 <= slot < len(simulation.hud.slots_of(seat)):
            seat.selected = slot
        case Answer(card, value):
            with scene.active():
                simulation.controls.answer(card, value)
        case BackToStart():
            seat.avatar.respawn()
            seat.avatar.motion.stop()


def _answer_an_unused_click(scene: LoadedScene) -> None:
    simulation = scene.simulation
    if not scene.has_ursina_hooks and simulation.steps >= simulation.seat.quiet_at:
        simulation.say("That does nothing here.")
