"""What the page takes from Python as it is built. page/src/shared.ts is the other side."""

from core.physics.avatar import STEEPEST_LOOK
from core.protocol import controls, gamepad, showing, wording
from core.protocol.hud import PLACES
from core.protocol.inputs import NOT_NOW
from core.protocol.inside import INSIDE_KEYS
from core.protocol.keys import KEYS
from core.protocol.replay import OPENING_KEY, REPLAY_KEYS
from core.protocol.settings import SCALES
from core.protocol.shortcuts import SHORTCUTS


def shared_values() -> dict[str, object]:
    constants = {
        name: value
        for module in (controls, showing, wording)
        for name, value in vars(module).items()
        if name.isupper()
    }
    pad = {name: value for name, value in vars(gamepad).items() if name.startswith("PAD_")}
    return (
        constants
        | pad
        | {
            "INSIDE_KEYS": INSIDE_KEYS,
            "KEYS": KEYS,
            "NOT_NOW": NOT_NOW,
            "PLACES": PLACES,
            "SCALES": {name: scale._asdict() for name, scale in SCALES.items()},
            "OPENING_KEY": OPENING_KEY,
            "REPLAY_KEYS": REPLAY_KEYS,
            "SHORTCUTS": {key: shortcut.action for key, shortcut in SHORTCUTS.items()},
            "STEEPEST_LOOK": STEEPEST_LOOK,
        }
    )
