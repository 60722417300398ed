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


@pytest.fixture
def classroom(host):
    """`room, ada, ben = classroom(title, "Ada", "Ben")`. No rule of it may fail in the test."""
    rooms = []

    def host_title(title, *names, **options):
        rooms.append(room := host(title_path(title)))
        room.join(*names, **options)
        room.wait(0.1)
        return room, *room.pupils

    yield host_title
    assert [room.session.problems for room in rooms] == [[] for _ in rooms]
