"""How each built-in sound is made.

Laptop speakers play almost nothing under 200 hertz, so even the deep sounds have a higher part.
"""

from random import Random

from sounds_gen.synth import RATE, Wave, band, contour, hum, layer, morph, noise, struck

# A vowel is the pitches that the mouth makes louder, in hertz. They are called formants.
AH = (750, 1200, 2500)
OH = (500, 880)
OO = (330, 760)
UH = (580, 1150)
EE = (380, 2100, 2900)

VOCAL_CORDS = [1 / multiple for multiple in range(1, 41)]


def crunch() -> Wave:
    """A dull knock, then crumbs that get softer and lower."""
    dice = Random(1)
    crumbs = []
    for n in range(9):
        grit = band(noise(0.08, seed=n), dice.uniform(1100, 2300) * 0.92**n, octaves=1.7)
        crumbs.append((0.021 * n + dice.uniform(0, 0.009), 0.84**n * struck(grit, 0.011)))
    return layer((0, 0.45 * _knock(0.14, 230, 110)), *crumbs)


def thud() -> Wave:
    tap = struck(band(noise(0.06, seed=20), 650, octaves=1.5), 0.008)
    return layer((0, _knock(0.18, 250, 120)), (0, 0.6 * tap))


def jump() -> Wave:
    spring = hum(contour(0.18, 240, 300, 430, 560), (1, 0.25, 0.12))
    return spring * contour(0.18, 0.7, 1, 0.8, 0.4, 0)


def footstep() -> Wave:
    """The heel lands, and then the toe brushes the grass."""
    heel = struck(band(noise(0.08, seed=30), 480, octaves=2), 0.012)
    toe = struck(band(noise(0.1, seed=31), 1500, octaves=1.8), 0.02)
    return layer((0, heel), (0.035, 0.55 * toe))


def swish() -> Wave:
    air = noise(0.24, seed=40)
    passing = morph(*(band(air, centre, octaves=0.9) for centre in (600, 1300, 2900, 1900, 900)))
    return passing * contour(0.24, 0, 0.45, 1, 0.8, 0.4, 0) ** 2


def hit() -> Wave:
    """A slap and a punch, with the ring of the blade."""
    slap = struck(band(noise(0.1, seed=50), 1900, octaves=2), 0.012)
    ring = [(0, 0.12 * _bell(0.22, pitch, 0.035)) for pitch in (1180, 1730, 2610)]
    return layer((0, 0.75 * slap), (0, _knock(0.15, 460, 140)), *ring)


def ouch() -> Wave:
    """A voice that says "ow"."""
    pitch = contour(0.26, 320, 350, 290, 225, 180)
    return _voice(pitch, [AH, OH, OO], rasp=0.1) * contour(0.26, 0.5, 1, 0.9, 0.7, 0.35, 0)


def oink() -> Wave:
    """Two snorts that slide from "o" to "ee", up and then down in pitch."""

    def snort(seconds: float, high: float) -> Wave:
        pitch = high * contour(seconds, 0.55, 0.75, 1, 0.95, 0.62)
        voice = _voice(pitch, [OH, UH, EE], rasp=0.55, rattle=52)
        return voice * contour(seconds, 0.1, 0.9, 1, 0.9, 0.6, 0)

    return layer((0, 0.85 * snort(0.15, 270)), (0.21, snort(0.2, 320)))


def groan() -> Wave:
    """A long, low, wobbling "oo-uh-oo" that sags at the end."""
    seconds = 1.1
    wobble = 1 + 0.025 * hum(contour(seconds, 4, 6.5))
    pitch = contour(seconds, 88, 108, 112, 98, 84, 68) * wobble
    voice = _voice(pitch, [OO, UH, OO], rasp=0.35, rattle=27)
    chest = 0.3 * hum(pitch, (1, 0.8, 0.4))
    return (voice + chest) * contour(seconds, 0, 0.7, 1, 1, 0.85, 0.5, 0)


def crackle() -> Wave:
    """Sharp little pops over the soft roar of flames."""
    dice = Random(7)
    roar = band(noise(0.6, seed=60), 420, octaves=2.2) * contour(0.6, 0, 0.2, 0.16, 0.2, 0.12, 0)
    pops = []
    for n in range(14):
        snap = band(noise(0.02, seed=61 + n), dice.uniform(1800, 4800), octaves=1.4)
        pops.append((0.039 * (n + dice.random()), dice.uniform(0.3, 1) * struck(snap, 0.002)))
    return layer((0, 0.7 * roar), *pops)


def chime() -> Wave:
    """Four bells, climbing a major chord."""
    notes = (784.0, 987.8, 1174.7, 1568.0)
    return layer(*((0.075 * n, _bell(0.55, pitch, 0.085)) for n, pitch in enumerate(notes)))


def boom() -> Wave:
    """A crack and a thump, then a roar that sinks as it dies away."""
    blast = noise(0.9, seed=80)
    roar = morph(*(band(blast, centre, octaves=2) for centre in (900, 380, 260, 200, 160)))
    crack = struck(band(noise(0.1, seed=81), 2200, octaves=2.5), 0.014)
    return layer((0, 0.6 * crack), (0, 0.4 * _knock(0.45, 260, 70)), (0, struck(roar, 0.2)))


def glide(start: float, end: float, seconds: float) -> Wave:
    """A note that slides by even musical steps from one pitch to another."""
    pitch = start * (end / start) ** contour(seconds, 0, 1)
    # A harmonic above half the sample rate would fold back as a stray, unrelated note.
    harmonics = (1, 0.2, 0.12)[: int(RATE / 2 / max(start, end))]
    return hum(pitch, harmonics) * contour(seconds, 1, 1, 0.9, 0.8, 0.7, 0)


def _knock(seconds: float, high: float, low: float) -> Wave:
    pitch = low + (high - low) * contour(seconds, 1, 0) ** 3
    return struck(hum(pitch, (1, 0.5, 0.2)), seconds / 7)


def _bell(seconds: float, pitch: float, half_life: float) -> Wave:
    return struck(hum(contour(seconds, pitch), (1, 0.15, 0.05)), half_life)


def _voice(pitch: Wave, vowels: list[tuple[int, ...]], rasp: float, rattle: float = 40) -> Wave:
    """A buzz shaped by a moving mouth. `rasp` adds breath and a flutter at `rattle` hertz."""
    seconds = len(pitch) / RATE
    flutter = 1 + rasp * hum(contour(seconds, rattle, rattle * 0.8))
    buzz = (hum(pitch, VOCAL_CORDS) + 0.5 * rasp * noise(seconds, seed=70)) * flutter
    spoken = {vowel: band(buzz, *vowel, octaves=0.5) for vowel in set(vowels)}
    return morph(*(spoken[vowel] for vowel in vowels))
