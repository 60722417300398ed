"""Run a command on someone else's game in a second Python, which is confined.

This one stays free, to clear up afterwards and to open the title menu for the user's own games.
"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from blockyard.confinement.unzipped import IF_IT_IS_YOURS, unzipped_folder
from blockyard.hand_over import wait_for
from blockyard.storage.folders import data_folder, saves_folder
from core.mistakes.errors import Mistake

SCRATCH = "BLOCKYARD_CONFINED_IN"  # Set in the second Python: a folder that is thrown away.
TO_THE_MENU = 75  # Its exit code, if the player asked for the title menu.
KEPT_BY_ANY_WINDOW = ("screenshots", "preferences.json", ".preferences.json.draft")

_START = """
import json, sys
home, sys.argv = json.loads(sys.argv[1])
if home not in sys.path:
    sys.path.insert(0, home)
from blockyard.cli import main
sys.exit(main())
"""


def must_be_confined(args: Namespace, scene: Path) -> bool:
    """--web, --export and --pack run no zip, and try a script in a job that is confined itself."""
    runs_elsewhere = args.web or args.export or args.pack
    if args.trust or runs_elsewhere or args.new or args.history or args.restore is not None:
        return False
    is_pack = scene.suffix.lower() == ".zip" or bool(unzipped_folder(scene))
    if is_pack and args.host is not None:
        raise Mistake(
            f"{scene.name} came from a pack, so it may not use the network to host a class.",
            IF_IT_IS_YOURS,
        )
    return is_pack


def is_second_python() -> bool:
    return SCRATCH in os.environ


def run_again_confined(argv: list[str]) -> int:
    order = json.dumps([str(Path(__file__).resolve().parents[2]), [sys.argv[0], *argv]])
    with TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True) as scratch:
        # With -P, a pupil's random.py in the current folder cannot hide Python's own.
        code = wait_for(
            [sys.executable, "-P", "-c", _START, order], {**os.environ, SCRATCH: scratch}
        )
    return code if code >= 0 else 1  # Python crashed.


def confine_this_python(args: Namespace, scene: Path) -> None:
    """A zip will be opened in the scratch folder. An unzipped pack is played where it lies."""
    from blockyard.confinement.confine import confine
    from blockyard.storage.open_window import notes_folder

    args.save = args.save and args.save.absolute()
    args.screenshot = args.screenshot and args.screenshot.absolute()
    saves = [data_folder() / name for name in KEPT_BY_ANY_WINDOW]
    saves += [args.screenshot] if args.screenshot else []
    readable = []
    if args.check is not None:
        from blockyard.cli.check_lesson import files_for_marking

        readable = files_for_marking(args.lessons)
    if folder := unzipped_folder(scene):
        saves += [args.save.parent if args.save else saves_folder(), notes_folder()]
        os.chdir(folder)
    confine(Path(os.environ[SCRATCH]), [folder] if folder else [], readable, saves)
