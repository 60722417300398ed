"""On a pretend clock, so that nothing here depends on how fast the computer is."""

from types import SimpleNamespace

import pytest

from blockyard.desktop import frame_pacer


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, slept=0.0, work=0.005, changing=True, draws=0)

    def sleep(seconds):
        clock.now += seconds
        clock.slept += seconds

    def draw():
        clock.now += clock.work
        clock.draws += 1

    pretend = SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep)
    monkeypatch.setattr(frame_pacer, "time", pretend)
    engine = SimpleNamespace(draw=draw, present=lambda: None, window=lambda: None)
    changes = SimpleNamespace(in_window=lambda: False, in_picture=lambda: clock.changing)
    monkeypatch.setattr(frame_pacer, "ursina_app", engine)
    monkeypatch.setattr(frame_pacer, "Changes", lambda window: changes)
    return clock


@pytest.mark.parametrize(
    ("cap", "focused", "rate"), [(60, True, 60), (60, False, 20), (10, False, 10), (0, True, 200)]
)
def test_it_sleeps_away_the_rest_of_each_frame(clock, cap, focused, rate):
    pacer = frame_pacer.FramePacer(cap)
    seconds = sum(pacer.next_frame(focused) for _ in range(rate))
    assert seconds == pytest.approx(1)
    assert clock.slept == pytest.approx(1 - rate * clock.work, abs=1e-9)


@pytest.mark.parametrize(
    ("cap", "always", "draws"), [(60, False, 3), (60, True, 60), (0, False, 60)]
)
def test_a_still_picture_is_drawn_only_now_and_then(clock, cap, always, draws):
    pacer, clock.changing = frame_pacer.FramePacer(cap), False
    for _ in range(60):
        pacer.next_frame(True, always_draw=always)
    assert clock.draws == draws


def test_a_stall_is_not_followed_by_a_burst_of_frames(clock):
    pacer = frame_pacer.FramePacer(60)
    clock.now += 2
    pacer.next_frame(True)
    assert min(pacer.next_frame(True) for _ in range(10)) > 0.012
