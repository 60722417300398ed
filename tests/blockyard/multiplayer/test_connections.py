"""Who is let in, what a bad or slow connection costs, and that every copy ends up the same."""

import random
import shutil
from pathlib import Path
from tempfile import mkdtemp

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from blockyard.multiplayer import messages
from blockyard.multiplayer.hosting.host import MOST_PLAYERS
from blockyard.multiplayer.messages import Choose, Hello, Key, Move, Reply, encode
from core.physics.player_motion import Intent
from support.classroom import Room
from support.scenes import MEADOW, meadow

SCENE = """
from random import randint

class Sand(Voxel):
    falls = True

class Water(Voxel):
    solid = False
    flows = 2

HILL = 2
game.allow_undo()

@game.level
def one():
    world.fill(Stone, (5, 1, 5), (15, HILL, 15))

@game.level
def two():
    world.ball(Grass, (-9, 9, -9), 6)

def anywhere():
    return randint(-9, 9), randint(0, 6), randint(-9, 9)

for key, kind in {"1": Stone, "2": Sand, "3": Water, "4": None}.items():
    game.on(key)(lambda kind=kind: world.fill(kind, *[anywhere()] * 2))
game.on("5")(lambda: world.fill(Stone, anywhere(), anywhere()))
game.on("6")(lambda: game.go_to(randint(1, 2)))
game.on("7")(game.restart)
"""
EDITS = [
    ("HILL = 2", "HILL = 7"),
    ("x=(-20, 20)", "x=(-20, 40)"),
    ("Stone", "Slate"),
    ("class Sand", "class Extra(Voxel): pass\nworld[0, 9, 0] = Extra\nclass Sand"),
    ("game.allow_undo()", "game.allow_undo("),
]


@pytest.fixture
def room(host, tmp_path):
    return host(meadow(tmp_path, SCENE))


def refusal(room, name, password=""):
    guest = room.join(name, password=password).guest
    return guest.refusal and (guest.refusal.reason, guest.refusal.text)


def test_a_name_opens_only_with_its_pass_however_that_is_typed(room):
    ada = room.join("  Zoë  ")
    typed = ada.guest.password.upper().replace(" ", "-")
    assert "type your pass" in refusal(room, "zoë")[1]
    assert "not the pass for Zoë" in refusal(room, "Zoë", "wrong words")[1]
    assert refusal(room, "ZOE\u0308", typed) is None
    assert (ada.guest.refusal.reason, room.session.company.names) == ("elsewhere", ["Zoë"])


def test_wrong_passes_are_slowed_for_that_name_only(room):
    password = room.join("Ada").guest.password
    assert "Too many" in [refusal(room, "Ada", "guess") for _ in range(6)][-1][1]
    assert refusal(room, "Ben") is None
    room.wait(10)
    assert refusal(room, "Ada", password) is None


@pytest.mark.parametrize("name", ["", "x" * 21, "=1+1", "<b>", "Ada\u202e", "../Ada", "teacher"])
def test_a_name_that_is_no_name_is_refused(room, name):
    assert refusal(room, name)[0] in ("name", "taken") and room.host.roster.passes == {}


def test_a_closed_door_a_full_world_and_another_version_each_say_so(room):
    pupils = room.join(*(f"Pupil {n}" for n in range(MOST_PLAYERS)))
    assert all(pupil.frame for pupil in pupils)
    assert refusal(room, "Late") == ("full", "This world is full: it holds 60 players.")
    room.teacher.remove("Pupil 1")
    room.host.roster.is_open = False
    assert refusal(room, "Late")[0] == "closed"
    pupils[2].connect()
    pupils[2].guest.take_packets()
    room.host.receive(pupils[2].visitor, encode(Hello("0.1", "Ada", "")))
    room.wait(0.1)
    assert f"0.1, and the game's is {messages.VERSION}" in pupils[2].guest.refusal.text


@pytest.mark.parametrize(
    "packets",
    [
        [b"\xc1"],
        [encode(Reply(1, "x" * 5_000))],
        [encode(Key("1", True))] * 500,
        [encode(Move(1, (0.5, 1, 0.5), 0, 0, 0, True, 1, None, (0, 0, 0)))] * 2_000,
        [encode(Move(1, (float("nan"), 1, 0), 0, 0, 0, True, 1, None, (0, 0, 0)))],
        [encode(Hello(messages.VERSION, "Cy", ""))],
    ],
    ids=["malformed", "oversized", "keys", "moves", "not a number", "a second hello"],
)
def test_a_bad_client_is_dropped_and_the_others_play_on(room, packets):
    ada, ben = room.join("Ada", "Ben")
    for packet in packets:
        room.host.receive(ben.visitor, packet)
    room.wait(0.2)
    assert (ben.is_open, ben.guest.refusal.reason, ada.is_open) == (False, "broken", True)


