"""Block Valley in a real window, and what really comes out of the loudspeaker."""

import numpy as np
import pytest

from sounds_gen.library import all_sounds
from sounds_gen.synth import RATE
from support.probe import launch

WAVE_HEADER = 68
SILENCE = 4 / 32768  # The mixer dithers a little.


@pytest.fixture
def loudspeaker(tmp_path):
    """OpenAL's settings for playing into a file, and a function that reads what was played."""
    wave, settings = tmp_path / "played.wav", tmp_path / "alsoft.conf"
    settings.write_text(
        f"[general]\ndrivers=wave\nchannels=mono\nsample-type=int16\nfrequency={RATE}\n"
        f"[wave]\nfile={wave}\n"
    )

    def played():
        data = wave.read_bytes()[WAVE_HEADER:] if wave.exists() else b""
        return np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768

    return {"ALSOFT_CONF": settings}, played


def likeness(played, sound):
    """How well the best-matching stretch of the recording matches a sound, from 0 to 1."""
    wanted = sound.samples.astype(float)
    played = np.pad(played, len(wanted))
    size = 1 << len(played).bit_length()
    match = np.fft.irfft(np.fft.rfft(played, size) * np.conj(np.fft.rfft(wanted, size)))
    energy = np.cumsum(played**2)
    energy = energy[len(wanted) :] - energy[: -len(wanted)]
    return (match[: len(energy)] / np.sqrt((energy + 1e-3) * (wanted @ wanted))).max()


def test_from_play_to_a_mined_block_and_a_sword_swing(desktop):
    game = launch(desktop, "--game", "block_valley")
    game.key("e")
    game.settle()
    assert game.ask("session.simulation.steps") == 0
    assert {"Block Valley", "Play", "Health: 10", "Blocks: 24"} <= set(game.ask("texts"))

    game.click_on("start button")
    game.until("window.captured and avatar.body.on_ground")
    assert "Mine, build, and listen." in game.ask("texts")
    assert not game.ask("box('start button')")
    game.move_by(0, 300)
    game.until("player.target")
    game.click()
    game.until("'Block mined.' in texts and 'Blocks: 25' in texts")

    game.until("avatar.body.on_ground and not len(screen.picture.view._debris._pieces)")
    game.ask("[mob.remove() for mob in game.mobs()]")  # So that only the sword can move.
    game.ask("type(sword).swing.__globals__.update(SWING_SECONDS=20)")  # Slow motion.
    game.settle()

    def hand():
        return np.asarray(game.screenshot().crop((820, 380, 1280, 720)), int)

    at_rest = hand()
    game.key("e")
    game.until("'Sword missed.' in texts")
    game.wait_until(lambda: (np.abs(hand() - at_rest).max(axis=2) > 30).sum() > 10_000)
    assert game.terminate() == 0
    assert len(game.output().splitlines()) <= 3  # No sound device here, and no complaint of it.


def test_every_sound_is_found_in_what_is_played(desktop, loudspeaker):
    settings, played = loudspeaker
    game = launch(desktop, "--game", "block_valley", env=settings)
    game.ask("[mob.remove() for mob in game.mobs()]")
    game.wait_until(lambda: len(played()) > RATE // 2)
    assert np.abs(played()).max() < SILENCE  # Nothing plays before Play.

    game.click_on("start button")
    game.until("avatar.body.on_ground and not screen.app.speaker._voices")
    sounds = all_sounds()
    game.key("e")
    game.wait_until(lambda: likeness(played(), sounds["swish"]) > 0.9)
    for name, sound in sounds.items():
        game.until("not screen.app.speaker._voices")
        if name != "swish":
            assert likeness(played(), sound) < 0.7, f"{name} is too like an earlier sound"
        game.ask(f"game.play(sounds.{name})")
        game.wait_until(lambda sound=sound: likeness(played(), sound) > 0.9)

    game.ask("[game.play(sounds.ouch) for _ in range(10)]")
    game.settle()
    game.until("not screen.app.speaker._voices")
    assert 0.5 < np.abs(played()).max() < 0.99  # Loud, but never clipped.


@pytest.mark.parametrize("how", ["--mute", "m"])
def test_it_can_be_silenced(desktop, loudspeaker, how):
    settings, played = loudspeaker
    game = launch(desktop, "--game", "block_valley", *[how][: how == "--mute"], env=settings)
    game.click_on("start button")
    game.until("session.started")
    if how == "m":
        game.key("m")
    game.key("e")
    game.until("'Sword missed.' in texts and session.simulation.steps > 60")
    assert np.abs(played()).max(initial=0) < SILENCE
    game.key("m", "e")
    game.wait_until(lambda: np.abs(played()).max(initial=0) > 0.05)


def test_the_touch_layout_walks_flies_and_swings(desktop):
    game = launch(desktop, "--game", "block_valley", "--size", "844x390", "--touch")
    game.click_on("start button")
    game.until("session.started and avatar.body.on_ground")
    assert not game.ask("window.captured or box('hint')")
    game.click_on("button Sword")
    game.until("'Sword missed.' in texts")
    game.click_on("button Fly")
    game.until("player.flying")
    x, y, _ = game.ask("player.position")
    for control, moved in (("jump", f"y > {y + 1}"), ("pad right", f"x > {x + 1}")):
        game.move_to(*game.ask(f"box({control!r})"))
        game.mouse_down()
        game.until(f"player.position.{moved}")
        game.mouse_up()
