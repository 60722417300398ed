import io
import itertools
import math
import random
import wave

import numpy as np
import pytest

from core.mistakes.errors import Mistake
from sounds_gen.library import all_sounds, sounds
from sounds_gen.synth import RATE, Sound, content_key, noise, to_wav

NAMES = [
    "crunch",
    "thud",
    "jump",
    "footstep",
    "swish",
    "hit",
    "ouch",
    "oink",
    "groan",
    "crackle",
    "chime",
    "boom",
]
NOTES = [sounds.tone(440), sounds.tone(20, 0.01), sounds.sweep(20, 20_000)]
each_built_in = pytest.mark.parametrize("sound", all_sounds().values(), ids=all_sounds())


def power(samples):
    """The power at each whole number of hertz."""
    return np.abs(np.fft.rfft(samples, 2 * RATE))[::2] ** 2


def loudest_pitch(samples):
    return power(samples).argmax()


def test_a_learner_sees_the_sounds_and_nothing_else():
    assert {name for name in dir(sounds) if name[0] != "_"} == {*NAMES, "tone", "sweep"}
    assert all_sounds() == {name: getattr(sounds, name) for name in NAMES}


@pytest.mark.parametrize("sound", [*all_sounds().values(), *NOTES], ids=lambda sound: sound.name)
def test_a_sound_is_short_and_centred_with_headroom_and_silent_ends(sound):
    samples = sound.samples
    assert samples.dtype == np.float32
    assert len(samples) < 1.2 * RATE
    assert 0.1 < np.abs(samples).max() < 0.4
    assert abs(samples.mean()) < 1e-5
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 1e-3


@each_built_in
def test_a_sound_suits_a_laptop_speaker_and_has_no_clicks(sound):
    spectrum = power(sound.samples)
    assert spectrum[200:].sum() > 0.3 * spectrum.sum()
    assert spectrum[12_000:].sum() < 1e-3 * spectrum.sum()


def test_no_two_sounds_have_the_same_shape_in_time_and_pitch():
    def shape(sound):
        slices = np.resize(np.pad(sound.samples, (0, 2 * RATE)), (25, RATE // 20))
        octaves = [0, 5, 10, 20, 40, 80, 160, 320]
        grid = np.add.reduceat(np.abs(np.fft.rfft(slices)) ** 2, octaves, axis=1).ravel()
        return grid / np.linalg.norm(grid)

    for a, b in itertools.combinations(all_sounds().values(), 2):
        assert shape(a) @ shape(b) < 0.9, (a.name, b.name)


@each_built_in
def test_a_sound_is_the_same_every_time_and_leaves_the_scenes_dice_alone(sound):
    key = content_key(sound.samples)
    random.random()
    before = random.getstate()
    assert content_key(Sound("again", sound.recipe, sound.peak).samples) == key
    assert random.getstate() == before


def test_different_sounds_have_different_keys():
    assert len({content_key(sound.samples) for sound in [*all_sounds().values(), *NOTES]}) == len(
        NAMES + NOTES
    )


def test_a_recipe_runs_once_and_only_when_needed():
    runs = []
    sound = Sound("hiss", lambda: runs.append(1) or noise(0.1, seed=1))
    assert not runs
    assert to_wav(sound.samples, Sound.RATE) == to_wav(sound.samples, Sound.RATE)
    assert runs == [1]


def test_a_wav_file_holds_the_samples():
    with wave.open(io.BytesIO(to_wav(sounds.oink.samples, Sound.RATE))) as file:
        assert file.getparams()[:3] == (1, 2, 44100)
        heard = np.frombuffer(file.readframes(RATE), np.int16) / 32767
    assert heard == pytest.approx(sounds.oink.samples, abs=1 / 32767)


@pytest.mark.parametrize("pitch", [55, 440, 15_000])
def test_a_tone_has_its_pitch_and_length_and_nothing_lower(pitch):
    samples = sounds.tone(pitch, seconds=0.5).samples
    assert len(samples) == RATE // 2
    assert loudest_pitch(samples) == pitch
    assert power(samples)[: int(pitch * 0.8)].sum() < 0.01 * power(samples).sum()


def test_a_sweep_slides_from_its_start_to_its_end():
    pieces = np.split(sounds.sweep(1600, 400, seconds=1).samples, 25)
    heard = [loudest_pitch(pieces[n]) for n in (0, 12, 24)]
    assert heard == pytest.approx([1600, 800, 400], rel=0.05)


def test_the_same_note_is_made_once():
    assert sounds.tone(330) is sounds.tone(330.0, seconds=0.2)


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda: sounds.tone(0), "pitch"),
        (lambda: sounds.tone("C4"), "pitch"),
        (lambda: sounds.tone([440]), "pitch"),
        (lambda: sounds.tone(math.nan), "pitch"),
        (lambda: sounds.tone(440, 0), "seconds"),
        (lambda: sounds.tone(440, 10**9), "seconds"),
        (lambda: sounds.sweep(-5, 440), "start pitch"),
        (lambda: sounds.sweep(440, 50_000), "end pitch"),
    ],
)
def test_explains_a_wrong_note(attempt, said):
    with pytest.raises(Mistake, match=said):
        attempt()
