"""The title menu: a card for each title and example, for as long as it is there."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.frame_pacer import FramePacer
from blockyard.desktop.question_screen import STILL_FPS, read_menu_input
from blockyard.desktop.thumbnails import Thumbnails
from blockyard.storage.titles import Title, describe, title_paths, titles
from core.mistakes.errors import Mistake
from ui.events import TitleCard

LOOK_SECONDS = 1  # Between looks at the folder.


class MenuScreen:
    """`own` is a script from somewhere else, which gets a card so that there is a way back."""

    def __init__(
        self, app: DesktopApp, idle: Callable[[float], None] | None, own: Path | None
    ) -> None:
        self._app, self._idle, self._own = app, idle, own
        self._titles: dict[str, Title] = {}
        self._pictures = Thumbnails(app.options.software)

    def choose(self, last_played: Path | None = None) -> Path | None:
        """The script that the player picks, or None if they quit."""
        self._app.window.set_title("Blockyard")
        with closing(self._pictures):
            try:
                return self._run(last_played)
            finally:
                self._app.interface.show_menu(None)

    def _run(self, last_played: Path | None) -> Path | None:
        app, seen = self._app, _listing()
        self._show_cards(last_played)
        pacer = FramePacer(min(app.options.fps or STILL_FPS, STILL_FPS), self._idle)
        seconds = since_look = 0.0
        while not app.window.closed:
            if event := read_menu_input(app):
                return self._titles[event.value].path if event.kind == "play" else None
            if (since_look := since_look + seconds) >= LOOK_SECONDS:
                since_look, before, seen = 0, seen, _listing()
                if seen != before:
                    self._show_cards()
            arrived = self._pictures.arrived(self._is_shown)
            for name, title in self._titles.items():
                if title.path in arrived:
                    app.interface.set_card_picture(name, arrived[title.path])
            app.interface.update(seconds)
            app.tell_of_missing_letters()
            seconds = pacer.next_frame(app.window.focused)
        return None

    def _is_shown(self, scene: Path) -> bool:
        return f"card {scene}" in self._app.interface.boxes()

    def _show_cards(self, focus: Path | None = None) -> None:
        found = []
        try:
            found = titles()
        except Mistake as mistake:
            self._app.notice(f"{mistake.message} {mistake.hint}")
        if self._own and all(title.path != self._own for title in found):
            found.append(describe(self._own))
        self._titles = {str(title.path): title for title in found}
        ready = self._pictures.ask_for(title.path for title in found)
        cards = [TitleCard(str(t.path), t.title, t.blurb, ready.get(t.path)) for t in found]
        self._app.interface.show_menu(cards, str(focus or ""))


def _listing() -> list[tuple[Path, float]]:
    """Changes when a script is added, edited or taken away."""
    with suppress(OSError, Mistake):
        return [(path, os.path.getmtime(path)) for path in title_paths()]
    return []
