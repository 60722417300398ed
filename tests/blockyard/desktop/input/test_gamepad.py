"""A real game, played through a stand-in for Panda3D's gamepad."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from panda3d.core import GamepadButton, InputDevice

from blockyard.desktop.input import gamepad
from blockyard.desktop.input.router import InputRouter
from blockyard.desktop.input.settings import pause_state
from blockyard.desktop.input.shortcuts import window_help
from blockyard.storage.preferences import Preferences
from core.protocol.gamepad import keys_for_buttons
from core.protocol.views import DRIVING, FIRST_PERSON
from support.drawn import Drawn
from support.playing import Playing, title_path
from support.scenes import meadow
from ui.interface import Interface

SIZE = 640, 360
QUEST = """
kept = game.keep(throws=0)
hotbar = game.hud.hotbar(Grass, Stone)
game.hud.start_card("Ready?")

@game.on("t", repeat=0.1)
def throw():
    kept.throws += 1

@game.on("q")
def talk():
    if (yield game.ask("Done?", "No", "Yes")) == "Yes":
        game.win()
"""


class Device:
    """It is also the manager that lists it. It knows only the names that Panda3D has."""

    def __init__(self):
        self.connected, self.buttons, self.axes = True, set(), {}
        self.update = self.poll = self.get_button_events = lambda: None

    def get_devices(self, kind):
        return [self] if self.connected and kind == InputDevice.DeviceClass.gamepad else []

    def find_button(self, name):
        return SimpleNamespace(pressed=getattr(GamepadButton, name)().name in self.buttons)

    def find_axis(self, axis):
        values = {getattr(InputDevice.Axis, name): value for name, value in self.axes.items()}
        return SimpleNamespace(value=values.get(axis, 0.0))


class Sofa:
    def __init__(self, path, monkeypatch):
        self.game, self.device = Playing(path), Device()
        manager = SimpleNamespace(get_global_ptr=lambda: self.device)
        monkeypatch.setattr(gamepad, "InputDeviceManager", manager)
        monkeypatch.setattr(gamepad, "SEARCH_SECONDS", 0)
        self.ui, self.drawn = Interface(SIZE, touch=False), Drawn(self.game)
        self.window = Mock(
            pointer=None, captured=False, held=set(), look=lambda: (0, 0), events=list
        )
        self.app = Mock(window=self.window, interface=self.ui, size=SIZE, shown_zoom=1)
        self.app.gamepad, self.app.preferences = gamepad.Gamepad(), Preferences()
        self.router, self.frame = InputRouter(self.app, self.game.session), None
        self.wait(0.1)

    def wait(self, seconds):
        session, router, recorder = self.game.session, self.router, self.drawn.recorder
        for _ in range(round(seconds / 0.05)):
            router.read(0.05, self.frame, recorder)
            if not router.paused:
                session.advance(0.05)
            self.frame = frame = session.frame()
            recorder.draw(frame, 0.05, SIZE)
            self.ui.show_hud(frame.hud)
            self.ui.show_start_card(session.waiting)
            self.ui.show_pause(pause_state(self.app, session, frame) if router.paused else None)
            self.ui.update(0.05)

    def tap(self, *buttons):
        for button in buttons:
            for held in ({button}, set()):
                self.device.buttons = held
                self.wait(0.05)

    def push(self, seconds, **axes):
        self.device.axes = axes
        self.wait(seconds)
        self.device.axes = {}
        self.wait(0.05)


@pytest.fixture
def sofa(tmp_path, monkeypatch):
    return Sofa(meadow(tmp_path, QUEST), monkeypatch)


def test_a_game_is_played_from_its_start_card_to_its_end(sofa):
    game = sofa.game
    sofa.tap("face_a")
    assert not game.session.waiting and game.player.position.y == 1
    sofa.push(0.5, left_x=0.15, left_y=1, right_x=-0.15)
    assert game.player.position.z > 1.5 and game.player.position.x == 0.5 and game.avatar.yaw == 0
    sofa.push(0.25, right_x=1, right_y=0.6)
    assert 40 < game.avatar.yaw < 55 and 5 < game.avatar.pitch < 15
    sofa.tap("rshoulder", "face_x", "face_a")
    assert game["hotbar"].selected is game["Stone"] and game["kept"].throws == 1
    assert game.player.position.y > 1
    sofa.tap("start")
    assert sofa.router.paused
    sofa.tap("face_b", "face_y")
    sofa.wait(0.5)
    sofa.push(0.2, left_x=1)
    sofa.tap("face_a")
    assert game.hud.card.kind == "win"
    assert dict(window_help(sofa.frame, with_pad=True).keys)["Pad: Y"] == "Talk"
    assert "Pad: Y" not in dict(window_help(sofa.frame).keys)


@pytest.mark.parametrize(("part", "setting"), [("device", "connected"), ("window", "focused")])
def test_a_pad_that_goes_leaves_nothing_held_and_can_come_back(sofa, part, setting):
    def state():
        sofa.wait(0.5)
        return sofa.game["kept"].throws, sofa.game.player.position

    sofa.tap("face_a")
    sofa.device.buttons, sofa.device.axes = {"face_x", "dpad_left"}, {"left_y": 1}
    assert state()[0] > 1
    setattr(getattr(sofa, part), setting, False)
    stopped = state()
    assert state() == stopped
    setattr(getattr(sofa, part), setting, True)
    assert state()[0] > stopped[0]


def test_in_2d_the_right_stick_points_and_a_trigger_clicks(monkeypatch):
    sofa = Sofa(title_path("paper_blocks"), monkeypatch)
    sofa.tap("face_a")
    sofa.wait(1)
    sofa.push(0.1, right_y=-1)
    cell = sofa.game.player.target.cell
    assert sofa.game.world[cell]
    sofa.push(0.1, right_trigger=1)
    assert not sofa.game.world[cell]


def test_buttons_go_in_order_and_clicks_make_room_when_there_are_many():
    def actions(*keys, view=FIRST_PERSON):
        return [keys_for_buttons(keys, view).get(button) for button in ("X", "Y", "B", "RT")]

    assert actions("left click", "space", "e") == ["left click", "e", None, "left click"]
    assert actions("left click", "e", "f", "g") == ["e", "f", "g", "left click"]
    assert actions("left click", view=DRIVING) == ["left click", None, None, "up"]
