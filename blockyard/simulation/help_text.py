"""The words of the F1 help sheet."""

from blockyard.simulation.rules.triggers import words_for
from blockyard.simulation.simulation import Simulation

_SIDE_VIEW = [("A D or arrows", "Walk"), ("Space, W or Up", "Jump")]
_FIRST_PERSON = [
    ("W A S D or arrows", "Walk"),
    ("Space", "Jump, swim or fly up"),
    ("Mouse, drag, I J K L", "Look (click to capture the mouse)"),
    ("Esc", "Free the mouse"),
]
_SHORTCUTS = {
    "p": "Pause and settings",
    "m": "Sound on or off",
    "f2": "Save a screenshot",
    "f3": "Position and frame rate",
    "f5": "Reload the script",
    "f11": "Full screen",
    "f1": "Close this help",
}
MOST_RULES = 8


def help_rows(simulation: Simulation) -> tuple[tuple[str, str], ...]:
    rules: dict[str, str] = {}
    for trigger in simulation.triggers.on_key:
        rules.setdefault(trigger.key, words_for(trigger.rule))
    for use in simulation.triggers.on_use:
        rules.setdefault(use.key, "Use what you aim at")
    rows = [*(_SIDE_VIEW if simulation.side_view else _FIRST_PERSON)]
    rows += [(key.capitalize(), meaning) for key, meaning in rules.items()][:MOST_RULES]
    if len(simulation.hud.slots) > 1:
        rows.append((f"1–{len(simulation.hud.slots)} or wheel", "Choose a block"))
    if simulation.undoable:
        rows.append(("Ctrl+Z, Ctrl+Y", "Undo, redo"))
    rows += [(key.upper(), meaning) for key, meaning in _SHORTCUTS.items() if key not in rules]
    return tuple(rows)
