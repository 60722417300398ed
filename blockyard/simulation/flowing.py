"""Blocks that flow and fall."""

from core.blocks.edits import Edits


class Flowing:
    """Made anew for each load and level, once the saved edits have been laid."""

    def __init__(self, edits: Edits) -> None:
        self._edits = edits

    def step(self) -> None: ...

    def close(self) -> None: ...
