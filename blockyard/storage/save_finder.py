"""Which save is a script's, even after the script has moved. docs/saves.md gives the rules.

Searching changes nothing on disk.
"""

import os
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import count
from pathlib import Path

from blockyard.storage.folders import default_save, is_title
from blockyard.storage.save_file import SaveFile
from blockyard.storage.script_record import (
    ScriptRecord,
    disk_id,
    entries_of,
    folders_near,
    look_at,
    name_in,
    read_record,
    script_saves,
    stock_lines,
    traced_script,
)
from core.mistakes.errors import Mistake
from core.saves.progress import has_been_played

ALIKE = 0.5  # The share of their lines that two versions of one script have in common.


class Claim(IntEnum):
    """How sure it is that a script is the one that a save was made by."""

    NONE = 0
    POSSIBLE = 1  # Only the player can say.
    LIKELY = 2
    CERTAIN = 3


@dataclass(frozen=True)
class Match:
    """`spare` says that the save's script may yet come back, so only a copy may be taken."""

    save: Path
    record: ScriptRecord
    claim: Claim
    spare: bool = False


class SaveSearch:
    """`choices` are saves to ask about. `found` is the one to open without asking, if any."""

    def __init__(self, scene: Path) -> None:
        self._scene = scene = Path(os.path.realpath(scene))
        self._usual = default_save(scene)
        self._records: dict[Path, ScriptRecord | None] = {}
        self.found: Match | None = None
        self.choices: list[Match] = []
        if is_title(scene):
            return
        self._records = {save: read_record(save) for save in script_saves()}
        self._now = look_at(scene)
        own = self._own_save(scene)
        matches = self._matches(own)
        sure = [match for match in matches if match.claim >= Claim.LIKELY]
        best = [match for match in sure if match.claim == Claim.CERTAIN] or sure
        if len(best) == 1:
            self.found = best[0]
        else:
            self.found = next((match for match in matches if match.save == own), None)
            worth_asking = (match for match in matches if _holds_work(match.save))
            self.choices = sorted(worth_asking, key=lambda each: (-each.claim, -each.record.played))

    @property
    def save(self) -> Path:
        return self.found.save if self.found else self.new_save

    @property
    def new_save(self) -> Path:
        """Where a new game goes. The usual name may have left with a script that moved."""
        usual = self._usual
        others = (usual.with_stem(f"{usual.stem}-{number}") for number in count(2))
        if usual not in self._records:
            return usual
        return next(save for save in others if save not in self._records)

    def _matches(self, own: Path | None) -> list[Match]:
        others = [
            self._recorded(save, record) if record else self._unrecorded(save)
            for save, record in self._records.items()
            if save != own and (record or not own)
        ]
        matches = [match for match in others if match.claim]
        if own:
            record = self._records[own] or ScriptRecord(str(self._scene), played=_changed(own))
            # Only a script that was surely played elsewhere since then puts its own save in doubt.
            matches = [
                match
                for match in matches
                if match.claim >= Claim.LIKELY and match.record.played > record.played
            ]
            claim = max((match.claim for match in matches), default=Claim.CERTAIN)
            matches.append(Match(own, record, Claim.POSSIBLE if self._usurps(record) else claim))
        return [old for old in matches if not any(_carries_on(new, old) for new in matches)]

    def _own_save(self, script: Path) -> Path | None:
        usual = default_save(script)
        own = [
            (record.played, save)
            for save, record in self._records.items()
            if record and default_save(record.place) == usual
        ]
        if own:
            return max(own)[1]
        return usual if usual in self._records and not self._records[usual] else None

    def _usurps(self, record: ScriptRecord) -> bool:
        """Whether this is a new script under the name of one that was renamed."""
        if (self._now.file_id, self._now.edited) == (record.file_id, record.edited):
            return False
        return self._now.lines != record.lines and any(
            (rival.file_id, rival.edited) == (record.file_id, record.edited)
            for rival in self._rivals(record)
        )

    def _recorded(self, save: Path, record: ScriptRecord) -> Match:
        claim = _claim(self._now, record)
        if not claim:
            return Match(save, record, claim)
        if os.path.isfile(record.place):  # This is a copy, unless another script took the name.
            replaced = claim == Claim.CERTAIN and look_at(record.place).lines != record.lines
            return Match(save, record, Claim.POSSIBLE if replaced else Claim.NONE, spare=True)
        rival = max((_claim(other, record) for other in self._rivals(record)), default=Claim.NONE)
        if rival > claim:
            return Match(save, record, Claim.NONE)
        if rival == claim or claim == Claim.POSSIBLE:
            return Match(save, record, Claim.POSSIBLE, spare=True)
        really_gone = _folder_is_there(record) or self._now.path in record.earlier_paths
        return Match(save, record, claim, spare=claim < Claim.CERTAIN and not really_gone)

    def _unrecorded(self, save: Path) -> Match:
        """A save from before there were records: all that is known is in its file name."""
        same_name = name_in(save).casefold() == name_in(self._usual).casefold()
        script = traced_script(save, self._folders if same_name else [self._scene.parent])
        record = ScriptRecord(str(script or name_in(save)), played=_changed(save))
        if os.path.isfile(script) if script else not same_name:
            return Match(save, record, Claim.NONE)
        if script and same_name and _own_lines(self._now):
            return Match(save, record, Claim.LIKELY, spare=True)
        return Match(save, record, Claim.POSSIBLE, spare=True)

    def _rivals(self, record: ScriptRecord) -> list[ScriptRecord]:
        """The other scripts with no save, in this script's folder and in the recorded one."""
        folders = {self._scene.parent, record.place.parent}
        scripts = {each.resolve() for folder in folders for each in _scripts_in(folder)}
        return [look_at(each) for each in scripts - {self._scene} if not self._own_save(each)]

    @cached_property
    def _folders(self) -> list[Path]:
        return folders_near(self._scene)


