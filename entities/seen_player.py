"""What the players who are seen from outside share: a look."""

from collections.abc import Sequence

from core.protocol.assets import Sprite
from entities.box import Box, check_boxes
from entities.kinds import check_kind
from entities.mob import Mob
from entities.player import Player


class SeenPlayer(Player):
    @property
    def looks_like(self) -> type[Mob]:
        """A kind of creature, whose look and size the player borrows."""
        assert self._character.looks_like
        return self._character.looks_like

    @looks_like.setter
    def looks_like(self, kind: type[Mob]) -> None:
        check_kind(kind, Mob)
        self._character.look_like(kind)

    @property
    def parts(self) -> Sequence[Box]:
        """Setting these changes how it looks, but not its size."""
        look = self._character.look
        return self.looks_like.parts if isinstance(look, Sprite) else look

    @parts.setter
    def parts(self, boxes: Sequence[Box]) -> None:
        self._character.look = check_boxes(boxes, "parts")
