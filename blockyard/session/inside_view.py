"""Whether "See inside" is open and the game is frozen. Both last through reloads."""

from math import inf
from typing import TYPE_CHECKING

from blockyard.session.loaded_scene import LoadedScene
from core.blocks.boxes import Extent
from core.protocol.inputs import Input, KeyPress
from core.protocol.inside import LOOK_SECONDS, Inside, InsideAction

if TYPE_CHECKING:
    from blockyard.inside.inspector import Inspector
    from blockyard.inside.replay.playback import Playback

NO_GAME = "There is no game to see inside yet. Mend the mistake first."
OLDER_CODE = "Your newest code has a mistake, so this is the last game that worked."
SHARED = "You can see inside a game, and freeze it, only when you play it alone."


class InsideView:
    """blockyard/inside/ is imported only once this is opened, so that it slows no launch."""

    def __init__(self) -> None:
        self.is_open = self.is_frozen = self.shows_boxes = False
        self.replay: Playback | None = None  # While this shows, the game is as if frozen.
        self._held_back: dict[str, KeyPress] = {}
        self._inspector: Inspector | None = None
        self._seen, self._seen_at = Inside(), -inf

    def obey(self, action: InsideAction, scene: LoadedScene | None) -> list[KeyPress]:
        """A step freezes the game first. Gives the held keys that the game should now hear of."""
        self.look_again()
        if action == "open":
            self.is_open = True
        elif action == "close":
            self.is_open = self.is_frozen = self.shows_boxes = False
            self.forget_the_game()
        elif not (self.is_open and scene):
            return []
        elif action == "boxes":
            self.shows_boxes = not self.shows_boxes
        elif action == "freeze":
            self.is_frozen = not self.is_frozen
        else:
            self.is_frozen = True
            self._put_out_the_lights(scene)
        if self.is_frozen and action != "step":
            return []
        keys, self._held_back = list(self._held_back.values()), {}
        return keys

    def forget_the_game(self) -> None:
        self._inspector = None
        self.look_again()

    def look_again(self) -> None:
        self._seen_at = -inf

    def seen(self, scene: LoadedScene | None, is_current: bool, now: float) -> Inside:
        """Between two looks, this gives the last one again."""
        if not scene:
            return Inside(notice=NO_GAME)
        if not 0 <= now - self._seen_at < LOOK_SECONDS:
            self._seen, self._seen_at = self._inspector_of(scene).look(), now
        return self._seen._replace(
            is_frozen=self.is_frozen,
            shows_boxes=self.shows_boxes,
            is_current=is_current,
            notice="" if is_current else OLDER_CODE,
        )

    def boxes(self, scene: LoadedScene, blend: float) -> list[Extent]:
        from blockyard.inside.boxes import collision_boxes

        return collision_boxes(scene.simulation, blend)

    def holds_back(self, message: Input) -> bool:
        """A frozen game hears of a key only if it is still down at the next step."""
        if not isinstance(message, KeyPress):
            return bool(self.replay)
        if message.down and (self.is_frozen or self.replay):
            self._held_back[message.key] = message
            return True
        return not message.down and self._held_back.pop(message.key, None) is not None

    def _put_out_the_lights(self, scene: LoadedScene) -> None:
        """Afterwards, only what the next step changes is lit."""
        inspector = self._inspector_of(scene)
        inspector.look()
        inspector.changes.put_out()

    def _inspector_of(self, scene: LoadedScene) -> "Inspector":
        from blockyard.inside.inspector import Inspector

        self._inspector = self._inspector or Inspector(scene.simulation, scene.script)
        return self._inspector
