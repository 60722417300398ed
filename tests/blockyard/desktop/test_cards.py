"""A question and an ending in a real window, answered with real keys and a real mouse."""

from support.probe import launch
from support.scenes import meadow

SCENE = """
    answers = []

    @game.on("e")
    def talk():
        answers.append((yield game.ask("What is your name?")))
        answers.append((yield game.ask("Tea or cake?", "Tea", "Cake")))

    @game.on("q")
    def finish():
        game.win("Well done.")
"""
LISTENING = "screen.app.interface.card.listening"


def test_type_choose_reload_and_play_again(desktop, tmp_path):
    desktop.set_keyboard("fr")
    game = launch(desktop, "--game", meadow(tmp_path, SCENE), "--size", "800x500", "--mute")
    game.click(400, 200)
    game.until("window.captured")

    game.key_down("e")  # Held until it repeats, which must type nothing.
    game.until("'card' in boxes and screen.app.interface.card.seconds > 1")
    game.key_up("e")
    game.key("P", "eacute", "p", "space", "m", "w", "x", "BackSpace", "dead_circumflex", "e")
    game.key("Return")
    game.until(f"'Cake' in texts and {LISTENING} and not window.captured")
    game.click_on("choice 2")
    game.until("window.captured")
    assert game.ask("answers, screen.router.paused, len(window.held)") == [
        ["Pép mwê", "Cake"],
        False,
        0,
    ]

    game.key("e")
    game.until("'card' in boxes")
    game.key("F5")
    game.until("'card' not in boxes and window.captured")

    game.key("q")
    game.until(f"'You win!' in texts and {LISTENING}")
    game.key("Return")
    game.until("'card' not in boxes and window.captured")
