"""What a session is sent, for the keys and clicks of a stand-in window."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from blockyard.desktop import ursina_app
from blockyard.desktop.input.gamepad import Gamepad
from blockyard.desktop.input.router import InputRouter
from blockyard.desktop.window import KeyEvent, Typed
from blockyard.session.inside_view import InsideView
from blockyard.storage.preferences import Preferences
from core.physics.player_motion import Intent
from core.protocol.hud import Card
from core.protocol.inputs import Answer, BackToStart, KeyPress
from support.hud_plans import blockbound
from ui.events import PauseState
from ui.interface import Interface

TYPED = Card(7, "question", "Your name?", ())


class Desk:
    def __init__(self):
        ursina_app.start("none")
        self.ui, self.hud = Interface((1280, 720), touch=False), blockbound()
        self.window = Mock(pointer=None, captured=False, held=set(), look=lambda: (0, 0))
        self.window.capture = lambda on: setattr(self.window, "captured", on)
        self.app = Mock(window=self.window, interface=self.ui, preferences=Preferences())
        self.app.gamepad = Gamepad()
        self.session = Mock(waiting=False, scene=None, inside=InsideView())
        self.router = InputRouter(self.app, self.session)

    def frame(self, *events):
        """What the session is sent, after the PlayerInput."""
        self.ui.show_hud(self.hud)
        self.ui.update(0.1)
        self.window.events = lambda: events
        self.session.send = (sent := []).append
        self.router.read(0.1, SimpleNamespace(hud=self.hud, keys={"e", "right click"}), Mock())
        self.intent = sent[0].intent
        return sent[1:]

    def show(self, card):
        self.hud = self.hud._replace(card=card)
        return [message for _ in range(6) for message in self.frame()]


def tap(key):
    return KeyEvent(key, True), KeyEvent(key, False)


@pytest.mark.parametrize("ending", [KeyEvent("left click", False), KeyEvent("p", True)])
def test_a_button_holds_its_key_until_a_release_or_a_pause(ending):
    desk = Desk()
    desk.frame()
    desk.window.pointer = desk.ui.boxes()["button PLACE"].center
    assert desk.frame(KeyEvent("left click", True)) == [KeyPress("right click")]
    assert desk.frame(*tap("right click")) == []
    assert desk.frame(ending).count(KeyPress("right click", down=False)) == 1


def test_ctrl_makes_a_right_click_unless_it_is_down_for_an_undo():
    desk = Desk()
    desk.window.captured, desk.window.held = True, {"control"}
    click = KeyEvent("left click", True, with_ctrl=True), KeyEvent("left click", False)
    assert desk.frame(*click) == [KeyPress("right click"), KeyPress("right click", down=False)]
    desk.frame(KeyEvent("ctrl+z", True))
    assert desk.frame(*click)[0] == KeyPress("left click")
    assert KeyPress("right click") in desk.frame(KeyEvent("control", False), *click)


def test_settings_take_effect_and_are_remembered():
    desk = Desk()
    desk.router.paused = True
    desk.ui.show_pause(PauseState(1, True))
    for row in ("field of view +", "inverted look button", "to the start button"):
        desk.window.pointer = desk.ui.boxes()[row].center
        sent = desk.frame(*tap("left click"))
    assert isinstance(sent[-1], BackToStart) and not desk.router.paused
    assert Preferences.load() == Preferences(field_of_view=70, inverted_look=True)
    desk.window.look = lambda: (0, 10)
    assert desk.router.movement.turn(0, desk.app.preferences, set())[1] > 0


def test_a_card_frees_the_mouse_and_the_keys_and_then_gives_the_mouse_back():
    desk = Desk()
    desk.window.captured, desk.window.held = True, {"w"}
    desk.frame(KeyEvent("e", True))
    assert desk.show(TYPED) == [KeyPress("e", down=False)]
    assert not desk.window.captured and desk.intent == Intent()
    assert desk.frame(*(event for key in "pmw" for event in (Typed(key), *tap(key)))) == []
    assert not desk.router.paused and not desk.app.toggle_sound.called
    assert desk.frame(*tap("enter")) == [Answer(7, "pmw")]
    assert desk.show(None) == [] and desk.window.captured


def test_the_mouse_waits_for_both_a_card_and_a_pause():
    desk = Desk()
    desk.window.captured = True
    desk.show(TYPED)
    desk.frame(*tap("f5"), *tap("escape"))
    desk.show(None)
    assert desk.session.reload.called and desk.router.paused and not desk.window.captured
    desk.frame(*tap("escape"))
    assert desk.window.captured
