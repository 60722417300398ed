"""What any scene gains while scripts can reach it: chat, the player's tile, and a way to hit."""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic

from blockyard.mcpi.player_adapter import PlayerAdapter
from blockyard.simulation.hud_layout import LiveLabel
from blockyard.simulation.rules.triggers import KeyTrigger
from blockyard.simulation.simulation import Simulation
from core.mistakes.values import as_text
from core.protocol.hud import ActionButton

CHAT_LINES = 8
CHAT_SECONDS = 10
HIT_KEYS = "hgbnvcxtyu"  # The first that the scene has no use for.

Hit = tuple[int, int, int, int]  # x, y, z and the face.


class Chat:
    """The latest messages. It outlives reloads."""

    def __init__(self) -> None:
        self._lines: deque[tuple[str, float]] = deque(maxlen=CHAT_LINES)

    def post(self, text: str) -> None:
        if text.strip():
            self._lines.appendleft((as_text(text), monotonic()))

    def line(self, age: int) -> str:
        """0 is the newest."""
        if age >= len(self._lines):
            return ""
        text, posted = self._lines[age]
        return text if monotonic() - posted < CHAT_SECONDS else ""


def add_overlay(
    simulation: Simulation, player: PlayerAdapter, chat: Chat, report: Callable[[Hit], None]
) -> None:
    def hit_the_block() -> None:
        """Hit the block, for a script to hear."""
        if hit := player.aimed_at():
            report(hit)
            simulation.say("Hit {}, {}, {}".format(*hit[:3]))

    hud, on_key = simulation.hud, simulation.triggers.on_key
    taken = {trigger.key for trigger in on_key}
    key = next((key for key in HIT_KEYS if key not in taken), HIT_KEYS[0])
    on_key.insert(0, KeyTrigger(key, hit_the_block, cooldown=0, overhears=True))
    hud.buttons.append(ActionButton("HIT", key))
    hud.hint = " · ".join(filter(None, [hud.hint, f"{key.upper()} hit a block"]))
    hud.touch_hint = " · ".join(filter(None, [hud.touch_hint, "HIT hits a block"]))
    hud.labels.append(LiveLabel("top right", lambda: "x {}   y {}   z {}".format(*player.tile())))
    hud.labels += [LiveLabel("bottom left", partial(chat.line, age)) for age in range(CHAT_LINES)]
