"""A tool in the player's hand."""

from entities.player import Character


class Tool:
    def __init__(self, character: Character) -> None:
        self._character, self._boxes = character, character.tool

    def swing(self) -> None:
        """A wide slash."""
        if self._character.tool is self._boxes:  # Not one that has been put away.
            self._character.swung = True

    def jab(self) -> None:
        """A short poke, as for mining."""
        if self._character.tool is self._boxes:
            self._character.jabbed = True
