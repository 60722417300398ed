"""The keys that a scene has been told are down, so that it always hears them come up."""

from core.protocol.inputs import Input, KeyPress

ON_SCREEN = "on-screen button"


class HeldKeys:
    """A key is held by itself, or by `ON_SCREEN`. It is down for as long as either holds it."""

    def __init__(self, outbox: list[Input]) -> None:
        self._outbox = outbox
        self._keys: dict[str, str] = {}  # By what holds them.

    def __contains__(self, key: str) -> bool:
        return key in self._keys.values()

    def press(self, key: str, holder: str) -> None:
        self.release(holder)
        self._keys[holder] = key
        self._outbox.append(KeyPress(key))

    def release(self, holder: str) -> None:
        key = self._keys.pop(holder, None)
        if key and key not in self._keys.values():
            self._outbox.append(KeyPress(key, down=False))

    def release_all(self) -> None:
        for holder in list(self._keys):
            self.release(holder)
