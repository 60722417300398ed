"""A tool in the player's hand."""

from entities.player import Player, character_of


class Tool:
    def __init__(self, player: Player) -> None:
        self._player, self._boxes = player, character_of(player).tool

    def swing(self) -> None:
        """A wide slash."""
        if (character := character_of(self._player)).tool is self._boxes:  # It is still held.
            character.swung = True

    def jab(self) -> None:
        """A short poke, as for mining."""
        if (character := character_of(self._player)).tool is self._boxes:
            character.jabbed = True
