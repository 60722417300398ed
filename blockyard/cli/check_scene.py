"""`--check` for one scene: by itself, or as the job that tries one of a folder's games."""

import json
import os
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from blockyard.checking.check import Report, check
from blockyard.cli.check_lesson import LessonCheck, files_for_marking
from blockyard.cli.open_pack import naming_the_pack
from blockyard.cli.untouched import untouched_notice
from blockyard.confinement.confine import confine
from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.stills import pose_builds
from blockyard.marking import find_lesson
from blockyard.storage.pack_file import Unpacked
from blockyard.storage.pictures import write_picture
from blockyard.terminal import print_message, print_result, prints_to_standard_error
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SAVE_BYTES
from core.saves.format import SaveData, decode
from core.saves.progress import all_patches

TILE_SIZE = (960, 540)  # Wide enough for the HUD's desktop layout.


def report_on(
    scene: Path,
    options: WindowOptions,
    as_json: bool,
    picture: Path | None,
    pack: Unpacked | None = None,
    players: int | None = None,
    lessons: Sequence[Path] = (),
) -> int:
    """Its picture shows a pack's builds, but a script alone, with no save."""
    app = DesktopApp(options, offscreen=True) if picture else None
    ursina_app.start("none")  # Unless the app has just started it.
    with prints_to_standard_error() if as_json else nullcontext():
        report, steps = _check(scene, lessons, players)
    saved = _builds(pack.save, report) if pack else None
    for notice in report.notices:
        print_message(notice)
    if as_json:
        print_result(json.dumps(naming_the_pack(_as_json(report, steps, saved), pack)))
    else:
        verdict = "is fine" if steps.is_finished else "runs, but its lesson is not finished"
        text = "\n\n".join(filter(None, [report.as_text(verdict), steps.as_text()]))
        print_result(naming_the_pack(text, pack))
    if app and picture:
        with ursina_app.quietly(), prints_to_standard_error():  # The scene has had its say.
            pose_builds(app, scene, saved)
        write_picture(app.window.picture(), picture)
    return 1 if report.problems else 0


def is_fine_for(scene: Path, players: int) -> bool:
    """Like `report_on`, but a scene that is fine gets no report."""
    ursina_app.start("none")
    with prints_to_standard_error():
        report = check(scene, players)
    for notice in report.notices:
        print_message(notice)
    if report.problems:
        print_result(report.as_text())
    return not report.problems


def check_scene(
    picture: Path, scene: str, save: str, lessons: list[str], draw: bool, confined: bool
) -> dict[str, object]:
    folders = list(map(Path, lessons))
    if confined:
        confine(Path(save).parent, readable=files_for_marking(folders), saves=[picture])
    app = DesktopApp(WindowOptions(TILE_SIZE), offscreen=True) if draw else None
    ursina_app.start("none")
    report, steps = _check(Path(scene), folders)
    saved = _builds(Path(save), report)
    if app and (report.blocks or not report.problems):
        pose_builds(app, Path(scene), saved)
        app.interface.show_problem(None)  # The contact sheet has its own way to say it.
        write_picture(app.window.picture(), picture)
    return _as_json(report, steps, saved)


def no_steps_done(picture: Path, name: str, lessons: list[str]) -> dict[str, object]:
    """The job for a game that gave no report. Listing a lesson's steps runs its checks.py."""
    folders = list(map(Path, lessons))
    lesson = find_lesson(name, folders)
    confine(picture.parent, readable=files_for_marking(folders))
    ursina_app.start("none")
    titles = lesson.step_titles if lesson else []
    return {"lesson": name, "steps": [{"title": title, "done": False} for title in titles]}


def _check(
    scene: Path, lessons: Sequence[Path], players: int | None = None
) -> tuple[Report, LessonCheck]:
    steps, untouched = LessonCheck(scene, lessons), untouched_notice(scene)
    report = check(scene, players)
    steps.mark()
    report.notices[:0] = filter(None, [untouched, *steps.notices])
    return report, steps


def _builds(save: Path, report: Report) -> SaveData | None:
    """The save that was handed in with the script, if there is one."""
    if not os.path.isfile(save):
        return None
    try:
        with save.open("rb") as file:
            return decode(file.read(MAX_SAVE_BYTES + 1))
    except (OSError, Mistake) as why:
        report.notices.append(f"The builds in {save.name} cannot be shown. {why}")
        return None


def _as_json(report: Report, steps: LessonCheck, saved: SaveData | None) -> dict[str, object]:
    result = {**report.as_json(), "notices": report.notices, **steps.as_json()}
    if saved:
        patches = list(all_patches(saved).values())
        counts = {patch: int((patch.unpack() > 0).sum()) for patch in set(patches)}
        result["built"] = sum(counts[patch] for patch in patches)
    return result
