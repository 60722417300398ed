"""A game's rows of the help sheet, for keys, touch and a gamepad. Front ends add shortcuts."""

import inspect
from collections.abc import Iterator

from blockyard.simulation.buttons import DOWN, TAP_AS
from blockyard.simulation.rules.scheduler import Rule
from blockyard.simulation.rules.triggers import words_for
from blockyard.simulation.simulation import Simulation
from core.protocol.controls import JUMP_KEY, LOOK_KEYS, SINK_KEY, WALK_KEYS
from core.protocol.gamepad import keys_for_buttons
from core.protocol.hud import Help, HelpRow
from core.protocol.keys import CLICKS
from core.protocol.views import ABOVE, DRIVING, SIDE

_WALK = {way: letter.upper() for way, (letter, _) in WALK_KEYS.items()}
_WALKING_IN_2D = f"{_WALK['left']} {_WALK['right']} or arrows", "Walk"
_JUMP_KEYS_IN_2D = f"{JUMP_KEY.title()}, {_WALK['forward']} or Up"
_WALKING = f"{' '.join(_WALK.values())} or arrows", "Walk"
_LOOKING = (
    f"Mouse, drag, {' '.join(LOOK_KEYS.values()).upper()}",
    "Look (click to capture the mouse)",
)
_DRIVING = (
    (f"{_WALK['left']} {_WALK['right']}, Left, Right", "Steer"),
    (f"{_WALK['forward']} or Up", "Go faster"),
    (f"{_WALK['back']} or Down", "Brake, and then reverse"),
)
_DRIVING_BY_TOUCH = ("Arrows", "Steer"), ("Go", "Go faster"), ("Brake", "Brake, and then reverse")
_USE = "Use what you aim at"
_PAINT = "Keep going, tile after tile"
MOST_RULES = 8
LONGEST_MEANING = 100  # Letters.


def help_version(simulation: Simulation) -> object:
    """This is quick to work out, and changes whenever the help would."""
    triggers = simulation.triggers
    counts = len(triggers.on_key), len(triggers.on_use), _slots(simulation)
    moves = _flies(simulation), simulation.seat.walks
    return *counts, *moves, simulation.undoable, simulation.grid.palette.version


def help_for(simulation: Simulation) -> Help:
    meanings = _meanings(simulation)
    pad_keys = _pad_keys(simulation)
    return Help(
        tuple(_with_keys(simulation, meanings)),
        tuple(_by_touch(simulation, meanings)),
        tuple(_with_a_pad(simulation, meanings, pad_keys)),
        tuple(pad_keys.items()),
    )


def _with_keys(simulation: Simulation, meanings: dict[str, str]) -> Iterator[HelpRow]:
    slots, triggers = _slots(simulation), simulation.triggers
    if simulation.view in (SIDE, ABOVE):
        if simulation.seat.walks:
            yield _WALKING_IN_2D if simulation.view == SIDE else _WALKING
        if _jumps(simulation):
            yield _JUMP_KEYS_IN_2D, _going_up(simulation)
    elif simulation.view == DRIVING:
        yield from (*_DRIVING, (JUMP_KEY.title(), _going_up(simulation)))
    else:
        yield from (_WALKING, (JUMP_KEY.title(), _going_up(simulation)), _LOOKING)
    if _flies(simulation):
        yield SINK_KEY.title(), "Fly down"
    yield from [(key.capitalize(), meaning) for key, meaning in meanings.items()][:MOST_RULES]
    for key, click in triggers.spare_keys.items():
        yield key.capitalize(), f"The same as a {click}"
    if any(each.repeat and each.key in CLICKS for each in triggers.on_key):
        yield ("Hold and drag", _PAINT) if simulation.is_2d else ("Hold a click", "Keep going")
    if slots > 1:
        yield f"1–{slots} or wheel", "Choose a block"
    if simulation.undoable:
        yield "Ctrl+Z, Ctrl+Y", "Undo, redo"


