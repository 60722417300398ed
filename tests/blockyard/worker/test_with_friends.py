"""A pupil's worker hosting its own game, with the test as the relay."""

import zlib

import pytest

from blockyard.desktop import ursina_app
from blockyard.multiplayer import messages, relayed
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.messages import encode
from blockyard.worker import with_friends
from core.blocks.regions import Region
from core.protocol.inputs import KeyPress
from core.protocol.mirror import Mirror
from core.protocol.views import ABOVE
from core.saves.format import decode
from support.runtime_page import tick
from support.scenes import MEADOW
from support.worker_page import Page, Refusal

GAME = f"""{MEADOW}
mine, bag = player.keep(built=0, joined=0), player.inventory({{Stone: 9}})
game.hud.label("top", lambda: f"{{len(game.players)}} here, {{world.count(Stone)}} stones")

@game.on_join
def arrive():
    mine.joined += 1

@game.on("b")
def build():
    world[world.count(Stone), 1, 5] = Stone
    mine.built += 1
    bag.take(Stone)

@game.on("t")
def travel():
    player.position = (7.5, 1, -3.5)
    player.speed = 11

@game.on("p")
def report():
    print(mine.built, mine.joined, bag[Stone], player.speed, *player.position)
"""


class Friend:
    def __init__(self, number):
        self.number, self.guest, self.is_slow = number, Guest("Anyone at all"), False
        self.frame, self.received = None, 0

    def press(self, key):
        self.guest.send(KeyPress(key))
        self.guest.send(KeyPress(key, down=False))

    def sees(self, words):
        return words in repr(self.frame.hud)

    def stones(self):
        grid = self.mirror.grid
        return sum(grid.palette.names[grid.at(x, 1, 5)] == "Stone" for x in range(10))


class Ada(Page):
    """Her page, which carries packets as the relay would."""

    def __init__(self, folder):
        super().__init__(folder, GAME.encode())
        self.now, self.friends, self.arrivals = 0.0, [], []

    def let_in(self, name):
        self.friends.append(friend := Friend(len(self.friends)))
        self.arrivals.append(encode(relayed.Arrived(friend.number, name)))
        friend.guest.connected()
        self.serve()
        return friend

    def serve(self, beats=4):
        for _ in range(beats):
            self.now += 1 / 30
            for each in self.friends:
                packets = each.guest.take_packets()
                self.arrivals += [encode(relayed.Carried(each.number, one)) for one in packets]
            arrivals, self.arrivals = self.arrivals, []
            for said in map(relayed.to_relay.decode, self.ask("serve_friends", arrivals)):
                if isinstance(said, relayed.Carried):
                    self._deliver(self.friends[said.number], said.packet)

    def play(self, *keys):
        """Gives the frame that comes once the keys have been obeyed."""
        printed = self.press(*keys)["printed"]
        self.serve()
        frame = self.press()
        return frame | {"printed": printed + frame["printed"]}

    def edit(self, code):
        self.game["files"] = {"game.py": code.encode()}
        return self.ask("run", self.game["files"])

    def _deliver(self, friend, packet):
        friend.received += len(packet)
        friend.guest.receive(packet)
        if not friend.is_slow:
            self.arrivals.append(encode(relayed.Delivered(friend.number, len(packet))))
        if frame := friend.guest.frame():
            friend.mirror = Mirror(frame.blocks) if frame.blocks else friend.mirror
            friend.mirror.follow(frame)
            friend.frame = frame


@pytest.fixture
def ada(tmp_path, monkeypatch):
    ursina_app.start("none")
    monkeypatch.chdir(tmp_path)
    page = Ada(tmp_path)
    monkeypatch.setattr(with_friends, "monotonic", lambda: page.now)
    assert page.open()
    return page


def share(ada):
    ada.ask("share", "Ada")
    ada.serve()


def test_the_host_is_the_same_player_alone_with_friends_and_after_a_crash(ada):
    assert ada.press("b", "t", "p")["printed"] == "1 1 8 11.0 7.5 1.0 -3.5\n"
    share(ada)
    bo = ada.let_in("Bo")
    bo.press("b")
    bo.press("p")
    assert ada.play()["printed"] == "1 1 8 5.0 0.5 1.0 0.5\n"
    assert ada.play("b", "p")["printed"] == "2 1 7 11.0 7.5 1.0 -3.5\n"
    assert [pose.tag[0] for pose in bo.frame.poses] == ["Ada"]
    assert (bo.guest.name, bo.guest.password) == ("Bo", "")
    assert bo.sees("2 here, 3 stones")

    ada.ask("save")
    crashed = dict(ada.game)
    ada.ask("share", None)
    frame = ada.press("p")
    assert frame["printed"] == "2 1 7 11.0 7.5 1.0 -3.5\n"
    assert "1 here, 3 stones" in repr(frame["hud"])

    ada.game = crashed
    ada.open()
    assert ada.ask("serve_friends", []) is None
    assert ada.press("p")["printed"] == "2 2 7 11.0 7.5 1.0 -3.5\n"  # Opening a game is a join.
    assert list(decode(ada.game["save"]).state["players"]) == ["Bo"]


