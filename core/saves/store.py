"""What a session needs of the place where its game is kept."""

from typing import Protocol

from core.saves.format import SaveData


class SaveStore(Protocol):
    def write(self, data: SaveData) -> None:
        """Keep this game soon, without making play wait."""

    def write_now(self, data: SaveData) -> None:
        """Keep this game before returning, or raise a Mistake and leave the save as it was."""

    def start_over(self) -> None:
        """Set the game so far aside and empty the save, or raise a Mistake."""

    def notices(self) -> list[str]:
        """What the player has not been told yet."""

    def close(self) -> None:
        """Finish saving."""
