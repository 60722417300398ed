"""The on-screen buttons. Every key rule has one, so that any game can be played by touch."""

from blockyard.simulation.hud_layout import HudLayout
from blockyard.simulation.rules.triggers import Triggers, words_for
from blockyard.simulation.seats import Seat
from core.protocol.controls import JUMP_KEY, SINK_KEY
from core.protocol.hud import ActionButton
from core.protocol.keys import CLICKS
from core.protocol.views import SIDE

MOST_SHOWN = 6
TAP = "left click"  # Where the mouse points, a tap is this, so it needs no button.
TAP_AS = "tap as "  # A button cannot point at a tile, so it chooses which click a tap is.
MORE = ActionButton("More…", "more buttons")
DOWN = ActionButton("Down", SINK_KEY)


class Buttons:
    def __init__(self, hud: HudLayout, triggers: Triggers) -> None:
        self._hud, self._triggers = hud, triggers
        self._points = hud.view.mouse == "points"
        self._for_rules: list[ActionButton] = []
        self._made_for = (0, 0)

    @property
    def for_rules(self) -> list[ActionButton]:
        """Those that the scene labelled, and then one for each other key that has a rule."""
        labelled, on_key = self._hud.buttons, self._triggers.on_key
        if self._made_for != (counts := (len(labelled), len(on_key))):
            names = {each.key: words_for(each.rule) for each in on_key}
            served = {key for _, key in labelled} | ({TAP} if self._points else set())
            others = [self._usual(key, name) for key, name in names.items() if key not in served]
            self._for_rules = [button for button in (*labelled, *others) if button.label]
            self._made_for = counts
        return self._for_rules

    def is_one_key(self, seat: Seat) -> bool:
        """From the side, with no walking, a rule for Space is the whole game, as in a flappy bird.

        Then Space does not also jump, and a tap anywhere stands for it.
        """
        is_still = not seat.walks and self._hud.view == SIDE
        return is_still and any(each.key == JUMP_KEY for each in self._triggers.on_key)

    def tap_means(self, seat: Seat) -> str:
        is_free = seat.tap_means == TAP and TAP not in self._triggers.keys
        return JUMP_KEY if is_free and self.is_one_key(seat) else seat.tap_means

    def shown_to(self, seat: Seat) -> tuple[ActionButton, ...]:
        """Where there are too many, they come a few at a time."""
        buttons = self.for_rules
        if len(buttons) > MOST_SHOWN:
            starts = range(0, len(buttons), MOST_SHOWN - 1)
            start = starts[seat.button_page % len(starts)]
            buttons = [*buttons[start : start + starts.step], MORE]
        shown = [
            each._replace(label=f"✓ {each.label}") if each.key == TAP_AS + seat.tap_means else each
            for each in buttons
        ]
        sinks = seat.character.settings.is_weightless and self._hud.view.jumps
        return (*shown, DOWN) if sinks else tuple(shown)

    def press(self, key: str, seat: Seat) -> bool:
        """True for a button that only changes what the others, or a tap, will do."""
        if key == MORE.key:
            seat.button_page += 1
        elif key.startswith(TAP_AS) and (click := key.removeprefix(TAP_AS)) in CLICKS:
            seat.holds.pop(seat.tap_means, None)
            seat.tap_means = TAP if seat.tap_means == click else click
        else:
            return False
        return True

    def _usual(self, key: str, rule_name: str) -> ActionButton:
        """It is named after its key, so that "press R" is true on any device."""
        if key not in CLICKS:
            return ActionButton(key.capitalize(), key)
        label = rule_name or key.capitalize()
        return ActionButton(label, TAP_AS + key if self._points else key)