def test_edits_reach_friends_mistakes_do_not_and_going_back_undoes_their_building(ada):
    ada.press("b")
    share(ada)
    bo = ada.let_in("Bo")
    assert ada.edit(GAME.replace(" stones", " rocks"))
    assert not ada.edit("this is not Python")
    bo.press("b")
    ada.serve()  # Her page asks for no frame, as when its tab is hidden.
    assert bo.sees("2 here, 2 rocks")
    assert ada.press()["problems"][0]["line"] == 1

    ada.edit(GAME)
    (moment,) = [each for each in ada.moments() if "Before friends came" in each["heading"]]
    ada.go_back(moment["number"], "builds")
    ada.serve()
    assert bo.stones() == 1

    ada.arrivals.append(encode(relayed.Pause(is_on=True)))
    bo.press("b")
    ada.serve()
    assert (bo.stones(), bo.sees("Your teacher has paused the game")) == (1, True)


def test_sharing_and_stopping_keep_the_last_code_that_worked_and_show_the_mistake(ada):
    ada.edit("this is not Python")
    share(ada)
    assert ada.let_in("Bo").sees("2 here")
    ada.ask("share", None)
    frame = ada.press()
    assert "1 here" in repr(frame["hud"])
    assert frame["problems"][0]["lineText"] == "this is not Python"


def test_a_game_that_works_only_alone_says_why_and_plays_on(ada):
    assert ada.edit(f"{GAME}\n@game.level\ndef first():\n    mine.built = 5\n")
    with pytest.raises(Refusal, match=r"Line \d+ stops friends from playing: A level is for"):
        ada.ask("share", "Ada")
    frame = ada.press("p")
    assert (frame["printed"][0], frame["problems"]) == ("5", [])


def test_the_host_is_asked_about_a_renamed_bag(ada):
    ada.press("b")
    share(ada)
    ada.edit(GAME.replace("bag", "sack"))
    card = ada.play()["hud"]["card"]
    assert "no bag called bag" in card["text"]
    ada.ask("tick", tick(inputs=[{"kind": "answer", "card": card["number"], "value": 0}]))
    ada.serve()
    assert ada.play("p")["printed"].startswith("1 1 8 ")


def test_a_slow_friend_is_sent_little_and_delays_nobody(ada):
    noise = "import random\n@game.every(0.03)\ndef churn():\n"
    noise += "    for x in range(-20, 20):\n        for z in range(6, 20):\n"
    noise += "            world[x, random.randrange(2, 20), z] = random.choice([Grass, None])\n"
    ada.edit(GAME + noise)
    share(ada)
    bo, cy = ada.let_in("Bo"), ada.let_in("Cy")
    cy.is_slow = True
    ada.serve(40)
    held_at = cy.received
    bo.press("b")
    ada.serve()
    assert (bo.stones(), cy.received) == (1, held_at)


SMALL = Region(0, 0, 0, 15, 15, 15)
WORLD = messages.World(SMALL, False, False, ABOVE, b"", True)


@pytest.mark.parametrize(
    "told",
    [
        [messages.World(Region(0, 0, 0, 9999, 9999, 9999), False, False, ABOVE, b"", True)],
        [messages.World(SMALL, False, True, ABOVE, b"not packed", True)],
        [WORLD, messages.Chunk((0, 0, 0), zlib.compress(b"short"))],
        [WORLD, messages.Cells(b"\xff" * 4, b"\0\0")],
        [WORLD, messages.Parts({"no such part": 1})],
        [messages.Order(1)],
        [messages.SoundIs(10**9, b"", 44100, 1.0)],
    ],
)
def test_a_guest_leaves_a_host_that_sends_nonsense(told):
    guest = Guest("Bo")
    guest.connected()
    guest.receive(encode(told))
    assert (guest.refusal.reason, guest.frame()) == ("broken", None)
