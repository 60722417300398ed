"""The installed package: one name, `blockyard`, that plays from any folder."""

import email
import json
import os
import shutil
import site
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from blockyard import __version__
from blockyard.first_run import Environment
from blockyard.hand_over import own_packages_only
from blockyard.publishing.archives import read_folder
from blockyard.publishing.tools import PAGE, npm_packages
from blockyard.publishing.versioned_names import plain_name
from scripts.hatch_build import NESTED, nest_imports
from support.desktop import CHECKOUT
from support.tools import not_under_wine, require


def run(*command, cwd, succeeds=True):
    result = subprocess.run(
        command, cwd=cwd, env=own_packages_only(), capture_output=True, text=True, timeout=300
    )
    assert (result.returncode == 0) == succeeds, result.stdout + result.stderr
    return result.stdout


def install(folder, *what):
    """Install in a new environment that borrows this one's dependencies. Return its Python."""
    venv.create(folder, symlinks=os.name == "posix")
    python = Environment(folder).python
    packages = run(python, "-c", "import sysconfig as s; print(s.get_path('purelib'))", cwd=folder)
    Path(packages.strip(), "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation", *what, cwd=folder)
    return python


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the checkout as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    downloaded = shutil.ignore_patterns("node_modules")
    for name in ("blockyard", "scripts", "page", "lessons", "docs", *NESTED):
        shutil.copytree(CHECKOUT / name, folder / name, ignore=downloaded)
    for file in CHECKOUT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """`build` makes the sdist, then the wheel from the sdist, so this tries both."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=source)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    return install(tmp_path_factory.mktemp("from_wheel"), wheel)


@pytest.fixture(scope="module")
def from_git(source, tmp_path_factory):
    require("git")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--template=", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-verify", "--no-gpg-sign", "-m", "Copy", cwd=source)
    return install(tmp_path_factory.mktemp("from_git"), f"git+{source.as_uri()}")


@pytest.fixture(scope="module")
def editable(source, tmp_path_factory):
    return install(tmp_path_factory.mktemp("editable"), "--editable", source)


def test_the_wheel_holds_one_name(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    tops = {name.partition("/")[0] for name in names}
    assert tops == {"blockyard", f"blockyard-{__version__}.dist-info"}
    assert {"blockyard/py.typed", "blockyard/core/mistakes/errors.py"} <= names
    scenes = CHECKOUT.glob("worlds/**/*.py")
    assert {f"blockyard/{scene.relative_to(CHECKOUT).as_posix()}" for scene in scenes} <= names
    assert [name for name in names if "__pycache__" in name] == []


def test_the_wheel_asks_for_what_requirements_txt_lists(wheel):
    def plain(lines):
        return {line.replace(" ", "").replace("'", '"') for line in lines}

    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(f"blockyard-{__version__}.dist-info/METADATA")
    lines = (CHECKOUT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = [line for line in lines if line and not line.startswith("#")]
    assert plain(email.message_from_bytes(metadata).get_all("Requires-Dist")) == plain(listed)


@pytest.mark.parametrize("installation", ["from_wheel", "from_git"])
def test_every_installed_module_imports_beside_other_packages(installation, request, tmp_path):
    for name in NESTED:
        (tmp_path / f"{name}.py").write_text("raise SystemExit('somebody else owns this name')")
    script = (
        "import importlib, pkgutil, blockyard\n"
        "for module in pkgutil.walk_packages(blockyard.__path__, 'blockyard.'):\n"
        # One is a scene, which is played and not imported. The other needs a browser.
        "    if not module.name.endswith(('cli.starter', 'surface.browser')):\n"
        "        print(importlib.import_module(module.name).__name__)"
    )
    imported = run(request.getfixturevalue(installation), "-c", script, cwd=tmp_path)
    assert "blockyard.core.mistakes.errors" in imported.split()


def test_an_editable_install_runs_the_source(editable, source, tmp_path):
    script = "import blockyard, core.mistakes.errors; print(blockyard.__file__)"
    found = run(editable, "-c", script, cwd=tmp_path).strip()
    assert (source / "blockyard/__init__.py").samefile(found)


@pytest.mark.parametrize("installation", ["from_wheel", "from_git", "editable"])
def test_the_command_plays_from_another_folder(installation, request, tmp_path):
    python = request.getfixturevalue(installation)
    command = [shutil.which("blockyard", path=python.parent), "--game", "blockbound"]
    report = json.loads(run(*command, "--check", "--json", cwd=tmp_path))
    assert report["ok"] and report["blocks"]["Grass"] > 0
    run(*command, "--screenshot", "shot.png", "--size", "640x360", cwd=tmp_path)
    with Image.open(tmp_path / "shot.png") as picture:
        assert picture.size == (640, 360)
        assert picture.convert("RGB").getcolors(maxcolors=100) is None, "the picture is blank"
    assert __version__ in run(python, "-m", "blockyard", "--version", cwd=tmp_path)


@not_under_wine("mypy's parser needs a library that Wine 8 lacks")
def test_an_editor_resolves_the_scene_import(from_wheel, tmp_path):
    (tmp_path / "my_game.py").write_text("from blockyard.scene import World\nsize: int = World\n")
    mypy = [sys.executable, "-m", "mypy", "--python-executable", from_wheel, "my_game.py"]
    report = run(*mypy, cwd=tmp_path, succeeds=False)
    (error,) = (line for line in report.splitlines() if ": error:" in line)
    assert error.startswith("my_game.py:2:") and "World" in error


def test_the_hook_rewrites_imports_and_nothing_else():
    source = (
        '"""\nfrom core.grid import Grid\n"""\n'
        "from {0}core.mistakes.errors import (\n    Mistake,\n)\n"
        "from corelib import x\n"
        "from blockyard.scene import World\n"
        "def late():\n    from {0}ui import hud\n"
        "é = 1; from {0}core import a; from {0}entities.mob import b\n"
    )
    nested = nest_imports(source.format("").encode(), "file.py")
    assert nested.decode() == source.format("blockyard.")


def test_the_hook_refuses_an_import_that_it_cannot_rewrite():
    with pytest.raises(ValueError, match=r"file\.py:2: write this as `from"):
        nest_imports(b"import os\nimport core.grid\n", "file.py")


def test_an_installed_lesson_plays_by_itself_beside_a_pupils_random_py(from_wheel, tmp_path):
    run(from_wheel, "-m", "blockyard", "--new", "moon.py", "--from", "lesson1", cwd=tmp_path)
    (tmp_path / "random.py").write_text("raise SystemExit('old homework')")
    report = json.loads(run(from_wheel, "moon.py", "--check", "--json", cwd=tmp_path))
    assert report["ok"] and report["title"] == "The park"


def test_the_installed_command_writes_games_and_checks_a_folder_of_them(from_wheel, tmp_path):
    command = shutil.which("blockyard", path=from_wheel.parent)
    assert run(command, "--new", "a.py", cwd=tmp_path).endswith("\nblockyard --game a.py\n")
    run(command, "--new", "b.py", "--from", "paper_blocks", cwd=tmp_path)
    printed = run(command, "--check", ".", "--json", "--screenshot", "sheet.png", cwd=tmp_path)
    titles = [script["title"] for script in json.loads(printed)["scripts"]]
    assert titles == ["My game", "Paper Blocks"] and (tmp_path / "sheet.png").is_file()


# Node has no canvas, and a few paints are drawn as they are imported.
BLANK_CANVAS = """globalThis.OffscreenCanvas = class {
    constructor(width, height) { this.canvas = {width, height}; }
    getContext() { return this; }
    fillRect() {}
    clearRect() {}
    getImageData(x, y, width, height) {
        return {width, height, data: new Uint8ClampedArray(4 * width * height)};
    }
}"""


def test_the_installed_command_builds_the_same_site(from_wheel, site_files, tmp_path):
    run(shutil.which("blockyard", path=from_wheel.parent), "--export", "site", cwd=tmp_path)
    built = {plain_name(name): name for name in read_folder(tmp_path / "site")}
    assert built.keys() == set(map(plain_name, site_files))
    assert built["catalogue.json"] in site_files
    (tmp_path / "site" / built["python.zip"]).rename(tmp_path / "python.zip")
    script = (
        "import sys, zipfile; zipfile.ZipFile('python.zip').extractall('/packages');"
        f"import js; js.eval({BLANK_CANVAS!r});"
        "sys.path[0] = '/packages'; from numpy import *; import blockyard.worker.entry"
    )
    stdlib = tmp_path / "site" / built["pyodide/python_stdlib.zip"]
    run("node", PAGE / "run-python.js", npm_packages() / "pyodide", stdlib, script, cwd=tmp_path)
