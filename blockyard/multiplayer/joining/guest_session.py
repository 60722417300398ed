"""A session whose scene runs on another computer, for a front end to play like any other."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import monotonic
from typing import Literal

from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.messages import Refusal
from blockyard.session.inside_view import SHARED
from blockyard.session.session import Session
from core.protocol.frame import Frame
from core.protocol.inputs import Input
from core.protocol.inside import Inside

# A packet, or news of the connection. It is "gone" if the host no longer has that code.
Arrival = bytes | Literal["opened", "closed", "gone"]

ANOTHER_GAME = "Your teacher has started another game, which has a new code."
THE_TEACHERS = "This world is your teacher's, so only they can do that."


class GuestSession(Session):
    """It has no scene, save or history of its own."""

    is_a_guest = True

    def __init__(self, guest: Guest, clock: Callable[[], float] = monotonic) -> None:
        super().__init__(Path("class.py"), load=False)
        self.guest = guest
        self._clock, self._advanced_at = clock, clock()

    def take_in(self, arrivals: Iterable[Arrival]) -> None:
        for arrival in arrivals:
            if arrival == "opened":
                self.guest.connected()
            elif arrival == "closed":
                self.guest.disconnected()
            elif arrival == "gone":
                self.guest.refusal = Refusal("code", ANOTHER_GAME)
            else:
                self.guest.receive(arrival)

    @property
    def waiting(self) -> bool:
        return self.guest.waiting

    def notices(self) -> list[str]:
        return super().notices() + self.guest.notices()

    def start(self) -> None:
        self.guest.start()

    def send(self, message: Input, name: str | None = None) -> None:
        self.guest.send(message)

    def advance(self, seconds: float) -> None:
        """One player's pause menu does not stop a shared world, so `frame` keeps the time."""

    def frame(self) -> Frame | None:
        before, self._advanced_at = self._advanced_at, self._clock()
        self.guest.advance(self._advanced_at - before)
        return self.guest.frame()

    def see_inside(self, now: float) -> Inside | None:
        if not self.inside.is_open:
            return None
        return Inside(self.guest.readout(), SHARED, can_replay=False)

    def look_after(self, now: float) -> None:
        """There is no file to watch."""

    def reload(self) -> None:
        self.notify(THE_TEACHERS)

    def start_over(self) -> None:
        self.notify(THE_TEACHERS)
