"""`--check FOLDER`: a row for each pupil's script or pack, each tried in a process of its own."""

import json
import os
from collections import deque
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from PIL.Image import Image

from blockyard.cli.contact_sheet import Tile, contact_sheet, thumbnail
from blockyard.cli.hand_ins import find_hand_ins
from blockyard.cli.open_pack import naming_the_pack
from blockyard.cli.own_copy import own_copy
from blockyard.isolated_job import IsolatedJob
from blockyard.storage.pack_file import is_pack
from blockyard.storage.pictures import write_picture
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake
from core.mistakes.report import harmless

JOB = "blockyard.cli.check_scene:check_scene"
SECONDS_EACH = 30
AT_ONCE = max(1, min(4, (os.cpu_count() or 1) // 2))  # Leaves each the speed it has in play.
WIDEST_NAME, LONGEST_REMARK = 40, 200
MOST_NOTES = 3  # Under one row. The JSON has them all.

Report = dict[str, Any]  # As `--check FILE --json` prints it.


def check_folder(
    folder: Path,
    *,
    as_json: bool = False,
    sheet: Path | None = None,
    table: Path | None = None,
    trust: bool = False,
) -> int:
    found = find_hand_ins(folder)
    games = found.games
    names, helpers, misnamed, other_zips = (
        [path.relative_to(folder).as_posix() for path in paths] for paths in found
    )
    not_checked = "\n".join(
        harmless(f"Not checked: {', '.join(files)}. {why}")
        for files, why in (
            (misnamed, "Rename each so that it ends in .py."),
            (other_zips, "There is no .py file inside."),
        )
        if files
    )
    if not games:
        hint = not_checked or "Put the .py files or packs in it, or name another folder."
        raise Mistake(f"There are no games in {folder}.", hint)
    width = min(WIDEST_NAME, max(map(len, names)))
    reports, tiles = [], []
    with closing(_try_each(folder, games, sheet is not None, trust)) as results:
        for number, (name, (report, picture)) in enumerate(zip(names, results, strict=True), 1):
            remark, verdict = _remark(report, name), "ok" if report["ok"] else "PROBLEM"
            reports.append({"file": name, **report})
            notes = [_one_line(notice) for notice in report["notices"]]
            tiles.append(Tile(f"{number}. {name}", remark, report["ok"], picture, *notes[:1]))
            if not as_json:
                print_result(harmless(f"{number:>3}  {name:<{width}}  {verdict:<7}  {remark}"))
                for note in notes[:MOST_NOTES]:
                    print_result(harmless(f"{'':>3}  {'':<{width}}  {'note':<7}  {note}"))
    fine = sum(report["ok"] for report in reports)
    total = f"{fine} of {len(games)} fine"
    if as_json:
        lists = {"scripts": reports, "helpers": helpers, "skipped": misnamed + other_zips}
        print(json.dumps({"ok": fine == len(games), **lists}))
    else:
        print_result(f"{total}." + (f" Helper files: {', '.join(helpers)}." if helpers else ""))
        if not_checked:
            print_result(not_checked)
    if sheet:
        write_picture(contact_sheet(f"{folder.resolve().name}: {total}", tiles), sheet)
        print_message(f"The contact sheet is {sheet}")
    return 0 if fine == len(games) else 1


class _Trial:
    """One game's check, under way. Close it afterwards."""

    def __init__(
        self, path: Path, folder: Path, games: list[Path], draw: bool, trust: bool
    ) -> None:
        self._refusal: Report | None = None
        with ExitStack() as stack:
            try:
                in_place = trust and not is_pack(path)
                self._copy = copy = (
                    None if in_place else stack.enter_context(own_copy(path, folder, games))
                )
            except Mistake as mistake:
                self._refusal = _failure(path, None, mistake.message, mistake.hint)
            else:
                scene, save = (copy.scene, copy.save) if copy else (path, path.with_suffix(".save"))
                self._scene = scene  # It runs in its own folder, where its pictures are.
                self._job = stack.enter_context(
                    IsolatedJob(
                        JOB,
                        SECONDS_EACH,
                        scene.parent,
                        scene=str(scene),
                        save=str(save),
                        draw=draw,
                        confined=not trust,
                    )
                )
            self.close = stack.pop_all().close

    def outcome(self) -> tuple[Report, Image | None]:
        if self._refusal:
            return self._refusal, None
        self._job.wait()
        report = self._job.result() or _no_report(self._scene, self._job)
        picture = self._job.picture()
        return naming_the_pack(report, self._copy), picture and thumbnail(picture)


def _try_each(
    folder: Path, games: list[Path], draw: bool, trust: bool
) -> Generator[tuple[Report, Image | None], None, None]:
    """In order, with the next few already under way."""
    games = [path.absolute() for path in games]
    waiting = deque(games)
    running: deque[_Trial] = deque()
    try:
        while waiting or running:
            while waiting and len(running) < AT_ONCE:
                running.append(_Trial(waiting.popleft(), folder.absolute(), games, draw, trust))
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


def _remark(report: Report, name: str) -> str:
    """One line: the first problem, or else what was made."""
    if report["ok"]:
        blocks, mobs = sum(report["blocks"].values()), sum(report["mobs"].values())
        text = f"{report['title']}: {_count(blocks, 'block')}"
        text += f", {_count(mobs, 'creature')}" if mobs else ""
        text += f", {report['built']:,} built or dug" if report.get("built") else ""
    else:
        first, *others = report["problems"]
        file = Path(first["file"]).name
        places = [
            file if file != Path(name).name else "",
            first["line"] and f"line {first['line']}",
        ]
        text = ": ".join(filter(None, (", ".join(filter(None, places)), first["message"])))
        text += f" (and {len(others)} more)" if others else ""
    return _one_line(text)


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_REMARK else f"{text[:LONGEST_REMARK]}..."


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
