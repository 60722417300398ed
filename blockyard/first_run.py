"""First-run set-up: where packages are missing, install them in `.venv` and carry on there.

This runs before anything is installed, so it uses the standard library alone. It also runs at
every start, so it finds packages by listing folders, without importing them or asking pip.
"""

import contextlib
import operator
import os
import re
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from blockyard.hand_over import hand_over, in_an_editor, run_step, variables_for

Version = tuple[int, ...]

NEWEST_PYTHON = (3, 14)  # That the pinned Panda3D has wheels for.
_HANDED_OVER = "BLOCKYARD_HANDED_OVER"  # Set for the second start, so there is never a third.
_COMPARE = {"==": operator.eq, ">=": operator.ge, "<": operator.lt}
_REQUIREMENT = re.compile(
    r"([\w.-]+) *(==|>=) *([\d.]+)"  # ursina==7.0.0
    r"""(?: *; *python_version *(==|>=|<) *["']([\d.]+)["'])?"""  # ; python_version < "3.12"
)
_INSTALLED = re.compile(r"([^-]+)-(\d[\d.]*).*\.(?:dist|egg)-info")


class SetUpError(Exception):
    """The packages could not be installed. The text says why, and what to try."""


def ensure_dependencies(script: str) -> None:
    """Return if this process can play. If not, run `script` again in one that can, and exit."""
    python = python_with_packages(Path(script).resolve().parent)
    if python != sys.executable or in_an_editor():
        variables = {**variables_for(python), _HANDED_OVER: "1"}
        hand_over([python, script, *sys.argv[1:]], variables)


def python_with_packages(checkout: Path) -> str:
    """This Python or the checkout's own, set up first if need be. Exits if that fails."""
    requirements = [checkout / "requirements.txt"]
    handed_over = os.environ.pop(_HANDED_OVER, None)
    environment = Environment(checkout / ".venv")
    try:
        needed = missing(requirements, sys.path, sys.version_info[:2])
        if not needed:
            return sys.executable
        if handed_over:
            raise SetUpError(
                f"Blockyard still cannot find {', '.join(needed)}. "
                f"Delete the folder {environment.folder} and start again."
            )
        if not environment.has(requirements):
            environment.refuse_a_python_with_no_engine()
            say(f"Blockyard needs {', '.join(needed)}.")
            environment.install(requirements)
    except SetUpError as error:
        sys.exit(str(error))
    return str(environment.python)


def why_no_engine(python: Version, platform: str, is_64_bit: bool) -> str | None:
    """Why Panda3D has no wheel for a Python, and which to use. `platform` is from sysconfig."""
    if platform == "win-arm64":
        return (
            "the ARM64 Python for Windows. Install Python 3.14 from python.org with the "
            '"Windows installer (64-bit)", not the ARM64 one,'
        )
    if platform.startswith(("linux-arm", "linux-aarch64")) and not is_64_bit:
        return (
            "a 32-bit Python on ARM. Install the 64-bit Raspberry Pi OS, or another 64-bit system "
            "with Python 3.11 to 3.14,"
        )
    if python > NEWEST_PYTHON:
        return (
            f"Python {python[0]}.{python[1]}. Blockyard needs Python 3.11 to 3.14: "
            "install Python 3.14 from python.org,"
        )
    return None


def missing(requirements: list[Path], folders: Iterable[str | Path], python: Version) -> list[str]:
    """The requirements that the packages in `folders` do not meet, in words."""
    installed: dict[str, str] = {}
    for folder in folders:
        with contextlib.suppress(OSError):  # Python's search path names folders that don't exist.
            for match in filter(None, map(_INSTALLED.fullmatch, os.listdir(folder))):
                installed.setdefault(_plain_name(match[1]), match[2])  # The first folder wins.
    needed = []
    for name, comparison, wanted in _read(requirements, python):
        found = installed.get(_plain_name(name))
        if found is None or not _COMPARE[comparison](_version(found), _version(wanted)):
            or_newer = " or newer" if comparison == ">=" else ""
            needed.append(f"{name} {wanted}{or_newer}" + (f" (found {found})" if found else ""))
    return needed


