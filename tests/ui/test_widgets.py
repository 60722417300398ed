"""The interface is made of Ursina's own widgets, which keep apart from a scene's."""

import pytest

from core.protocol.hud import Card, Label
from entities.backend.ursina_import import ursina
from support.hud_plans import PLANS, blockbound, cards
from support.layouts import widget
from ui.events import Event, PauseState

TYPED = Card(1, "question", "What is your name?", ())


def sections(text):
    return [path.node().text for path in text.text_nodes]


def slider_of(ui, row):
    return next(part for part in widget(ui, row).parts() if isinstance(part, ursina.Slider))


def along(slider, share):
    return slider.place.x + slider.place.width * share, slider.place.center[1]


def test_what_a_user_wrote_reaches_the_text_with_its_tags_unread(open_ui):
    ui = open_ui(blockbound()._replace(labels=[Label("top", "<red><scale:big> \ud800")]))
    (text,) = widget(ui, "label 0").children
    assert isinstance(text, ursina.Text) and sections(text) == ["<red><scale:big> ?"]


def test_a_change_touches_only_its_own_widget(open_ui):
    plan = blockbound()
    ui = open_ui(plan)
    before = list(ui.screen.walk())
    lettering = {id(each): each.text_nodes for each in before if isinstance(each, ursina.Text)}
    ui.show_hud(plan._replace(labels=[Label("top right", "Blocks: 7")], selected=2))
    assert list(ui.screen.walk()) == before
    rewritten = [
        e.text for e in before if id(e) in lettering and e.text_nodes is not lettering[id(e)]
    ]
    assert rewritten == ["Blocks: 7"]


def test_typing_goes_into_an_input_field(open_ui):
    ui = open_ui(blockbound()._replace(card=TYPED))
    for key in [*"(☾a    b", "left", "backspace"]:
        ui.type(key)
    field = widget(ui, "answer")
    assert isinstance(field, ursina.InputField) and field.text == "(☾a   b"


@pytest.mark.parametrize("typed", ["    ", "     ", "a    "])
def test_backspace_takes_one_space(open_ui, typed):
    ui = open_ui(blockbound()._replace(card=TYPED))
    for key in [*typed, "backspace"]:
        ui.type(key)
    assert widget(ui, "answer").text == typed[:-1]


def test_a_slider_sends_a_step_for_each_that_it_moves(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1, True, field_of_view=66))
    slider = slider_of(ui, "field of view")
    ui.press(along(slider, 0.5))
    assert ui.events() == [Event("field of view", "+")] * 2
    ui.show_pause(PauseState(1, True, field_of_view=74))
    ui.hover(along(slider, -3))
    ui.release()
    assert ui.events() == [Event("field of view", "-")] * 6
    ui.show_pause(PauseState(1, True, field_of_view=50))
    assert slider.value == 50


def test_the_zoom_waits_until_its_slider_is_let_go(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1, True))
    ui.press(along(slider_of(ui, "zoom"), 0.2))
    assert ui.events() == []
    ui.release()
    assert ui.events() == [Event("zoom", "+")] * 2
    assert slider_of(ui, "zoom").value == 1  # Nobody has granted the new zoom.


def test_an_open_pause_menu_gains_and_loses_rows(open_ui):
    ui = open_ui(blockbound())
    for has_values in (True, False, True):
        ui.show_pause(PauseState(1, has_values, has_saved_values=has_values))
        assert ("saved values button" in ui.boxes()) == has_values


def show_everything(ui):
    for make_plan in PLANS:
        ui.show_hud(make_plan()._replace(card=TYPED))
    ui.show_pause(PauseState(1, True))
    ui.show_menu(cards(2))


def test_no_widget_is_on_a_list_that_a_scene_reads(open_ui):
    def lists():
        scene = ursina.scene
        return [*scene.entities], {*scene.collidables}, [*ursina.application.sequences]

    before, plane = lists(), vars(ursina.Draggable)["_z_plane"]
    show_everything(ui := open_ui())
    assert lists() == before and vars(ursina.Draggable)["_z_plane"] is plane
    assert not ui.screen.find_all_matches("**/+CollisionNode")


def test_a_scene_that_changes_ursinas_defaults_changes_only_its_own_widgets(open_ui, monkeypatch):
    def shape():
        (ui := open_ui(blockbound())).show_pause(PauseState(1, True))
        return ui.screen.get_tight_bounds(), widget(ui, "resume button").color

    usual = shape()
    monkeypatch.setattr(ursina.Text, "size", 5)
    monkeypatch.setattr(ursina.Text, "default_font", "absent.ttf")
    monkeypatch.setattr(ursina.Button, "default_color", ursina.color.red)
    assert shape() == usual and ursina.Text.size == 5
    show_everything(open_ui())
