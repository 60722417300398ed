"""Paints, figures and sounds, numbered by what they hold, so that a reload sends none again."""

from collections.abc import Callable
from hashlib import sha256

from msgspec import Raw

from blockyard.multiplayer.messages import FigureIs, Message, PaintIs, SoundIs, encode
from blockyard.simulation.frames import figure_of
from entities.looks import Look
from sounds_gen.synth import Sound
from textures_gen.paints import Paint

MOST_ASSETS, MOST_BYTES = 5_000, 200_000_000
LOUDEST = 2**15 - 1


class AssetStore:
    def __init__(self) -> None:
        self.messages: list[Raw] = []  # By number.
        self._by_content: dict[bytes, int] = {}
        self._by_identity: dict[int, tuple[int, object]] = {}  # Each is held, to keep its identity.
        self._bytes = 0

    @property
    def is_full(self) -> bool:
        """A scene that makes something new at every step would fill any memory."""
        return len(self.messages) > MOST_ASSETS or self._bytes > MOST_BYTES

    def let_go(self) -> None:
        """Of a scene that has been replaced."""
        self._by_identity.clear()

    def paint(self, paint: Paint) -> int:
        return self._number(paint, lambda number: PaintIs(number, paint.values))

    def figure(self, look: Look) -> int:
        return self._number(look, lambda number: FigureIs(number, figure_of(look)))

    def sound(self, sound: Sound) -> int:
        def message(number: int) -> SoundIs:
            samples = (sound.samples.clip(-1, 1) * LOUDEST).astype("<i2")
            return SoundIs(number, samples.tobytes(), sound.RATE, float(sound.peak))

        return self._number(sound, message)

    def _number(self, thing: object, message: Callable[[int], Message]) -> int:
        if known := self._by_identity.get(id(thing)):
            return known[0]
        content = sha256(encode(message(0))).digest()
        if (number := self._by_content.get(content)) is None:
            number = self._by_content[content] = len(self.messages)
            self.messages.append(Raw(encode(message(number))))
            self._bytes += len(self.messages[-1])
        if len(self._by_identity) > MOST_ASSETS:
            self.let_go()
        self._by_identity[id(thing)] = number, thing
        return number