class Environment:
    """A virtual environment in the checkout. One that somebody else made is never emptied."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._ours = folder / "made-by-blockyard"
        self._unfinished = folder / "install-unfinished"

    def has(self, requirements: list[Path]) -> bool:
        python = self._python_version()
        if python is None or self._unfinished.exists():
            return False
        return not missing(requirements, [self._site_packages(python)], python)

    def refuse_a_python_with_no_engine(self) -> None:
        """Or pip would try to compile Panda3D, and fail for what looks like another reason."""
        import sysconfig  # Kept out of an ordinary start.

        has_another_python = self._python_version() and not self._unfinished.exists()
        if has_another_python or any(self.folder.parent.glob("wheels/[Pp]anda3[Dd]-*-linux_*.whl")):
            return  # The second is a wheel that somebody compiled for this computer.
        if why := why_no_engine(
            sys.version_info[:2], sysconfig.get_platform(), sys.maxsize > 2**32
        ):
            raise SetUpError(f"Panda3D, which draws the games, is not made for {why} and use that.")

    def install(self, requirements: list[Path]) -> None:
        say(f"Setting up {self.folder}. This happens once, and can take a few minutes.")
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop pip as well.
        try:
            self._create()
            self._run_pip(requirements)
            self._unfinished.unlink()
        except KeyboardInterrupt:
            raise SetUpError(
                "Set-up was stopped before it finished. Run the same command to start it again."
            ) from None
        except OSError as error:
            raise SetUpError(
                f"Set-up could not write to {self.folder} ({error.strerror}). Copy Blockyard to "
                "a folder of your own that has free space, such as Documents, and start it there."
            ) from error
        finally:
            signal.signal(signal.SIGTERM, previous)
        say("Set-up is done.")

    def _create(self) -> None:
        self.folder.mkdir(exist_ok=True)
        if not any(self.folder.iterdir()):
            self._ours.touch()
        python = self._python_version()
        in_use = self.folder.samefile(sys.prefix)
        if self._ours.exists() and not in_use and (python is None or self._unfinished.exists()):
            self._empty()  # Half an install cannot be trusted.
            _run(
                [sys.executable, "-m", "venv", "--without-pip", self.folder],
                f"Python could not make {self.folder}. Copy Blockyard to this computer's own "
                "disk, in a folder with a plain name, and start it there.",
            )
            python = sys.version_info[:2]
        if python is None:
            raise SetUpError(
                f"The folder {self.folder} has no working Python 3.11 to 3.14 in it. "
                "Rename or delete that folder, then run the same command again."
            )
        self._unfinished.touch()
        if not (self._site_packages(python) / "pip").is_dir():
            _run(
                [self.python, "-m", "ensurepip"],
                "This Python came without pip, its installer. On Debian or Ubuntu, run "
                "`sudo apt install python3-venv`, then run the same command again.",
                quiet=True,
            )

    def _empty(self) -> None:
        self._unfinished.touch()
        for path in set(self.folder.iterdir()) - {self._ours, self._unfinished}:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()

    def _run_pip(self, requirements: list[Path]) -> None:
        command: list[str | Path] = [self.python, "-m", "pip", "install", "--prefer-binary"]
        command += ["--no-input", "--disable-pip-version-check"]
        for file in requirements:
            command += ["--requirement", file]
        advice = "Check the internet connection and the free disk space"
        wheels = self.folder.parent / "wheels"
        if any(wheels.glob("*.whl")):
            command += ["--no-index", "--find-links", wheels]
            advice = (
                f"Fill {wheels} with the packages for this computer and this Python, "
                "or delete that folder to use the internet"
            )
        _run(
            command,
            "The packages could not be installed; the lines above say why. "
            f"{advice}, then run the same command to try again.",
        )

    def _python_version(self) -> Version | None:
        """None if its Python is too old or gone, as after a copy from another computer."""
        try:
            settings = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None
        home = re.search(r"^home *= *(.+)", settings, re.MULTILINE)
        number = re.search(r"^version(?:_info)? *= *(\d+\.\d+)", settings, re.MULTILINE)
        if not (home and number and os.path.isdir(home[1]) and os.path.exists(self.python)):
            return None
        version = _version(number[1])[:2]
        return version if version >= (3, 11) else None

    def _site_packages(self, python: Version) -> Path:
        if sys.platform == "win32":
            return self.folder / "Lib" / "site-packages"
        return self.folder / "lib" / f"python{python[0]}.{python[1]}" / "site-packages"


def say(message: str) -> None:
    with contextlib.suppress(OSError):  # A closed pipe must not stop the set-up.
        print(message, file=sys.stderr, flush=True)  # Standard output belongs to `--check --json`.


def _run(command: list[str | Path], if_it_fails: str, *, quiet: bool = False) -> None:
    if run_step(command, quiet=quiet):
        raise SetUpError(if_it_fails)


def _read(requirements: list[Path], python: Version) -> Iterator[tuple[str, str, str]]:
    """The name, comparison and version of each requirement that applies to `python`."""
    for file in requirements:
        try:
            lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        except OSError as error:
            raise SetUpError(
                f"{file} could not be read ({error.strerror}). "
                "Copy or unzip the whole Blockyard folder, then start again."
            ) from error
        for number, line in enumerate(lines, start=1):
            if not (text := line.partition("#")[0].strip()):
                continue
            if not (match := _REQUIREMENT.fullmatch(text)):
                raise SetUpError(
                    f"Line {number} of {file} says {text!r}, which set-up does not understand. "
                    "Write it as name==1.2 or name>=1.2."
                )
            name, comparison, wanted, python_is, python_number = match.groups()
            if not python_is or _COMPARE[python_is]((*python, 0, 0), _version(python_number)):
                yield name, comparison, wanted


def _plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _version(text: str) -> Version:
    """Four numbers, so that 7.0 equals 7.0.0."""
    return (*(int(part) for part in text.split(".") if part), 0, 0, 0, 0)[:4]
