"""The command line: its flags, and one module for each command.

Exit codes: 0 fine, 1 a problem in a scene, save or computer, 2 wrong usage.
Each command imports what it needs when it runs, because Ursina takes a while to load.
"""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from blockyard.cli.arguments import parse
from blockyard.cli.confined_run import (
    TO_THE_MENU,
    confine_this_python,
    is_second_python,
    must_be_confined,
    run_again_confined,
)
from blockyard.desktop.options import WindowOptions
from blockyard.desktop.two_cores import import_ahead
from blockyard.hand_over import RUN_BUTTON
from blockyard.storage.titles import find_scene, titles
from blockyard.terminal import make_printing_safe, print_message, print_result
from core.mistakes.errors import Mistake
from core.stand_ins import standing_in_for

if TYPE_CHECKING:
    from blockyard.storage.pack_file import Unpacked
    from blockyard.storage.save_options import SaveOptions

# Pillow's names for the notes that a camera leaves in a photo, and numpy's text for help().
SELDOM_USED = ("PIL.ExifTags", "numpy._core._add_newdocs", "numpy._core._add_newdocs_scalars")


def main(argv: list[str] | None = None) -> int:
    make_printing_safe()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads slow the start.
    args = parse(argv)
    try:
        _look_over_lessons(args)
        scene = _scene(args)
    except Mistake as mistake:
        return _fail(mistake, 2)
    try:
        if isinstance(scene, Path) and must_be_confined(args, scene):
            if not is_second_python():
                code = run_again_confined(sys.argv[1:] if argv is None else argv)
                return _run_with_engine(args, None, _saving(args)) if code == TO_THE_MENU else code
            confine_this_python(args, scene)
        return _run(args, scene)
    except Mistake as mistake:
        return _fail(mistake, 1)
    except KeyboardInterrupt:
        return 130


def _look_over_lessons(args: Namespace) -> None:
    """A class's own folder of lessons counts as one more --lessons."""
    if args.class_folder and any((args.class_folder / "lessons").glob("[!._]*")):
        args.lessons = [*args.lessons, (args.class_folder / "lessons").absolute()]
    if args.lessons:
        from blockyard.publishing.added_lessons import require_good_lessons

        require_good_lessons(args.lessons)
    if args.check is not None:
        from blockyard.cli.hand_ins import lessons_of_the_class

        args.lessons = [*args.lessons, *lessons_of_the_class(Path(args.check or args.game))]


def _scene(args: Namespace) -> Path | str | None:
    """A name, for a game that the site has already."""
    if args.web and args.game is not None:
        from blockyard.cli.web import find_game

        return find_game(args.game, args.lessons)
    if args.source is not None:
        from blockyard.cli.new_game import find_original

        return find_original(args.source, args.lessons)
    if args.game is not None:
        return find_scene(args.game)
    if args.check and not os.path.isdir(args.check):
        return find_scene(args.check)
    return find_scene("playground") if args.mcpi else None


def _fail(mistake: Mistake, code: int) -> int:
    print_message(f"{mistake.message}\n{mistake.hint}".strip())
    return code


def _run(args: Namespace, scene: Path | str | None) -> int:
    if args.web or isinstance(scene, str):
        from blockyard.cli.web import serve

        return serve(scene, _saving(args), args.web, args.lan, args.lessons, trust=args.trust)
    if args.class_folder and not scene:
        from blockyard.cli.host import host

        return host(None, args.class_folder, _saving(args), args.host or 0, args.lan, args.lessons)
    if args.list:
        for title in titles():
            print_result(f"{title.name:<14} {title.blurb}".rstrip())
        return 0
    if args.new:
        from blockyard.cli.new_game import STARTER, write_new_game

        return write_new_game(args.new, scene or STARTER)
    if args.export and not scene:
        from blockyard.cli.export import export_site

        return export_site(args.export, args.lessons)
    if args.check and not scene:
        from blockyard.cli.check_folder import check_folder

        return check_folder(
            Path(args.check),
            args.lessons,
            as_json=args.json,
            sheet=args.screenshot,
            table=args.csv,
            trust=args.trust,
        )
    return _run_on_game(args, scene)


