"""`--join`: play in a class's shared world, in a window."""

import gc
import time
from contextlib import closing

from blockyard.classroom.connection import PATIENCE, Connection, JoinAddress, knock
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.question_screen import ask
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from blockyard.storage.passes import remember_pass, remembered_pass
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

HOW_TO_GIVE_A_PASS = 'To type your pass, add it like this: --pass "brave otter"'


def join(typed_address: str, name: str, password: str | None, options: WindowOptions) -> int:
    address = JoinAddress.read(typed_address)
    knock(address)
    guest = Guest(name, password or remembered_pass(address.code, name))
    with closing(Connection(address)) as connection:
        visit = Visit(guest, connection, address.code)
        visit.wait_to_be_let_in()
        visit.play(DesktopApp(options))
    return 0


class Visit:
    def __init__(self, guest: Guest, connection: Connection, code: str) -> None:
        self._guest, self._connection, self._code = guest, connection, code
        self._session = GuestSession(guest)
        self._known_as: tuple[str, str] | None = None

    def wait_to_be_let_in(self) -> None:
        """Raises a Mistake, with the host's reason."""
        give_up_at = time.monotonic() + PATIENCE
        while not self._guest.is_welcome:
            if time.monotonic() > give_up_at:
                raise Mistake("The teacher's computer is not answering.", "Try again in a moment.")
            time.sleep(0.01)
            self._exchange()

    def play(self, app: DesktopApp) -> None:
        app.close_on_signals()
        gc.freeze()
        screen = GameScreen(app, self._session)
        try:
            screen.run(before_frame=self._exchange)
        except Mistake as refusal:
            self._connection.close()
            screen.close()
            ask(app, "You are not in the world", refusal.message, ["Close"])
            raise
        finally:
            app.speaker.close()

    def _exchange(self) -> None:
        guest = self._guest
        self._session.take_in(self._connection.take())
        if refusal := guest.refusal:
            raise Mistake(refusal.text, HOW_TO_GIVE_A_PASS if refusal.reason == "taken" else "")
        self._connection.send(guest.take_packets())
        if guest.is_welcome and self._known_as != (guest.name, guest.password):
            self._known_as = guest.name, guest.password
            remember_pass(self._code, *self._known_as)
            print_message(f"You are playing as {guest.name}. Your pass is: {guest.password}")
