"""`python my_game.py`, or an editor's Run button: play the scene that is importing us.

The scene stops at that import, and a second Python plays it as `--game` would. So its mistakes
are shown in the window, and whatever it had imported already is left behind.

Editors kill their last run at each press of Run. So there, the window has a session of its own and
prints to a file, which the editor's process relays. The next run finds the window by its lock.
"""

import inspect
import os
import re
import sys
from pathlib import Path

_MAKES_A_GAME = re.compile(r"\b(Game|World)( *\(| +as )")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +import|import +([\w., ]+))")
_ONLY_TOOLS_IMPORT = re.compile(r"(unittest|pytest)\b|blockyard\.(?!scene$)")


def play_if_run() -> None:
    """Return at once, unless Python's main program is a scene. If it is, play it and exit."""
    if "blockyard.scripting" in sys.modules:  # Blockyard itself is loading the scene.
        return
    program = _main_program()
    if not (program and is_a_scene(program)):
        return
    path = sys.path  # Without the scene's folder, where a random.py would hide Python's own.
    sys.path = [entry for entry in path if Path(entry).resolve() != program.parent.resolve()]
    try:
        sys.exit(_play(program))
    finally:
        sys.path = path


def is_a_scene(program: Path) -> bool:
    """Whether it, or a file of its own that it imports, makes a game. A test or a tool is not."""
    files, makes_a_game = [program], False
    for file in files:
        try:
            text = file.read_text(encoding="utf-8-sig", errors="replace")
        except OSError:
            continue
        makes_a_game = makes_a_game or bool(_MAKES_A_GAME.search(text))
        for name in " ".join(map(" ".join, _IMPORT.findall(text))).replace(",", " ").split():
            if _ONLY_TOOLS_IMPORT.match(name):
                return False
            helper = program.parent / f"{name.strip('.').replace('.', '/')}.py"
            if helper not in files and not name.startswith("blockyard"):
                files.append(helper)
    return makes_a_game


def _main_program() -> Path | None:
    """The nearest on the stack, as an editor or a debugger is itself a main program."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    file = frame.f_code.co_filename if frame else ""
    return Path(file).absolute() if os.path.isfile(file) else None  # A prompt has no file.


def _play(scene: Path) -> int:
    from blockyard.first_run import python_with_packages
    from blockyard.hand_over import RUN_BUTTON, variables_for, wait_for

    package = Path(__file__).resolve().parent
    is_installed = (package / "core").is_dir()
    python = sys.executable if is_installed else python_with_packages(package.parent)
    # -P leaves the pupil's folder off the path there too.
    start = ["-P", "-m", "blockyard"] if is_installed else [str(package.with_name("main.py"))]
    variables = {**variables_for(python), RUN_BUTTON: "1"}
    if is_installed and package.parent.name not in ("site-packages", "dist-packages"):
        variables["PYTHONPATH"] = os.pathsep.join(
            filter(None, [str(package.parent), variables.get("PYTHONPATH")])
        )
    return wait_for([python, *start, "--game", str(scene), *sys.argv[1:]], variables)