@contextmanager
def _importing_quickly() -> Iterator[None]:
    gc.disable()  # Importing makes a great many objects and no rubbish: searching is wasted time.
    with standing_in_for(*SELDOM_USED):
        yield
    gc.freeze()
    gc.enable()


def _saving(args: Namespace) -> "SaveOptions":
    with _importing_quickly():
        from blockyard.storage.save_options import SaveOptions

    return SaveOptions(args.save, args.fresh, args.no_save)


def _run_on_game(args: Namespace, scene: Path | None) -> int:
    saving = _saving(args)
    if scene and args.export:
        from blockyard.cli.export import export_game

        return export_game(scene, saving, args.export, args.lessons, trust=args.trust)
    if scene and args.pack:
        from blockyard.cli.make_pack import make_pack

        return make_pack(scene, saving, args.pack, trust=args.trust)
    if scene and args.history:
        from blockyard.cli.history import show_history

        return show_history(scene, saving, args.json)
    if scene and args.restore is not None:
        from blockyard.cli.history import restore

        return restore(scene, saving, args.restore, args.only)
    if scene and scene.suffix.lower() == ".zip":
        from blockyard.cli.open_pack import inside_pack

        args.screenshot = args.screenshot and args.screenshot.absolute()
        with inside_pack(scene) as pack:
            if args.fresh:
                pack.save.unlink(missing_ok=True)
            if args.check is None and not args.screenshot:
                print_message(f"This is a copy of {scene.name}: nothing that you do in it is kept.")
            saving = saving._replace(file=pack.save, fresh=False)
            return _run_with_engine(args, pack.scene, saving, pack)
    if scene and os.environ.pop(RUN_BUTTON, None) and _opens_a_window(args):
        from blockyard.storage.open_window import window_of

        has_flags = len(sys.argv) > len(["blockyard", "--game", scene])
        if window_of(scene).reload_another("For new flags, close it first." if has_flags else ""):
            return 0
    return _run_with_engine(args, scene, saving)


def _opens_a_window(args: Namespace) -> bool:
    return args.check is None and args.host is None and not args.screenshot


def _run_with_engine(
    args: Namespace, scene: Path | None, saving: "SaveOptions", pack: "Unpacked | None" = None
) -> int:
    with _importing_quickly():
        import_ahead(with_opengl=_opens_a_window(args) and not args.software)
        from blockyard.desktop import launch

    options = WindowOptions(
        args.size,
        args.fullscreen,
        args.touch,
        args.mute,
        args.software,
        args.fps,
        args.zoom,
        lessons=tuple(str(folder.absolute()) for folder in args.lessons),
    )
    if args.check is not None:
        from blockyard.cli.check_scene import report_on

        assert scene
        return report_on(
            scene, options, args.json, args.screenshot, pack, args.players, args.lessons
        )
    if args.host is not None:
        from blockyard.cli.host import host

        assert scene
        return host(scene, args.class_folder, saving, args.host, args.lan, args.lessons)
    if args.join is not None:
        from blockyard.cli.join import join

        return join(args.join, args.name, args.password, options)
    if args.doctor:
        from blockyard.cli.doctor import examine

        return examine(options)
    if args.screenshot:
        from blockyard.desktop.stills import screenshot

        assert scene
        return screenshot(scene, options, saving.peek(scene), args.screenshot)
    instead_of_menu = TO_THE_MENU if is_second_python() else None
    if args.mcpi:
        from blockyard.mcpi import Server

        with Server(args.mcpi) as server:
            return launch.play(scene, options, saving, server.serve, instead_of_menu)
    return launch.play(scene, options, saving, None, instead_of_menu)
