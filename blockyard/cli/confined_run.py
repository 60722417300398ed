"""Run a command on someone else's game in a second Python, which is confined.

This one stays free, to clear up afterwards and to open the title menu for the user's own games.
"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from blockyard.hand_over import wait_for

SCRATCH = "BLOCKYARD_CONFINED_IN"  # Set in the second Python: a folder that is thrown away.
TO_THE_MENU = 75  # Its exit code, if the player asked for the title menu.

_START = """
import json, sys
home, sys.argv = json.loads(sys.argv[1])
if home not in sys.path:
    sys.path.insert(0, home)
from blockyard.cli import main
sys.exit(main())
"""


def is_second_python() -> bool:
    return SCRATCH in os.environ


def run_again_confined(argv: list[str]) -> int:
    order = json.dumps([str(Path(__file__).resolve().parents[2]), [sys.argv[0], *argv]])
    with TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True) as scratch:
        # With -P, a pupil's random.py in the current folder cannot hide Python's own.
        code = wait_for([sys.executable, "-P", "-c", _START, order], {**os.environ, SCRATCH: scratch})
    return code if code >= 0 else 1  # Python crashed.


def confine_this_python(args: Namespace, folder: Path | None) -> None:
    """`folder` holds a pack that was unzipped. A zip is opened in the scratch folder."""
    from blockyard.confinement.confine import confine

    args.save = args.save and args.save.absolute()
    args.screenshot = args.screenshot and args.screenshot.absolute()
    saves = [args.save and args.save.parent, args.screenshot]
    confine(Path(os.environ[SCRATCH]), filter(None, [folder]), saves=filter(None, saves))
    if folder:
        os.chdir(folder)
