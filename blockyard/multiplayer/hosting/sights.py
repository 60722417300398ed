"""The part of a frame that is one player's own, and the little that is the same for all."""

from collections.abc import Iterator
from dataclasses import replace

from blockyard.multiplayer.hosting.assets import AssetStore
from blockyard.multiplayer.messages import Flash, Heard, Message, Shake, Sights, Swing
from blockyard.simulation.help_text import help_for, help_version
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from core.protocol.hud import Help

CLOCK_STEPS = 300  # The guests run the clock on by themselves, and are put right this often.


class SightsBuilder:
    """Made anew for each load and level."""

    def __init__(self, simulation: Simulation, assets: AssetStore) -> None:
        self._simulation, self._assets = simulation, assets
        self._controls: dict[object, tuple[frozenset[str], Help]] = {}  # By `help_version`.
        self._hour: float | None = None
        self._hour_at = -CLOCK_STEPS
        self._last_hour: float | None = None

    def begin_round(self, *, is_paused: bool) -> None:
        simulation = self._simulation
        simulation.rules.budget.begin_drawing()
        hour, last = simulation.atmosphere.hour, self._last_hour
        has_jumped = hour is None or last is None or abs(hour - last) > 0.25
        if has_jumped or simulation.steps >= self._hour_at + CLOCK_STEPS:
            self._hour, self._hour_at = hour, simulation.steps
        self._last_hour, self._signs, self._is_paused = hour, simulation.signs_showing(), is_paused

    def parts_for(self, seat: Seat) -> tuple[dict[str, object], set[int]]:
        """The fields of their `HudState` and `Sights`, and the assets that those name."""
        simulation, assets, character = self._simulation, self._assets, seat.character
        with simulation.players.turn_of(seat):
            hud, outline = simulation.hud_state(), simulation.hud.outline()
            if (version := help_version(simulation)) not in self._controls:
                self._controls[version] = frozenset(simulation.triggers.keys), help_for(simulation)
        keys, help_sheet = self._controls[version]
        air = simulation.atmosphere
        figure, tool = (assets.figure(b) if b else None for b in (character.look, character.tool))
        music, step, jump = (
            assets.sound(each) if each else None
            for each in (air.music, character.step_sound, character.jump_sound)
        )
        sights = Sights(
            daylight=air.daylight,
            scenery=air.scenery,
            hour=self._hour,
            day_seconds=air.day_seconds,
            music=music,
            signs=self._signs,
            keys=keys,
            help=help_sheet,
            is_paused=self._is_paused,
            outline=outline,
            amounts=tuple(slot.amount for slot in hud.slots),
            settings=replace(character.settings),
            size=character.size,
            figure=figure,
            tool=tool,
            footsteps=(step, jump, character.volume),
        )
        parts = hud._asdict() | sights._asdict()
        parts["slots"] = [slot[:-1] for slot in hud.slots]
        return parts, {each for each in (figure, tool, music, step, jump) if each is not None}

    def take_events(self, seat: Seat) -> Iterator[Message]:
        while seat.sounds:
            sound, volume = seat.sounds.popleft()
            yield Heard(self._assets.sound(sound), volume)
        if seat.is_shaken:
            yield Shake()
        if seat.flash:
            yield Flash(seat.flash)
        character = seat.character
        if character.swung or character.jabbed:
            yield Swing(jab=not character.swung)
        seat.flash, seat.is_shaken, character.swung, character.jabbed = None, False, False, False
