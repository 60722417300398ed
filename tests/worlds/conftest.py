import pytest

from support.playing import title_path


@pytest.fixture
def start(play):
    """`start(title)` opens a title past its start card. No rule of it may fail in the test."""
    games = []

    def start_title(title):
        games.append(game := play(title_path(title)))
        game.session.start()
        return game

    yield start_title
    assert [game.session.problems for game in games] == [[] for _ in games]
