"""Play in a shared world. The page owns the socket: page/src/together/session.ts calls these."""

from collections.abc import Mapping
from typing import Any

from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import Arrival, GuestSession
from blockyard.worker.folder import GameFolder
from blockyard.worker.screen import Screen


class Joining:
    def __init__(self, folder: GameFolder, name: str, password: str, friend: str | None) -> None:
        """`friend` is the classmate whose game it is, if it is not the teacher's."""
        guest = Guest(name, host=f"{friend}'s game") if friend else Guest(name, password)
        self._session = GuestSession(guest)
        self._screen = Screen(self._session, folder)

    def exchange(
        self, arrivals: list[Arrival], tick: Mapping[str, Any] | None
    ) -> dict[str, object]:
        """A page that is out of sight has no `tick`, but must still keep up with the host."""
        self._session.take_in(arrivals)
        frame = tick and self._screen.play(tick) | {"printed": "", "wantsPicture": False}
        guest = self._session.guest
        refusal = guest.refusal
        return {
            "frame": frame,
            "packets": guest.take_packets(),
            "welcome": {"name": guest.name, "password": guest.password}
            if guest.is_welcome
            else None,
            "refusal": refusal and {"reason": refusal.reason, "text": refusal.text},
        }
