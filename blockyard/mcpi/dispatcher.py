"""Join scripts to whichever game is loaded now, and tell the player what went wrong."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from blockyard.mcpi.commands import Answer, Commands, Lasting
from blockyard.mcpi.connection import Connection
from blockyard.mcpi.overlay import Hit, add_overlay
from blockyard.mcpi.protocol import Request, is_query
from blockyard.mcpi.world_adapter import Outside
from blockyard.session.session import Session
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

MOST_NOTICES = 20  # For each script.
MOST_HELD_BYTES = 20_000_000
REQUEST_BYTES = 250  # What a request takes up, besides its text.


class Dispatcher:
    def __init__(self, report_hit: Callable[[Hit], None]) -> None:
        self._report_hit = report_hit
        self._session: Session | None = None
        self._commands: Commands | None = None
        self._lasting = Lasting()
        self._held: deque[tuple[Connection, Request]] = deque()  # Sent while no game was loaded.
        self._held_bytes = 0

    @property
    def catching_up(self) -> bool:
        return bool(self._held and self._commands)

    def follow(self, session: Session | None) -> None:
        if session is not self._session:
            self._session, self._lasting = session, Lasting()
        simulation = session.simulation if session else None
        if simulation is None:
            self._commands = None
        elif self._commands is None or self._commands.simulation is not simulation:
            self._commands = Commands(simulation, self._lasting)
            add_overlay(simulation, self._commands.player, self._lasting.chat, self._report_hit)

    def turn(self) -> AbstractContextManager[object]:
        """Call `obey` and `catch_up` inside this."""
        return self._commands.world.burst() if self._commands else nullcontext()

    def obey(self, client: Connection, request: Request) -> Answer:
        try:
            if self._commands is None:
                raise self._hold(client, request)
            return self._commands.obey(request, client.hits)
        except Mistake as mistake:
            name = "" if isinstance(mistake, Outside | Unloaded) else request.name
            if (name, mistake.hint) not in client.told and len(client.told) < MOST_NOTICES:
                client.told.add((name, mistake.hint))
                self.notify(f"{name or 'A script'}: {mistake.message} {mistake.hint}")
            return "Fail" if is_query(request.name) else None

    def catch_up(self) -> None:
        """Obey the oldest of the commands that were waiting for a game."""
        client, request = self._held.popleft()
        self._held_bytes -= REQUEST_BYTES + len(request.text)
        self.obey(client, request)

    def notify(self, text: str) -> None:
        if self._session:
            self._session.notify(text)
        else:
            print_message(text)

    def _hold(self, client: Connection, request: Request) -> Mistake:
        cure = "Fix the mistake in the scene" if self._session else "Choose a game"
        if is_query(request.name):
            return Unloaded("It asked a question, but no game is loaded.", f"{cure} first.")
        if self._held_bytes >= MOST_HELD_BYTES:
            return Unloaded("Too many commands are waiting.", f"{cure}, and run it again.")
        self._held.append((client, request))
        self._held_bytes += REQUEST_BYTES + len(request.text)
        return Unloaded("Its commands are waiting for a game.", f"{cure}, and they will run.")


class Unloaded(Mistake):
    """The fault is not in the command: there is no game for it to act on."""
