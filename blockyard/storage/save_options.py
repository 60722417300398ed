"""The command line's choices about the save, and opening the one that they lead to."""

import time
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.file_safety import why_not
from blockyard.storage.folders import default_save, is_title
from blockyard.storage.save_file import SaveFile, copy_save
from blockyard.storage.save_finder import Match, SaveSearch
from blockyard.storage.script_record import look_at, write_record
from blockyard.terminal import print_message, quoted
from core.mistakes.errors import Mistake
from core.saves.format import SaveData

# Given a title, a question and the choices. Gives the chosen index, or None for no answer.
Ask = Callable[[str, str, Sequence[str]], int | None]

MOST_CHOICES = 4


class Unanswered(Exception):
    """The player left without saying which save is theirs. Nothing was changed."""


class SaveOptions(NamedTuple):
    file: Path | None = None
    fresh: bool = False
    off: bool = False

    def path_for(self, scene: Path) -> Path | None:
        """The save that this scene would resume from. Asks nobody and changes nothing."""
        if self.off:
            return None
        return self.file or SaveSearch(scene).save

    def open(
        self, scene: Path, ask: Ask | None = None
    ) -> tuple[SaveData | None, BackgroundSaver | None]:
        """The game to resume, and its store. Raises a Mistake for a save to leave alone."""
        if self.off:
            return None, None
        if self.file or is_title(scene):
            saver = BackgroundSaver(self.file or default_save(scene), scene.stem)
            return saver.open(self.fresh), saver
        search = SaveSearch(scene)
        match = search.found
        if ask and search.choices and not self.fresh:
            match = _choose(scene, search.choices[:MOST_CHOICES], ask)
        save = match.save if match else search.new_save
        if match and match.spare:
            save = search.new_save
            if not self.fresh:
                _take_a_copy(match, save, scene)
        saver = BackgroundSaver(save, scene.stem, script=scene)
        data = saver.open(self.fresh)
        if match and match.record.path != look_at(scene).path and not self.fresh:
            saver.notify(f"Found your builds from {match.record.path}.")
        elif search.choices and not (ask or self.fresh):
            saver.notify(_not_sure(scene))
        return data, saver

    def peek(self, scene: Path) -> SaveData | None:
        """The game to resume, for something that never writes to it."""
        if self.off or self.fresh:
            return None
        if self.file:
            return SaveFile(self.file, scene.stem, print_message).load()
        search = SaveSearch(scene)
        if search.choices:
            print_message(_not_sure(scene))
        file = SaveFile(search.save, scene.stem, print_message, any_scene=not is_title(scene))
        return file.load(surely_a_save=True)


def _choose(scene: Path, matches: list[Match], ask: Ask) -> Match | None:
    answer = ask(
        "Are these your builds?" if len(matches) == 1 else "Which builds are yours?",
        f"{scene.name} may have been moved or renamed. Whichever you choose, nothing is deleted.",
        [*_describe(matches), "Start a new game"],
    )
    if answer is None:
        raise Unanswered
    return matches[answer] if answer < len(matches) else None


def _describe(matches: list[Match]) -> list[str]:
    """Each with as much of its path as tells it from the others."""
    paths = [Path(match.record.path) for match in matches]
    depth = next(n for n in count(2) if len({path.parts[-n:] for path in paths}) == len(set(paths)))
    times = (time.strftime("%d %b at %H:%M", time.localtime(m.record.played)) for m in matches)
    return [f"{Path(*path.parts[-depth:])}, played {next(times)}" for path in paths]


def _not_sure(scene: Path) -> str:
    return f"{scene.name} may have builds from before it was moved. Play it, and you can choose."


def _take_a_copy(match: Match, save: Path, scene: Path) -> None:
    try:
        copy_save(match.save, save)
        write_record(save, look_at(scene), match.record)
    except OSError as error:
        raise Mistake(
            f"Your builds were found in {match.save}, but cannot be copied: {why_not(error)}.",
            f"Put that right and try again, or play with --save {quoted(match.save)}",
        ) from error
