"""`--check` for one scene: by itself, or as the job that tries one of a folder's scripts."""

import json
from contextlib import nullcontext
from pathlib import Path

from blockyard.desktop import ursina_app
from blockyard.desktop.app import DesktopApp
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.stills import pose
from blockyard.session.check import check
from blockyard.storage.pictures import write_picture
from blockyard.terminal import print_message, print_result, prints_to_standard_error

TILE_SIZE = (960, 540)  # Wide enough for the HUD's desktop layout.


def report_on(scene: Path, options: WindowOptions, as_json: bool, picture: Path | None) -> int:
    """Its picture shows the script alone, with no save."""
    app = DesktopApp(options, offscreen=True) if picture else None
    ursina_app.start("none")  # Unless the app has just started it.
    with prints_to_standard_error() if as_json else nullcontext():
        report = check(scene)
    for notice in report.notices:
        print_message(notice)
    print_result(json.dumps(report.as_json()) if as_json else report.as_text())
    if app and picture:
        with ursina_app.quietly(), prints_to_standard_error():  # The scene has had its say.
            pose(app, scene)
        write_picture(app.window.picture(), picture)
    return 1 if report.problems else 0


def check_scene(picture: Path, scene: str, draw: bool) -> dict[str, object]:
    if not draw:
        ursina_app.start("none")
        return check(Path(scene)).as_json()
    app = DesktopApp(WindowOptions(TILE_SIZE), offscreen=True)
    report = check(Path(scene))
    if report.blocks or not report.problems:
        pose(app, Path(scene))
        app.interface.show_problem(None)  # The contact sheet has its own way to say it.
        write_picture(app.window.picture(), picture)
    return report.as_json()
