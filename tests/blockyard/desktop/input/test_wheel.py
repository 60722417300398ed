from blockyard.desktop.input.wheel import WheelLimit


def counted(scrolls):
    wheel = WheelLimit()
    return sum(wheel.counts(key, now) for key, now in scrolls)


def test_a_light_stroke_of_a_trackpad_is_a_notch_or_two():
    assert counted(("wheel down", frame / 60) for frame in range(12)) == 2


def test_notches_and_turning_back_all_count():
    assert counted(("wheel down", notch / 7) for notch in range(7)) == 7
    assert counted([("wheel down", 0), ("wheel up", 0.01)]) == 2
