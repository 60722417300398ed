"""The ranked table that `game.hud.scores` shows."""

from collections.abc import Callable
from math import inf

from blockyard.simulation.players import Players
from blockyard.simulation.seats import Seat
from core.protocol.hud import Score
from textures_gen.colors import to_color

MOST_ROWS = 6


class Scores:
    """The scene's function is asked once for each player, however many are looking."""

    def __init__(self, score: Callable[[], float], players: Players) -> None:
        self._score, self._players = score, players
        self._ranked: list[tuple[Seat, Score]] = []
        self._made_for: object = None

    def seen_by(self, viewer: Seat, now: int) -> tuple[Score, ...]:
        """The best few. Whoever is looking is always among them, at their own rank."""
        if self._made_for != (made_for := (now, len(self._players.here))):
            self._made_for, self._ranked = made_for, self._rank()
        rows = [row._replace(is_you=seat is viewer) for seat, row in self._ranked]
        below = [row for row in rows[MOST_ROWS:] if row.is_you]
        return *rows[: MOST_ROWS - len(below)], *below

    def _rank(self) -> list[tuple[Seat, Score]]:
        scores = {}
        for seat in self._players.here:
            with self._players.turn_of(seat):
                scores[seat] = self._score()
        ranked, rank, last = [], 0, inf
        for place, seat in enumerate(sorted(scores, key=lambda seat: -scores[seat]), start=1):
            rank, last = (place if scores[seat] < last else rank), scores[seat]
            text = f"{scores[seat]:,.1f}".removesuffix(".0")
            ranked.append((seat, Score(rank, seat.name, to_color(seat.character.color), text)))
        return ranked
