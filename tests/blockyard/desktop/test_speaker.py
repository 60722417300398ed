"""Music, heard through a stand-in for the sound device."""

from unittest.mock import Mock

import numpy as np
import pytest

from blockyard.desktop import speaker as speaker_module
from core.protocol.assets import Recording


def tune(pitch):
    return Recording(np.sin(np.arange(999, dtype=np.float32) * pitch) / 2, 22050, 0.5)


@pytest.fixture
def voices():
    return []


@pytest.fixture
def speaker(monkeypatch, voices):
    def get_sound(*_):
        voices.append(Mock(get_time=lambda: 1.5))
        return voices[-1]

    manager = Mock(create_AudioManager=lambda: Mock(get_sound=get_sound))
    monkeypatch.setattr(speaker_module, "AudioManager", manager)
    return speaker_module.Speaker()


def starts_and_stops(voice):
    return [name for name, _, _ in voice.method_calls if name in ("play", "stop")]


def test_music_loops_more_quietly_than_an_effect(speaker, voices):
    speaker.loop(tune(1))
    speaker.play(tune(2), 1)
    music, effect = voices
    music.set_loop.assert_called_with(True)
    assert music.set_volume.call_args.args[0] < effect.set_volume.call_args.args[0] / 2


def test_only_a_different_tune_starts_afresh(speaker, voices):
    for music in (tune(1), tune(1), tune(2), tune(2), None):
        speaker.loop(music)
    assert [starts_and_stops(voice) for voice in voices] == [["play", "stop"]] * 2


def test_music_carries_on_after_a_pause_or_a_mute(speaker, voices):
    for muted, paused in ((False, False), (False, True), (False, False), (True, False)):
        speaker.muted = muted
        speaker.loop(tune(1), paused)
        speaker.update()
    assert starts_and_stops(voices[0]) == ["play", "stop"] * 2
    voices[0].set_time.assert_called_with(1.5)
