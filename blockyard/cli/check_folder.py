"""`--check FOLDER`: a row for each pupil's script or pack, each tried in a process of its own."""

import json
import os
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from blockyard.cli import check_rows
from blockyard.cli.check_lesson import LessonCheck
from blockyard.cli.check_rows import Report
from blockyard.cli.contact_sheet import Tile, contact_sheet, thumbnail
from blockyard.cli.hand_ins import find_hand_ins
from blockyard.cli.open_pack import naming_the_pack
from blockyard.cli.own_copy import own_copy
from blockyard.isolated_job import IsolatedJob
from blockyard.storage.marks_table import PupilRow, refuse_to_replace, write_marks
from blockyard.storage.pack_file import is_pack
from blockyard.storage.pictures import write_picture
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake
from core.mistakes.report import harmless

JOB = "blockyard.cli.check_scene:check_scene"
JOB_AFTER_A_CRASH = "blockyard.cli.check_scene:no_steps_done"
SECONDS_EACH = 30
SECONDS_FOR_STEPS = 30  # A lesson's game has these as well.
AT_ONCE = max(1, min(4, (os.cpu_count() or 1) // 2))  # Leaves each the speed it has in play.
WIDEST_NAME = 40
MOST_NOTES = 3  # Under one row. The JSON has them all.
MISNAMED = "Rename each so that it ends in .py."
NO_SCRIPT = "There is no .py file inside."
NO_WORK = "No game was found"


class _Batch(NamedTuple):
    folder: Path
    games: list[Path]
    lessons: Sequence[Path]
    draw: bool
    trust: bool


def check_folder(
    folder: Path,
    lessons: Sequence[Path] = (),
    *,
    as_json: bool = False,
    sheet: Path | None = None,
    table: Path | None = None,
    trust: bool = False,
) -> int:
    if table:
        refuse_to_replace(table)
    found = find_hand_ins(folder, leaving_out=lessons)
    names, helpers, misnamed, other_zips, without_work = (
        [path.relative_to(folder).as_posix() for path in paths] for paths in found
    )
    skipped = ((misnamed, MISNAMED), (other_zips, NO_SCRIPT))
    not_checked = "\n".join(
        harmless(f"Not checked: {', '.join(files)}. {why}") for files, why in skipped if files
    )
    if not names:
        hint = not_checked or "Put the .py files or packs in it, or name another folder."
        raise Mistake(f"There are no games in {folder}.", hint)
    width = min(WIDEST_NAME, max(map(len, names)))
    games = [path.absolute() for path in found.games]
    reports, tiles = [], []
    with closing(
        _try_each(_Batch(folder.absolute(), games, lessons, bool(sheet), trust))
    ) as results:
        for number, (name, (report, picture)) in enumerate(zip(names, results, strict=True), 1):
            remark, verdict = check_rows.remark(report, name), check_rows.verdict(report)
            reports.append({"file": name, **report})
            notes = [check_rows.one_line(notice) for notice in report["notices"]]
            caption = f"{verdict}: {remark}" if report["ok"] and "steps" in report else remark
            tiles.append(Tile(f"{number}. {name}", caption, report["ok"], picture, *notes[:1]))
            if not as_json:
                print_result(harmless(f"{number:>3}  {name:<{width}}  {verdict:<7}  {remark}"))
                for note in notes[:MOST_NOTES]:
                    print_result(harmless(f"{'':>3}  {'':<{width}}  {'note':<7}  {note}"))
    all_ok, total = all(report["ok"] for report in reports), check_rows.total(reports)
    if as_json:
        lists = {"scripts": reports, "helpers": helpers, "skipped": misnamed + other_zips}
        print(json.dumps({"ok": all_ok, **lists}))
    else:
        print_result(f"{total}." + (f" Helper files: {', '.join(helpers)}." if helpers else ""))
        if not_checked:
            print_result(not_checked)
        if without_work:
            print_result(harmless(f"{NO_WORK} for: {', '.join(without_work)}."))
    if table:
        rows = [check_rows.pupil_row(report, report["file"]) for report in reports]
        rows += [check_rows.unmarked_row(name, why) for files, why in skipped for name in files]
        rows += [PupilRow(name, note=f"{NO_WORK}.") for name in without_work]
        write_marks(sorted(rows, key=lambda row: row.name.casefold()), table)
        print_message(f"The marks are in {table}")
    if sheet:
        write_picture(contact_sheet(f"{folder.resolve().name}: {total}", tiles), sheet)
        print_message(f"The contact sheet is {sheet}")
    return 0 if all_ok else 1


class _Trial:
    """One game's check, under way. Close it afterwards."""

    def __init__(self, path: Path, batch: _Batch) -> None:
        self._refusal: Report | None = None
        self._copy = None
        with ExitStack() as stack:
            try:
                if is_pack(path) or not batch.trust:
                    self._copy = stack.enter_context(own_copy(path, batch.folder, batch.games))
            except Mistake as mistake:
                self._refusal = _failure(path, None, mistake.message, mistake.hint)
            else:
                self._job = stack.enter_context(self._start(path, batch))
            self.close = stack.pop_all().close

    def outcome(self) -> tuple[Report, Image | None]:
        if self._refusal:
            return self._refusal, None
        self._job.wait()
        report = self._job.result() or _no_report(self._scene, self._job) | self._no_steps()
        picture = self._job.picture()
        return naming_the_pack(report, self._copy), picture and thumbnail(picture)

    def _start(self, path: Path, batch: _Batch) -> IsolatedJob:
        copy = self._copy
        scene, save = (copy.scene, copy.save) if copy else (path, path.with_suffix(".save"))
        self._scene, self._steps = scene, LessonCheck(scene, batch.lessons)
        self._lessons = list(map(str, batch.lessons))
        return IsolatedJob(
            JOB,
            SECONDS_EACH + SECONDS_FOR_STEPS * bool(self._steps.lesson),
            scene.parent,  # It runs in its own folder, where its pictures are.
            scene=str(scene),
            save=str(save),
            lessons=self._lessons,
            draw=batch.draw,
            confined=not batch.trust,
        )

    def _no_steps(self) -> Report:
        """A game that crashed still has its lesson's steps, with none of them done."""
        if not (lesson := self._steps.lesson):
            return {}
        with IsolatedJob(
            JOB_AFTER_A_CRASH, SECONDS_EACH, name=lesson.name, lessons=self._lessons
        ) as job:
            job.wait()
            return job.result() or {}


def _try_each(batch: _Batch) -> Generator[tuple[Report, Image | None], None, None]:
    """In order, with the next few already under way."""
    waiting = deque(batch.games)
    running: deque[_Trial] = deque()
    try:
        while waiting or running:
            while waiting and len(running) < AT_ONCE:
                running.append(_Trial(waiting.popleft(), batch))
            with closing(running.popleft()) as trial:
                yield trial.outcome()
    finally:
        for trial in running:
            trial.close()


def _no_report(path: Path, job: IsolatedJob) -> Report:
    if job.timed_out():
        message = f"This script was still busy after {job.seconds:g} seconds, so it was stopped."
        hint = "Look for something that waits or never ends, or try smaller numbers."
    else:
        message = "This script made Python crash or close."
        hint = "Take out the newest lines until it plays again."
    return _failure(path, job.last_line_in(path), message, hint)


def _failure(path: Path, line: int | None, message: str, hint: str) -> Report:
    problems = [{"file": str(path), "line": line, "message": message, "hint": hint}]
    return {"ok": False, "title": "", "blocks": {}, "mobs": {}, "problems": problems, "notices": []}
