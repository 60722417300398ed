"""Who has invited whom. It is kept in a file, so that games carry on after the server restarts."""

from contextlib import suppress
from math import inf
from pathlib import Path
from time import monotonic

import msgspec
from msgspec import Struct, field

from blockyard.storage.file_safety import why_not, write_atomically
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

MOST_FRIENDS = 7
ASK_AGAIN = 30  # Seconds. Until then, a no cannot be answered with another invitation.
TURNED_OFF = "Your teacher has turned off playing with friends."


class Party(Struct):
    """One pupil's game, and those who may come into it."""

    tab: str  # The host's page makes this up, and knows by it that the game is its own to run.
    title: str
    friends: list[str] = field(default_factory=list)


class _Kept(Struct):
    is_allowed: bool = True
    parties: dict[str, Party] = field(default_factory=dict)  # By the host's name.


class Invitations:
    def __init__(self, path: Path) -> None:
        self._path, kept = path, _read(path)
        self.is_allowed, self.parties = kept.is_allowed, kept.parties
        self._written = msgspec.json.encode(kept)
        self._refused_at: dict[tuple[str, str], float] = {}

    def invite(self, host: str, friend: str, tab: str, title: str) -> None:
        """Raises a Mistake, in words for the host."""
        party = self.parties.get(host) or Party(tab, title)
        if not self.is_allowed:
            raise Mistake(TURNED_OFF, "")
        if party.tab != tab:
            raise Mistake("You have friends in another game already.", "Stop that one first.")
        if friend in party.friends:
            return
        if len(party.friends) >= MOST_FRIENDS:
            raise Mistake(
                f"Your game is full: it has room for {MOST_FRIENDS} friends.",
                f"{friend} can come when someone leaves.",
            )
        if monotonic() < self._refused_at.get((host, friend), -inf) + ASK_AGAIN:
            raise Mistake(f"{friend} has only just said no.", "Wait a little, and ask again.")
        party.friends.append(friend)
        self.parties[host] = party

    def withdraw(self, host: str, friend: str) -> None:
        """A party ends with its last invitation."""
        if self.is_invited(host, friend):
            self.parties[host].friends.remove(friend)
            if not self.parties[host].friends:
                del self.parties[host]

    def refuse(self, host: str, friend: str) -> None:
        self._refused_at[host, friend] = monotonic()
        self.withdraw(host, friend)

    def is_invited(self, host: str, friend: str) -> bool:
        return host in self.parties and friend in self.parties[host].friends

    def keep(self) -> None:
        """Write the file, if anything has changed."""
        content = msgspec.json.encode(_Kept(self.is_allowed, self.parties))
        if content != self._written:
            self._written = content
            try:
                write_atomically(self._path, content, private=True)
            except OSError as error:
                print_message(f"{self._path} cannot be saved: {why_not(error)}.")


def _read(path: Path) -> _Kept:
    """If the teacher's choice cannot be read, games with friends wait to be turned on again."""
    with suppress(OSError, UnicodeError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=_Kept)
    return _Kept(is_allowed=not path.exists())
