"""What a window needs of a scene's own Ursina code, which no frame or input carries."""

from blockyard.session.session import Session


class UrsinaSide:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def fov(self) -> float | None:
        """Degrees from side to side, if the scene has set `camera.fov`."""
        scene = self._session.scene
        return scene.entities.fov if scene else None

    @property
    def typing(self) -> bool:
        scene = self._session.scene
        return bool(scene and scene.entities.active_field())

    def play_sounds(self, heard: bool) -> None:
        """Call this every frame."""
        if scene := self._session.scene:
            scene.entities.play_sounds(heard)

    def points_at_control(self) -> bool:
        if not (scene := self._session.scene):
            return False
        with scene.active(), scene.rules.budget.untimed():
            return scene.entities.points_at_control(scene.rules.start)

    def input(self, key: str) -> None:
        """A key or click, by Ursina's name, that the game's rules are not to have."""
        if scene := self._session.scene:
            with scene.active():
                scene.input(key)

    def type(self, method: str, key: str) -> None:
        """Give the active field a key through `input`, or a character through `text_input`."""
        if scene := self._session.scene:
            with scene.active(), scene.rules.budget.untimed():
                scene.entities.type(method, key, scene.rules.start)

    def stop_typing(self) -> None:
        if scene := self._session.scene:
            with scene.active(), scene.rules.budget.untimed():
                scene.rules.start(scene.entities.stop_typing)
