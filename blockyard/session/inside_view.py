"""Whether "See inside" is open and the game is frozen. Both last through reloads."""

from math import inf
from typing import TYPE_CHECKING

from blockyard.session.loaded_scene import LoadedScene
from core.blocks.boxes import Extent
from core.protocol.inputs import Input, KeyPress
from core.protocol.inside import LOOK_SECONDS, Inside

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

    def close(self) -> None:
        self.is_open = self.is_frozen = self.shows_boxes = False
        self.forget_the_game()

    def forget_the_game(self) -> None:
        self._inspector = None
        self.look_again()

    def look_again(self) -> None:
        self._seen_at = -inf

    def seen(self, scene: LoadedScene, now: float) -> Inside:
        """Between two looks, this gives the last one again."""
        if not 0 <= now - self._seen_at < LOOK_SECONDS:
            self._seen, self._seen_at = self._inspector_of(scene).look(), now
        return self._seen._replace(is_frozen=self.is_frozen, shows_boxes=self.shows_boxes)

    def before_a_step(self, scene: LoadedScene) -> None:
        """Afterwards, only what that one step changed is lit."""
        inspector = self._inspector_of(scene)
        inspector.look()
        inspector.changes.put_out()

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

    def take_held_keys(self) -> list[KeyPress]:
        keys, self._held_back = list(self._held_back.values()), {}
        return keys

    def _inspector_of(self, scene: LoadedScene) -> "Inspector":
        from blockyard.inside.inspector import Inspector

        self._inspector = self._inspector or Inspector(scene.simulation, scene.script)
        return self._inspector
