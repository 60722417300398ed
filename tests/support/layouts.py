"""Checking that an interface is tidy in windows of every shape."""

from itertools import combinations

import pytest

from ui.toolkit.words import Words

WINDOWS = [((1280, 720), False), ((390, 844), False), ((844, 390), True), ((640, 480), False)]
WINDOWS += [((683, 768), False), ((640, 480), True)]
every_window = pytest.mark.parametrize(("size", "touch"), WINDOWS)


def assert_tidy(boxes, size):
    for name, box in boxes.items():
        assert 0 <= box.x <= box.right <= size[0] and 0 <= box.y <= box.bottom <= size[1], name
    for (name, box), (other_name, other) in combinations(boxes.items(), 2):
        assert not box.overlaps(other), (name, other_name)


def named(ui, *words):
    return {name: box for name, box in ui.boxes().items() if any(word in name for word in words)}


def widget(ui, role):
    return next(each for each in ui.screen.walk() if each.role == role)


def lines_in(ui, role):
    """The lines that are really drawn, after wrapping and cutting."""
    texts = [each for each in widget(ui, role).walk() if isinstance(each, Words)]
    return [line for text in texts for line in text.words.lines]
