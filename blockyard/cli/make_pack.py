"""`--pack`: one zip to hand in, with all that a game needs and nothing else."""

import os
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from blockyard.cli.used_files import used_files
from blockyard.confinement.unzipped import unzipped_folder
from blockyard.isolated_job import IsolatedJob
from blockyard.scripting.importer import CHECKOUT
from blockyard.storage.folders import data_folder
from blockyard.storage.pack_file import refuse_to_replace, write_pack
from blockyard.storage.save_options import SaveOptions
from blockyard.terminal import command_name, print_message, print_result, quoted
from core.mistakes.errors import Mistake
from core.mistakes.report import summary
from core.saves import format as save_format
from core.saves.pack import Pack, check_size
from core.saves.progress import all_patches

JOB = "blockyard.cli.make_pack:take_screenshot"
SECONDS = 30


class Gathered(NamedTuple):
    pack: Pack
    has_builds: bool
    outside: list[Path]
    problems: list[str]


def make_pack(scene: Path, saving: SaveOptions, file: Path, *, trust: bool) -> int:
    """A script with a mistake in it is packed too: that may be what the teacher is to see."""
    refuse_to_replace(file, scene)
    pack, has_builds, outside, problems = gather(scene, saving, file, trust)
    write_pack(pack, file)

    extras = ["your builds"] * has_builds + ["a screenshot"] * bool(pack.screenshot)
    print_result(f"Wrote {file}, with {', '.join([*pack.files, *extras])}.")
    print_result(f"To see what your teacher will see:\n{command_name()} --game {quoted(file)}")
    if not pack.save and not saving.off:
        print_message("This game has no save yet. If you play with --save FILE, add that here too.")
    for path in outside:
        print_message(f"{path} was left out. Move it into the script's folder, and pack again.")
    for problem in problems:
        print_message(f"It was packed with a problem. {problem}")
    return 0


def gather(scene: Path, saving: SaveOptions, file: Path, trust: bool) -> Gathered:
    """All that the game needs, except the `file` that it is about to be written to."""
    saved = saving.peek(scene)
    save = save_format.encode(saved) if saved else None
    scene = Path(os.path.abspath(scene))
    seen, screenshot = _try_out(scene, save, confined=not trust and bool(unzipped_folder(scene)))
    used = used_files(scene, map(Path, seen["opened"]))
    paths = [path for path in used.inside if path != Path(os.path.abspath(file))]
    pack = Pack(scene.name, _read(paths, scene.parent, file), save, screenshot)
    return Gathered(pack, bool(saved and all_patches(saved)), used.outside, seen["problems"])


def _try_out(
    scene: Path, save: bytes | None, confined: bool
) -> tuple[dict[str, Any], bytes | None]:
    """In a process of its own, so that a script that crashes or hangs can still be handed in."""
    with TemporaryDirectory(prefix="blockyard-") as temporary:
        copy = Path(temporary, "builds.save")
        if save:
            copy.write_bytes(save)
        with IsolatedJob(
            JOB, SECONDS, scene.parent, scene=str(scene), save=str(copy), confined=confined
        ) as job:
            job.wait()
            fate = "was still busy when its time ran out" if job.timed_out() else "crashed"
            seen = job.result() or {"opened": [], "problems": [f"{scene.name} {fate}."]}
            stream = BytesIO()
            if picture := job.picture():
                picture.save(stream, "PNG")
            return seen, stream.getvalue() or None


def _read(paths: list[Path], folder: Path, file: Path) -> dict[str, bytes]:
    try:
        check_size(file.name, sum(path.stat().st_size for path in paths), len(paths))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    except OSError as error:
        raise Mistake(
            f"{error.filename} cannot be read, so nothing was packed: {error.strerror}.",
            "Check that you are allowed to open it, and that no other program has locked it.",
        ) from error


def take_screenshot(picture: Path, scene: str, save: str, confined: bool) -> dict[str, object]:
    """The job. It also notes the files that the game opens, whose names may be worked out."""
    from blockyard.confinement.confine import confine
    from blockyard.desktop.app import DesktopApp
    from blockyard.desktop.options import WindowOptions
    from blockyard.desktop.stills import pose_builds
    from blockyard.storage.pictures import write_picture

    app, path = DesktopApp(WindowOptions(), offscreen=True), Path(scene)
    saved = save_format.decode(Path(save).read_bytes()) if os.path.exists(save) else None
    opened: set[str] = set()

    def note(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(details[0], int):
            opened.add(os.path.abspath(os.fsdecode(details[0])))

    if confined:
        confine(Path(save).parent, own=[path.parent], saves=[picture])
    sys.addaudithook(note)
    problems = pose_builds(app, path, saved).session.problems
    write_picture(app.window.picture(), picture)
    real = Path(os.getcwd())  # The scene's folder, with any links in its path followed.
    own = [path.parent / Path(name).relative_to(real) for name in [*opened] if _is_own(name, real)]
    return {"opened": list(map(str, own)), "problems": list(map(summary, problems))}


def _is_own(name: str, folder: Path) -> bool:
    """A script in a home folder may have Python, Blockyard and the saves below it."""
    path = Path(name)
    homes = (sys.prefix, sys.base_prefix, CHECKOUT, data_folder())
    return (
        folder in path.parents
        and path.suffix not in (".py", ".pyc")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not any(folder in Path(home).parents and path.is_relative_to(home) for home in homes)
    )
