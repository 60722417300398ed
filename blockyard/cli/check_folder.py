"""`--check FOLDER`: a row for each pupil's script, each tried in a process of its own."""

import json
import os
from collections import deque
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from PIL.Image import Image

from blockyard.cli.contact_sheet import Tile, contact_sheet, thumbnail
from blockyard.cli.hand_ins import find_hand_ins
from blockyard.isolated_job import IsolatedJob
from blockyard.storage.pictures import write_picture
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake
from core.mistakes.report import harmless

JOB = "blockyard.cli.check_scene:check_scene"
SECONDS_EACH = 30
AT_ONCE = max(1, min(4, (os.cpu_count() or 1) // 2))  # Leaves each the speed it has in play.
WIDEST_NAME, LONGEST_REMARK = 40, 200

Report = dict[str, Any]  # As `--check FILE --json` prints it.


def check_folder(folder: Path, *, as_json: bool = False, sheet: Path | None = None) -> int:
    games, helpers, misnamed = find_hand_ins(folder)
    skipped = [path.relative_to(folder).as_posix() for path in misnamed]
    rename = harmless(f"Not checked: {', '.join(skipped)}. Rename each so that it ends in .py.")
    if not games:
        hint = rename if skipped else "Put the .py files in it, or name another folder."
        raise Mistake(f"There are no games in {folder}.", hint)
    names = [path.relative_to(folder).as_posix() for path in games]
    helper_names = [path.relative_to(folder).as_posix() for path in helpers]
    width = min(WIDEST_NAME, max(map(len, names)))
    reports, tiles = [], []
    with closing(_try_each(games, draw=sheet is not None)) as results:
        for number, (name, (report, picture)) in enumerate(zip(names, results, strict=True), 1):
            remark, verdict = _remark(report, name), "ok" if report["ok"] else "PROBLEM"
            reports.append({"file": name, **report})
            tiles.append(Tile(f"{number}. {name}", remark, report["ok"], picture))
            if not as_json:
                print_result(harmless(f"{number:>3}  {name:<{width}}  {verdict:<7}  {remark}"))
    fine = sum(report["ok"] for report in reports)
    total = f"{fine} of {len(games)} fine"
    if as_json:
        lists = {"scripts": reports, "helpers": helper_names, "skipped": skipped}
        print(json.dumps({"ok": fine == len(games), **lists}))
    else:
        print_result(
            f"{total}." + (f" Helper files: {', '.join(helper_names)}." if helpers else "")
        )
        if skipped:
            print_result(rename)
    if sheet:
        write_picture(contact_sheet(f"{folder.resolve().name}: {total}", tiles), sheet)
        print_message(f"The contact sheet is {sheet}")
    return 0 if fine == len(games) else 1


def _try_each(games: list[Path], draw: bool) -> Generator[tuple[Report, Image | None], None, None]:
    """In order, with the next few already under way."""
    waiting = deque(path.absolute() for path in games)
    running: deque[tuple[Path, IsolatedJob]] = deque()
    try:
        while waiting or running:
            while waiting and len(running) < AT_ONCE:
                path = waiting.popleft()  # Run in its own folder, where its pictures are.
                job = IsolatedJob(JOB, SECONDS_EACH, path.parent, scene=str(path), draw=draw)
                running.append((path, job))
            path, job = running.popleft()
            with job:
                job.wait()
                picture = job.picture()
                yield job.result() or _no_report(path, job), picture and thumbnail(picture)
    finally:
        for _, job in running:
            job.close()


def _no_report(path: Path, job: IsolatedJob) -> Report:
    if job.timed_out():
        message = f"This script was still busy after {job.seconds:g} seconds, so it was stopped."
        hint = "Look for something that waits or never ends, or try smaller numbers."
    else:
        message = "This script made Python crash or close."
        hint = "Take out the newest lines until it plays again."
    problem = {
        "file": str(path),
        "line": job.last_line_in(path),
        "message": message,
        "hint": hint,
    }
    return {"ok": False, "title": "", "blocks": {}, "mobs": {}, "problems": [problem]}


def _remark(report: Report, name: str) -> str:
    """One line: the first problem, or else what was made."""
    if report["ok"]:
        blocks, mobs = sum(report["blocks"].values()), sum(report["mobs"].values())
        text = f"{report['title']}: {_count(blocks, 'block')}"
        text += f", {_count(mobs, 'creature')}" if mobs else ""
    else:
        first, *others = report["problems"]
        file = Path(first["file"]).name
        places = [
            file if file != Path(name).name else "",
            first["line"] and f"line {first['line']}",
        ]
        text = ": ".join(filter(None, (", ".join(filter(None, places)), first["message"])))
        text += f" (and {len(others)} more)" if others else ""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_REMARK else f"{text[:LONGEST_REMARK]}..."


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
