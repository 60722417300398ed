"""Draw one picture of a scene, with no window."""

from pathlib import Path

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.game_screen import GameScreen
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.rendering.viewpoint import Viewpoint, view_of_builds
from blockyard.session.session import REPEATABLE, Session
from blockyard.storage.pictures import write_picture
from core.physics.clock import STEP, STEPS_PER_SECOND
from core.protocol.frame import Frame
from core.saves.format import SaveData


def screenshot(scene: Path, options: WindowOptions, saved: SaveData | None, file: Path) -> int:
    screen = pose(DesktopApp(options, offscreen=True), scene, saved)
    screen.app.tell_of_missing_letters()
    write_picture(screen.app.window.picture(), file)
    return 1 if screen.session.problems else 0


def pose(app: DesktopApp, scene: Path, saved: SaveData | None = None) -> GameScreen:
    """Get ready for a picture: the game in play, a second after its start."""
    return _settle(GameScreen(app, Session(scene, saved, seed=REPEATABLE)))


def pose_builds(app: DesktopApp, scene: Path, saved: SaveData | None) -> GameScreen:
    """The same, but looking at whatever was built, with no HUD in front of it."""
    session = _FacingBuilds(scene, saved)
    screen = _settle(GameScreen(app, session))
    if session.viewpoint:
        app.interface.show_hud(None)
    return screen


class _FacingBuilds(Session):
    """Only the frames change. The player stays put, so no rule is set off by the picture."""

    def __init__(self, scene: Path, saved: SaveData | None) -> None:
        super().__init__(scene, saved, seed=REPEATABLE)
        self.viewpoint: Viewpoint | None = None
        layers = (saved.patches, *saved.levels.values()) if saved else ()
        self._edited_chunks = list({key for layer in layers for key in layer})

    def frame(self) -> Frame | None:
        frame = super().frame()
        if frame and frame.blocks:
            self.viewpoint = view_of_builds(frame, self._edited_chunks)
        return self.viewpoint.applied_to(frame) if frame and self.viewpoint else frame


def _settle(screen: GameScreen) -> GameScreen:
    screen.session.start()
    for _ in range(STEPS_PER_SECOND):
        screen.frame(STEP)
    while screen.terrain.progress < 1:
        screen.frame(0)
    screen.frame(0)
    return screen
