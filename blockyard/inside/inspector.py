"""Look at one load of a game, again and again, and say what is in it."""

from blockyard.inside.aiming import Aiming
from blockyard.inside.changes import Changes
from blockyard.inside.lines import Lines
from blockyard.inside.rules import Rules
from blockyard.inside.values import bag_values, kept_values, variable_values
from blockyard.inside.wording import numbers_in_words
from blockyard.scripting.script import Script
from blockyard.simulation.simulation import Simulation
from core.protocol.inside import Inside, PrintedLine


class Inspector:
    def __init__(self, game: Simulation, script: Script) -> None:
        self.game, self._script = game, script
        self.changes = Changes()
        self._lines = Lines(script.sources)
        self._rules = Rules(game, script.namespaces, self._lines)
        self._aiming = Aiming(game, script.sources, self._lines)

    def look(self) -> Inside:
        game, changes = self.game, self.changes
        changes.begin_look(game.steps)
        position = game.seat.avatar.body.position[: 2 if game.is_2d else 3]
        return Inside(
            readout=f"Position: {numbers_in_words(position)}",
            is_on_offer=True,
            tick=game.steps,
            aimed=self._aiming.aimed(changes),
            kept=kept_values(game.values, changes),
            bags=bag_values(game.values, changes),
            variables=variable_values(self._script.namespaces, changes),
            rules=self._rules.notes(changes),
            printed=tuple(
                PrintedLine(each.text, self._lines.at(each.place), each.times)
                for each in self._script.printout.lines
            ),
        )
