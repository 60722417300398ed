"""Draw one picture of a scene, with no window."""

from pathlib import Path

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.session.session import REPEATABLE, Session
from blockyard.storage.pictures import write_picture
from core.physics.clock import STEP, STEPS_PER_SECOND
from core.saves.format import SaveData


def screenshot(scene: Path, options: WindowOptions, saved: SaveData | None, file: Path) -> int:
    screen = pose(DesktopApp(options, offscreen=True), scene, saved)
    write_picture(screen.app.window.picture(), file)
    return 1 if screen.session.problems else 0


def pose(app: DesktopApp, scene: Path, saved: SaveData | None = None) -> GameScreen:
    """Get ready for a picture: the game in play, a second after its start."""
    screen = GameScreen(app, Session(scene, saved, seed=REPEATABLE))
    screen.session.start()
    for _ in range(STEPS_PER_SECOND):
        screen.frame(STEP)
    while screen.terrain.progress < 1:
        screen.frame(0)
    screen.frame(0)
    return screen
