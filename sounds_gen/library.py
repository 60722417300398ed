"""The sounds that a scene can play: `sounds.oink`, `sounds.tone(440)`."""

from functools import lru_cache, partial
from typing import Final

from core.mistakes.values import number
from sounds_gen import recipes
from sounds_gen.synth import Sound

LOWEST_PITCH, HIGHEST_PITCH = 20, 20_000  # hertz: all that people can hear
SHORTEST, LONGEST = 0.01, 10  # seconds
NOTE_PEAK = 0.2  # a steady note seems much louder than a knock of the same height


class Sounds:
    """Ready-made sounds, and two ways to make your own."""

    __slots__ = ()

    crunch: Final = Sound("crunch", recipes.crunch, peak=0.36)
    """A block breaks."""
    thud: Final = Sound("thud", recipes.thud, peak=0.36)
    """A block is placed."""
    jump: Final = Sound("jump", recipes.jump, peak=0.16)
    """A springy hop."""
    footstep: Final = Sound("footstep", recipes.footstep, peak=0.16)
    """One step on grass."""
    swish: Final = Sound("swish", recipes.swish, peak=0.28)
    """A sword swings."""
    hit: Final = Sound("hit", recipes.hit, peak=0.36)
    """A sword lands."""
    ouch: Final = Sound("ouch", recipes.ouch, peak=0.27)
    """Someone is hurt."""
    oink: Final = Sound("oink", recipes.oink, peak=0.34)
    """A pig."""
    groan: Final = Sound("groan", recipes.groan, peak=0.32)
    """A zombie."""
    crackle: Final = Sound("crackle", recipes.crackle, peak=0.3)
    """A fire."""
    chime: Final = Sound("chime", recipes.chime, peak=0.26)
    """A reward."""
    boom: Final = Sound("boom", recipes.boom, peak=0.38)
    """An explosion."""

    def tone(self, pitch: float, seconds: float = 0.2) -> Sound:
        """One note. `pitch` is in hertz: 262 is middle C, and doubling it goes up an octave."""
        pitch = _hertz(pitch, "A tone's pitch")
        return _note(pitch, pitch, number(seconds, "A tone's seconds", SHORTEST, LONGEST))

    def sweep(self, start: float, end: float, seconds: float = 0.3) -> Sound:
        """A note that slides between two pitches. Try `sweep(1200, 200)` for a laser."""
        return _note(
            _hertz(start, "A sweep's start pitch"),
            _hertz(end, "A sweep's end pitch"),
            number(seconds, "A sweep's seconds", SHORTEST, LONGEST),
        )


sounds = Sounds()


def all_sounds() -> dict[str, Sound]:
    """Every ready-made sound, by name."""
    return {name: sound for name, sound in vars(Sounds).items() if isinstance(sound, Sound)}


def _hertz(pitch: float, what: str) -> float:
    return number(pitch, what, LOWEST_PITCH, HIGHEST_PITCH)


@lru_cache(maxsize=64)
def _note(start: float, end: float, seconds: float) -> Sound:
    name = f"tone {start:g}" if start == end else f"sweep {start:g} to {end:g}"
    return Sound(name, partial(recipes.glide, start, end, seconds), NOTE_PEAK)
