"""What a script can switch on and off, and where it can put the camera."""

from dataclasses import dataclass

from blockyard.mcpi.protocol import quote, wholes
from blockyard.simulation.outside_view import OutsideView
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake, did_you_mean

WORLD_SETTINGS = ("world_immutable", "nametags_visible")  # Nobody here has a name tag.
PLAYER_SETTINGS = ("autojump",)


@dataclass
class Settings:
    """They outlast a reload."""

    world_immutable: bool = False
    nametags_visible: bool = True
    autojump: bool | None = None  # None leaves it to the scene.
    view: OutsideView | None = None

    def switch(self, words: list[str], names: tuple[str, ...]) -> None:
        name = words[0].strip() if words else ""
        if name not in names:
            hint = did_you_mean(name, names, f"Try {' or '.join(names)}.")
            raise Mistake(f"There is no setting called {quote(name)}.", hint)
        setattr(self, name, wholes(words[1:], 1) != [0])

    def apply(self, simulation: Simulation) -> None:
        simulation.is_locked = self.world_immutable
        simulation.seat.outside_view = None if simulation.is_2d else self.view
        if self.autojump is not None:
            simulation.seat.character.settings.step_up = float(self.autojump)
