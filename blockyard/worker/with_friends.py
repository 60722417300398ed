"""The pupil's own game while friends are in it. page/src/together/hosting.ts has the socket."""

from time import monotonic

from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.hosting.own_seat import OwnSeat
from blockyard.multiplayer.hosting.switchboard import Switchboard
from blockyard.multiplayer.joining.guest_session import Arrival
from blockyard.multiplayer.roster import Roster
from blockyard.session.session import Session
from blockyard.worker.folder import GameFolder
from blockyard.worker.screen import Screen
from core.mistakes.errors import Mistake


class WithFriends:
    def __init__(self, session: Session, screen: Screen, folder: GameFolder, name: str) -> None:
        """Raises a Mistake if the game works only alone, and then it plays on alone."""
        self._session, self._screen, self._folder, self._name = session, screen, folder, name
        session.mark("Before friends came")
        self._load_for(name)
        self._host = Host(session, Roster(secret=""))  # The server has the class's real one.
        self._switchboard = Switchboard(self._host)
        self._seat = screen.session = OwnSeat(self._host, name, monotonic)
        self._served_at = monotonic()

    def serve(self, arrivals: list[Arrival]) -> list[bytes]:
        """Move the game on, whether or not its owner is looking at it. Raises a Mistake."""
        if trouble := self._host.trouble:
            raise Mistake(trouble, "Make it smaller to play with friends.")
        for arrival in arrivals:
            if isinstance(arrival, bytes):
                self._switchboard.receive(arrival)
            else:
                self._switchboard.hang_up()
        before, self._served_at = self._served_at, monotonic()
        self._session.tidy(self._served_at)
        self._host.tick(self._served_at - before)
        return self._switchboard.take_packets(self._served_at - before)

    def end(self) -> None:
        session = self._session
        for friend in [name for name in session.company.names if name != self._name]:
            self._host.see_off(friend)
        session.started, self._screen.session = self._seat.guest.started, session
        self._load_for(None)

    def _load_for(self, owner: str | None) -> None:
        """It is the code that is playing that is loaded, for the newest may have a mistake."""
        session, folder, scene = self._session, self._folder, self._session.scene
        has_newer_code = scene and not session.is_current
        files = scene.script.files.items() if scene else ()
        code = {folder.name_of(path): text for path, text in files if text and path.suffix == ".py"}
        try:
            with folder.filled_with(folder.files | code):
                session.share(owner)
                if owner and scene and not session.scene:
                    problem = session.problems[0]
                    session.share(None)
                    where = f"Line {problem.line} stops" if problem.line else "A mistake stops"
                    raise Mistake(f"{where} friends from playing: {problem.message}", problem.hint)
        finally:
            if has_newer_code:  # Its mistake must go on showing.
                session.reload()
