"""`python main.py` on a computer that lacks the packages. Tiny local wheels stand in for them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from blockyard.first_run import Environment, SetUpError, missing, why_no_engine
from support.desktop import CHECKOUT, wait_until

EDITOR = CHECKOUT / "tests/support/editor.py"
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

GAME = """
import json, signal, sys, time
import pebble

def main():
    signal.signal(signal.SIGINT, lambda *_: sys.exit(42))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(43))
    print(json.dumps({"prefix": sys.prefix, "args": sys.argv[1:], "pebble": pebble.VERSION}))
    if "--wait" in sys.argv:
        sys.stdout.flush()
        time.sleep(60)
    return 7 if "--fail" in sys.argv else 0
"""


def make_wheel(folder, version):
    folder.mkdir(exist_ok=True)
    info = f"pebble-{version}.dist-info"
    files = {
        "pebble.py": f"VERSION = {version!r}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: pebble\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"])
    path = folder / f"pebble-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return path


class Computer:
    """A bare Python with no network, and a checkout whose game needs only `pebble`."""

    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "Élève 山田" / "my game"
        self.venv = self.checkout / ".venv"
        self.links = folder / "links"
        self.links.mkdir()
        (self.checkout / "blockyard").mkdir(parents=True)
        shutil.copy(CHECKOUT / "main.py", self.checkout)
        for name in ("__init__", "first_run", "hand_over", "run_button", "scene"):
            shutil.copy(CHECKOUT / f"blockyard/{name}.py", self.checkout / "blockyard")
        (self.checkout / "blockyard/cli.py").write_text(GAME)
        self.require("1.0")
        venv.create(folder / "python", symlinks=os.name == "posix")
        self.python = Environment(folder / "python").python
        self.env = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHON"))},
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.links.as_uri(),
            "PYTHONIOENCODING": "utf-8",
        }

    def require(self, version):
        (self.checkout / "requirements.txt").write_text(f"pebble=={version}\n")

    def start(self, *args, **env):
        return subprocess.Popen(
            [self.python, self.checkout / "main.py", *args],
            cwd=self.folder,
            env={**self.env, **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, *args, **env):
        process = self.start(*args, **env)
        out, errors = process.communicate(timeout=300)
        assert "Traceback" not in errors
        return process.returncode, json.loads(out) if out else None, errors

    def unpack(self, version):
        """A folder in which this version is installed."""
        with zipfile.ZipFile(make_wheel(self.folder / "spare", version)) as wheel:
            wheel.extractall(self.folder / version)
        return str(self.folder / version)


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    computer = Computer(tmp_path_factory.mktemp("computer"))
    make_wheel(computer.links, "1.0")
    return computer, computer.run("--game", "Block Valley", "山田.py")


def test_the_first_run_says_what_is_missing_installs_it_and_carries_on(first_run):
    computer, (code, game, errors) = first_run
    assert code == 0
    assert errors.startswith("Blockyard needs pebble 1.0.")
    assert computer.venv.samefile(game["prefix"])
    assert game["args"] == ["--game", "Block Valley", "山田.py"]


def test_later_runs_are_silent_and_pass_on_the_exit_code(first_run):
    code, game, errors = first_run[0].run("--fail")
    assert (code, game["pebble"], errors) == (7, "1.0", "")


def test_a_wrong_version_on_the_python_path_does_not_hide_the_right_one(first_run):
    computer, _ = first_run
    assert computer.run(PYTHONPATH=computer.unpack("0.9"))[1]["pebble"] == "1.0"


@posix_only
@pytest.mark.parametrize(("sent", "code"), [(signal.SIGINT, 42), (signal.SIGTERM, 43)])
def test_signals_reach_the_game(first_run, sent, code):
    with first_run[0].start("--wait") as game:
        game.stdout.readline()
        game.send_signal(sent)
        assert game.wait(60) == code


@posix_only
@pytest.mark.parametrize(("sent", "code"), [(signal.SIGINT, 42), (signal.SIGTERM, 43)])
def test_waiting_for_the_game_as_windows_must_passes_signals_and_exit_code(first_run, sent, code):
    computer, _ = first_run
    game = [str(Environment(computer.venv).python), "main.py", "--wait"]
    script = f"import os, blockyard.hand_over as h; exit(h.wait_for({game!r}, dict(os.environ)))"
    with subprocess.Popen(
        [computer.python, "-c", script],
        cwd=computer.checkout,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as parent:
        parent.stdout.readline()
        (os.killpg if sent == signal.SIGINT else os.kill)(parent.pid, sent)  # Ctrl-C goes to all.
        assert parent.wait(60) == code


def test_nothing_is_installed_where_the_packages_are_present(computer):
    code, game, errors = computer.run(PYTHONPATH=computer.unpack("1.0"))
    assert (code, game["pebble"], errors) == (0, "1.0", "")
    assert not computer.venv.exists()


def test_a_failed_install_is_explained_and_a_wheels_folder_mends_it(computer):
    code, game, errors = computer.run()
    assert (code, game) == (1, None)
    assert "could not be installed" in errors and "same command to try again" in errors

    make_wheel(computer.checkout / "wheels", "1.0")
    index = (computer.folder / "index").as_uri()
    code, game, errors = computer.run(PIP_NO_INDEX="0", PIP_INDEX_URL=index)
    assert (code, game["pebble"]) == (0, "1.0")
    assert index not in errors, "pip names each index that it looks in"

    computer.require("2.0")
    make_wheel(computer.checkout / "wheels", "2.0")
    assert computer.run()[1]["pebble"] == "2.0"


@posix_only
def test_an_interrupted_install_is_explained_and_not_trusted(computer):
    make_wheel(computer.links, "1.0")
    for sent in (signal.SIGINT, signal.SIGTERM):
        (computer.venv / "pyvenv.cfg").unlink(missing_ok=True)
        process = computer.start()
        wait_until((computer.venv / "pyvenv.cfg").exists)
        process.send_signal(sent)
        out, errors = process.communicate(timeout=60)
        assert (process.returncode, out) == (1, "")
        assert "stopped before it finished" in errors and "Traceback" not in errors

    half_installed = computer.venv / "lib/python{}.{}/site-packages".format(*sys.version_info)
    (half_installed / "pebble-1.0.dist-info").mkdir(parents=True)
    assert computer.run()[1]["pebble"] == "1.0"


def test_somebody_elses_venv_folder_is_not_emptied(computer):
    computer.venv.mkdir()
    (computer.venv / "homework.txt").write_text("mine")
    code, _, errors = computer.run()
    assert code == 1 and "Rename or delete that folder" in errors
    assert (computer.venv / "homework.txt").read_text() == "mine"


def test_a_venv_that_cannot_be_written_is_explained(computer):
    computer.venv.write_text("a file is in the way")
    code, _, errors = computer.run()
    assert code == 1 and f"could not write to {computer.venv.resolve()}" in errors


@pytest.mark.parametrize(
    ("requirement", "installed", "needed"),
    [
        ("Panda3D==1.10", "panda3d-1.10.0.dist-info", []),
        ("a-b>=1.9  # why", "a_b-1.10rc1.dist-info", []),
        ("numpy>=1.26", "numpy-1.24.2-py3.11.egg-info", ["numpy 1.26 or newer (found 1.24.2)"]),
        ("ursina==7.0.0", "ursina-8.3.0.dist-info", ["ursina 7.0.0 (found 8.3.0)"]),
        ('ursina==7.0.0; python_version < "3.12"', "other-1.dist-info", []),
        ('ursina==8.3.0; python_version >= "3.12"', "ursina", ["ursina 8.3.0"]),
    ],
)
def test_versions_are_compared_as_numbers(tmp_path, requirement, installed, needed):
    (tmp_path / installed).mkdir()
    (tmp_path / "list.txt").write_text(requirement)
    assert missing([tmp_path / "list.txt"], [tmp_path / "absent", tmp_path], (3, 12)) == needed


def test_a_missing_or_unreadable_list_is_explained(tmp_path):
    with pytest.raises(SetUpError, match="could not be read"):
        missing([tmp_path / "list.txt"], [], (3, 12))
    (tmp_path / "list.txt").write_text("\nursina=7")
    with pytest.raises(SetUpError, match=r"Line 2 .* 'ursina=7'"):
        missing([tmp_path / "list.txt"], [], (3, 12))


def test_the_real_requirements_are_met_here():
    assert missing([CHECKOUT / "requirements.txt"], sys.path, sys.version_info[:2]) == []


def posing_as(*version):
    return (
        f"import runpy, sys; sys.version_info = {(*version, 0)}; del sys.argv[0]; "
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )


def test_a_python_that_is_too_new_is_told_so_before_anything_is_made(computer):
    command = [computer.python, "-c", posing_as(3, 15), "main.py"]
    result = subprocess.run(command, cwd=computer.checkout, capture_output=True, text=True)
    assert result.returncode == 1 and not computer.venv.exists()
    assert "not made for Python 3.15" in result.stderr and "install Python 3.14" in result.stderr


@pytest.mark.parametrize(
    ("python", "platform", "is_64_bit", "advice"),
    [
        ((3, 13), "win-arm64", True, "Windows installer (64-bit)"),
        ((3, 11), "linux-armv7l", False, "64-bit Raspberry Pi OS"),
        ((3, 11), "linux-aarch64", False, "64-bit Raspberry Pi OS"),  # A 64-bit kernel alone.
        ((3, 11), "linux-aarch64", True, None),
        ((3, 14), "win-amd64", True, None),
        ((3, 14), "macosx-11.0-arm64", True, None),
    ],
)
def test_a_computer_with_no_engine_is_told_what_to_install(python, platform, is_64_bit, advice):
    why = why_no_engine(python, platform, is_64_bit)
    assert advice in why if advice else why is None


def test_a_scene_run_in_an_editor_sets_up_and_plays(computer):
    make_wheel(computer.links, "1.0")
    scene = computer.checkout / "mine.py"
    scene.write_text("from blockyard.scene import Game\nopen('ran', 'w')\nGame()")
    for script, args in ((scene, ["--game", str(scene)]), (scene.with_name("main.py"), [])):
        result = subprocess.run(
            [computer.python, EDITOR, script, "--fail"],
            cwd=computer.checkout,
            env=computer.env,
            capture_output=True,
            encoding="utf-8",
        )
        *set_up, game, ending = result.stdout.splitlines()
        assert (result.stderr, ending) == ("", "The editor is still here: 7")
        assert json.loads(game)["args"] == [*args, "--fail"]
        assert any("installed pebble" in line for line in set_up) == (script == scene)
    assert not (computer.checkout / "ran").exists()


def old_pythons():
    """This Python posing as an old one, and the real ones that pyenv has."""
    yield pytest.param([sys.executable, "-c", posing_as(3, 10)], "3.10", id="posing")
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    for version in ("2.7", "3.6", "3.10"):
        for python in sorted(versions.glob(f"{version}.*/bin/python"))[:1]:
            yield pytest.param([python], version, id=version)


@pytest.mark.parametrize(("python", "version"), list(old_pythons()))
@pytest.mark.parametrize("script", ["main.py", "mine.py"])
def test_an_old_python_gets_one_clear_message(python, version, script, tmp_path):
    shutil.copy(CHECKOUT / "main.py", tmp_path)
    (tmp_path / "mine.py").write_text("from blockyard.scene import Game\nGame()")
    variables = {**os.environ, "PYTHONPATH": str(CHECKOUT), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [*python, tmp_path / script]
    result = subprocess.run(command, env=variables, capture_output=True, text=True)
    (message,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert f"needs Python 3.11 to 3.14, but this is Python {version}:" in message