def test_no_message_upsets_the_host(room):
    dice, (ada, ben) = random.Random(24), room.join("Ada", "Ben")
    odd = [0, -1, 1, 2**63, 1e6, -1e6, 0.5, "", "é\0", "ctrl+z", "5", True, None, [1e6, -1e6, 0]]
    move = Move(1, (0.5, 1, 0.5), 0, 0, 0, True, 1, (1, 1, 1), (0, 0, 0))
    samples = [move, Key("1", True), Choose(0), Reply(1, 0), Hello(messages.VERSION, "Ben", "")]
    for turn in range(3_000):
        fields = msgspec.msgpack.decode(encode(dice.choice(samples)))
        fields[dice.randrange(1, len(fields))] = dice.choice(odd)
        packet = bytearray(encode(fields))
        if turn % 3 == 0:
            packet[dice.randrange(len(packet))] = dice.randrange(256)
        if not ben.is_open:
            ben.connect()
            if turn % 7:
                room.host.receive(ben.visitor, *ben.guest.take_packets())
        room.host.receive(ben.visitor, bytes(packet))
        if turn % 30 == 0:
            room.wait(0.1)
    room.wait(3)
    assert room.session.problems == [] and (ada.blocks() == room.blocks()).all()


def test_a_stalled_guest_is_sent_nothing_and_then_catches_up(room):
    ada, ben = room.join("Ada", "Ben")
    ben.is_stalled, ada.intent = True, Intent(right=0.2)
    room.wait(0.1)
    waiting = len(ben.down)
    for _ in range(30):
        ada.press("5")
        room.wait(0.1)
    assert len(ben.down) == waiting and (ada.blocks() == room.blocks()).all()
    ben.is_stalled, ada.intent = False, Intent()
    room.wait(1)
    assert (ben.blocks() == room.blocks()).all()
    assert ben.frame.poses[0].feet == pytest.approx(ada.feet, abs=0.01)


def test_when_all_are_still_nothing_is_sent_and_a_reload_sends_little(room):
    ada, _ = room.join("Ada", "Ben")
    room.wait(1)
    before = ada.bytes_received
    room.wait(5)
    assert ada.bytes_received == before
    room.session.reload()
    room.wait(1)
    assert ada.bytes_received - before < 100


def test_a_guest_says_that_it_is_waiting_and_comes_back_where_it_stood(room):
    ada = room.join("Ada")
    ada.intent = Intent(right=-1)
    room.wait(1)
    ada.intent = Intent()
    room.wait(3)
    stood = ada.feet
    ada.drop()
    room.wait(0.1)
    assert "Waiting" in ada.hud.announcement
    room.kill_and_restart()
    room.wait(0.3)
    assert (ada.feet, ada.hud.announcement) == (pytest.approx(stood, abs=0.01), "")


def test_half_of_a_letter_reaches_a_guest_as_a_question_mark(room):
    ada = room.join("Ada")
    room["game"].hud.hint("\ud83d!")
    room.wait(0.2)
    assert ada.hud.hint[1:] == "!"


class Lesson(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.room = Room(meadow(Path(mkdtemp()), SCENE))
        self.pupils = self.room.join("Ada", "Ben", "Cy")
        self.room.session.save()

    pupil = st.integers(0, 2)

    @rule(who=pupil, key=st.sampled_from([*"1223345567", "ctrl+z"]))
    def press(self, who, key):
        self.pupils[who].press(key)

    @rule(seconds=st.sampled_from([1 / 30, 0.1, 0.5]))
    def wait(self, seconds):
        self.room.wait(seconds)

    @rule(who=pupil, delay=st.sampled_from([0, 0.1, 0.4]), stalls=st.booleans())
    def change_the_network(self, who, delay, stalls):
        self.pupils[who].delay, self.pupils[who].is_stalled = delay, stalls

    @rule(who=pupil)
    def drop_or_come_back(self, who):
        pupil = self.pupils[who]
        pupil.drop() if pupil.is_open else pupil.connect()

    @rule(edit=st.sampled_from(EDITS))
    def edit(self, edit):
        self.room.path.write_text((MEADOW + SCENE).replace(*edit))
        self.room.session.reload()

    @rule()
    def kill_the_host(self):
        if self.room.session.is_current:
            self.room.kill_and_restart()

    def teardown(self):
        room = self.room
        try:
            for pupil in self.pupils:
                pupil.is_stalled = False
                if not pupil.is_open:
                    pupil.connect()
            room.wait(4)
            for pupil in self.pupils:
                assert pupil.guest.refusal is None and (pupil.blocks() == room.blocks()).all()
        finally:
            room.session.close()
            shutil.rmtree(room.path.parent)


TestLesson = Lesson.TestCase
TestLesson.settings = settings(max_examples=30, stateful_step_count=40)
