"""The real game in a real window, with a way for a test to ask it questions between frames.

Input still arrives through xdotool. The questions only look, or set the scene for what follows.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
_numbers = count()


def launch(desktop, *arguments, **options):
    """Like `desktop.launch`, but the window also has `ask`, `until`, `settle` and `click_on`."""
    mailbox = desktop.folder / f"mailbox-{next(_numbers)}"
    mailbox.mkdir()
    command = [sys.executable, "-P", __file__, mailbox]
    game = desktop.launch(*arguments, command=command, **options)

    def ask(expression):
        answer = mailbox / "answer"
        _write(mailbox / "question", expression)
        game.wait_until(answer.exists)
        result = json.loads(answer.read_text())
        answer.unlink()
        return result

    def settle():
        """Wait for whole frames to pass, so that all input sent so far has been acted on."""
        for _ in range(3):
            ask("None")

    game.ask, game.settle = ask, settle
    game.until = lambda expression: game.wait_until(lambda: ask(expression))
    game.click_on = lambda name: game.click(*game.until(f"box({name!r})"))
    game.wait_until_drawn()
    settle()
    return game


def _write(path, text):
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)


def _serve(mailbox):
    from blockyard import cli
    from blockyard.desktop.game_screen import GameScreen
    from entities.backend.ursina_import import ursina
    from ui.interface import Interface

    frame, update, screens = GameScreen.frame, Interface.update, []

    def note_and_frame(screen, seconds):
        screens[:] = [screen]
        frame(screen, seconds)

    def update_and_answer(interface, seconds):
        """This ends each frame, whether of the game or of a card that holds it."""
        update(interface, seconds)
        question = mailbox / "question"
        if screens and question.exists():
            expression = question.read_text()
            question.unlink()
            screen, session = screens[0], screens[0].session
            names = {
                **(session.scene.script.namespaces[0] if session.scene else {}),
                "screen": screen,
                "avatar": session.simulation and session.simulation.seat.avatar,
                "session": session,
                "window": screen.app.window,
                "texts": interface.texts(),
                "box": lambda name: (box := interface.boxes().get(name)) and box.center,
                "boxes": interface.boxes(),
                "widgets": {each.role: each for each in interface.screen.walk()},
                "ursina": ursina,
            }
            answer = json.dumps(eval(expression, names), default=lambda kind: kind.__name__)
            _write(mailbox / "answer", answer)

    GameScreen.frame, Interface.update = note_and_frame, update_and_answer
    return cli.main(sys.argv[2:])


if __name__ == "__main__":
    sys.path.insert(0, os.fspath(CHECKOUT))
    sys.exit(_serve(Path(sys.argv[1])))
