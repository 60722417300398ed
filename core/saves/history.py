"""The moments that a game can go back to. Content that has not changed is stored once."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from core.mistakes.errors import Mistake
from core.saves.format import decode, encode
from core.saves.moments import BlockCounter, Moment, Snapshot, blocks_lost, worth_keeping
from core.saves.progress import achieved, summary

MAX_HISTORY_BYTES = 150_000_000  # Room for the two biggest saves.
_MOMENT = "moment-{}.json"


class Shelf(Protocol):
    """Bytes by name. A write is all or nothing. Each method may raise OSError."""

    def sizes(self) -> Mapping[str, int]: ...

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, content: bytes) -> None: ...

    def delete(self, name: str) -> None: ...


class History:
    """Content goes on the shelf before the moment that needs it, so a crash leaves none broken."""

    def __init__(self, shelf: Shelf, most_bytes: int = MAX_HISTORY_BYTES) -> None:
        self._shelf, self._most_bytes = shelf, most_bytes
        self._sizes = dict(shelf.sizes())
        self._counter = BlockCounter()
        self._latest: Snapshot | None = None
        self.moments: list[Moment] = []  # Oldest first.
        self._next_number = 1
        for name in self._sizes:
            number = name.removeprefix("moment-").removesuffix(".json")
            if number.isdecimal() and name == _MOMENT.format(number):
                self._next_number = max(self._next_number, int(number) + 1)
                with suppress(OSError, ValueError, TypeError):  # One damaged moment costs no other.
                    self.moments.append(_checked(Moment(**json.loads(shelf.read(name)))))
        self.moments.sort(key=lambda moment: moment.number)

    def record(
        self, snapshot: Snapshot, reason: str, now: float, *, sparing: Sequence[Moment] = ()
    ) -> Moment:
        """The moment that holds this: a new one, unless only the player or the hour has moved.

        Older moments are thinned out, apart from those in `sparing`.
        """
        before = self._newest()
        if before and _summary(before) == _summary(snapshot):
            return self.moments[-1]
        *head, builds = encode(snapshot.data).split(b"\n", 3)  # The builds change least often.
        moment = Moment(
            self._next_number,
            now,
            reason,
            {name: self._put(content) for name, content in snapshot.files.items()},
            [self._put(b"\n".join([*head, b""])), self._put(builds)],
            blocks=self._counter.built(snapshot.data),
        )
        if before and (lost := blocks_lost(before.data, snapshot.data)):
            self._change_newest(lost=lost)
        self._write(moment)
        self._next_number, self._latest = moment.number + 1, snapshot
        self.moments.append(moment)
        self._thin(now, {moment.number, *(each.number for each in sparing)})
        return moment

    def illustrate(self, picture: bytes) -> None:
        """Give the newest moment its picture."""
        if self.moments and not self.moments[-1].picture:
            self._change_newest(picture=self._put(picture))

    def find(self, number: int) -> Moment:
        for moment in self.moments:
            if moment.number == number:
                return moment
        raise Mistake(f"This game has no moment {number}.", "--history lists those that it has.")

    def code_of(self, moment: Moment) -> dict[str, bytes]:
        return {name: self._get(digest, moment) for name, digest in moment.files.items()}

    def picture_of(self, moment: Moment) -> bytes | None:
        with suppress(Mistake):
            return self._get(moment.picture, moment) if moment.picture else None
        return None

    def open(self, moment: Moment) -> Snapshot:
        """Raises a Mistake unless all of it is whole."""
        raw = b"".join(self._get(digest, moment) for digest in moment.save)
        return Snapshot(self.code_of(moment), decode(raw))

    def _newest(self) -> Snapshot | None:
        if self._latest is None and self.moments:
            with suppress(Mistake):
                self._latest = self.open(self.moments[-1])
        return self._latest

    def _change_newest(self, **changes: object) -> None:
        self.moments[-1] = self.moments[-1]._replace(**changes)  # type: ignore[arg-type]
        self._write(self.moments[-1])

    def _write(self, moment: Moment) -> None:
        self._store(_MOMENT.format(moment.number), json.dumps(moment._asdict()).encode())

    def _put(self, content: bytes) -> str:
        digest = _digest(content)
        if digest not in self._sizes or self._shelf.read(digest) != content:  # Mend any damage.
            self._store(digest, content)
        return digest

    def _store(self, name: str, content: bytes) -> None:
        self._shelf.write(name, content)
        self._sizes[name] = len(content)

    def _get(self, digest: str, moment: Moment) -> bytes:
        with suppress(OSError):
            if digest in self._sizes and _digest(content := self._shelf.read(digest)) == digest:
                return content
        raise Mistake(f"Moment {moment.number} is damaged.", "Try the one before or after it.")

    def _thin(self, now: float, spared: set[int]) -> None:
        kept: list[Moment] = []
        needed: set[str] = set()
        room = self._most_bytes
        ranked = [moment for moment in self.moments if moment.number in spared]
        ranked += [each for each in worth_keeping(self.moments, now) if each.number not in spared]
        for moment in ranked:
            names = {_MOMENT.format(moment.number), *moment.digests} - needed
            size = sum(self._sizes.get(name, 0) for name in names)
            if size <= room or moment.number in spared:
                kept.append(moment)
                needed |= names
                room -= size
        self.moments = sorted(kept, key=lambda moment: moment.number)
        for name in sorted(self._sizes.keys() - needed, key=lambda name: "." not in name):
            self._shelf.delete(name)
            del self._sizes[name]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _summary(snapshot: Snapshot) -> object:
    return dict(snapshot.files), summary(achieved(snapshot.data))


def _checked(moment: Moment) -> Moment:
    kinds = int, int | float, str, dict, list, str, int, int
    if not all(map(isinstance, moment, kinds)) or not 0 <= moment.time < 2**34:
        raise ValueError("a part of it is of the wrong kind")
    if not all(isinstance(digest, str) for digest in moment.digests):
        raise ValueError("it names its content wrongly")
    return moment
