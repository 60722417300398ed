"""The words of the F1 help sheet and the F3 readout."""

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


def help_rows(play: Simulation) -> list[tuple[str, str]]:
    rules: dict[str, str] = {}
    for binding in play.triggers.bindings:
        name = getattr(binding.rule, "__name__", "").strip("<>_").replace("_", " ")
        rules.setdefault(binding.key, name.capitalize())
    rows = [*(_SIDE_VIEW if play.side_view else _FIRST_PERSON)]
    rows += [(key.capitalize(), meaning) for key, meaning in rules.items()][:MOST_RULES]
    if len(play.plan.slots) > 1:
        rows.append((f"1–{len(play.plan.slots)} or wheel", "Choose a block"))
    if play.undoable:
        rows.append(("Ctrl+Z, Ctrl+Y", "Undo, redo"))
    return rows + [
        (key.upper(), meaning) for key, meaning in _SHORTCUTS.items() if key not in rules
    ]


def readout(play: Simulation, frames_a_second: float) -> str:
    axes = 2 if play.side_view else 3
    position = ", ".join(f"{part:.1f}" for part in play.player.position[:axes])
    aim = "nothing"
    if target := play.player.target:
        kind = play.world[target.cell]
        aim = f"{tuple(target.cell[:axes])} {kind.__name__ if kind else 'air'}"
    return f"Position: {position}\nAiming at: {aim}\n{frames_a_second:.0f} frames a second"
