"""Play scenes from a fixed list of inputs, and say where everything ended up.

As a script, it does so with no engine, Pillow, `resource` or threads, and prints the result.
"""

import hashlib
import json
import sys
from pathlib import Path
from random import Random

FRAMES = 240
KEYS = ["left click", "right click", "e", "2", "b", "f", "r", "ctrl+z"]


def replay(path):
    from blockyard.session.session import REPEATABLE, Session
    from core.mistakes.values import Point
    from core.physics.player_motion import Intent
    from core.protocol.inputs import KeyPress, PlayerInput

    session, dice = Session(Path(path), seed=REPEATABLE), Random(5)
    session.start()
    first = frame = session.frame()
    for number in range(FRAMES):
        if number % 8 == 0:
            x, y, _ = frame.player.feet
            intent = Intent(dice.choice([-1, 0, 1]), dice.choice([0, 1]), dice.random() < 0.3)
            turn = dice.uniform(-40, 40), -30 - frame.camera.pitch
            session.send(PlayerInput(intent, turn, Point(x + dice.uniform(-3, 3), y - 1, 0.5)))
            key = dice.choice(KEYS)
            session.send(KeyPress(key))
            session.send(KeyPress(key, down=False))
        session.advance(1 / 47)
        frame = session.frame()
    ending = {
        "blocks": hashlib.sha256(first.blocks.cells.tobytes()).hexdigest(),
        "player": [*frame.player.feet, frame.camera.yaw],
        "moved": frame.player.feet != first.player.feet,
        "creatures": [[*pose.feet, pose.heading] for pose in frame.poses],
        "labels": [label.text for label in frame.hud.labels],
        "problems": [problem.message for problem in session.problems],
    }
    session.close()
    return ending


if __name__ == "__main__":
    import _thread
    import threading

    def refuse(*_):
        raise RuntimeError("a thread was started")

    threading.Thread.start = _thread.start_new_thread = refuse
    sys.modules.update(dict.fromkeys(["ursina", "panda3d", "direct"]))
    sys.path.insert(0, str(Path(__file__).parents[2]))
    results, sys.stdout = sys.stdout, sys.stderr
    json.dump({path: replay(path) for path in sys.argv[1:]}, results)
