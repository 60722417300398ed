"""Each title's interface is Ursina's own widgets, found under `camera.ui` and really clicked."""

import pytest

from support.probe import launch

FOUND = "[path.get_python_tag('Entity') for path in ursina.camera.ui.find_all_matches('**')]"


def click_button(game, role):
    """The click is noted on its way through the Button's own `on_click`."""
    game.until(f"isinstance(widgets.get({role!r}), ursina.Button)")
    assert game.ask(f"any(each is widgets[{role!r}] for each in {FOUND})")
    game.ask(
        f"(lambda button, plain: setattr(button, 'on_click', lambda: "
        f"(setattr(screen, 'clicked', {role!r}), plain())))"
        f"(widgets[{role!r}], widgets[{role!r}].on_click)"
    )
    game.click_on(role)
    game.until(f"getattr(screen, 'clicked', '') == {role!r}")


@pytest.mark.parametrize(
    ("title", "label"),
    [("blockbound", "BREAK"), ("block_valley", "Health: 10"), ("paper_blocks", "Mode: Break")],
)
def test_a_title_is_played_through_real_widgets(desktop, title, label):
    game = launch(desktop, "--game", title, "--size", "900x640", "--mute")
    assert label in game.ask(f"[each.text for each in {FOUND} if isinstance(each, ursina.Text)]")
    if title != "blockbound":
        click_button(game, "start button")
        game.until("not session.waiting")
    if title == "block_valley":
        game.until("window.captured")
        game.key("Escape")
        game.until("not window.captured")
    click_button(game, "slot 3")
    game.until("session.frame().hud.selected == 2")

    game.key("p")
    game.until("isinstance(widgets.get('zoom') and widgets['zoom'].slider, ursina.Slider)")
    x, y, width, height = game.ask("widgets['zoom'].slider.place")
    game.move_to(x + 6, y + height / 2)
    game.mouse_down()
    game.settle()
    game.move_to(x + 6 + (width - 12) / 6, y + height / 2)
    game.settle()
    game.mouse_up()
    game.until("'Zoom: 150%' in texts")
    click_button(game, "resume button")
    game.until("not screen.router.paused")
    assert "Traceback" not in game.output()