def _by_touch(simulation: Simulation, meanings: dict[str, str]) -> Iterator[HelpRow]:
    hud, triggers = simulation.hud, simulation.triggers
    repeating = {each.key for each in triggers.on_key if each.repeat}
    if hud.view == DRIVING:
        yield from _DRIVING_BY_TOUCH
    elif simulation.seat.walks:
        yield "Arrows" if hud.view in (SIDE, ABOVE) or hud.direction_pad else "Joystick", "Walk"
    if hud.view.mouse == "looks":
        yield "Drag", "Look around"
    elif hud.view.mouse == "points" and "left click" in meanings:
        yield "Tap", meanings["left click"]
        if "left click" in repeating and hud.is_2d:
            yield "Hold and drag", _PAINT
    elif simulation.buttons.is_one_key(simulation.seat):
        yield "Tap", meanings[JUMP_KEY]
    if _jumps(simulation):
        yield "Jump button", _going_up(simulation)
    if _flies(simulation):
        yield DOWN.label, "Fly down"
    buttons = simulation.buttons.for_rules
    for label, key in buttons:
        name = f"{label} button" if label == key.capitalize() else label
        control = f"{name}, then tap" if key.startswith(TAP_AS) else name
        yield control, meanings.get(key.removeprefix(TAP_AS), label)
    if any(key in repeating for _, key in buttons):
        yield "Hold a button", "Keep going"
    if triggers.on_use:
        yield "Yellow button", _USE
    if _slots(simulation) > 1:
        yield "Bottom row", "Tap to choose a block"
    yield "Menu button", "Pause and settings"


def _pad_keys(simulation: Simulation) -> dict[str, str]:
    actions = [key.removeprefix(TAP_AS) for _, key in simulation.buttons.for_rules]
    actions += [each.key for each in simulation.triggers.on_use]
    return keys_for_buttons(
        [*actions, SINK_KEY] if _flies(simulation) else actions, simulation.view
    )


def _with_a_pad(
    simulation: Simulation, meanings: dict[str, str], keys: dict[str, str]
) -> Iterator[HelpRow]:
    view, does = simulation.view, {SINK_KEY: "Fly down"} | meanings
    if _jumps(simulation):
        does.setdefault(JUMP_KEY, _going_up(simulation))
    if view == DRIVING:
        yield from (("Pad: left stick", "Steer"), ("Pad: RT, LT", "Go faster, brake"))
    elif simulation.seat.walks:
        yield "Pad: left stick", "Walk"
    if view.mouse != "unused":
        yield "Pad: right stick", "Look around" if view.mouse == "looks" else "Move the pointer"
    for key in dict.fromkeys(keys.values()):
        if key in does:
            yield f"Pad: {' or '.join(button for button in keys if keys[button] == key)}", does[key]
    if _slots(simulation) > 1:
        yield "Pad: LB, RB", "Choose a block"
    yield "Pad: Start, Back", "Pause, help"


def _slots(simulation: Simulation) -> int:
    return len(simulation.hud.slots_of(simulation.seat))


def _flies(simulation: Simulation) -> bool:
    return simulation.seat.character.settings.is_weightless and _jumps(simulation)


def _jumps(simulation: Simulation) -> bool:
    return simulation.view.jumps and not simulation.buttons.is_one_key(simulation.seat)


def _going_up(simulation: Simulation) -> str:
    if _flies(simulation):
        return "Fly up"
    grid = simulation.grid
    has_fluid = any(map(grid.is_fluid, range(len(grid.palette.names))))
    return "Jump, or swim up" if has_fluid else "Jump"


def _meanings(simulation: Simulation) -> dict[str, str]:
    """For each key: its rule's docstring, or its button's label, or its rule's name in words."""
    on_key, on_use = simulation.triggers.on_key, simulation.triggers.on_use
    candidates = [
        *((each.key, _summary(each.rule)) for each in on_key),
        *((key, _unshouted(label)) for label, key in simulation.hud.buttons),
        *((each.key, words_for(each.rule)) for each in on_key),
        *((each.key, _summary(each.rule)) for each in on_use if len(on_use) == 1),
        *((each.key, _USE) for each in on_use),
    ]
    best = {key: words for key, words in reversed(candidates) if words}
    keys = (each.key for group in (on_key, on_use) for each in group)
    return {key: best.get(key, "Try it and see") for key in keys}


def _summary(rule: Rule) -> str:
    """The docstrings of our own methods, such as `game.restart`, are not written for players."""
    if inspect.ismethod(rule):
        is_for_players = not str(rule.__module__).startswith(("blockyard.", "entities."))
    else:
        is_for_players = inspect.isfunction(rule)
    text = rule.__doc__ if is_for_players and isinstance(rule.__doc__, str) else ""
    return text.strip().partition("\n")[0].strip().removesuffix(".")[:LONGEST_MEANING]


def _unshouted(label: str) -> str:
    return label.capitalize() if label.isupper() else label