def _claim(now: ScriptRecord, then: ScriptRecord) -> Claim:
    """What the script itself shows, supposing that the recorded one is nowhere to be seen."""
    new, old = Path(now.path), Path(then.path)
    same_file, same_name = now.file_id == then.file_id, new.name == old.name
    untouched = (now.edited, now.lines) == (then.edited, then.lines)
    if same_file and untouched:
        return Claim.CERTAIN
    if _share(set(now.lines), set(then.lines)) < ALIKE:
        return Claim.POSSIBLE if same_name and now.folder_id == then.folder_id else Claim.NONE
    # A whole class begins from one starter, so only the lines that a pupil wrote tell them apart.
    same_author = _share(_own_lines(now), _own_lines(then)) >= ALIKE
    if same_author and same_file:  # Not the id alone: a deleted file's id is soon used again.
        return Claim.CERTAIN
    in_its_folder = same_name and now.folder_id == then.folder_id
    left_its_stick = now.on_home_drive and not then.on_home_drive and not _folder_is_there(then)
    if same_author and (untouched or in_its_folder or _folder_is_there(then)):
        return Claim.POSSIBLE if left_its_stick else Claim.LIKELY
    if untouched and new.parts[-2:] == old.parts[-2:] and not left_its_stick:
        return Claim.LIKELY
    if same_author or same_file or same_name or untouched:
        return Claim.POSSIBLE
    edited_on_the_way = _own_lines(now) and now.folder_id == then.folder_id
    return Claim.POSSIBLE if edited_on_the_way else Claim.NONE


def _carries_on(new: Match, old: Match) -> bool:
    """Whether one save began as a copy of the other, which has not been played since."""
    return (
        new.claim >= old.claim
        and old.record.path in new.record.earlier_paths
        and new.record.played > old.record.played
    )


def _folder_is_there(record: ScriptRecord) -> bool:
    """An unplugged stick can leave an empty folder of the same name, so go by the id."""
    return disk_id(record.place.parent) == record.folder_id


def _own_lines(record: ScriptRecord) -> set[int]:
    return set(record.lines) - stock_lines()


def _share(some: set[int], others: set[int]) -> float:
    return 2 * len(some & others) / (len(some) + len(others) or 1)


def _scripts_in(folder: Path) -> list[Path]:
    entries = entries_of(folder)
    return [each for each in entries if each.suffix.lower() == ".py" and os.path.isfile(each)]


def _holds_work(save: Path) -> bool:
    try:
        data = SaveFile(save, "", lambda _: None, any_scene=True).load(surely_a_save=True)
    except Mistake:
        return True  # Choosing it will say what is wrong with it.
    return bool(data and has_been_played(data))


def _changed(save: Path) -> float:
    try:
        return save.stat().st_mtime
    except OSError:
        return 0.0
